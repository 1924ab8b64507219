// Where a script's `ask` is answered.

import { element } from "../viewer/dom.js";

export class Question {
  private readonly words = element("span");
  private readonly input = element("input", { autocomplete: "off", autocapitalize: "off" });
  readonly root = element(
    "form",
    { class: "question", hidden: true },
    element("label", {}, this.words, this.input),
    element("button", { class: "primary" }, "Answer"),
  );

  constructor(answer: (line: string) => void) {
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      const line = this.input.value;
      this.input.value = "";
      answer(line);
    });
  }

  show(prompt: string | null): void {
    this.root.hidden = prompt === null;
    if (prompt !== null) this.words.textContent = prompt.trim() || "Your answer:";
  }

  focus(): void {
    this.input.focus();
  }
}
