// The requests that the core answers. Its side of them is `src/web/mod.rs`.

import type { Card, Frame, Gesture, Line, Scene, Variable } from "../viewer/types";

export interface TextFile {
  name: string;
  text: string;
}

/** Texts by their names, for `use` to read. */
export type Files = Record<string, string>;

/** A script with all that running it needs. With an exercise, it is a solution or a bot. */
export interface Job {
  file: TextFile;
  files: Files;
  exercise?: TextFile;
  /** The bot that it plays, in place of the ladder. */
  rival?: TextFile;
  settings: Settings;
}

/** Numbers as text, since JavaScript's own can't hold 64 bits. */
export interface Settings {
  seed: string;
  steps?: string;
}

interface BuiltIn {
  name: string;
  title: string;
  exercise: string;
  starter: string;
}

export interface Lesson extends BuiltIn {
  /** Such as `7` or `11a`. */
  number: string;
  chapter: string;
}

export interface Contest extends BuiltIn {
  summary: string;
}

export interface Brief {
  tasks: string[];
  hints: string[];
  scene: Scene | null;
  contest: { title: string; ladder: TextFile[] } | null;
}

/** What a teacher's file gives a learner to do. */
export type Challenge = "exercise" | "contest";

export interface Verdict {
  passed: string[];
  failed: string | null;
  solved: boolean;
  /** The title of the round or the match that is played. */
  shown: string;
  match?: { heading: string; isLadder: boolean; knockouts: number[] };
}

export interface Completions {
  /** How much before the cursor a choice replaces. */
  typed: number;
  choices: { label: string; replacement: string; usage: string | null; help: string | null }[];
}

export interface Hover {
  from: number;
  to: number;
  meanings: { usage: string; help: string; example: string | null }[];
}

export type Destination = { seek: number } | { untilEvent: number };

/** Where a run stands. */
export interface Moment {
  /** How many lines have run or begun. */
  position: number;
  frame: Frame;
  /** The line that led to the frame, if that is known. */
  ran: Frame["line"];
  asked: string | null;
  ending: { failed: boolean; cards: Card[] } | null;
}

export type PromptRequest =
  | { do: "open"; settings: Settings }
  | { do: "submit"; entry: string }
  | { do: "answer"; line: string }
  | { do: "resume" | "interrupt" };

export interface PromptReply {
  /** How many lines before `lines` were printed too fast to keep. */
  dropped: number;
  lines: Line[];
  cards: Card[];
  replies: { kind: "text" | "remark" | "refusal" | "offer"; text: string }[];
  next:
    | { is: "entry" | "resume" | "quit" }
    | { is: "answer"; prompt: string }
    | { is: "step"; name: string }
    | { is: "save"; name: string; text: string };
  view: {
    prompt: string;
    scene: Scene | null;
    gesture: Gesture | null;
    variables: Variable[];
  } | null;
}

/** Each request's arguments, and its reply. */
interface Calls {
  catalog: [object, { lessons: Lesson[]; contests: Contest[]; mostBytes: number }];
  highlight: [{ text: string }, [from: number, to: number, colour: string][]];
  indent: [{ above: string; line: string }, number];
  goesOn: [{ entry: string }, boolean];
  complete: [{ text: string; before: string; exercise?: string }, Completions];
  hover: [Job & { before: string }, Hover | null];
  format: [Job, { text: string } | { reason: string }];
  check: [Job, { cards: Card[]; sets: Challenge | null; uses: string[] }];
  brief: [{ exercise: TextFile; files: Files }, Brief];
  isSolved: [Job, boolean];
  judge: [Job, { cards: Card[]; runs: boolean; verdict?: Verdict }];
  start: [Job, { cards: Card[]; runs: boolean; verdict?: never }];
  /** These two give null while there is further to go. */
  go: [{ to: Destination }, Moment | null];
  advance: [object, Moment | null];
  look: [object, Moment];
  answer: [{ line: string }, null];
  transcript: [{ files: Files }, string];
  prompt: [{ request: PromptRequest; files: Files }, PromptReply];
  completeEntry: [{ before: string }, Completions];
}

export type Kind = keyof Calls;
export type Arguments<K extends Kind> = Calls[K][0];
export type Reply<K extends Kind> = Calls[K][1];

/** What a worker is sent: first the compiled core, and then requests. */
export type Errand = WebAssembly.Module | { kind: Kind; arguments: object };
export type Outcome = { reply: unknown } | { error: string; isFatal: boolean };
