// The menus that only choose or explain: Course, Contests, Examples and Help.

import { button, element, withCode } from "../viewer/dom.js";
import type { Desk } from "./desk";
import { choice, closeDialog, field, showDialog } from "./dialog";
import type { Contest } from "./protocol";
import { startOn, type Work } from "./work";

export function showCourse(desk: Desk): void {
  const { library, store } = desk;
  const rows = library.lessons.map((lesson) => {
    const { name } = lesson;
    const standing = store.isSolved(name) ? "✓ Solved" : store.has(name) ? "Begun" : "";
    const open = (): void => desk.open(desk.find(name) ?? desk.work);
    const row = choice(library.titleOf(lesson), standing, open);
    row.classList.add("lesson", store.isSolved(name) ? "solved" : "unsolved");
    return row;
  });
  const solved = library.lessons.filter(({ name }) => store.isSolved(name)).length;
  const progress = element("progress", { value: solved, max: rows.length });
  const summary = element("label", {}, `${solved} of ${rows.length} solved`, progress);
  const chapters = library.lessons.flatMap(({ chapter }, index) => [
    chapter !== library.lessons[index - 1]?.chapter && element("h3", {}, chapter),
    rows[index],
  ]);
  showDialog("Course", summary, ...chapters);
  rows.find((row) => row.matches(".unsolved"))?.focus();
}

export function showContests(desk: Desk): void {
  const { work, library } = desk;
  const botFor = ({ name, exercise, starter }: Contest): Work =>
    startOn({ name, text: exercise }, "contest", {}, starter);
  const rows = library.contests.map((contest) =>
    choice(contest.title, contest.summary, () => {
      const fresh = botFor(contest);
      const own = desk.store.get(fresh.name);
      desk.open(own?.exercise ? own : desk.keep(fresh));
    }),
  );
  const entries = library.contests.map((contest) =>
    button(`Enter it in ${contest.title}`, () => {
      closeDialog();
      desk.receive({ ...botFor(contest), name: work.name, text: work.text });
    }),
  );
  const couldBeBot = desk.store.has(work.name) && !work.lesson && !work.exercise;
  showDialog(
    "Contests",
    element("p", {}, "Write a bot, and see how far up a ladder of rivals it gets."),
    ...rows,
    couldBeBot && element("h3", {}, `Is ${work.name} a bot?`),
    couldBeBot && element("div", { class: "tools" }, ...entries),
  );
}

export function showExamples(desk: Desk): void {
  const rows = desk.library.examples.map((example) => {
    const [, description = ""] = /^# (.*)/.exec(example.text) ?? [];
    return choice(example.name, description, () => desk.receive(example));
  });
  showDialog("Examples", ...rows);
}

const KEYS = [
  ["Ctrl+Enter", "Runs the script. On a Mac it is ⌘+Enter."],
  ["Ctrl+Space", "Lists the words that fit here. Tab takes the first."],
  ["F1", "Explains the word at the cursor, as pointing at it does."],
  ["Ctrl+Z", "Takes back your last change."],
  ["Shift+Alt+F", "Tidies the script: evens out its spaces and indents."],
  ["Ctrl+S", "Opens Save."],
  ["Arrow keys", "On the board, read it cell by cell. Enter cuts a field's cell."],
];

export function showHelp(desk: Desk, lastSeed: string | undefined): void {
  const prose = (text: string): HTMLElement => element("p", {}, ...withCode(text));
  const keys = KEYS.flatMap(([key, use]) => [element("dt", {}, key), element("dd", {}, use)]);
  const setting = (label: string, key: "seed" | "steps", placeholder: string): HTMLElement => {
    const box = element("input", {
      value: desk.work[key] ?? "",
      placeholder,
      inputmode: "numeric",
      pattern: "\\s*\\d{0,20}\\s*",
      title: "A whole number in digits, or nothing",
    });
    return field(label, box, `Set ${label.toLowerCase()}`, (value) => {
      closeDialog();
      desk.change({ [key]: value.trim() || undefined });
    });
  };
  showDialog(
    "Help",
    prose("New here? Choose Course, and begin with lesson 1."),
    prose("To see every word that rw knows, choose REPL and type `:help`."),
    prose("Your work is kept in this browser as you type. Use Save to take it to another."),
    element("h3", {}, "Keys"),
    element("dl", {}, ...keys),
    element("h3", {}, "Settings for this script"),
    prose(
      "With a seed, every run gets the same random numbers." +
        (lastSeed ? ` The last run's seed was \`${lastSeed}\`.` : ""),
    ),
    setting("Seed", "seed", "a new one for each run"),
    prose(
      "A run is stopped after this many steps, or never if it is 0. For a bot, it is the limit " +
        "of one turn. Tests keep their own limits.",
    ),
    setting("Step limit", "steps", "the usual"),
  );
}
