// The script's editor, with its mistakes and its running line marked.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { element, withCode } from "../viewer/dom.js";
import type { Card, Place, Stretch } from "../viewer/types";

const runLine = StateEffect.define<number | null>();
const RUNNING = Decoration.line({ class: "running", attributes: { "aria-current": "step" } });

const runningLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const start = effects.find((effect) => effect.is(runLine))?.value;
    if (start === undefined && !docChanged) return marks;
    return typeof start === "number" ? Decoration.set(RUNNING.range(start)) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private readonly view = new EditorView();
  private readonly extensions: Extension;
  readonly root = element("div", { class: "editor" }, this.view.dom);

  constructor(
    language: Extension,
    on: { edit: (text: string) => void; run: () => void; tidy: () => void },
  ) {
    const keys = [
      { key: "Mod-Enter", run: (): boolean => (on.run(), true) },
      { key: "Shift-Alt-f", run: (): boolean => (on.tidy(), true) },
    ];
    this.extensions = [
      language,
      lineNumbers(),
      runningLine,
      Prec.highest(keymap.of(keys)),
      EditorView.updateListener.of(({ docChanged }) => docChanged && on.edit(this.text)),
    ];
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Undo starts afresh, so that it can't bring back another script's text. */
  open(text: string): void {
    const selection = { anchor: text.length < 1000 ? text.replace(/\r\n/g, "\n").length : 0 };
    this.view.setState(EditorState.create({ doc: text, selection, extensions: this.extensions }));
  }

  markRunning(line: number | null): void {
    if (line === null && !this.view.state.field(runningLine, false)?.size) return;
    this.view.dispatch({ effects: runLine.of(line === null ? null : this.offset([line, 0])) });
    if (line !== null) this.reveal(line);
  }

  /** Only the editor scrolls: on a narrow screen the page must stay on the board. */
  reveal(line: number): void {
    const { view } = this;
    const { top, height } = view.lineBlockAt(this.offset([line, 0]));
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || top + 2 * height > scrollTop + clientHeight) {
      view.scrollDOM.scrollTop = top - clientHeight / 3;
    }
  }

  markMistakes(cards: Card[], file: string): void {
    const marks = cards.flatMap(({ labels, severity, message }): Diagnostic[] => {
      const label = labels.find((label) => label.file === file);
      if (!label) return [];
      const renderMessage = (): Node => element("span", {}, ...withCode(message));
      const level = severity === "error" ? "error" : "warning";
      return [{ ...this.range(label), severity: level, message, renderMessage }];
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  visit(stretch: Stretch): void {
    const { from, to } = this.range(stretch);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  /** Makes a fix as one change, which Undo takes back. */
  replace(stretches: Stretch[]): void {
    const changes = stretches.map((stretch) => ({ ...this.range(stretch), insert: stretch.text }));
    this.view.dispatch({ changes, userEvent: "input.fix" });
    this.view.focus();
  }

  /** Changes the whole text as one step of Undo, and keeps the cursor's line number. */
  rewrite(text: string): void {
    const { doc, selection } = this.view.state;
    const insert = this.view.state.toText(text);
    const line = Math.min(doc.lineAt(selection.main.head).number, insert.lines);
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert },
      selection: { anchor: insert.line(line).to },
      scrollIntoView: true,
      userEvent: "format",
    });
    this.view.focus();
  }

  private range({ from, to }: Stretch): { from: number; to: number } {
    return { from: this.offset(from), to: this.offset(to) };
  }

  private offset([line, column]: Place): number {
    const { doc } = this.view.state;
    if (line > doc.lines) return doc.length;
    const { from, to } = doc.line(line);
    return Math.min(to, from + column);
  }
}
