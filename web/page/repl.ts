// The REPL, with a game of its own.

import { cardView } from "../viewer/cards.js";
import { button, counted, element, enable, withCode } from "../viewer/dom.js";
import { lineView, Variables } from "../viewer/panels.js";
import { Stage } from "../viewer/stage.js";
import { PACES } from "../viewer/transport.js";
import type { Point, World } from "../viewer/types";
import { worldOf } from "../viewer/world.js";
import type { Core } from "./core";
import type { Desk } from "./desk";
import { EntryLine } from "./entry";
import { sentence } from "./notices";
import type { Files, PromptReply, PromptRequest, Settings } from "./protocol";
import { Question } from "./question";
import type { Thread } from "./thread";

const MOST_LINES = 1000;

/** What the REPL's commands ask of the rest of the page. */
interface Surroundings {
  step(): void;
  quit(): void;
}

export class Repl {
  private isOpen = false;
  private isBusy = false;
  private isAsking = false;
  private wantsToStop = false;
  private hasEntries = false;
  private readonly entry: EntryLine;
  private readonly log = element("div", { class: "output", role: "log", tabindex: 0 });
  private readonly question = new Question((line) => this.answer(line));
  private readonly stopper = button("Stop entry", () => this.stop(), { "aria-disabled": "true" });
  readonly stage = new Stage("No board yet. Choose New arena or New patient.");
  readonly variables = new Variables();
  readonly root = element("div", { class: "repl" }, this.log, this.question.root);
  readonly tools = element(
    "div",
    { class: "tools" },
    button("New arena", () => this.submit(":new robots")),
    button("New patient", () => this.submit(":new operashun")),
    button("Load script", () => this.submit(`:load ${this.desk.work.name}`)),
    this.stopper,
  );

  constructor(
    core: Core,
    private readonly thread: Thread,
    private readonly desk: Desk,
    private readonly surroundings: Surroundings,
  ) {
    this.entry = new EntryLine(core, {
      submit: (entry) => !!this.submit(entry),
      complete: (before) => thread.call("completeEntry", { before }),
    });
    this.log.setAttribute("aria-label", "REPL");
    this.root.append(this.entry.root);
    this.stage.board.onCell = (at, world): void => {
      if (world.game === "operashun") void this.submit(`cut ${at.join(" ")}`);
    };
  }

  /** Starts it, the first time. */
  async open(settings = this.desk.job().settings): Promise<void> {
    if (this.isOpen) return;
    this.isOpen = true;
    this.remark("Type a line and press Enter: it runs at once. `:help` lists what you can type.");
    await this.converse({ do: "open", settings });
  }

  focus(): void {
    this.entry.focus();
  }

  /** Takes over the field that a script has made, and cuts it if it has come out the same. */
  async cutInto(world: World, at: Point, settings: Settings): Promise<void> {
    if (!this.hasEntries && !this.isBusy) {
      this.log.replaceChildren();
      this.isOpen = false;
    }
    await this.open(settings);
    await this.submit(`:load ${this.desk.work.name}`);
    const isSame = this.stage.board.world?.ground.join() === world.ground.join();
    if (isSame) await this.submit(`cut ${at.join(" ")}`);
    else this.remark("This is the field as your script leaves it. Click a cell to cut it.");
  }

  /** Gives null if an entry is still running. */
  private submit(entry: string): Promise<void> | null {
    if (this.isBusy || this.isAsking) return null;
    this.hasEntries = true;
    this.print(lineView({ voice: "entry", text: this.entry.prompt.textContent + entry }));
    return this.converse({ do: "submit", entry });
  }

  private answer(line: string): void {
    if (!this.isBusy) void this.converse({ do: "answer", line }).then(() => this.refocus());
  }

  private stop(): void {
    this.wantsToStop = true;
    if (!this.isBusy) void this.converse({ do: "interrupt" }).then(() => this.refocus());
  }

  private refocus(): void {
    if (!this.isAsking) this.focus();
  }

  /** Sends a request, and resumes it until it rests. */
  private async converse(request: PromptRequest): Promise<void> {
    [this.isBusy, this.wantsToStop] = [true, false];
    enable(this.stopper, true);
    try {
      let files: Files = this.desk.files();
      for (;;) {
        const reply = await this.thread.call("prompt", { request, files });
        this.show(reply);
        if (reply.next.is !== "resume") break;
        if (reply.lines.length) await new Promise((resolve) => setTimeout(resolve, 30));
        request = { do: this.wantsToStop ? "interrupt" : "resume" };
        // Only the start of an entry reads files.
        files = {};
      }
    } catch (error) {
      this.print(element("p", { class: "refusal" }, sentence(error)));
      [this.isOpen, this.isAsking] = [false, false];
    }
    this.isBusy = false;
    enable(this.stopper, this.isAsking);
    if (!this.isOpen && request.do !== "open") await this.open();
  }

  private show({ dropped, lines, cards, replies, next, view }: PromptReply): void {
    if (dropped) this.remark(`${counted(dropped, "line")} not shown`);
    this.print(...lines.map(lineView), ...cards.map((card) => cardView(card)));
    for (const { kind, text } of replies) {
      if (kind === "offer") this.entry.set(text);
      else if (kind === "text") this.print(lineView({ voice: "script", text }));
      else this.print(element("p", { class: kind }, ...withCode(text)));
    }
    if (view) {
      this.entry.prompt.textContent = view.prompt;
      this.stage.show(worldOf([view.scene]), view.gesture, PACES.Normal);
      this.variables.show(view.variables);
    }
    this.isAsking = next.is === "answer";
    this.question.show(next.is === "answer" ? next.prompt : null);
    this.entry.root.hidden = this.isAsking;
    if (next.is === "answer") this.question.focus();
    else if (next.is === "quit") this.surroundings.quit();
    else if (next.is === "save") {
      this.remark(
        `Your entries are under Open, as \`${this.desk.keep({ name: next.name, text: next.text }).name}\`.`,
      );
    } else if (next.is === "step") this.stepThrough(next.name);
  }

  private stepThrough(name: string): void {
    const work = this.desk.find(name);
    if (!work) return this.remark(`There is no script called \`${name}\` under Open.`);
    this.desk.open(work);
    this.surroundings.step();
  }

  private remark(text: string): void {
    this.print(element("p", { class: "remark" }, ...withCode(text)));
  }

  private print(...items: HTMLElement[]): void {
    if (!items.length) return;
    this.log.append(...items);
    while (this.log.childElementCount > MOST_LINES) this.log.firstElementChild?.remove();
    this.log.scrollTop = this.log.scrollHeight;
  }
}
