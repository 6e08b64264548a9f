// The web's knots and lines.

import { join, knotOf, knotRules } from "../knots/rules.js";

/** @import { Net } from "../knots/rules.js" */
/** @import { Web } from "../types" */

/**
 * @param {Web} web
 * @returns {Net}
 */
export function netOf({ rings }) {
  const all = rings.map((ring, r) => [...ring].map((sign, spoke) => knotOf([r, spoke], sign)));
  const links = all.flatMap((ring, r) =>
    ring.flatMap((knot, spoke) => [
      join(knot, ring[(spoke + 1) % ring.length], "ArrowRight", "ArrowLeft"),
      ...(all[r + 1] ? [join(knot, all[r + 1][spoke], "ArrowUp", "ArrowDown")] : []),
    ]),
  );
  return { knots: all.flat(), links, most: 1 };
}

/** @param {Web} web */
export const webRules = (web) => knotRules(netOf(web));
