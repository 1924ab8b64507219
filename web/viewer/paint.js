// Painting what a camera sees of a world.

/** @import { Happening, Part, Pen, Point, Sight, Sketch, World } from "./types" */
/** @import { Camera } from "./camera.js" */
import { RULER } from "./camera.js";
import { disc, drawBone, drawGem, drawHead, drawRobot, drawStitches } from "./figures.js";
import { drawWall, robotColour, slab, stroke, write } from "./figures.js";
import { centre, drawEffect, drawTrail, inCell, pose } from "./gestures.js";
import { isInside, robotsIn, symbolAt } from "./world.js";

/** With smaller cells than this, in pixels, each is one dot of colour. */
const LEAST_DETAILED_CELL = 9;
/** @type {Record<string, number[]>} */
const DOTS = { "#": [184, 101, 69], "-": [255, 250, 240], "|": [255, 250, 240], x: [201, 70, 91] };
const GEM_DOT = [25, 184, 216];
/** @type {WeakMap<World, OffscreenCanvas>} */
const overviews = new WeakMap();

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {World} world
 * @param {Happening & { progress: number, cursor: Point | null }} moment
 * @returns {void}
 */
export function paint(pen, camera, world, { gesture, sketch, progress, cursor }) {
  const style = getComputedStyle(pen.canvas);
  const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  const floor = world.game === "robots" ? "floor" : "skin";
  const isDetailed = camera.cell >= LEAST_DETAILED_CELL;
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  pen.save();
  pen.translate(camera.x, camera.y);
  pen.scale(camera.cell / 100, camera.cell / 100);
  if (camera.headroom) {
    const at = /** @type {Point} */ ([-1 - RULER / camera.cell, (world.columns - 1) / 2]);
    inCell(pen, at, () => drawHead(pen, gesture?.worked === false));
  }
  const rim = 300 / camera.cell;
  const [width, height] = [100 * world.columns, 100 * world.rows];
  slab(pen, colour("rim"), [-rim, -rim, width + 2 * rim, height + 2 * rim], 2 * rim);
  slab(pen, colour(floor), [0, 0, width, height]);
  if (isDetailed) paintCells(pen, world, camera.sight(), colour(`${floor}-shade`));
  else paintOverview(pen, world);
  if (world.game === "operashun" && camera.cell >= 28) {
    for (const part of world.parts) paintName(pen, part);
  }
  if (gesture) drawTrail(pen, gesture, progress);
  if (sketch) paintSketch(pen, sketch, colour("danger"));
  for (const robot of robotsIn(world)) {
    const { at, gaze } = pose(robot, gesture, progress);
    if (isDetailed) inCell(pen, at, () => drawRobot(pen, robot, gaze));
    else disc(pen, robotColour(robot.name), ...centre(at), 500 / camera.cell);
  }
  if (gesture) drawEffect(pen, gesture, progress);

  if (cursor) inCell(pen, cursor, () => stroke(pen, colour("accent"), rim, "M-48-48H48V48H-48Z"));
  pen.restore();
  paintRulers(pen, camera, colour("muted"), colour("paper"));
}

/**
 * @param {Pen} pen
 * @param {World} world
 * @param {Sight} sight
 * @param {string} shade
 * @returns {void}
 */
function paintCells(pen, world, { top, bottom, left, right }, shade) {
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      pen.fillStyle = shade;
      if ((row + column) % 2) pen.fillRect(100 * column, 100 * row, 100, 100);
      const at = /** @type {Point} */ ([row, column]);
      if (symbolAt(world, at) !== ".") inCell(pen, at, () => paintCell(pen, world, at));
    }
  }
}

/**
 * @param {Pen} pen
 * @param {World} world
 * @param {Point} at
 * @returns {void}
 */
function paintCell(pen, world, at) {
  const symbol = symbolAt(world, at);
  if (symbol === "#") return drawWall(pen);
  if (symbol === "x") return drawStitches(pen);
  if (world.game === "robots") return drawGem(pen, { "*": "", "+": "9+" }[symbol] ?? symbol);
  const [down, across] = symbol === "|" ? [1, 0] : [0, 1];
  /** @type {(step: number, end: "first" | "last") => boolean} */
  const endsHere = (step, end) => {
    const next = /** @type {Point} */ ([at[0] + step * down, at[1] + step * across]);
    const isEnd = world.parts.some((part) => part[end][0] === at[0] && part[end][1] === at[1]);
    return isEnd || !isInside(world, next) || symbolAt(world, next) !== symbol;
  };
  pen.rotate((down * Math.PI) / 2);
  drawBone(pen, endsHere(-1, "first"), endsHere(1, "last"));
}

/**
 * @param {Pen} pen
 * @param {Part} part
 * @returns {void}
 */
function paintName(pen, { name, first, last }) {
  inCell(pen, [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2], () => {
    if (last[0] > first[0]) pen.rotate(Math.PI / 2);
    write(pen, "#5b4330", 23, name, [0, 1, 100 * (last[0] - first[0] + last[1] - first[1]) + 76]);
  });
}

/**
 * @param {Pen} pen
 * @param {World} world
 * @returns {void}
 */
function paintOverview(pen, world) {
  let overview = overviews.get(world);
  if (!overview) {
    const image = new ImageData(world.columns, world.rows);
    world.ground.forEach((code, index) => {
      if (code === ".".charCodeAt(0)) return;
      image.data.set(DOTS[String.fromCharCode(code)] ?? GEM_DOT, 4 * index);
      image.data[4 * index + 3] = 255;
    });
    overview = new OffscreenCanvas(world.columns, world.rows);
    overview.getContext("2d")?.putImageData(image, 0, 0);
    overviews.set(world, overview);
  }
  pen.imageSmoothingEnabled = pen.getTransform().a < 0.01;
  pen.drawImage(overview, 0, 0, 100 * world.columns, 100 * world.rows);
}

/**
 * @param {Pen} pen
 * @param {Sketch} sketch
 * @param {string} danger
 * @returns {void}
 */
function paintSketch(pen, { arrows, fault }, danger) {
  for (const [at, way] of arrows) {
    inCell(pen, at, () => {
      pen.rotate((["east", "south", "west", "north"].indexOf(way) * Math.PI) / 2);
      stroke(pen, danger, 9, "M-24 0H24M6-18L24 0 6 18");
    });
  }
  if (fault) inCell(pen, fault[0], () => stroke(pen, danger, 10, "M-45-45H45V45H-45Z"));
}

/**
 * The numbers stay in sight when the board's edge has gone out of it.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {string} ink
 * @param {string} paper
 * @returns {void}
 */
function paintRulers(pen, camera, ink, paper) {
  const { x, y, cell, width, height } = camera;
  const { top, bottom, left, right } = camera.sight();
  const room = camera.columns > 100 || camera.rows > 100 ? 36 : 18;
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step * cell >= room) ?? 500;
  const size = cell > 70 ? 15 : 12;
  if (y < RULER) slab(pen, paper, [0, 0, width, RULER - 3]);
  if (x < RULER) slab(pen, paper, [0, 0, RULER - 3, height]);
  for (let column = Math.ceil(left / every) * every; column <= right; column += every) {
    const across = x + (column + 0.5) * cell;
    if (across > RULER) write(pen, ink, size, `${column}`, [across, Math.max(y, RULER) - 12]);
  }
  for (let row = Math.ceil(top / every) * every; row <= bottom; row += every) {
    const down = y + (row + 0.5) * cell;
    if (down > RULER) write(pen, ink, size, `${row}`, [Math.max(x, RULER) - 15, down, 22]);
  }
}
