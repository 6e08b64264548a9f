// Plays as this browser keeps them. Every change reads the stored play first, so two tabs build on
// each other's moves.

import { keys, read, remove, watch, write } from "../lib/storage.js";

/** @import { Board, Entry, Patch, Play, Tally } from "../types" */

const SHELF = "play/";
const FORTNIGHT = 14 * 86400_000;

/** @returns {Play} */
export const newPlay = () => ({
  format: 1,
  stamp: "",
  board: {},
  undo: [],
  redo: [],
  tally: {
    score: 1000,
    bonus: 0,
    perfect: false,
    solved: false,
    checks: 0,
    hints: 0,
    wrong_answers: 0,
    seconds: 0,
  },
  started: Date.now(),
  onTheDay: false,
  tried: [],
  unsent: {},
  revision: 0,
  outbox: [],
});

/**
 * @param {Board} board
 * @param {Patch} patch
 * @returns {Board}
 */
export const patched = (board, patch) =>
  Object.fromEntries(Object.entries({ ...board, ...patch }).filter(([, value]) => value));

/** @type {(a: Board, b: Board) => boolean} */
export const sameBoard = (a, b) => Object.keys({ ...a, ...b }).every((at) => a[at] === b[at]);

/**
 * A reply's tally, without its other fields.
 * @param {Tally} reply
 * @returns {Tally}
 */
export function tallyOf({ score, bonus, perfect, solved, checks, hints, wrong_answers, seconds }) {
  return { score, bonus, perfect, solved, checks, hints, wrong_answers, seconds };
}

export const playKeys = () => keys(SHELF).map((key) => key.slice(SHELF.length));

/**
 * @param {string} key
 * @returns {Play}
 */
export function loadPlay(key) {
  const stored = /** @type {Partial<Play> | undefined} */ (read(SHELF + key));
  return { ...newPlay(), ...(stored?.format === 1 && stored) };
}

/** @param {string} key */
const changed = (key) => dispatchEvent(new CustomEvent("play", { detail: key }));

watch((key) => key.startsWith(SHELF) && changed(key.slice(SHELF.length)));

/**
 * @param {string} key
 * @param {(play: Play) => unknown} change
 */
export function changePlay(key, change) {
  const play = loadPlay(key);
  change(play);
  write(SHELF + key, play);
  changed(key);
}

/** @param {string} key */
export const removePlay = (key) => remove(SHELF + key);

/**
 * Whether the site has yet to hear of something.
 * @param {Play} play
 */
export const isWaiting = ({ unsent, outbox }) => Object.keys(unsent).length + outbox.length > 0;

/**
 * Takes an answer out of the outbox, once it is judged.
 * @param {Play} play
 * @param {unknown} attempt
 * @param {boolean} correct
 */
export function settle(play, attempt, correct) {
  const text = JSON.stringify(attempt);
  play.outbox = correct ? [] : play.outbox.filter((each) => JSON.stringify(each) !== text);
  if (!correct && !play.tried.includes(text)) play.tried.push(text);
}

/** @returns {Entry[]} */
export const localHistory = () =>
  playKeys().flatMap((key) => {
    const [sort, date, kind] = key.split("/");
    const { tally, onTheDay } = loadPlay(key);
    return sort === "daily" ? [{ ...tally, date, kind, on_the_day: onTheDay }] : [];
  });

/** Makes room: an old solved puzzle needs only its score, and old practice nothing. */
export function tidyPlays() {
  for (const key of playKeys()) {
    const { started, tally, board } = loadPlay(key);
    if (Date.now() - started < FORTNIGHT) continue;
    if (key.startsWith("practice")) removePlay(key);
    else if (tally.solved && Object.keys(board).length) {
      changePlay(key, (play) => Object.assign(play, { board: {}, undo: [], redo: [], tried: [] }));
    }
  }
}
