// Teaches CodeMirror about rw, by asking the core.

import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { indentOnInput, indentService } from "@codemirror/language";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import {
  activateHover,
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  type Tooltip,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { element, withCode } from "../viewer/dom.js";
import type { Core } from "./core";
import type { Completions, Hover } from "./protocol";

/** Colours and indents are worked out between keys, so they read no more text than this. */
const LOOK_BEHIND = 100_000;

function startBefore(doc: Text, position: number): number {
  return position <= LOOK_BEHIND
    ? 0
    : Math.min(position, doc.lineAt(position - LOOK_BEHIND).to + 1);
}

function colouring(core: Core): Extension {
  const colour = ({ state: { doc }, viewport }: EditorView): DecorationSet => {
    const start = startBefore(doc, viewport.from);
    const text = doc.sliceString(start, Math.min(viewport.to, viewport.from + LOOK_BEHIND));
    const pieces = core.call("highlight", { text });
    const marks = pieces
      .filter(([from, to]) => to > from && start + to > viewport.from)
      .map(([from, to, name]) =>
        Decoration.mark({ class: `rw-${name}` }).range(start + from, start + to),
      );
    return Decoration.set(marks, true);
  };
  return ViewPlugin.define(
    (view) => ({
      marks: colour(view),
      update(update: ViewUpdate): void {
        if (update.docChanged || update.viewportChanged) this.marks = colour(update.view);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}

function indenting(core: Core): Extension {
  return [
    indentService.of((context, position) => {
      const { doc } = context.state;
      const { from, text } = context.lineAt(position);
      const above = doc.sliceString(startBefore(doc, from), from);
      return core.call("indent", { above, line: text.slice(0, LOOK_BEHIND) });
    }),
    // A line's first word may close a block, and the core knows which do.
    EditorState.languageData.of(() => [{ indentOnInput: /^\s*\w+$/ }]),
    indentOnInput(),
  ];
}

function completing(complete: (before: string) => Promise<Completions>): Extension {
  const source = async (context: CompletionContext): Promise<CompletionResult | null> => {
    if (!context.explicit && !context.matchBefore(/[\p{L}_:][\p{L}\d_]*/u)) return null;
    const { typed, choices } = await complete(context.state.sliceDoc(0, context.pos));
    const word = context.state.sliceDoc(context.pos - typed, context.pos);
    if (choices.length === 1 && choices[0].label === word) return null;
    const options = choices.map(({ label, replacement, usage, help }): Completion => {
      const info = help
        ? (): Node => meaningView({ usage: usage ?? label, help, example: null })
        : "";
      return { label, apply: replacement, info };
    });
    return { from: context.pos - typed, options, filter: false };
  };
  // Enter must end a line even while the list is open, so nothing is chosen until an arrow is.
  const acceptFirst = (view: EditorView): boolean =>
    acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
  return [
    autocompletion({ override: [source], icons: false, selectOnOpen: false, interactionDelay: 0 }),
    keymap.of([{ key: "Tab", run: acceptFirst }]),
  ];
}

function meaningView({ usage, help, example }: Hover["meanings"][number]): HTMLElement {
  return element(
    "div",
    { class: "meaning" },
    element("pre", { class: "usage" }, usage),
    element("p", {}, ...withCode(help)),
    !!example && element("pre", { class: "remark" }, example),
  );
}

function tooltipOf(hover: Hover | null): Tooltip | null {
  if (!hover) return null;
  const dom = element("div", {}, ...hover.meanings.map(meaningView));
  return { pos: hover.from, end: hover.to, create: () => ({ dom }) };
}

export function explaining(explain: (before: string) => Promise<Hover | null>): Extension {
  // CodeMirror retries a pending tooltip at the pointer, so F1 fetches its answer first.
  let fetched: Hover | null = null;
  const tooltip = hoverTooltip(
    (view, position) =>
      tooltipOf(fetched) ?? explain(view.state.sliceDoc(0, position)).then(tooltipOf),
    { hideOnChange: true },
  );
  const atCursor = (view: EditorView): boolean => {
    const { doc, selection } = view.state;
    const position = view.state.wordAt(selection.main.head)?.from ?? selection.main.head;
    void explain(doc.sliceString(0, position)).then((hover) => {
      if (view.state.doc !== doc || !view.state.selection.eq(selection)) return;
      const words = hover?.meanings.map(({ usage, help }) => `${usage}. ${help}`).join(" ");
      view.dispatch({ effects: EditorView.announce.of(words ?? "There is no help for this.") });
      fetched = hover;
      if (hover) activateHover(view, position, 1, { tooltip });
      fetched = null;
    });
    return true;
  };
  return [tooltip, keymap.of([{ key: "F1", run: atCursor }])];
}

/** What the script's editor and the REPL's line share. Tab still leaves either. */
export function editing(
  core: Core,
  label: string,
  complete: (before: string) => Promise<Completions>,
): Extension {
  return [
    colouring(core),
    indenting(core),
    completing(complete),
    history(),
    highlightSpecialChars(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}
