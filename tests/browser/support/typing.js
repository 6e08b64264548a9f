// Enters answers with keys alone.

import { freeFloor, named, nameOf } from "./pointing.js";

/** @import { Page } from "playwright-core" */
/** @import { Solved } from "./sites.js" */
/** @import { Case, Grid, Table } from "../../../crates/hapax-server/player/js/kinds/types" */

/**
 * Presses Tab until the focus is on something.
 * @param {Page} page
 * @param {string} selector
 */
export async function tabTo(page, selector) {
  for (let presses = 0; presses < 80; presses++) {
    if (await page.evaluate((wanted) => document.activeElement?.matches(wanted), selector)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${selector}`);
}

/** @type {(from: number[], to: number[]) => string[]} */
const arrows = ([r, c], [row, column]) => [
  ...Array(Math.abs(row - r)).fill(row > r ? "ArrowDown" : "ArrowUp"),
  ...Array(Math.abs(column - c)).fill(column > c ? "ArrowRight" : "ArrowLeft"),
];

/** @type {(page: Page, keys: string[]) => Promise<void>} */
async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @param {Page} page */
async function focusedSquare(page) {
  const label = await page.evaluate(() => document.activeElement?.ariaLabel ?? "");
  return [Number.parseInt(label.slice(1), 10) - 1, label.charCodeAt(0) - 65];
}

/** @type {Record<string, string>} */
const BACK = {
  ArrowUp: "ArrowDown",
  ArrowDown: "ArrowUp",
  ArrowLeft: "ArrowRight",
  ArrowRight: "ArrowLeft",
};

/**
 * Walks the answer's own lines, which reach every knot, and lays each on the way.
 * @param {(line: number[]) => string} wayOf The arrow from a line's first end to its second.
 * @returns {(page: Page, solved: Solved) => Promise<void>}
 */
const walkLines =
  (wayOf) =>
  async (page, { answer }) => {
    const left = new Set(/** @type {number[][]} */ (answer));
    /** @type {(at: string) => string[]} */
    const from = (at) =>
      [...left].flatMap((line) => {
        const ends = [nameOf(line), nameOf(line.slice(2))];
        if (!ends.includes(at) || !left.delete(line)) return [];
        const way = ends[0] === at ? wayOf(line) : BACK[wayOf(line)];
        const second = line[4] === 2 ? ["Space", way] : [];
        return [`Shift+${way}`, ...second, way, ...from(ends[ends[0] === at ? 1 : 0]), BACK[way]];
      });
    await press(page, from(nameOf(await focusedSquare(page))));
  };

/** @type {Record<string, (page: Page, solved: Solved) => Promise<void>>} Each starts on the board. */
export const TYPE = {
  async grid(page, { puzzle, answer }) {
    const { categories } = /** @type {Grid} */ (puzzle);
    const table = /** @type {Table} */ (answer);
    let at = [0, 0];
    for (const [r, row] of table.entries()) {
      for (let category = 1; category < row.length; category++) {
        const to = [
          r,
          (category - 1) * table.length + categories[category].values.indexOf(row[category]),
        ];
        await press(page, [...arrows(at, to), ...(r % 2 ? ["o"] : ["Space", "Enter"])]);
        at = to;
      }
    }
  },
  async liar(page, { puzzle, answer }) {
    const room = /** @type {Case} */ (puzzle);
    const seat = room.people.findLastIndex(({ at }) => !at);
    const square = freeFloor(room)[3];
    await press(page, [`${seat + 1}`, ...arrows(await focusedSquare(page), square), "Space"]);
    await named(page, `${nameOf(square)}: ${room.people[seat].name}`).waitFor();
    await tabTo(page, `[aria-label="Accuse ${answer}"]`);
    await press(page, ["Enter", "Tab", "Enter"]);
  },
  async path(page, { answer }) {
    const route = /** @type {number[][]} */ (answer);
    await press(
      page,
      route.slice(1).flatMap((square, i) => arrows(route[i], square)),
    );
  },
  web: walkLines(([ring, spoke, ring2, spoke2]) =>
    ring2 > ring ? "ArrowUp" : spoke2 === spoke + 1 ? "ArrowRight" : "ArrowLeft",
  ),
  bridges: walkLines(([row, , row2]) => (row2 > row ? "ArrowDown" : "ArrowRight")),
};
