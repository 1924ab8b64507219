// Turns the files, zips and folders that a user chooses into work.

import { unzipSync, type UnzipFileInfo } from "fflate";
import { counted } from "../viewer/dom.js";
import type { Core } from "./core";
import type { Desk } from "./desk";
import { EXERCISES } from "./library";
import { sentence } from "./notices";
import { isSame, scriptName, type Work } from "./work";

const MOST_FILES = 500;

/** Reads the files that a user has chosen, and notes each that it can't. */
export class Intake {
  readonly troubles: string[] = [];
  private readonly found: { name: string; text: string; isExercise: boolean }[] = [];
  private bytes = 0;

  constructor(
    private readonly core: Core,
    private readonly mostBytes: number,
  ) {}

  async read(file: File): Promise<void> {
    const path = file.webkitRelativePath || file.name;
    if (file.webkitRelativePath && !isScript(path)) return;
    if (!this.admits(path, file.size)) return;
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (!/\.zip$/i.test(path)) return this.decode(path, bytes);
      const filter = ({ name, originalSize }: UnzipFileInfo): boolean =>
        isScript(name) && this.admits(name, originalSize);
      for (const entry of Object.entries(unzipSync(bytes, { filter }))) this.decode(...entry);
    } catch {
      this.troubles.push(`\`${path}\` can't be read: it may be damaged.`);
    }
  }

  /** What was found, with each solution joined to its lesson or exercise. */
  works({ library }: Desk): Work[] {
    const scripts = this.found.filter(({ isExercise }) => !isExercise);
    const names = new Set(scripts.map(({ name }) => name));
    const exercises = this.found.filter(({ isExercise }) => isExercise);
    const shared = exercises.filter(({ name }) => !names.has(name));
    // A teacher's own folder may be called `exercises` too.
    if (!exercises.some(({ name }) => names.has(name))) scripts.push(...shared.splice(0));
    const attached = Object.fromEntries(shared.map(({ name, text }) => [name, text]));
    return scripts.map(({ name, text, isExercise }): Work => {
      const exercise = isExercise ? undefined : exercises.find((found) => found.name === name);
      const lesson =
        library.lesson(name) ??
        library.lessons.find((lesson) => lesson.exercise === exercise?.text);
      if (lesson && !isExercise) return { name, text, lesson: lesson.name };
      if (!exercise) return { name, text };
      return { name, text, exercise: { name, text: exercise.text, starter: "" }, attached };
    });
  }

  private admits(path: string, size: number): boolean {
    if (size > this.mostBytes) {
      this.troubles.push(`\`${path}\` is larger than the limit of ${this.mostBytes >> 20} MiB.`);
      return false;
    }
    const allowance = 4 * this.mostBytes;
    // Even an empty file takes its share, so the one allowance also limits the count.
    this.bytes += Math.max(size, allowance / MOST_FILES);
    if (this.bytes <= allowance) return true;
    this.troubles.push(`\`${path}\` is left out: that is too much to open at once.`);
    return false;
  }

  private decode(path: string, bytes: Uint8Array): void {
    const [name, parent] = path.split(/[/\\]/).reverse();
    try {
      const text = this.core.decode(name, bytes).replace(/\r\n?/g, "\n");
      this.found.push({ name: scriptName(name), text, isExercise: parent === EXERCISES });
    } catch (error) {
      this.troubles.push(`\`${name}\` is not a script. ${sentence(error)}`);
    }
  }
}

function isScript(path: string): boolean {
  return /\.rw(\.txt)?$/i.test(path) && !/(^|[/\\])(\.|__MACOSX)/.test(path);
}

/** Keeps what was read, and opens one of it. Gives what was kept, and words for the user. */
export function takeIn(intake: Intake, desk: Desk): { kept: Work[]; report: string } {
  const works = intake.works(desk);
  const { troubles } = intake;
  const told = troubles.slice(0, 3);
  if (troubles.length > 3)
    told.push(`${counted(troubles.length - 3, "more file")} can't be opened.`);
  if (works.length === 1) {
    desk.receive(works[0]);
    return { kept: [desk.work], report: told.join(" ") };
  }
  // A lesson that nobody has begun is no work, and would only make a copy.
  const begun = works.filter((work) => {
    const original = desk.library.original(work.name);
    return !original || !isSame(original, work);
  });
  const kept = begun.map((work) => desk.keep(work));
  const copies = kept.filter((work, index) => work.name !== begun[index].name).length;
  if (kept.length) desk.open(kept[0]);
  if (works.length) told.unshift(`Opened ${counted(kept.length, "script")}: see Open and Course.`);
  else if (!told.length) told.push("There is no `.rw` file in that.");
  if (copies) told.push(`${copies} got a new name, so that nothing of yours is written over.`);
  return { kept, report: told.join(" ") };
}
