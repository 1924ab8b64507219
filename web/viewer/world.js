// A board's cells, and the words for them.

/** @import { Point, Robot, Scene, World } from "./types" */
import { counted } from "./dom.js";

/**
 * The world after these scenes, of which each may change the one before.
 * @param {(Scene | null | undefined)[]} scenes
 * @returns {World | null}
 */
export function worldOf(scenes) {
  const known = scenes.filter((scene) => !!scene);
  const last = known.at(-1);
  if (!last) return null;
  const ground = new Uint8Array(last.rows * last.columns).fill(".".charCodeAt(0));
  const encoder = new TextEncoder();
  for (const scene of known.slice(known.findLastIndex((scene) => !scene.follows))) {
    for (const [start, symbols] of scene.cells) ground.set(encoder.encode(symbols), start);
  }
  return { ...last, ground };
}

/**
 * @param {World} world
 * @param {Point} at
 * @returns {boolean}
 */
export function isInside(world, [row, column]) {
  return row >= 0 && row < world.rows && column >= 0 && column < world.columns;
}

/**
 * @param {World} world
 * @param {Point} at
 * @returns {string}
 */
export function symbolAt(world, [row, column]) {
  return String.fromCharCode(world.ground[row * world.columns + column]);
}

/**
 * @param {World} world
 * @returns {Robot[]}
 */
export function robotsIn(world) {
  return world.game === "robots" ? world.robots : [];
}

/**
 * @param {Robot} robot
 * @returns {string}
 */
export function describeRobot({ hp, gems }) {
  return `${hp} hp${gems ? `, ${counted(gems, "gem")}` : ""}`;
}

/** @type {Record<string, string>} */
const MEANINGS = {
  "#": "a wall",
  "*": "1 gem",
  "+": "10 gems or more",
  "-": "a part",
  "|": "a part",
  x: "already cut",
};

/**
 * @param {World} world
 * @param {Point} at
 * @returns {string}
 */
export function describeCell(world, at) {
  const [row, column] = at;
  const symbol = symbolAt(world, at);
  const robot = robotsIn(world).find(({ at }) => at[0] === row && at[1] === column);
  const part = (world.game === "operashun" ? world.parts : []).find(
    ({ first, last }) =>
      row >= first[0] && row <= last[0] && column >= first[1] && column <= last[1],
  );
  const things = [
    robot && `robot ${robot.name}, ${describeRobot(robot)}`,
    symbol !== "." && (part?.name ?? MEANINGS[symbol] ?? `${symbol} gems`),
  ];
  return `Row ${row}, column ${column}: ${things.filter(Boolean).join(", on ") || "nothing to see"}`;
}

/**
 * @param {World} world
 * @returns {string}
 */
export function describeWorld(world) {
  const size = `${counted(world.rows, "row")} and ${counted(world.columns, "column")}`;
  const robots = robotsIn(world).map(
    ({ name, at }) => ` ${name} is at row ${at[0]}, column ${at[1]}.`,
  );
  return `${world.game === "robots" ? "An arena" : "A field"} of ${size}.${robots.join("")}`;
}
