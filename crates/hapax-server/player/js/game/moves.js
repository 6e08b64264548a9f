// Moves, undo and redo. Each is a patch, so undoing one never touches marks made elsewhere.

import { isCurrent } from "../site/clock.js";
import { changePlay, loadPlay, newPlay, patched } from "../site/plays.js";
import { hash } from "../site/scramble.js";

/** @import { Day, Patch, Play } from "../types" */

const MOST_UNDONE = 300;

/**
 * @param {Day} day
 * @param {boolean} live Whether a server waits to hear of each move.
 */
export function movesOf(day, live) {
  const { key, date } = day;
  const stamp = hash(JSON.stringify(day.puzzle)).toString(36);

  /** @param {(play: Play) => unknown} alter */
  const change = (alter) =>
    changePlay(key, (play) => {
      if (play.stamp && play.stamp !== stamp) Object.assign(play, newPlay());
      if (!play.stamp)
        Object.assign(play, { stamp, onTheDay: date !== undefined && isCurrent(date) });
      alter(play);
    });

  /**
   * Makes a patch, and gives the one that would undo it.
   * @param {Play} play
   * @param {Patch} patch
   */
  function apply(play, patch) {
    const back = Object.fromEntries(Object.keys(patch).map((at) => [at, play.board[at] ?? ""]));
    play.board = patched(play.board, patch);
    if (live) Object.assign(play.unsent, patch);
    return back;
  }

  /** @param {Patch} patch */
  function move(patch) {
    const { board } = loadPlay(key);
    const changes = Object.entries(patch).filter(([at, value]) => (board[at] ?? "") !== value);
    if (!changes.length) return;
    change((play) => {
      play.undo = [...play.undo, apply(play, Object.fromEntries(changes))].slice(-MOST_UNDONE);
      play.redo = [];
    });
  }

  /** @type {(from: "undo" | "redo", to: "undo" | "redo") => void} */
  const replay = (from, to) =>
    change((play) => {
      const patch = play[from].pop();
      if (patch) play[to].push(apply(play, patch));
    });

  change(() => {});
  return {
    move,
    undo: () => replay("undo", "redo"),
    redo: () => replay("redo", "undo"),
    restart: () => move(Object.fromEntries(Object.keys(loadPlay(key).board).map((at) => [at, ""]))),
    /** For a play that has not begun. */
    restartClock: () =>
      change((play) => play.undo.length || Object.assign(play, { started: Date.now() })),
    /** @param {unknown} attempt */
    answer: (attempt) => change((play) => play.outbox.push(attempt)),
  };
}
