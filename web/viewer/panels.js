// What a run has printed, and its variables.

/** @import { Line, Variable } from "./types" */
import { counted, element } from "./dom.js";

/**
 * @param {Line} line
 * @returns {HTMLElement}
 */
export function lineView({ voice, text }) {
  return element("div", { class: `line ${voice}` }, text);
}

export class Output {
  /** The lines on show, and how many come before them. */
  first = 0;
  /** @type {Line[]} */
  lines = [];
  earlier = element("p", { class: "remark", hidden: true });
  list = element("div");
  root = element(
    "div",
    { class: "output", role: "log", "aria-label": "Output", tabindex: 0 },
    this.earlier,
    this.list,
  );

  /**
   * Lines that are already there stay, so that a screen reader reads only the new ones.
   * @param {number} first
   * @param {Line[]} lines
   * @returns {void}
   */
  show(first, lines) {
    const gone = first - this.first;
    const old = gone < 0 ? [] : this.lines.slice(gone);
    const differs = old.findIndex((line, index) => line.text !== lines[index]?.text);
    const kept = differs < 0 ? old.length : differs;
    if (!gone && kept === lines.length && kept === old.length) return;
    if (!kept) this.list.replaceChildren();
    [...this.list.children].forEach((child, index) => {
      if (index < gone || index >= gone + kept) child.remove();
    });
    this.list.append(...lines.slice(kept).map(lineView));
    Object.assign(this, { first, lines });
    this.earlier.hidden = !first;
    this.earlier.textContent = `${counted(first, "earlier line")} not shown`;
    if (lines.length) this.root.scrollTop = this.root.scrollHeight;
  }
}

export class Variables {
  /** @type {Map<string, string>} */
  shown = new Map();
  list = element("dl");
  root = element(
    "section",
    { class: "variables", "aria-label": "Variables", tabindex: 0, hidden: true },
    element("h2", {}, "Variables"),
    this.list,
  );

  /**
   * @param {Variable[]} variables
   * @returns {void}
   */
  show(variables) {
    const rows = variables.flatMap(([name, value]) => [
      element("dt", {}, name),
      element("dd", { class: this.shown.get(name) !== value && "changed" }, value),
    ]);
    this.list.replaceChildren(...rows);
    this.root.hidden = !variables.length;
    this.shown = new Map(variables);
  }
}
