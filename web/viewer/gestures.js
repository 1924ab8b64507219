// What an action looks like. `progress` runs from 0 to 1, and at 1 only a trace is left.

/** @import { Gesture, Pen, Point, Robot } from "./types" */
import { disc, drawGem, drawRobot, robotColour, shape, stroke } from "./figures.js";
import { TYPEFACE, write } from "./figures.js";

/** How much of an attack passes before it lands. */
const IMPACT = 0.55;

/**
 * The middle of a cell, which need not be a whole one.
 * @param {Point} at
 * @returns {[x: number, y: number]}
 */
export function centre([row, column]) {
  return [100 * column + 50, 100 * row + 50];
}

/**
 * @param {Pen} pen
 * @param {Point} at
 * @param {() => void} draw
 * @returns {void}
 */
export function inCell(pen, at, draw) {
  pen.save();
  pen.translate(...centre(at));
  draw();
  pen.restore();
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/**
 * Where a robot is drawn, and which way it looks.
 * @param {Robot} robot
 * @param {Gesture | null | undefined} gesture
 * @param {number} progress
 * @returns {{ at: Point, gaze: [number, number] }}
 */
export function pose(robot, gesture, progress) {
  if (gesture?.robot !== robot.name) return { at: robot.at, gaze: [0, 0] };
  const { kind, from, to, worked } = gesture;
  const [down, across] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const eased = progress * progress * (3 - 2 * progress);
  const glides = kind === "move" && worked;
  const lunge = kind === "shoot" ? -0.08 : glides ? 0 : 0.35;
  const [row, column] = kind === "move" ? between(from, robot.at, eased) : robot.at;
  const swing = lunge * Math.sin(Math.PI * progress);
  return { at: [row + down * swing, column + across * swing], gaze: [across, down] };
}

/**
 * What lies under the robots: the way that a move or a shot took.
 * @param {Pen} pen
 * @param {Gesture} gesture
 * @param {number} progress
 * @returns {void}
 */
export function drawTrail(pen, { kind, robot, from, to, worked }, progress) {
  if (!robot || (kind !== "move" && kind !== "shoot")) return;
  const tip = between(from, to, kind === "shoot" ? Math.min(1, progress / IMPACT) : progress ** 2);
  const colour = kind === "shoot" ? "#ff8a1f" : worked ? robotColour(robot) : "#e5484d";
  pen.save();
  pen.setLineDash(kind === "shoot" ? [18, 14] : [1, 24]);
  stroke(pen, colour, kind === "shoot" ? 5 : 12, `M${centre(from).join()}L${centre(tip).join()}`);
  pen.restore();
}

/**
 * What lies over the robots.
 * @param {Pen} pen
 * @param {Gesture} gesture
 * @param {number} progress
 * @returns {void}
 */
export function drawEffect(pen, gesture, progress) {
  const { kind, from, to, worked, amount, destroyed } = gesture;
  const landed = Math.max(0, (progress - IMPACT) / (1 - IMPACT));
  if (destroyed) {
    inCell(pen, to, () => {
      pen.globalAlpha = 1 - landed;
      drawRobot(pen, { name: destroyed, health: 1, gems: 0 });
    });
  }
  if (kind === "shoot" && !landed) {
    inCell(pen, between(from, to, progress / IMPACT), () => {
      disc(pen, "#ff8a1f99", 0, 0, 17);
      disc(pen, "#ffe95c", 0, 0, 10);
    });
  }
  if ((kind === "take" || kind === "drop") && worked && progress < 1) {
    inCell(pen, to, () => {
      const height = kind === "take" ? progress : 1 - progress;
      pen.translate(0, -55 * height);
      pen.globalAlpha = 1 - height ** 3;
      drawGem(pen);
    });
  }
  if (kind === "cut" && worked && progress < 1) {
    const tip = centre(between(from, to, progress));
    stroke(pen, "#ffffffcc", 10, `M${centre(from).join()}L${tip.join()}`);
    disc(pen, "#fff", ...tip, 14);
  }
  if (landed) inCell(pen, to, () => drawResult(pen, gesture, landed));
  if (landed && amount) {
    const [x, y] = centre(kind === "cut" ? between(from, to, 0.5) : to);
    drawTag(pen, `${kind === "cut" ? "+" : "−"}${amount}`, x, y - 14 * landed);
  }
}

/**
 * @param {Pen} pen
 * @param {Gesture} gesture
 * @param {number} landed
 * @returns {void}
 */
function drawResult(pen, { kind, worked, amount, destroyed }, landed) {
  if (!worked) {
    pen.translate(30, -30);
    disc(pen, "#d4262c", 0, 0, 17);
    stroke(pen, "#fff", 5, "M-6-6L6 6M6-6L-6 6");
  } else if (amount && kind !== "cut" && (landed < 1 || destroyed)) {
    const spike = (/** @type {number} */ step) => {
      const [reach, angle] = [step % 2 ? 22 : 46, (step * Math.PI) / 8];
      return [reach * Math.cos(angle), reach * Math.sin(angle)].join();
    };
    const blast = `M${Array.from({ length: 16 }, (_, step) => spike(step)).join("L")}Z`;
    pen.globalAlpha = destroyed ? 1 : 1 - landed ** 2;
    pen.scale(0.5 + landed / 2, 0.5 + landed / 2);
    shape(pen, "#ffd43b", blast);
    stroke(pen, "#f76707", 4, blast);
  }
}

/**
 * Words with a dark edge, which can be read over anything.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @returns {void}
 */
function drawTag(pen, text, x, y) {
  Object.assign(pen, { strokeStyle: "#1d2433", lineWidth: 8, font: `700 34px ${TYPEFACE}` });
  pen.strokeText(text, x, y, 190);
  write(pen, "#fff", 34, text, [x, y, 190]);
}
