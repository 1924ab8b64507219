// A replay's source, with the running line marked.

/** @import { Card, Frame, Listing } from "./types" */
import { element } from "./dom.js";

export class SourceView {
  /** @type {Listing | undefined} */
  file;
  /** @type {Map<number, HTMLElement>} */
  rows = new Map();
  code = element("div", { class: "listing", role: "group", "aria-label": "Source", tabindex: 0 });
  /**
   * @param {Listing[]} files
   * @param {Card[]} cards whose errors are marked
   * @param {"h2" | "h3"} level
   */
  constructor(files, cards, level) {
    this.files = files;
    this.faults = cards.flatMap((card) =>
      card.severity === "error" ? card.labels.slice(0, 1) : [],
    );
    this.heading = element(level);
    this.root = element("div", { class: "source" }, this.heading, this.code);
  }

  /**
   * @param {Frame["line"]} line
   * @returns {void}
   */
  show(line) {
    const file = this.files.find(({ name }) => name === line?.[0]) ?? this.files.at(0);
    if (file && file !== this.file) this.open(file);
    this.code.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = line && this.rows.get(line[1]);
    if (!row) return;
    row.setAttribute("aria-current", "step");
    // Only the listing scrolls: on a narrow screen the page must stay on the board.
    const top = row.offsetTop - this.code.scrollTop;
    if (top < 0 || top > this.code.clientHeight - 2 * row.offsetHeight) {
      this.code.scrollTop = row.offsetTop - this.code.clientHeight / 3;
    }
  }

  /**
   * @param {Listing} file
   * @returns {void}
   */
  open(file) {
    this.file = file;
    this.heading.textContent = file.name;
    this.rows.clear();
    this.code.replaceChildren();
    for (const [number, pieces] of file.lines) {
      if (number > 1 && !this.rows.has(number - 1)) this.code.append(element("div", {}, "⋮"));
      const words = pieces.map(([text, colour]) =>
        colour ? element("span", { class: `rw-${colour}` }, text) : text,
      );
      const isFaulty = this.faults.some((at) => at.file === file.name && at.from[0] === number);
      const code = element("code", {}, ...(isFaulty ? [element("mark", {}, ...words)] : words));
      const row = element("div", {}, element("i", {}, `${number}`), code);
      this.rows.set(number, row);
      this.code.append(row);
    }
  }
}
