// The islands, the lines between them, and which lines cross.

import { join, knotOf, knotRules } from "../knots/rules.js";
import { squaresOf } from "../parts.js";

/** @import { Link, Net } from "../knots/rules.js" */
/** @import { Sea } from "../types" */

/**
 * @param {Sea} sea
 * @returns {Net}
 */
export function netOf({ rows }) {
  const knots = squaresOf(rows).flatMap(([r, c]) =>
    rows[r][c] === "." ? [] : [knotOf([r, c], rows[r][c])],
  );
  /** @type {(axis: number, way: string, back: string) => Link[]} */
  const along = (axis, way, back) =>
    knots.flatMap((knot, i) => {
      const next = knots.slice(i + 1).find(({ at }) => at[axis] === knot.at[axis]);
      return next ? [join(knot, next, way, back)] : [];
    });
  const [level, upright] = [along(0, "ArrowRight", "ArrowLeft"), along(1, "ArrowDown", "ArrowUp")];
  for (const a of level) {
    for (const b of upright) {
      const [[row, left, , right], [top, column, bottom]] = [a.line, b.line];
      if (left < column && column < right && top < row && row < bottom) {
        a.crossed.push(b);
        b.crossed.push(a);
      }
    }
  }
  return { knots, links: [...level, ...upright], most: 2 };
}

/** @param {Sea} sea */
export const bridgesRules = (sea) => knotRules(netOf(sea));
