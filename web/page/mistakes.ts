// What is wrong with the script: one quiet line while it is typed, and whole cards on request.

import { cardView } from "../viewer/cards.js";
import { button, counted, element, withCode } from "../viewer/dom.js";
import type { Card, Label } from "../viewer/types";
import type { Editor } from "./editor";
import { EXERCISES } from "./library";
import type { TextFile } from "./protocol";

/** Cards with the text that they are about. Once that changes, their places can't be trusted. */
interface Findings {
  cards: Card[];
  file: TextFile;
}

const NOTHING: Findings = { cards: [], file: { name: "", text: "" } };

export class Mistakes {
  private typed = NOTHING;
  private ran = NOTHING;
  private isExplaining = false;
  private readonly strip = element("div", { class: "strip" });
  private readonly cards = element("div", { class: "cards" });
  readonly root = element(
    "section",
    {
      class: "mistakes",
      "aria-label": "Mistakes",
      "aria-live": "polite",
      tabindex: 0,
      hidden: true,
    },
    this.strip,
    this.cards,
  );

  constructor(private readonly editor: Editor) {}

  clear(): void {
    [this.typed, this.ran, this.isExplaining] = [NOTHING, NOTHING, false];
    this.draw();
  }

  /** What checking found. */
  showTyped(cards: Card[], file: TextFile): void {
    this.typed = { cards, file };
    this.isExplaining &&= cards.length > 0;
    this.draw();
  }

  /** What kept a script from running. These follow the text as it is mended. */
  showRefusal(cards: Card[], file: TextFile): void {
    [this.ran, this.isExplaining] = [NOTHING, true];
    this.showTyped(cards, file);
    this.root.scrollIntoView({ block: "nearest" });
  }

  /** What a run ended in. These stay until the next run, to be read while the script is mended. */
  showRun(cards: Card[], file: TextFile): void {
    if (!cards.length && !this.ran.cards.length) return;
    this.ran = { cards, file };
    this.draw();
    if (cards.length) this.root.scrollIntoView({ block: "nearest" });
    const label = cards.flatMap(({ labels }) => labels).find((label) => label.file === file.name);
    if (label && this.isCurrent(this.ran)) this.editor.reveal(label.from[0]);
  }

  private isCurrent({ file }: Findings): boolean {
    return file.text === this.editor.text;
  }

  private draw(): void {
    const { typed, ran, editor } = this;
    const ranIsCurrent = ran.cards.length > 0 && this.isCurrent(ran);
    const marked = ranIsCurrent ? ran : typed;
    if (this.isCurrent(marked)) editor.markMistakes(marked.cards, marked.file.name);

    const shown = this.isExplaining && !ranIsCurrent ? typed : ran;
    const isOld = shown === ran && ran.cards.length > 0 && !ranIsCurrent;
    const actions = {
      visit: (label: Label) => this.visitor(shown, label),
      mend: (card: Card) => this.mender(shown, card),
      // A learner can't change the exercise, so its lines are not the first thing to read.
      isAside: (label: Label) => label.file.startsWith(`${EXERCISES}/`),
    };
    this.cards.replaceChildren(
      ...(isOld
        ? [element("p", { class: "remark" }, "From the last run, before your change:")]
        : []),
      ...shown.cards.map((card) => cardView(card, actions)),
    );
    this.strip.replaceChildren(...(shown === typed || ranIsCurrent ? [] : this.summary()));
    this.root.hidden = !this.strip.hasChildNodes() && !shown.cards.length;
  }

  private summary(): HTMLElement[] {
    const [first, ...others] = this.typed.cards;
    if (!first) return [];
    const label = first.labels.find(({ file }) => file === this.typed.file.name);
    const fix = this.mender(this.typed, first);
    const explain = (): void => {
      this.isExplaining = true;
      this.draw();
      this.root.focus();
    };
    const more = others.length ? ` (and ${counted(others.length, "other")})` : "";
    const words = `${label ? `Line ${label.from[0]}: ` : ""}${first.message}${more}`;
    return [
      element("p", { class: first.severity }, ...withCode(words)),
      ...(fix ? [button("Fix it", fix, { class: "primary" })] : []),
      button("Explain", explain),
    ];
  }

  private visitor(findings: Findings, label: Label): (() => void) | null {
    if (label.file !== findings.file.name || !this.isCurrent(findings)) return null;
    return () => this.editor.visit(label);
  }

  private mender(findings: Findings, { fix }: Card): (() => void) | null {
    const isHere = fix.length > 0 && fix.every(({ file }) => file === findings.file.name);
    if (!isHere || !this.isCurrent(findings)) return null;
    return () => {
      if (!this.isCurrent(findings)) return;
      if (findings === this.ran) this.ran = NOTHING;
      this.editor.replace(fix);
    };
  }
}
