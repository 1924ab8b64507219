// Looks at a script without playing it: its mistakes, its words, and its board before any action.

import type { Scene } from "../viewer/types";
import type { Job, Moment } from "./protocol";
import { Thread } from "./thread";

/** Milliseconds that a script may take to set up its board. */
const PATIENCE = 150;

export class Checker extends Thread {
  private latest: Job | null = null;

  /** Gives undefined if it couldn't tell, and null for a script with no game. */
  async opening(job: Job): Promise<Scene | null | undefined> {
    this.latest = job;
    if (!(await this.call("start", job)).runs) return undefined;
    const deadline = performance.now() + PATIENCE;
    const persists = (): boolean => this.latest === job && performance.now() < deadline;
    let moment: Moment | null = null;
    while (persists() && !moment?.ending && typeof moment?.asked !== "string") {
      const next = await this.go({ untilEvent: 10_000 }, persists);
      if (next?.frame.gesture && this.latest === job) {
        moment = (await this.go({ seek: next.position - 1 }, persists)) ?? moment;
        break;
      }
      moment = next ?? moment;
    }
    return this.latest === job ? (moment?.frame.scene ?? null) : undefined;
  }
}
