// The liar's rules, and who can see what. A board holds, for each person, "at NAME" (a square),
// "cleared NAME", and "pencil NAME SQUARE" ("maybe" or "no").

import { ARROWS } from "../../lib/keys.js";
import { parseSquare, plus, same } from "../parts.js";

/** @import { Board, Rules, Square } from "../../types" */
/** @import { Case, Claim, LiarMark, LiarStep, Person, Thing } from "../types" */

/**
 * Where someone stands: where the case shows them, or where the player has put them.
 * @param {Board} board
 * @param {Person} person
 */
export function standing(board, person) {
  const put = board[`at ${person.name}`];
  return person.at ?? (put ? parseSquare(put) : undefined);
}

/**
 * @param {Case} room
 * @param {Square} square
 * @returns {Thing | undefined}
 */
export const thingAt = ({ rows, things }, [r, c]) => things[rows[r]?.[c]];

/** @type {(room: Case, square: Square) => boolean} */
export const isFloor = ({ rows }, [r, c]) => rows[r]?.[c] === ".";

/**
 * The squares in view from one square, each of the four ways. `over` means that a low thing lies
 * between, so only something tall can be seen there.
 * @param {Case} room
 * @param {Person} person
 * @param {Square} from
 */
export function views(room, person, from) {
  return Object.values(ARROWS).map((way = [0, 0]) => {
    const seen = [];
    let over = false;
    for (let at = plus(from, way); isFloor(room, at) || thingAt(room, at); at = plus(at, way)) {
      seen.push({ at, over });
      const thing = thingAt(room, at);
      if (thing && (thing.height === "tall" || person.height === "low")) break;
      if (thing) over = true;
    }
    return seen;
  });
}

/**
 * Whether a claim holds with people standing as the board has them. It is unknown until both the
 * speaker and anyone named are standing.
 * @param {Case} room
 * @param {Board} board
 * @param {Person} speaker
 * @param {Claim} claim
 */
export function holds(room, board, speaker, claim) {
  const from = standing(board, speaker);
  const named = room.people.find(({ name }) => name === claim.person);
  const there = named && standing(board, named);
  if (!from || (named && !there)) return undefined;
  const seen = views(room, speaker, from)
    .flat()
    .some(({ at, over }) => {
      const found = named ? same(at, there) && named : thingAt(room, at);
      return (
        found && found.name === (claim.person ?? claim.thing) && (!over || found.height === "tall")
      );
    });
  return seen === claim.saw;
}

/**
 * @param {Case} room
 * @returns {Rules<LiarMark, LiarStep, string>}
 */
export const liarRules = ({ people }) => ({
  marks: (board) =>
    people
      .filter(({ name }) => board[`cleared ${name}`])
      .map(({ name }) => ({ person: name, cleared: true })),
  put: (_, marks) => Object.fromEntries(marks.map(({ person }) => [`cleared ${person}`, "yes"])),
  // An accusation is made aloud, not read off the board.
  attempt: () => undefined,
  finished: ({ answer, arrangement = {} }) =>
    Object.fromEntries([
      ...Object.entries(arrangement).map(([name, square]) => [`at ${name}`, `${square}`]),
      ...people.filter(({ name }) => name !== answer).map(({ name }) => [`cleared ${name}`, "yes"]),
    ]),
  makes: (step) => step.marks ?? [],
  wrong: (marks, answer) => marks.filter(({ person, cleared }) => cleared && person === answer),
  isCross: () => false,
  shows: (marks, mark) => marks.some(({ person, cleared }) => cleared && person === mark.person),
  routine: () => false,
});
