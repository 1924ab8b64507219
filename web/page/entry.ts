// The line that the REPL's entries are typed in.

import { completionStatus } from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { element } from "../viewer/dom.js";
import type { Core } from "./core";
import { editing } from "./language";
import type { Completions } from "./protocol";

interface Listener {
  /** Gives whether the entry was taken. */
  submit(entry: string): boolean;
  complete(before: string): Promise<Completions>;
}

export class EntryLine {
  readonly prompt = element("span", { "aria-hidden": "true" });
  readonly root = element("div", { class: "entry-line" }, this.prompt);
  private readonly view: EditorView;
  private readonly past: string[] = [];
  private recalled = 0;
  /** What was being typed when the first earlier entry was recalled. */
  private draft = "";

  constructor(core: Core, listener: Listener) {
    const enter = (): boolean => {
      const entry = this.view.state.doc.toString();
      if (core.call("goesOn", { entry })) return false;
      if (entry.trim() && listener.submit(entry)) {
        this.recalled = this.past.push(entry);
        this.set("");
      }
      return true;
    };
    const keys = keymap.of([
      { key: "Enter", run: enter },
      { key: "ArrowUp", run: () => this.recall(-1) },
      { key: "ArrowDown", run: () => this.recall(1) },
    ]);
    const language = editing(core, "REPL entry", (before) => listener.complete(before));
    this.view = new EditorView({ parent: this.root, extensions: [Prec.high(keys), language] });
  }

  set(text: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, selection: { anchor: text.length } });
  }

  focus(): void {
    this.view.focus();
  }

  private recall(way: -1 | 1): boolean {
    const { state } = this.view;
    const { number } = state.doc.lineAt(state.selection.main.head);
    const wanted = this.recalled + way;
    if (number !== (way < 0 ? 1 : state.doc.lines) || completionStatus(state) === "active")
      return false;
    if (wanted < 0 || wanted > this.past.length) return false;
    if (this.recalled === this.past.length) this.draft = state.doc.toString();
    this.recalled = wanted;
    this.set(this.past[wanted] ?? this.draft);
    return true;
  }
}
