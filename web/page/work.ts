// A script with what belongs to it. Storage and links both hold this, as version 1 of each.

import type { Challenge, Files, TextFile } from "./protocol";

export interface Work extends TextFile {
  /** The name of the built-in lesson that it solves. */
  lesson?: string;
  /** The exercise that it solves or the contest that it plays, and the text that came with that. */
  exercise?: TextFile & { starter: string };
  /** Files that came with it, which its `use` finds before any other. */
  attached?: Files;
  /** The seed of every run. Without one, each run draws its own. */
  seed?: string;
  /** Its limit of steps, in place of the usual. */
  steps?: string;
}

const LONGEST_NAME = 80;

/** Gives null for anything that isn't whole. */
export function parseWork(json: string): Work | null {
  try {
    const { name, text, lesson, exercise, attached, seed, steps } = JSON.parse(json) as Work;
    const texts: unknown[] = [
      name,
      text,
      lesson ?? "",
      seed ?? "",
      steps ?? "",
      ...Object.values(attached ?? {}),
    ];
    if (exercise) texts.push(exercise.name, exercise.text, exercise.starter);
    if (texts.some((value) => typeof value !== "string")) return null;
    return { name, text, lesson, exercise, attached, seed, steps };
  } catch {
    return null;
  }
}

export function isSame(one: Work, other: Work): boolean {
  const essence = ({ text, lesson, exercise, attached, seed, steps }: Work): string =>
    JSON.stringify([text, lesson, exercise?.text, attached ?? {}, seed, steps]);
  return essence(one) === essence(other);
}

export function stemOf(name: string): string {
  return name.replace(/(\.rw)?(\.txt)?$/i, "");
}

/** A name that any system can give a file, and that ends in `.rw`. */
export function scriptName(wanted: string): string {
  const stem = stemOf(wanted.trim())
    .replace(/[\p{C}/\\:*?"<>|]/gu, "-")
    .replace(/^\.+/, "");
  return `${[...stem].slice(0, LONGEST_NAME).join("") || "script"}.rw`;
}

const STARTERS: Record<Challenge, string> = {
  exercise: "# Write your solution here.\n",
  contest:
    "# Write your bot here. It takes one action a turn, so it needs a loop.\nrepeat\n  wait\nend\n",
};

/** A first script for a challenge. Its name says which, for the teacher who collects it. */
export function startOn(
  { name, text }: TextFile,
  kind: Challenge,
  attached: Files = {},
  starter = STARTERS[kind],
): Work {
  return { name: `my-${name}`, text: starter, exercise: { name, text, starter }, attached };
}
