// Work and progress, kept in the browser. Each script has a key of its own, so tabs don't collide.

import { isSame, parseWork, scriptName, stemOf, type Work } from "./work";

const PREFIX = "rw:1:";
const WORK = `${PREFIX}work:`;
const SOLVED = `${PREFIX}solved:`;
const CURRENT = `${PREFIX}current`;

export class Store {
  /** What the browser would not keep. It lasts as long as the tab. */
  private readonly unkept = new Map<string, string>();
  /** Hears whether some work is in this tab only. */
  onRisk: (isAtRisk: boolean) => void = () => {};

  /** Calls `listener` with the name of each script that another tab changes. */
  watch(listener: (name: string) => void): void {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(WORK)) listener(key.slice(WORK.length));
    });
  }

  get isAtRisk(): boolean {
    return [...this.unkept.keys()].some((key) => key !== CURRENT);
  }

  get(name: string): Work | null {
    const work = parseWork(this.read(WORK + name) ?? "");
    return work && { ...work, name };
  }

  all(): Work[] {
    return this.names().flatMap((name) => this.get(name) ?? []);
  }

  /** What is kept but can't be read. It is never written over. */
  damaged(): { name: string; text: string }[] {
    const names = this.names().filter((name) => !this.get(name));
    return names.map((name) => ({ name, text: this.read(WORK + name) ?? "" }));
  }

  has(name: string): boolean {
    return this.read(WORK + name) !== null;
  }

  /** Replaces `earlier`. If something else has taken its place, this gets another name instead. */
  update(work: Work, earlier: Work): Work {
    const kept = this.get(work.name);
    const isFree = kept ? isSame(kept, earlier) : !this.has(work.name);
    return isFree ? this.put(work) : this.adopt(work);
  }

  /** Keeps work that comes from elsewhere, under the first name that is free or holds the same. */
  adopt(work: Work): Work {
    const first = scriptName(work.name);
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? first : `${stemOf(first)}-${copy}.rw`;
      if (!this.has(name)) return this.put({ ...work, name });
      const kept = this.get(name);
      if (kept && isSame(kept, work)) return kept;
    }
  }

  remove(name: string): void {
    this.unkept.delete(WORK + name);
    if (this.has(name)) localStorage.removeItem(WORK + name);
    // There may be room now.
    for (const [key, value] of [...this.unkept]) this.write(key, value);
    this.onRisk(this.isAtRisk);
  }

  isSolved(lesson: string): boolean {
    return this.read(SOLVED + lesson) !== null;
  }

  markSolved(lesson: string): void {
    this.write(SOLVED + lesson, "true");
  }

  /** The script that was open last, in any tab. */
  get current(): string | null {
    return this.read(CURRENT);
  }

  set current(name: string) {
    this.write(CURRENT, name);
  }

  private put(work: Work): Work {
    this.write(WORK + work.name, JSON.stringify(work));
    return work;
  }

  private names(): string[] {
    const keys = new Set([
      ...(attempt(() => Object.keys(localStorage)) ?? []),
      ...this.unkept.keys(),
    ]);
    const names = [...keys].filter((key) => key.startsWith(WORK));
    return names.map((key) => key.slice(WORK.length)).sort();
  }

  private read(key: string): string | null {
    return this.unkept.get(key) ?? attempt(() => localStorage.getItem(key));
  }

  private write(key: string, value: string): void {
    if (attempt(() => localStorage.setItem(key, value)) === null) this.unkept.set(key, value);
    else this.unkept.delete(key);
    this.onRisk(this.isAtRisk);
  }
}

/** Storage throws when it is full, and at any use when it is blocked. */
function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}
