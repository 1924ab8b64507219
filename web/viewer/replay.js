// Plays the recordings that stand in a page: its only one, or several set in a report.

/** @import { Line, Recording } from "./types" */
import { cardView } from "./cards.js";
import { counted, element, setText } from "./dom.js";
import { SourceView } from "./listing.js";
import { Output, Variables } from "./panels.js";
import { Stage } from "./stage.js";
import { PACES, Transport } from "./transport.js";
import { worldOf } from "./world.js";

const MOST_LINES = 1000;

class Replay {
  position = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;
  stage = new Stage("This run has no game.");
  output = new Output();
  variables = new Variables();
  status = element("p", { class: "status", role: "status" });
  cards = element("div", { class: "cards" });
  transport = new Transport({
    play: () => this.play(),
    stop: () => this.seek(this.position),
    back: () => this.seek(this.position - 1),
    step: () => this.seek(this.position + 1, PACES.Normal),
    seek: (position) => this.seek(position),
  });

  /**
   * @param {Recording} recording
   * @param {boolean} isInset whether it is only a part of its page
   */
  constructor(recording, isInset) {
    const { files, frames, gap, cards } = recording;
    this.recording = recording;
    this.transport.knockouts = recording.knockouts;
    this.last = Math.max(0, frames.length - 1);
    this.source = new SourceView(files, cards, isInset ? "h3" : "h2");
    this.cards.append(...cards.map((card) => cardView(card)));
    // The board as it is set up stands in for the empty stage of the first lines.
    const firstDeed = frames.findIndex((frame) => frame.gesture);
    const setUp = firstDeed < 0 ? frames : frames.slice(0, firstDeed);
    this.opening = worldOf(setUp.map((frame) => frame.scene));

    const omission =
      gap && `This run is long: ${counted(gap[1], "step")} in the middle are left out.`;
    this.omission = omission && element("p", {}, omission);
    const panes = element("div", { class: "panes" }, this.output.root, this.variables.root);
    const run = [this.stage.root, this.transport.root, this.status, panes];
    const role = isInset && "group";
    const script = [this.source.root, this.cards];
    this.root = element(
      isInset ? "div" : "main",
      { class: "replay" },
      files.length > 0 &&
        element("section", { class: "script", role, "aria-label": "Script" }, ...script),
      frames.length > 0 && element("section", { class: "run", role, "aria-label": "Run" }, ...run),
    );
  }

  /** @returns {void} */
  rewind() {
    if (this.recording.frames.length) this.seek(0);
    else this.source.show(null);
  }

  /** @returns {void} */
  play() {
    const { frames } = this.recording;
    const { pace } = this.transport;
    const isEventful = (/** @type {number} */ at) => frames[at].gesture ?? frames[at].output;
    let next = pace ? (this.position === this.last ? 0 : this.position) + 1 : this.last;
    while (pace < PACES.Slow && next < this.last && !isEventful(next)) next++;
    this.seek(next, pace, next < this.last);
    if (next < this.last) this.timer = setTimeout(() => this.play(), pace);
  }

  /**
   * @param {number} wanted
   * @param {number} pace
   * @param {boolean} isMoving
   * @returns {void}
   */
  seek(wanted, pace = 0, isMoving = false) {
    clearTimeout(this.timer);
    const position = (this.position = Math.max(0, Math.min(this.last, wanted)));
    const past = this.recording.frames.slice(0, position + 1);
    const { line, gesture } = past[position];
    const world = worldOf(past.map((frame) => frame.scene));
    this.stage.show(world ?? this.opening, gesture, 0.85 * pace);
    // While an action plays, the line to look at is the one that made it.
    this.source.show(isMoving && position ? past[position - 1].line : line);
    this.variables.show(past.findLast((frame) => frame.variables)?.variables ?? []);

    /** @type {Line[]} */
    let lines = [];
    let count = 0;
    for (const [first, added] of past.flatMap(({ output }) => (output ? [output] : []))) {
      if (first !== count) lines = [];
      lines.push(...added);
      count = first + added.length;
    }
    lines = lines.slice(-MOST_LINES);
    this.output.show(count - lines.length, lines);

    const canStep = position < this.last;
    this.transport.show({ verb: "Play", position, length: this.last, isMoving, canStep });
    setText(this.status, isMoving ? "Playing…" : this.describe());
  }

  /** @returns {string} */
  describe() {
    const { frames, gap, failed, result } = this.recording;
    if (this.position === this.last && result) return result;
    if (this.position === this.last) return failed ? "The run ended in an error." : "Finished.";
    const { line } = frames[this.position];
    const jump = gap?.[0] === this.position ? `${counted(gap[1], "step")} later. ` : "";
    const file = this.recording.files.length > 1 ? ` of ${line?.[0]}` : "";
    return `${jump}${line ? `Line ${line[1]}${file} is next.` : ""}`;
  }
}

for (const holder of document.querySelectorAll("#recording, .recording")) {
  /** @type {unknown} */
  const recorded = JSON.parse(holder.textContent);
  const isInset = holder.id === "";
  const replay = new Replay(/** @type {Recording} */ (recorded), isInset);
  const { root, omission, recording } = replay;
  if (isInset) {
    holder.previousElementSibling?.replaceWith(omission ?? "", root);
  } else {
    document.title = `${recording.title} – rw`;
    document.body.append(element("header", {}, element("h1", {}, recording.title), omission), root);
  }
  replay.rewind();
}
