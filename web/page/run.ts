// One run of a script, as a place that can be moved. It knows nothing of the screen or the clock.

import type { Card } from "../viewer/types";
import type { Destination, Job, Moment, Verdict } from "./protocol";
import { Abandoned, type Thread } from "./thread";

const THE_END: Destination = { seek: Number.MAX_SAFE_INTEGER };

export class Run {
  /** The furthest position that has been reached. */
  length = 0;
  hasEnd = false;
  hasGame = false;

  private constructor(
    private readonly thread: Thread,
    readonly job: Job,
    /** A solution's verdict and cards are known before it is played. */
    readonly verdict: Verdict | undefined,
    readonly cards: Card[],
    readonly isPlayable: boolean,
    private readonly leaping: Promise<Moment | null>,
  ) {}

  static async of(thread: Thread, job: Job): Promise<Run> {
    const starting = thread.call(job.exercise ? "judge" : "start", job);
    // Asked for later, the first leap would wait until the page had been drawn.
    const leaping = thread.call("go", { to: THE_END });
    // It is refused if there is nothing to play, and then nobody waits for it.
    leaping.catch(() => null);
    const { verdict, cards, runs } = await starting;
    return new Run(thread, job, verdict, cards, runs, leaping);
  }

  /** The leap that a playable run begins with. */
  async firstLeap(signal: AbortSignal): Promise<Moment> {
    return this.land(await this.leaping, signal);
  }

  /** Throws `Abandoned` once `signal` is aborted. */
  async go(to: Destination, signal: AbortSignal): Promise<Moment> {
    return this.note(await this.thread.go(to, () => !signal.aborted), signal);
  }

  /** Goes on for a moment, or to the end or an `ask`. So it also finds a short run's length. */
  async leap(signal: AbortSignal): Promise<Moment> {
    return this.land(await this.thread.call("go", { to: THE_END }), signal);
  }

  private async land(moment: Moment | null, signal: AbortSignal): Promise<Moment> {
    return this.note(
      moment ?? (signal.aborted ? null : await this.thread.call("look", {})),
      signal,
    );
  }

  private note(moment: Moment | null, signal: AbortSignal): Moment {
    if (!moment || signal.aborted) throw new Abandoned();
    this.length = Math.max(this.length, moment.position);
    this.hasEnd ||= moment.ending !== null;
    this.hasGame ||= moment.frame.scene !== undefined;
    return moment;
  }

  async answer(line: string): Promise<void> {
    await this.thread.call("answer", { line });
  }

  transcript(): Promise<string> {
    return this.thread.call("transcript", this.job);
  }
}
