// One run of a script, as a place that can be moved. It knows nothing of the screen or the clock.

import type { Card } from "../viewer/types";
import type { Destination, Job, Moment, Verdict } from "./protocol";
import { Abandoned, type Thread } from "./thread";

/** Milliseconds spent looking for a run's end, so that the slider has its whole length. */
const SCOUTING = 200;
/** A leap through a run should take about this long, so that the screen keeps up. */
const LEAP = 60;

export class Run {
  /** The furthest position that has been reached. */
  length = 0;
  hasEnd = false;
  hasGame = false;
  private stride = 256;

  private constructor(
    private readonly thread: Thread,
    readonly job: Job,
    /** A solution's verdict and cards are known before it is played. */
    readonly verdict: Verdict | undefined,
    readonly cards: Card[],
    readonly isPlayable: boolean,
  ) {}

  static async of(thread: Thread, job: Job): Promise<Run> {
    const { verdict, cards, runs } = await thread.call(job.exercise ? "judge" : "start", job);
    return new Run(thread, job, verdict, cards, runs);
  }

  /** Throws `Abandoned` once `signal` is aborted. */
  async go(to: Destination, signal: AbortSignal): Promise<Moment> {
    const moment = await this.thread.go(to, () => !signal.aborted);
    if (!moment || signal.aborted) throw new Abandoned();
    this.length = Math.max(this.length, moment.position);
    this.hasEnd ||= moment.ending !== null;
    this.hasGame ||= moment.frame.scene !== undefined;
    return moment;
  }

  /** Goes on from a position, further each time until that takes a moment. */
  async leap(from: number, signal: AbortSignal): Promise<Moment> {
    const began = performance.now();
    const moment = await this.go({ seek: from + this.stride }, signal);
    const growth = Math.min(8, LEAP / Math.max(1, performance.now() - began));
    this.stride = Math.ceil(this.stride * growth);
    return moment;
  }

  /** Looks ahead for the end, or for an `ask`. A long run's length is found as it plays. */
  async scout(signal: AbortSignal): Promise<void> {
    const patience = AbortSignal.any([signal, AbortSignal.timeout(SCOUTING)]);
    try {
      while (!this.hasEnd && (await this.leap(this.length, patience)).asked === null);
    } catch (error) {
      if (signal.aborted || !(error instanceof Abandoned)) throw error;
    }
  }

  async answer(line: string): Promise<void> {
    await this.thread.call("answer", { line });
  }

  transcript(): Promise<string> {
    return this.thread.call("transcript", this.job);
  }
}
