// The controls that move through a run.

import { button, element, enable, setText } from "./dom.js";

/** Milliseconds for each action. */
export const PACES = { Slow: 1400, Normal: 550, Fast: 160, Fastest: 25, Instant: 0 };

/**
 * @typedef {object} Moves
 * @property {() => unknown} play
 * @property {() => unknown} stop
 * @property {() => unknown} back
 * @property {() => unknown} step
 * @property {(position: number) => unknown} seek
 */

/**
 * @typedef {object} Standing
 * @property {string} verb what the first button does
 * @property {number} position
 * @property {number} length
 * @property {boolean} isMoving
 * @property {boolean} canStep
 */

export class Transport {
  speed = element(
    "select",
    { "aria-label": "Speed" },
    ...Object.entries(PACES).map(([name, value]) =>
      element("option", { value, selected: name === "Normal" }, name),
    ),
  );
  slider = element("input", { type: "range", "aria-label": "Place in the run", max: 0, value: 0 });
  track = element("span", { class: "track" }, this.slider);
  isHeld = false;
  /** @type {number[]} The positions at which a robot is destroyed, or a bot is put out. */
  knockouts = [];

  /** @param {Moves} moves */
  constructor({ play, stop, back, step, seek }) {
    this.play = button("", play, { class: "primary play" });
    this.stop = button("Stop", stop, { class: "stop" });
    this.back = button("Back", back);
    this.step = button("Step", step);
    this.slider.addEventListener("input", () => seek(this.slider.valueAsNumber));
    this.slider.addEventListener("pointerdown", () => (this.isHeld = true));
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, () => (this.isHeld = false));
    }
    const controls = [this.play, this.stop, this.back, this.step, this.speed, this.track];
    const attributes = { class: "transport", role: "group", "aria-label": "Run controls" };
    this.root = element("div", attributes, ...controls);
  }

  /** @returns {number} */
  get pace() {
    return Number(this.speed.value);
  }

  /**
   * @param {Standing} standing
   * @returns {void}
   */
  show({ verb, position, length, isMoving, canStep }) {
    setText(this.play, verb);
    enable(this.play, !isMoving);
    enable(this.stop, isMoving);
    enable(this.back, position > 0);
    enable(this.step, canStep);
    this.slider.max = String(length);
    // The run trails a drag, and must not pull the thumb back.
    if (!this.isHeld) this.slider.value = String(position);
    const knockout = this.knockouts.includes(position) ? ", a knock-out" : "";
    this.slider.setAttribute("aria-valuetext", `step ${position} of ${length}${knockout}`);
    const marks = this.knockouts
      .filter((at) => at <= length)
      .map((at) => {
        const mark = element("i");
        mark.style.setProperty("--at", `${at / length}`);
        return mark;
      });
    for (const old of this.track.querySelectorAll("i")) old.remove();
    this.track.append(...marks);
  }
}
