// Messages across the top of the page.

import { button, element, withCode } from "../viewer/dom.js";
import { Abandoned } from "./thread";

/** The core's messages start in lower case, and have no full stop. */
export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.replace(/^[a-z]+(?![\w.-])/, (word) => word[0].toUpperCase() + word.slice(1)) + ".";
}

export class Notices {
  private readonly latest = element("div", { role: "status" });
  private readonly risk = element("div", { role: "alert" });
  readonly root = element("aside", { "aria-label": "Notices" }, this.risk, this.latest);

  say(text: string, tone: "plain" | "trouble" = "plain"): void {
    const close = button("Close", () => this.clear(), { class: "link" });
    const words = element("p", {}, ...withCode(text));
    this.latest.replaceChildren(element("div", { class: `notice ${tone}` }, words, close));
  }

  clear(): void {
    this.latest.replaceChildren();
  }

  readonly report = (error: unknown): void => {
    if (!(error instanceof Abandoned)) this.say(sentence(error), "trouble");
  };

  /** This one stays for as long as it is true. */
  warnOfRisk(isAtRisk: boolean): void {
    if (isAtRisk === this.risk.hasChildNodes()) return;
    const warning =
      "This browser can't keep your work: its storage is full or turned off. " +
      "Nothing is lost yet, but use Save before you close this tab.";
    const notice = element("div", { class: "notice trouble" }, element("p", {}, warning));
    this.risk.replaceChildren(...(isAtRisk ? [notice] : []));
  }
}
