// Joins the open script to its editor, its checks, its task and its run.

import { element } from "../viewer/dom.js";
import type { Card, Point, World } from "../viewer/types";
import { Checker } from "./checker";
import type { Core } from "./core";
import type { Change, Desk } from "./desk";
import { Editor } from "./editor";
import { editing, explaining } from "./language";
import { Mistakes } from "./mistakes";
import type { Notices } from "./notices";
import { Player } from "./player";
import type { Job } from "./protocol";
import { Repl } from "./repl";
import { Rivals } from "./rivals";
import type { Run } from "./run";
import { parcel, showSave, showShare } from "./saving";
import { RunSide } from "./tabs";
import { TaskPanel } from "./task";
import { Thread } from "./thread";

/** Milliseconds without a key before a script is checked, so that half a word is no mistake. */
const TYPING_PAUSE = 500;

export class Workshop {
  lastSeed: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly checker: Checker;
  private readonly editor: Editor;
  private readonly mistakes: Mistakes;
  private readonly task: TaskPanel;
  private readonly player: Player;
  private readonly repl: Repl;
  private readonly side: RunSide;
  readonly rivals: Rivals;
  readonly root: HTMLElement;

  constructor(
    module: WebAssembly.Module,
    core: Core,
    private readonly desk: Desk,
    private readonly notices: Notices,
  ) {
    const checker = (this.checker = new Checker(module));
    const language = [
      editing(core, "Script", (before) => {
        const exercise = desk.library.exerciseOf(desk.work)?.text;
        return checker.call("complete", { text: this.editor.text, before, exercise });
      }),
      explaining((before) => checker.call("hover", { ...this.asTyped(desk.job()), before })),
    ];
    const tidy = (): void => void this.tidy().catch(notices.report);
    this.editor = new Editor(language, {
      edit: (text) => desk.change({ text }),
      run: () => this.player.play(),
      tidy,
    });
    this.mistakes = new Mistakes(this.editor);
    this.rivals = new Rivals(desk, () => this.forgetRun());
    this.task = new TaskPanel(desk, this.rivals.root, tidy, () => this.save());
    this.player = new Player(new Thread(module), {
      takeJob: () => this.takeJob(),
      attend: () => this.side.show("Output"),
      follow: (line) => this.editor.markRunning(line?.[0] === desk.work.name ? line[1] : null),
      conclude: (run, cards) => this.conclude(run, cards),
      report: notices.report,
    });
    this.repl = new Repl(core, new Thread(module), desk, {
      step: () => this.player.step(),
      quit: () => this.side.show("Output"),
    });
    this.side = new RunSide(this.player, this.repl, this.task.verdict);
    this.player.stage.board.onCell = (at, world): void => this.cut(at, world);
    const parts = [this.task.root, this.editor.root, this.mistakes.root];
    const script = element("section", { class: "script", "aria-label": "Your script" }, ...parts);
    this.root = element("main", {}, script, this.side.root);
    desk.onChange = (change): void => this.follow(change);
  }

  save(): void {
    showSave(this.desk, this.player.run, this.notices);
  }

  share(): void {
    showShare(this.desk, this.checker).catch(this.notices.report);
  }

  private follow(change: Change): void {
    if (change === "opened") {
      this.rivals.show(undefined);
      this.editor.open(this.desk.work.text);
      for (const part of [this.task, this.mistakes, this.player]) part.clear();
      this.player.setOpening(null);
      this.side.show("Output");
      this.brief().catch(this.notices.report);
    }
    this.task.showName();
    this.forgetRun();
    clearTimeout(this.timer);
    const check = (): void => void this.check().catch(this.notices.report);
    this.timer = setTimeout(check, change === "edited" ? TYPING_PAUSE : 0);
  }

  private forgetRun(): void {
    this.player.reset();
    this.task.showVerdict(undefined);
  }

  /** The editor has its own line endings, and a mistake's place is counted in its text. */
  private asTyped(job: Job): Job {
    return { ...job, file: { name: job.file.name, text: this.editor.text } };
  }

  private async brief(): Promise<void> {
    const { exercise, files } = this.desk.job();
    if (!exercise) return;
    const brief = await this.checker.call("brief", { exercise, files });
    if (this.desk.library.exerciseOf(this.desk.work)?.text !== exercise.text) return;
    this.rivals.show(brief.contest?.ladder);
    this.task.showBrief(brief);
    this.player.setOpening(brief.scene);
  }

  private async check(): Promise<void> {
    const { desk } = this;
    const [{ work }, job] = [desk, this.asTyped(desk.job())];
    const { cards, sets } = await this.checker.call("check", job);
    if (desk.work !== work) return;
    this.mistakes.showTyped(cards, job.file);
    const attempt = (): void =>
      void parcel(desk, this.checker).then((work) => desk.receive(work), this.notices.report);
    this.task.showOffer(sets, { attempt, share: () => this.share() });
    if (job.exercise) return;
    const scene = sets
      ? (await this.checker.call("brief", { exercise: job.file, files: job.files })).scene
      : await this.checker.opening(job);
    if (desk.work === work && scene !== undefined) this.player.setOpening(scene);
  }

  private async tidy(): Promise<void> {
    const [{ work }, job] = [this.desk, this.asTyped(this.desk.job())];
    const reply = await this.checker.call("format", job);
    if (this.desk.work !== work || this.editor.text !== job.file.text) return;
    if ("reason" in reply) return this.notices.say(`This can't be tidied: ${reply.reason}.`);
    if (reply.text === job.file.text) return this.notices.say("This is already tidy.");
    this.notices.clear();
    this.editor.rewrite(reply.text);
  }

  private takeJob(): Job {
    const job = { ...this.asTyped(this.desk.takeJob()), rival: this.rivals.chosen };
    this.lastSeed = job.settings.seed;
    this.mistakes.showRun([], job.file);
    this.task.showVerdict(undefined);
    return job;
  }

  private conclude({ job, verdict, isPlayable }: Run, cards: Card[]): void {
    const { work, store } = this.desk;
    if (verdict?.solved && work.lesson) store.markSolved(work.lesson);
    this.task.showVerdict(verdict);
    if (isPlayable) this.mistakes.showRun(cards, job.file);
    else this.mistakes.showRefusal(cards, job.file);
  }

  private cut(at: Point, world: World): void {
    if (world.game !== "operashun" || !this.player.isAtRest) return;
    const job = this.player.run?.job ?? this.desk.job();
    if (job.exercise) {
      this.notices.say(`Here your script does the cutting. That cell is \`cut ${at.join(" ")}\`.`);
      return;
    }
    this.side.show("REPL");
    void this.repl.cutInto(world, at, job.settings);
  }
}
