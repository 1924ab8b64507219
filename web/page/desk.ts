// The script that is open, and the rule that opening one never costs another.

import { type Library, WELCOME } from "./library";
import type { Notices } from "./notices";
import type { Files, Job } from "./protocol";
import type { Store } from "./store";
import { isSame, scriptName, type Work } from "./work";

export type Change = "opened" | "edited" | "renamed";

function drawSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

export class Desk {
  work: Work;
  onChange: (change: Change) => void = () => {};
  /** The next run's seed, drawn early so that its board can be shown beforehand. */
  private seed = drawSeed();

  constructor(
    readonly store: Store,
    readonly library: Library,
    private readonly notices: Notices,
  ) {
    // A tab that is reloaded goes back to its own script, not to the one that another has open.
    const names = [history.state as unknown, store.current].filter(
      (name) => typeof name === "string",
    );
    this.work = names.map((name) => this.find(name)).find(Boolean) ?? this.welcome();
    store.watch((name) => {
      const theirs = name === this.work.name ? store.get(name) : null;
      if (theirs && !isSame(theirs, this.work)) this.settle(theirs, "opened");
    });
  }

  find(name: string): Work | undefined {
    return this.store.get(name) ?? this.library.original(name);
  }

  open(work: Work): void {
    this.notices.clear();
    this.settle(work, "opened");
  }

  /** Opens what comes from a link, a file or the examples, beside whatever has its name. */
  receive(work: Work): void {
    const begun = this.store.all().find(({ exercise }) => {
      const isUntouched = work.text === work.exercise?.starter;
      return (
        isUntouched && exercise?.starter === work.text && exercise.text === work.exercise?.text
      );
    });
    const kept = begun ?? this.keep(work);
    this.open(kept);
    if (begun && begun.text !== work.text)
      this.notices.say("You have begun this exercise already.");
    else if (!begun && kept.name !== work.name && this.store.has(work.name)) {
      this.notices.say(`This is \`${kept.name}\`. Your own \`${work.name}\` is still under Open.`);
    }
  }

  /** Stores work under a name that overwrites nothing, and takes no lesson's place. */
  keep(work: Work): Work {
    const name = scriptName(work.name);
    const namesLesson = this.library.lesson(name) && work.lesson !== name;
    const original = this.library.original(name);
    if (original && isSame(original, work) && !this.store.has(name)) return original;
    return this.store.adopt({ ...work, name: namesLesson ? `my-${name}` : name });
  }

  change(parts: Partial<Work>): void {
    const kept = this.store.update({ ...this.work, ...parts }, this.work);
    if (kept.name !== this.work.name) {
      this.notices.say(
        `\`${this.work.name}\` changed elsewhere, so yours is now \`${kept.name}\`.`,
      );
    }
    this.settle(kept, "edited");
  }

  /** A lesson keeps its name, which is how the course finds it. */
  rename(wanted: string): void {
    const { work } = this;
    if (work.lesson === work.name || scriptName(wanted) === work.name) return;
    const kept = this.keep({ ...work, name: wanted });
    // The old copy may be the only one that the browser has.
    if (kept.name !== work.name && !this.store.isAtRisk) this.store.remove(work.name);
    this.settle(kept, "renamed");
  }

  discard(name: string): void {
    this.store.remove(name);
    if (name === this.work.name) this.open(this.find(name) ?? this.welcome());
  }

  /** Puts the starter back, and keeps what was written under another name. */
  startAgain(): void {
    const { work } = this;
    const text = this.library.lesson(work.lesson)?.starter ?? work.exercise?.starter;
    if (text === undefined || text === work.text) return;
    const copy = this.store.adopt({ ...work, name: `old-${work.name}` });
    this.change({ text });
    this.open(this.work);
    this.notices.say(`What you had written is under Open, as \`${copy.name}\`.`);
  }

  files(work = this.work): Files {
    const kept = [...this.library.examples, ...this.store.all(), work];
    return { ...Object.fromEntries(kept.map(({ name, text }) => [name, text])), ...work.attached };
  }

  job(work = this.work): Job {
    const { name, text, steps, seed = this.seed } = work;
    const exercise = this.library.exerciseOf(work);
    return { file: { name, text }, files: this.files(work), exercise, settings: { seed, steps } };
  }

  /** The job to run now. The one after it gets another seed. */
  takeJob(): Job {
    const job = this.job();
    this.seed = drawSeed();
    return job;
  }

  private welcome(): Work {
    return this.find(WELCOME) ?? { name: WELCOME, text: "" };
  }

  private settle(work: Work, change: Change): void {
    this.work = work;
    if (history.state !== work.name) history.replaceState(work.name, "");
    this.store.current = work.name;
    this.onChange(change);
  }
}
