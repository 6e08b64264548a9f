// Bridges.

import { s } from "../../lib/dom.js";
import { ARROWS } from "../../lib/keys.js";
import { apart, knotView, lineName, nearest } from "../knots/view.js";
import { brief, centre, chart, picture, squaresOf, through } from "../parts.js";
import { bridgesRules, netOf } from "./rules.js";

/** @import { Point } from "../../lib/gestures.js" */
/** @import { Host, Kind } from "../../types" */
/** @import { KnotMark, KnotStep, Sea } from "../types" */
/** @import { Knot, Link } from "../knots/rules.js" */

/** @param {Knot} knot */
const place = (knot) => centre(knot.at);

/** @param {Link} link */
function shape({ ends }) {
  const [a, b] = ends.map(place);
  return {
    d: through(ends.map(({ at }) => at)),
    middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
  };
}

/** @type {(link: Link, at: Point) => number} */
function distance({ ends }, at) {
  const [a, b] = ends.map(place);
  return apart(at, {
    x: Math.min(Math.max(at.x, a.x), b.x),
    y: Math.min(Math.max(at.y, a.y), b.y),
  });
}

/**
 * @param {Sea} sea
 * @param {Host} host
 */
function view(sea, host) {
  const net = netOf(sea);
  const { rows } = sea;
  const { svg, ground } = chart(rows, 7);
  const radius = rows.length > 9 ? 19.5 : 17;
  // Ripples lie on the corners of squares, where no bridge runs.
  const ripples = squaresOf(rows)
    .filter(([r, c]) => r && c && (r * 5 + c * 3) % 7 === 0)
    .map(centre)
    .map(({ x, y }) => `M${x - 26} ${y - 20}q1.5-2.5 3 0t3 0 3 0 3 0`);
  svg.append(
    s(
      "g",
      { "aria-hidden": true },
      s("rect", { ...ground, rx: 8, class: "sea" }),
      s("path", { d: ripples.join(""), class: "ripples" }),
      net.knots
        .map(place)
        .map(({ x, y }) => s("circle", { cx: x, cy: y, r: radius + 4.5, class: "surf" })),
    ),
  );

  /** @type {(knot: Knot, key: string) => Knot | undefined} */
  function jump({ at: [row, column] }, key) {
    const [down, across] = ARROWS[key] ?? [0, 0];
    return nearest(net.knots, ({ at }) => {
      const [dr, dc] = [at[0] - row, at[1] - column];
      const ahead = dr * down + dc * across;
      return ahead > 0 ? ahead + 2 * Math.abs(dr * across + dc * down) : Infinity;
    });
  }

  const side = brief(
    "Join the islands",
    "Give each island its number of bridges, and join them all. Bridges never cross.",
    [
      "Drag from an island towards another, or tap the water between them.",
      "Again gives two bridges, then a cross, then clear water.",
    ],
  );
  const ways = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
  const words = { knot: "island", thread: "bridge", ways };
  const verdict = `All ${net.knots.length} islands are joined, in the only way they can be.`;
  return knotView(
    { net, svg, words, radius, place, shape, distance, jump, drags: true, side, verdict },
    host,
  );
}

const EXAMPLE = { rows: ["3.3.1", ".....", "1...."] };

/** @type {Kind<Sea, KnotMark, KnotStep, number[][]>} */
export const bridges = {
  name: "bridges",
  title: "Bridges",
  blurb: "Link every island, with no two bridges crossing.",
  rebuff: () => "Those bridges break a rule.",
  mistake: ({ line, threads }) =>
    threads
      ? `There are too many bridges from ${lineName(line)}.`
      : `The cross from ${lineName(line)} is wrong.`,
  unmarked: "Build a bridge first.",
  lastWord: "Every line is marked.",
  rules: bridgesRules,
  view,
  lesson: {
    points: [
      {
        title: "Give each island its number",
        text: "Drag from an island towards another, or tap the water between them. Bridges run straight across or down, and never cross.",
        figure: picture(view, EXAMPLE, { "0,0,2,0": "1" }),
      },
      {
        title: "Two at most",
        text: "Do it again for a second bridge. After that comes a cross, for where no bridge can go, and then clear water.",
        figure: picture(view, EXAMPLE, { "0,0,2,0": "1", "0,0,0,2": "2", "0,2,0,4": "1" }),
      },
      {
        title: "Keep it in one piece",
        text: "Every island must be reachable from every other. A finished group that is cut off turns dashed.",
        figure: picture(view, { rows: ["2.3.1", ".....", "1.1.."] }, { "2,0,2,2": "1" }),
      },
    ],
    glossary: [
      ["line", "The water between two islands that face each other."],
      ["full", "An island that has its number."],
      ["try", "Imagine a bridge and follow it. If an island breaks, it cannot be there."],
      ["B3", "The island in column B, row 3."],
    ],
    keys: [
      ["Arrows", "Move between islands"],
      ["Shift + arrow", "Build that way (or Space, then the arrow)"],
    ],
  },
};
