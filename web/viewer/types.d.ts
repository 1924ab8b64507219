// What `src/replay` writes as JSON, and the viewer draws.

/** A row and a column. */
export type Point = [number, number];

export interface Robot {
  name: string;
  at: Point;
  hp: string;
  /** From 1 to 100. */
  health: number;
  gems: number;
}

export interface Part {
  name: string;
  first: Point;
  last: Point;
}

type Cast =
  | { game: "robots"; robots: Robot[] }
  | {
      game: "operashun";
      players: { name: string; score: number }[];
      /** Counted from 1, and null once the game is over. */
      turn: number | null;
      parts: Part[];
    };

export interface Seat {
  name: string;
  score: string;
  /** Their letters. */
  robots: string;
  out: boolean;
}

export type Scene = Cast & {
  /** Only in a match. */
  seats?: Seat[];
  rows: number;
  columns: number;
  /** Whether `cells` changes the scene before, and not an empty board. */
  follows?: boolean;
  cells: [start: number, symbols: string][];
};

/** A scene with every cell's symbol, row by row. */
export type World = Scene & { ground: Uint8Array };

export interface Gesture {
  kind: "move" | "hit" | "shoot" | "take" | "drop" | "cut";
  robot: string | null;
  from: Point;
  to: Point;
  worked: boolean;
  amount?: string;
  destroyed?: string;
}

/** The board as a mistake left it, with what to look at. */
export interface Sketch {
  scene: Scene;
  arrows: [Point, "north" | "south" | "east" | "west"][];
  /** What the arrows mean. */
  path: string;
  fault: [Point, meaning: string] | null;
  description: string;
}

/** A line counted from 1, and a column in UTF-16 units counted from 0. */
export type Place = [number, number];

export interface Stretch {
  file: string;
  from: Place;
  to: Place;
  text: string;
}

export interface Label extends Stretch {
  excerpt: [before: string, marked: string, after: string];
}

export interface Card {
  severity: string;
  code: string;
  message: string;
  labels: Label[];
  help: string | null;
  fix: Stretch[];
  sketch: Sketch | null;
  /** Prose and examples, by turns. */
  lesson: string[];
}

export interface Line {
  /** Only the page's REPL makes an `entry`. */
  voice: "script" | "game" | "failure" | "answer" | "entry";
  text: string;
}

export type Variable = [name: string, value: string];

export interface Frame {
  /** The line that runs next. */
  line: [file: string, number] | null;
  variables?: Variable[];
  scene?: Scene;
  gesture?: Gesture;
  output?: [first: number, Line[]];
}

export interface Listing {
  name: string;
  lines: [number, [text: string, colour: string][]][];
}

export interface Recording {
  title: string;
  files: Listing[];
  /** What a frame leaves out is as it was in the frame before. */
  frames: Frame[];
  gap: [frame: number, lines: number] | null;
  cards: Card[];
  failed: boolean;
  /** For a match: who won, and the frames at which a robot is destroyed or a bot put out. */
  result: string | null;
  knockouts: number[];
}

/** What a board shows beside its world. */
export interface Happening {
  gesture?: Gesture | null;
  /** How long the gesture may take. With none, only its trace is drawn. */
  milliseconds?: number;
  sketch?: Sketch | null;
}

export type Pen = CanvasRenderingContext2D;

/** The first and last rows and columns in sight. */
export interface Sight {
  top: number;
  bottom: number;
  left: number;
  right: number;
}
