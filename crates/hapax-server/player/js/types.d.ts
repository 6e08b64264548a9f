// The shapes that the player's modules share. This file is for tsc and is not served.

export type Square = [row: number, column: number];

/**
 * Everything a player has put on a board, under keys that each kind chooses. One flat form lets
 * undo, saving and merging be written once.
 */
export type Board = Record<string, string>;

/** A change to a board. An empty value removes its key. */
export type Patch = Record<string, string>;

export interface Step<M = unknown> {
  technique: string;
  text: string;
  marks?: M[];
  suppose?: M;
  then?: this[];
}

export interface Solution<S = Step, A = unknown> {
  answer: A;
  steps: S[];
  arrangement?: Record<string, Square>;
}

/** What is drawn over the marks for a check, a hint, a replay or the finish. */
export interface Overlay<M = unknown, S = Step, A = unknown> {
  wrong?: M[];
  step?: S;
  /** Marks that the step has just made. */
  made?: M[];
  /** Marks that hold only under a supposition. */
  supposed?: M[];
  solution?: Solution<S, A>;
}

/** One puzzle's rules. It touches no page. */
export interface Rules<M = unknown, S = Step, A = unknown> {
  /** The board as the API's marks. */
  marks(board: Board): M[];
  put(board: Board, marks: M[]): Patch;
  /** The answer that the board gives, once it is complete. */
  attempt(board: Board): A | undefined;
  finished(solution: Solution<S, A>): Board;
  /** The marks that a step makes. */
  makes(step: S): M[];
  /** The rest referee a static site, as the server does a live one. */
  wrong(marks: M[], answer: A): M[];
  isCross(mark: M): boolean;
  shows(marks: M[], mark: M): boolean;
  /** Whether a step's fresh marks only tidy up, and so are not worth a hint. */
  routine(step: S, fresh: M[], marks: M[]): boolean;
}

/** What a view may ask of the shell. */
export interface Host {
  board(): Board;
  /** Whether the board takes no marks: it is solved, or only a picture. */
  locked(): boolean;
  move(patch: Patch): void;
  /** Sends in an answer that the board itself does not hold. */
  answer(attempt: unknown): void;
}

export interface View<M = unknown, S = Step, A = unknown> {
  board: HTMLElement;
  /** Clues, cards or rules. */
  side: HTMLElement;
  draw(board: Board, overlay: Overlay<M, S, A>): void;
  /** The answer, for the finish. */
  reveal(solution: Solution<S, A>): Node;
}

export interface Lesson {
  points: { title: string; text: string; figure: () => Node }[];
  glossary: [word: string, meaning: string][];
  keys: [keys: string, does: string][];
}

export interface Kind<P = unknown, M = unknown, S = Step, A = unknown> {
  name: string;
  title: string;
  blurb: string;
  /** What to say of an answer that is complete and wrong. */
  rebuff(attempt: A): string;
  /** What a hint says of a wrong mark, and when it has no step left to show. */
  mistake(mark: M): string;
  lastWord: string;
  /** What a check says of an empty board. */
  unmarked: string;
  rules(puzzle: P): Rules<M, S, A>;
  view(puzzle: P, host: Host): View<M, S, A>;
  lesson: Lesson;
}

/** A puzzle as a site hands it over. `key` is `daily/DATE/KIND` or `practice/ID`. */
export interface Day {
  key: string;
  date?: string;
  kind: string;
  level: string;
  puzzle: unknown;
}

export interface Tally {
  score: number;
  bonus: number;
  perfect: boolean;
  solved: boolean;
  checks: number;
  hints: number;
  wrong_answers: number;
  seconds: number;
}

export interface Hint {
  type: "wrong" | "step" | "done";
  wrong: unknown[];
  marks: unknown[];
  step?: Step;
  lead?: Step[];
}

/** One player's go at one puzzle, as the browser keeps it. */
export interface Play {
  format: 1;
  /** Tells this puzzle from another that once had the same date. */
  stamp: string;
  board: Board;
  undo: Patch[];
  redo: Patch[];
  tally: Tally;
  /** By this device's clock, in milliseconds. */
  started: number;
  onTheDay: boolean;
  /** The wrong answers so far. */
  tried: string[];
  /** Changes that the server has not acknowledged, and its revision that they build on. */
  unsent: Patch;
  revision: number;
  /** Answers that wait to be judged. */
  outbox: unknown[];
  /** The check or hint whose reply never came, so that asking again is charged once. */
  asking?: { request: string; key: string } | undefined;
}

export interface Entry extends Tally {
  date: string;
  kind: string;
  on_the_day: boolean;
}

export interface Calendar {
  first: string;
  newest: string;
  days: { date: string; levels: Record<string, string> }[];
}

/** Where puzzles come from and who judges them: the server, or a folder of static files. */
export interface Site {
  live: boolean;
  calendar(from: string, to: string): Promise<Calendar>;
  day(key: string): Promise<Day>;
  /** Every daily play. */
  history(): Promise<Entry[]>;
  /** Sends moves and answers that wait. `fetching` asks for the site's play even if none do. */
  sync(key: string, fetching: boolean): Promise<void>;
  check(key: string, marks: unknown[]): Promise<unknown[]>;
  hint(key: string, marks: unknown[]): Promise<Hint>;
  solution(key: string): Promise<Solution>;
}

/** What a route shows. Listeners that it adds elsewhere end with `signal`. */
export type Page = (visit: { site: Site; parts: string[]; signal: AbortSignal }) => Promise<{
  title: string;
  content: HTMLElement;
}>;
