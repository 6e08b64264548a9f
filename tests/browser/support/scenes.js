// Boards part-way through, for pictures and for tests.

import { carry, ENTER, freeFloor } from "./pointing.js";

/** @import { Page } from "playwright-core" */
/** @import { Hand } from "./hands.js" */
/** @import { Solved } from "./sites.js" */
/** @import { Case } from "../../../crates/hapax-server/player/js/kinds/types" */

/**
 * Enters the first half of an answer. In a liar case, it stands two people in the room.
 * @param {Page} page
 * @param {Hand} hand
 * @param {string} kind
 * @param {Solved} solved
 */
export async function enterHalf(page, hand, kind, solved) {
  const { puzzle, answer } = solved;
  if (Array.isArray(answer)) {
    return ENTER[kind](page, hand, { ...solved, answer: answer.slice(0, answer.length >> 1) });
  }
  const room = /** @type {Case} */ (puzzle);
  const floor = freeFloor(room);
  for (const [i, { name }] of room.people
    .filter(({ at }) => !at)
    .slice(0, 2)
    .reverse()
    .entries()) {
    await carry(page, hand, name, floor[Math.floor(floor.length * [0.75, 0.4][i])]);
  }
}
