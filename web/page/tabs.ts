// The run's side of the page, which shows either the script's run or the REPL.

import { button, element } from "../viewer/dom.js";
import type { Player } from "./player";
import type { Repl } from "./repl";

type Tab = "Output" | "REPL";

export class RunSide {
  private readonly tabs: Record<Tab, HTMLButtonElement>;
  private readonly parts: Record<Tab, HTMLElement[]>;
  readonly root: HTMLElement;

  constructor(
    player: Player,
    private readonly repl: Repl,
    verdict: HTMLElement,
  ) {
    const tab = (name: Tab): HTMLButtonElement =>
      button(name, () => this.choose(name), { role: "tab", id: `tab-${name}` });
    const panel = (name: Tab, ...children: HTMLElement[]): HTMLElement =>
      element(
        "div",
        { class: "panes", role: "tabpanel", "aria-labelledby": `tab-${name}` },
        ...children,
      );
    this.tabs = { Output: tab("Output"), REPL: tab("REPL") };
    const list = element("div", { role: "tablist" }, ...Object.values(this.tabs));
    list.addEventListener("keydown", ({ key, target }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      this.tabs[target === this.tabs.REPL ? "Output" : "REPL"].focus();
    });
    const enlarge = button(
      "Enlarge",
      () => enlarge.setAttribute("aria-pressed", `${document.body.classList.toggle("enlarged")}`),
      { class: "enlarge", "aria-pressed": "false" },
    );
    const output = panel("Output", player.output.root, player.variables.root);
    const entries = panel("REPL", repl.root, repl.variables.root);
    this.parts = {
      Output: [player.stage.root, verdict, player.status, output],
      REPL: [repl.stage.root, repl.tools, entries],
    };
    player.transport.root.append(enlarge);
    this.root = element(
      "section",
      { class: "run", "aria-label": "Run" },
      player.stage.root,
      repl.stage.root,
      verdict,
      player.transport.root,
      player.question.root,
      element("div", { class: "tabs" }, list, player.status, repl.tools),
      output,
      entries,
    );
    this.show("Output");
  }

  show(shown: Tab): void {
    for (const name of ["Output", "REPL"] as const) {
      this.tabs[name].setAttribute("aria-selected", `${name === shown}`);
      for (const part of this.parts[name]) part.hidden = name !== shown;
    }
  }

  private choose(name: Tab): void {
    this.show(name);
    if (name === "Output") return;
    void this.repl.open();
    this.repl.focus();
  }
}
