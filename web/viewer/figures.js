// The things that stand on a board. Each is drawn round the origin, in a cell 100 units wide.

/** @import { Pen, Robot } from "./types" */

const OUTLINE = "#1d2433";
export const TYPEFACE = "system-ui, sans-serif";

/**
 * Letters that are neighbours in the alphabet get hues far apart.
 * @param {string} name
 * @returns {string}
 */
export function robotColour(name) {
  return `hsl(${((name.charCodeAt(0) - 90) * 137.5 + 3805) % 360} 85% 70%)`;
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {[x: number, y: number, width: number, height: number]} box
 * @param {number} radius
 * @returns {void}
 */
export function slab(pen, colour, box, radius = 0) {
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @returns {void}
 */
export function disc(pen, colour, x, y, radius) {
  slab(pen, colour, [x - radius, y - radius, 2 * radius, 2 * radius], radius);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 * @param {string} outline an SVG path
 * @returns {void}
 */
export function stroke(pen, colour, width, outline) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke(new Path2D(outline));
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {string} outline an SVG path
 * @returns {void}
 */
export function shape(pen, colour, outline) {
  pen.fillStyle = colour;
  pen.fill(new Path2D(outline));
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} size
 * @param {string} text
 * @param {[x: number, y: number, widest?: number]} place
 * @returns {void}
 */
export function write(pen, colour, size, text, place) {
  Object.assign(pen, { fillStyle: colour, font: `700 ${size}px ${TYPEFACE}` });
  pen.fillText(text, ...place);
}

/**
 * @param {Pen} pen
 * @returns {void}
 */
export function drawWall(pen) {
  slab(pen, "#7d4534", [-50, -50, 100.5, 100.5]);
  for (const y of [-48, 2]) {
    slab(pen, "#c4704f", [-48, y, 46, 21], 3);
    slab(pen, "#b86545", [2, y, 46, 21], 3);
    slab(pen, "#b86545", [-50, y + 25, 23, 21]);
    slab(pen, "#cc7b58", [-23, y + 25, 46, 21], 3);
    slab(pen, "#b86545", [27, y + 25, 23.5, 21]);
  }
}

/**
 * @param {Pen} pen
 * @param {string} count what to write on the pile, if anything
 * @returns {void}
 */
export function drawGem(pen, count = "") {
  const outline = "M-17-24H17L30-7 0 29-30-7Z";
  shape(pen, "#19b8d8", outline);
  shape(pen, "#a5f0fb", "M-17-24H17L12-7H-12Z");
  shape(pen, "#5fdaf0", "M-12-7H12L0 29ZM-17-24L-12-7H-30Z");
  stroke(pen, "#0b6579", 3, outline);
  if (!count) return;
  disc(pen, OUTLINE, 26, 24, 18);
  write(pen, "#fff", 25, count, [26, 25, 30]);
}

/**
 * @param {Pen} pen
 * @param {Pick<Robot, "name" | "health" | "gems">} robot
 * @param {[x: number, y: number]} gaze which way its eyes turn, from -1 to 1
 * @returns {void}
 */
export function drawRobot(pen, { name, health, gems }, gaze = [0, 0]) {
  const colour = robotColour(name);
  slab(pen, "#0003", [-36, 33, 72, 13], 7);
  stroke(pen, OUTLINE, 4, "M0-24V-31");
  for (const x of [-39, 25]) slab(pen, "#414b61", [x, 0, 14, 41], 6);
  slab(pen, OUTLINE, [-31, -27, 62, 65], 15);
  slab(pen, colour, [-28, -24, 56, 59], 12);
  slab(pen, OUTLINE, [-22, -18, 44, 20], 10);
  for (const x of [-10, 10]) disc(pen, "#fff", x + 4 * gaze[0], -8 + 3 * gaze[1], 5);
  write(pen, OUTLINE, 30, name, [0, 20]);
  slab(pen, OUTLINE, [-31, -44, 62, 12], 6);
  const level = health > 60 ? "#43d675" : health > 30 ? "#ffc53d" : "#ff6464";
  slab(pen, level, [-29, -42, Math.max(5, 0.58 * health), 8], 4);
  if (!gems) return;
  pen.save();
  pen.translate(33, -16);
  pen.scale(0.5, 0.5);
  drawGem(pen);
  pen.restore();
}

/**
 * One cell of a bone that lies from left to right, with a knuckle at each end that it has.
 * @param {Pen} pen
 * @param {boolean} isFirst
 * @param {boolean} isLast
 * @returns {void}
 */
export function drawBone(pen, isFirst, isLast) {
  const [from, to] = [isFirst ? -26 : -50.5, isLast ? 26 : 50.5];
  const knuckles = [isFirst && from, isLast && to].filter((x) => x !== false);
  for (const [colour, edge] of Object.entries({ "#8a6a4f": 3, "#fffaf0": 0 })) {
    slab(pen, colour, [from, -16 - edge, to - from, 32 + 2 * edge]);
    for (const x of knuckles) for (const y of [-13, 13]) disc(pen, colour, x, y, 16 + edge);
  }
}

/**
 * @param {Pen} pen
 * @returns {void}
 */
export function drawStitches(pen) {
  stroke(pen, "#c9465b", 6, "M-28 14L28-14");
  stroke(pen, "#4a2c35", 4, "M-22-1L-11 20M-5-10L5 10M11-20L22 1");
}

/**
 * The patient's head, which looks out from above the field.
 * @param {Pen} pen
 * @param {boolean} winces
 * @returns {void}
 */
export function drawHead(pen, winces) {
  slab(pen, "#cfe3f5", [-82, -30, 164, 76], 24);
  for (const x of [-42, 42]) disc(pen, "#e3a47f", x, 4, 10);
  disc(pen, "#f1bd99", 0, 0, 43);
  shape(pen, "#5a3a29", "M-43-5A43 43 0 0 1 43-5Q30-30 6-26Q-26-32-43-5Z");
  stroke(pen, OUTLINE, 4, winces ? "M-25-11L-12-5-25 1M25-11L12-5 25 1" : "M-25-6Q-18 1-11-6");
  if (!winces) stroke(pen, OUTLINE, 4, "M11-6Q18 1 25-6M-11 25Q0 33 11 25");
  else disc(pen, OUTLINE, 0, 29, 7);
  disc(pen, winces ? "#ff2d2d" : "#d9605a", 0, 10, winces ? 11 : 8);
}
