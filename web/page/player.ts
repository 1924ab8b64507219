// Plays a run: Run, Stop, Step, Back and the slider.

import { element, setText } from "../viewer/dom.js";
import { Output, Variables } from "../viewer/panels.js";
import { Stage } from "../viewer/stage.js";
import { PACES, Transport } from "../viewer/transport.js";
import type { Card, Frame, Scene, World } from "../viewer/types";
import { worldOf } from "../viewer/world.js";
import type { Job, Moment } from "./protocol";
import { Question } from "./question";
import { Run } from "./run";
import { Abandoned, type Thread } from "./thread";

/** What the rest of the page gives to a run, and hears of it. */
interface Audience {
  takeJob(): Job;
  attend(): void;
  follow(line: Frame["line"]): void;
  /** The run has ended, or could not begin, or was stopped with its verdict known. */
  conclude(run: Run, cards: Card[]): void;
  report(error: unknown): void;
}

type Motion = (signal: AbortSignal) => Promise<void>;

export class Player {
  run: Run | null = null;
  private moment: Moment | null = null;
  private opening: World | null = null;
  private motion: AbortController | null = null;
  private isPlaying = false;
  private isStarting = false;
  private isConcluded = false;

  readonly stage = new Stage("This script has no board. It needs one only to play a game.");
  readonly output = new Output();
  readonly variables = new Variables();
  readonly status = element("p", { class: "status", role: "status" });
  readonly question = new Question((line) => this.answer(line));
  readonly transport = new Transport({
    play: () => this.play(),
    stop: () => this.stop(),
    back: () => this.seek(this.position - 1),
    step: () => this.step(),
    seek: (position) => this.seek(position),
  });

  constructor(
    private readonly thread: Thread,
    private readonly audience: Audience,
  ) {}

  get isAtRest(): boolean {
    return !this.motion && typeof this.moment?.asked !== "string";
  }

  private get position(): number {
    return this.moment?.position ?? 0;
  }

  /** Forgets the run, since its script has changed. */
  reset(): void {
    this.halt();
    [this.run, this.moment] = [null, null];
    this.stage.show(this.opening);
    this.question.show(null);
    this.audience.follow(null);
    this.showControls("");
  }

  clear(): void {
    this.output.show(0, []);
    this.variables.show([]);
  }

  /** The board to show until a run has one. */
  setOpening(scene: Scene | null): void {
    this.opening = worldOf([scene]);
    if (!this.moment?.frame.scene) this.stage.show(this.opening);
  }

  play(): void {
    this.move(true, async (signal) => {
      const run = this.run && !this.moment?.ending ? this.run : await this.begin(signal);
      if (run) await this.playOn(run, signal);
    });
  }

  step(): void {
    this.move(false, async (signal) => {
      const { run } = this;
      if (run) this.show(await run.go({ seek: this.position + 1 }, signal), PACES.Normal);
      else await this.begin(signal);
    });
  }

  private stop(): void {
    this.halt();
    this.rest("Stopped. ");
    if (this.run?.verdict) this.conclude(this.run, []);
  }

  private seek(position: number): void {
    const { run } = this;
    if (run)
      this.move(false, async (signal) => this.show(await run.go({ seek: position }, signal)));
  }

  private answer(line: string): void {
    const { run, position } = this;
    if (!run || this.motion) return;
    this.move(this.isPlaying, async (signal) => {
      await run.answer(line);
      await run.leap(signal);
      this.show(await run.go({ seek: position }, signal));
      if (this.isPlaying) await this.playOn(run, signal);
    });
  }

  /** Makes one motion, in place of any that is under way. */
  private move(isPlaying: boolean, motion: Motion): void {
    this.halt();
    const { signal } = (this.motion = new AbortController());
    this.isPlaying = isPlaying;
    this.audience.attend();
    this.showControls(isPlaying ? "Running…" : null);
    const finish = (): void => {
      if (signal.aborted) return;
      this.motion = null;
      this.rest();
      if (!this.isAtRest && document.activeElement !== this.transport.slider) this.question.focus();
    };
    motion(signal).then(finish, (error: unknown) => {
      if (error instanceof Abandoned) return;
      this.reset();
      this.audience.report(error);
    });
  }

  private halt(): void {
    this.motion?.abort();
    this.motion = null;
    // Judging a solution is one long call, which can't be asked to stop.
    if (this.isStarting) this.thread.kill();
    this.isStarting = false;
  }

  private async begin(signal: AbortSignal): Promise<Run | null> {
    [this.run, this.moment, this.isStarting, this.isConcluded] = [null, null, true, false];
    const starting = Run.of(this.thread, this.audience.takeJob());
    this.clear();
    const run = await starting;
    this.isStarting = false;
    if (!run.isPlayable) {
      this.conclude(run, run.cards);
      this.reset();
      this.showControls("The script has a mistake, so it can't run yet.");
      return null;
    }
    this.run = run;
    const { verdict } = run;
    if (verdict && this.isPlaying)
      this.showControls(verdict.match ? verdict.shown : `Test: ${verdict.shown}`);
    const furthest = await run.firstLeap(signal);
    if (this.isPlaying && !this.transport.pace) this.showInPassing(furthest);
    else this.show(await run.go({ seek: 0 }, signal));
    // Nobody should have to watch a long failure to its end to learn why it fails.
    const isLongFailure = verdict?.failed && (!run.hasEnd || run.length > 500);
    if (isLongFailure || verdict?.match?.isLadder) this.conclude(run, []);
    return run;
  }

  private async playOn(run: Run, signal: AbortSignal): Promise<void> {
    let haste = 1;
    while (!this.moment?.ending && typeof this.moment?.asked !== "string") {
      const { pace } = this.transport;
      const showsEachLine = pace >= PACES.Slow;
      const printed = printedBy(this.moment);
      if (!pace || !(run.hasGame || showsEachLine)) {
        const moment = await run.leap(signal);
        // A game has begun during the leap, so it is gone over again slowly.
        if (pace && run.hasGame) this.show(await run.go({ seek: this.position }, signal));
        else this.showInPassing(moment);
        continue;
      }
      const moment = await run.go({ untilEvent: showsEachLine ? 1 : 20_000 }, signal);
      const { gesture } = moment.frame;
      // Lines that only print come faster and faster, so that the next action isn't far off.
      haste = gesture || showsEachLine ? 1 : haste * 0.7;
      // While an action plays, the line to look at is the one that made it.
      this.show(moment, pace, moment.ran);
      const isEventful = gesture || showsEachLine || printedBy(moment) > printed;
      await pause(isEventful && (gesture || !moment.ending) ? pace * haste : 0, signal);
    }
  }

  private show(moment: Moment, pace = 0, line = lineAt(moment)): void {
    const { scene, gesture, variables, output } = moment.frame;
    this.moment = moment;
    this.stage.show(worldOf([scene]) ?? this.opening, gesture, 0.85 * pace);
    this.output.show(...(output ?? [0, []]));
    this.variables.show(variables ?? []);
    this.question.show(moment.asked);
    this.audience.follow(line);
    this.showControls(null);
  }

  /** Lets the run go on first, if it can, so that the worker does not wait for the drawing. */
  private showInPassing(moment: Moment): void {
    if (moment.ending || moment.asked !== null) return this.show(moment);
    this.moment = moment;
    setTimeout(() => {
      if (this.moment === moment) this.show(moment);
    });
  }

  /** Shows where a motion has left the run. */
  private rest(preface = ""): void {
    const { run, moment } = this;
    this.showControls(preface + this.describe());
    this.audience.follow(lineAt(moment));
    if (run && moment?.ending) this.conclude(run, moment.ending.cards);
  }

  private conclude(run: Run, cards: Card[]): void {
    if (!this.isConcluded) this.audience.conclude(run, run.verdict ? run.cards : cards);
    this.isConcluded = true;
  }

  private showControls(status: string | null): void {
    const { run, moment, position } = this;
    this.transport.knockouts = run?.verdict?.match?.knockouts ?? [];
    this.transport.show({
      verb: run && !moment?.ending && !(this.motion && this.isPlaying) ? "Go on" : "Run",
      position,
      length: run?.length ?? 0,
      isMoving: this.motion !== null,
      canStep: !moment?.ending,
    });
    if (status !== null) setText(this.status, status.trim());
  }

  private describe(): string {
    if (!this.moment) return "";
    const { ending, asked, frame } = this.moment;
    const failure = this.run?.verdict?.failed ? "The test failed." : "The run ended in an error.";
    if (ending) return ending.failed ? failure : "Finished.";
    if (asked !== null) return "The script is waiting for your answer.";
    const [file, line] = frame.line ?? [];
    const elsewhere = file === this.run?.job.file.name ? "" : ` of ${file}`;
    return line ? `Line ${line}${elsewhere} is next.` : "";
  }
}

/** The line to mark: the next, or the one that failed. */
function lineAt(moment: Moment | null): Frame["line"] {
  return moment?.ending?.failed === false ? null : (moment?.frame.line ?? null);
}

function printedBy(moment: Moment | null): number {
  const [first, lines] = moment?.frame.output ?? [0, []];
  return first + lines.length;
}

async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  if (milliseconds >= 1) await new Promise((resolve) => setTimeout(resolve, milliseconds));
  if (signal.aborted) throw new Abandoned();
}
