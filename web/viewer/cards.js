// A diagnostic, with all that it has in the terminal.

/** @import { Card, Label, Sketch } from "./types" */
import { Board } from "./board.js";
import { button, element, withCode } from "./dom.js";
import { worldOf } from "./world.js";

/**
 * Each gives what its button does, or null for no button.
 * @typedef {object} CardActions
 * @property {(label: Label) => (() => void) | null} [visit]
 * @property {(card: Card) => (() => void) | null} [mend]
 * @property {(label: Label) => boolean} [isAside] whether it waits under "Learn more"
 */

/**
 * @param {Card} card
 * @param {CardActions} actions
 * @returns {HTMLElement}
 */
export function cardView(card, { visit, mend, isAside } = {}) {
  const { severity, code, message, labels, help, sketch, lesson } = card;
  const fix = card.fix.length ? mend?.(card) : null;
  const view = (/** @type {Label} */ label) => labelView(label, visit?.(label));
  const more = [
    ...labels.filter((label) => isAside?.(label)).map(view),
    ...lesson.flatMap(passageView),
  ];
  return element(
    "article",
    { class: `card ${severity}` },
    element("p", { class: "kind" }, severity, " ", element("code", {}, code)),
    element("p", { class: "message" }, ...withCode(message)),
    !!help && element("p", { class: "help" }, ...withCode(help)),
    !!fix && button("Fix it", fix, { class: "primary" }),
    ...labels.filter((label) => !isAside?.(label)).map(view),
    sketch && sketchView(sketch),
    more.length > 0 && element("details", {}, element("summary", {}, "Learn more"), ...more),
  );
}

/**
 * @param {Label} label
 * @param {(() => void) | null | undefined} visit
 * @returns {HTMLElement}
 */
function labelView({ file, from, text, excerpt: [before, marked, after] }, visit) {
  const place = visit ? `Line ${from[0]}` : `${file}, line ${from[0]}`;
  return element(
    "div",
    { class: "label" },
    visit ? button(place, visit, { class: "link" }) : element("span", { class: "place" }, place),
    element("pre", {}, before, element("mark", {}, marked || " "), after),
    !!text && element("p", {}, ...withCode(text)),
  );
}

/**
 * @param {Sketch} sketch
 * @returns {HTMLElement | null}
 */
function sketchView(sketch) {
  const world = worldOf([sketch.scene]);
  if (!world) return null;
  const board = new Board();
  board.show(world, { sketch });
  board.root.style.height = `${Math.min(280, 70 + 36 * world.rows)}px`;
  const key = [
    sketch.arrows.length > 0 && `The arrows show ${sketch.path}.`,
    sketch.fault && `The box shows ${sketch.fault[1]}.`,
  ];
  const caption = element("figcaption", {}, key.filter(Boolean).join(" "));
  return element("figure", {}, board.root, caption);
}

/**
 * @param {string} passage
 * @param {number} index
 * @returns {HTMLElement[]}
 */
function passageView(passage, index) {
  if (index % 2) return [element("pre", {}, passage.trimEnd())];
  const paragraphs = passage.split("\n\n").filter((paragraph) => paragraph.trim());
  return paragraphs.map((paragraph) => element("p", {}, ...withCode(paragraph)));
}
