// Above the editor: the script's name or, for an exercise or a contest, its task and verdict.

import { button, element, withCode } from "../viewer/dom.js";
import type { Desk } from "./desk";
import type { Brief, Challenge, Verdict } from "./protocol";

function paragraphs(text: string): HTMLElement {
  return element("p", { class: "prose" }, ...withCode(text));
}

export class TaskPanel {
  private readonly heading = element("h2");
  private readonly body = element("div", { class: "brief" });
  readonly verdict = element("div", { role: "status" });
  private readonly offer = element("div");
  private contest: string | undefined;
  readonly root = element(
    "section",
    { class: "task", "aria-label": "Task", tabindex: 0 },
    this.heading,
    this.offer,
    this.body,
  );

  constructor(
    private readonly desk: Desk,
    private readonly rivals: HTMLElement,
    tidy: () => void,
    private readonly handIn: () => void,
  ) {
    const title = "Even out the spaces and the indents (Shift+Alt+F)";
    this.heading.before(button("Tidy", tidy, { class: "tidy", title }));
  }

  showName(): void {
    const { work, library } = this.desk;
    const lesson = library.lesson(work.lesson);
    const title = lesson
      ? library.titleOf(lesson)
      : (this.contest ?? (work.exercise && `Exercise: ${work.exercise.name}`));
    const name = element("span", { class: title ? "remark" : "" }, work.name);
    this.heading.replaceChildren(...(title ? [`${title} `, name] : [name]));
    document.title = `${title ?? work.name} – rw`;
  }

  clear(): void {
    this.contest = undefined;
    for (const part of [this.body, this.verdict, this.offer]) part.replaceChildren();
  }

  showBrief({ tasks, hints, contest }: Brief): void {
    this.contest = contest?.title;
    this.showName();
    const given = element("div", { class: "hints", "aria-live": "polite" });
    const hint = button("Show a hint", () => {
      const count = given.childElementCount + 1;
      given.append(paragraphs(`Hint ${count} of ${hints.length}: ${hints[count - 1]}`));
      hint.textContent = "Show another hint";
      hint.hidden = count === hints.length;
      if (hint.hidden) this.root.focus();
      given.lastElementChild?.scrollIntoView({ block: "nearest" });
    });
    hint.hidden = !hints.length;
    const again = button("Start again", () => this.desk.startAgain());
    const tools = element("div", { class: "tools" }, this.rivals, hint, again);
    this.body.replaceChildren(...tasks.map(paragraphs), given, tools);
  }

  /** For a teacher, whose open file is itself an exercise or a contest. */
  showOffer(sets: Challenge | null, actions: { attempt: () => void; share: () => void }): void {
    if (sets === (this.offer.dataset.sets ?? null) && this.offer.hasChildNodes()) return;
    if (!sets) return this.offer.replaceChildren();
    this.offer.dataset.sets = sets;
    const tools = [button("Try it", actions.attempt), button("Hand it out", actions.share)];
    const kind = sets === "contest" ? "a contest" : "an exercise";
    this.offer.replaceChildren(
      paragraphs(`This file is ${kind}. Try it as a learner would, or hand it out as a link.`),
      element("div", { class: "tools" }, ...tools),
    );
  }

  showVerdict(verdict: Verdict | undefined): void {
    if (!verdict || !(verdict.solved || verdict.failed || verdict.match))
      return this.verdict.replaceChildren();
    const { passed, failed, solved, match } = verdict;
    const tests = [
      ...passed.slice(-5).map((title) => `✓ ${title}`),
      ...(failed ? [`✗ ${failed}`] : []),
    ];
    this.verdict.replaceChildren(
      element(
        "div",
        { class: `verdict ${solved ? "solved" : "unsolved"}` },
        element("strong", {}, match?.heading ?? (solved ? "Solved!" : "Not yet.")),
        element("ul", {}, ...tests.map((test) => element("li", {}, test))),
        solved && !match && this.onward(),
      ),
    );
    this.verdict.scrollIntoView({ block: "nearest" });
  }

  private onward(): HTMLElement {
    const { desk } = this;
    const { lessons } = desk.library;
    const index = lessons.findIndex(({ name }) => name === desk.work.lesson);
    if (index < 0) return button("Save to hand in", this.handIn, { class: "primary" });
    const next = lessons[index + 1] ?? lessons.find(({ name }) => !desk.store.isSolved(name));
    const work = next && desk.find(next.name);
    if (!work) return element("p", {}, "You have finished the course.");
    const open = (): void => {
      desk.open(work);
      this.root.focus();
    };
    return button("Next lesson", open, { class: "primary" });
  }
}
