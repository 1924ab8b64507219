// What the page comes with: the course, the contests and the examples.

import type { Contest, Lesson, TextFile } from "./protocol";
import type { Work } from "./work";

export const WELCOME = "welcome.rw";
/** Where a lesson folder has its exercises. */
export const EXERCISES = "exercises";

export class Library {
  readonly examples: Work[] = Object.entries(EXAMPLES).map(([name, text]) => ({ name, text }));

  constructor(
    readonly lessons: Lesson[],
    readonly contests: Contest[],
  ) {}

  lesson(name: string | undefined): Lesson | undefined {
    return this.lessons.find((lesson) => lesson.name === name);
  }

  titleOf(lesson: Lesson): string {
    return `Lesson ${lesson.number}: ${lesson.title}`;
  }

  /** The lesson or example of this name, as it is before anyone changes it. */
  original(name: string): Work | undefined {
    const lesson = this.lesson(name);
    if (lesson) return { name, text: lesson.starter, lesson: name };
    return this.examples.find((example) => example.name === name);
  }

  /** The exercise that some work solves, named as in a lesson folder. */
  exerciseOf(work: Work): TextFile | undefined {
    const lesson = this.lesson(work.lesson);
    const exercise = lesson ? { name: lesson.name, text: lesson.exercise } : work.exercise;
    return exercise && { name: `${EXERCISES}/${exercise.name}`, text: exercise.text };
  }
}
