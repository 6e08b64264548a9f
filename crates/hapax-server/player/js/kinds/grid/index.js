// The logic grid.

import { h } from "../../lib/dom.js";
import { picture } from "../parts.js";
import { gridBoard } from "./board.js";
import { clueCard } from "./clues.js";
import { gridRules } from "./rules.js";
import { valueIcon } from "./sheet.js";

/** @import { Host, Kind, View } from "../../types" */
/** @import { Grid, GridMark, GridStep, Table } from "../types" */

/**
 * @param {Grid} grid
 * @param {Table} answer
 */
function answerTable(grid, answer) {
  const { categories } = grid;
  const head = categories.map(({ name }, c) => h("th", { scope: "col", "data-hue": c }, name));
  const rows = answer.map((row, r) => {
    const cells = row.map((value, c) => {
      const drawn = valueIcon(grid, c, categories[c].values.indexOf(value));
      return h(c ? "td" : "th", { scope: !c && "row" }, h("div", "", drawn, value));
    });
    return h("tr", { "--order": r }, cells);
  });
  return h(
    "table",
    { class: "answer-table", "aria-label": "The answer" },
    h("thead", "", h("tr", "", head)),
    h("tbody", "", rows),
  );
}

/**
 * @param {Grid} grid
 * @param {Host} host
 * @returns {View<GridMark, GridStep, Table>}
 */
function view(grid, host) {
  const [sheet, card] = [gridBoard(grid, host), clueCard(grid, host)];
  return {
    board: sheet.element,
    side: card.element,
    draw(board, overlay) {
      sheet.draw(board, overlay);
      card.draw(board, overlay.step, Boolean(overlay.step ?? overlay.wrong));
    },
    reveal: ({ answer }) => answerTable(grid, answer),
  };
}

/** @type {Grid} */
const EXAMPLE = {
  categories: [
    { name: "Owner", values: ["Ada", "Ben", "Cleo"] },
    { name: "Pet", values: ["cat", "dog", "fish"], display: { icons: ["cat", "dog", "fish"] } },
  ],
  clues: [],
};

/** @type {Kind<Grid, GridMark, GridStep, Table>} */
export const grid = {
  name: "grid",
  title: "Grid",
  blurb: "Read the clues and work out who goes with what.",
  rebuff: () => "Every person has their matches, but some break a clue.",
  mistake: ({ a, b, same }) =>
    `The ${same ? "O" : "X"} where ${a.replace(":", " ")} meets ${b.replace(":", " ")} is wrong.`,
  unmarked: "Put down an X or an O first.",
  lastWord: "Every square is marked.",
  rules: gridRules,
  view,
  lesson: {
    points: [
      {
        title: "Cross out what cannot be",
        text: "Each person has one thing of each sort, and nobody shares. “Ada does not own the dog”: tap their square once for an X.",
        figure: picture(view, EXAMPLE, { "0.0 1.1": "x" }),
      },
      {
        title: "Ring what must be",
        text: "“Ben owns the cat”: tap twice for an O, and the rest of its row and column is crossed for you. A third tap clears it.",
        figure: picture(view, EXAMPLE, { "0.0 1.1": "x", "0.1 1.0": "o" }),
      },
      {
        title: "Take the last square",
        text: "Only the fish is left for Ada, so Cleo has the dog. Fill the top row of blocks to finish. Tap a clue to cross it off.",
        figure: picture(view, EXAMPLE, { "0.0 1.2": "o", "0.1 1.0": "o", "0.2 1.1": "o" }),
      },
    ],
    glossary: [
      ["either … or", "Exactly one of the two, so those two are different people."],
      ["neither … nor", "Not the one, and not the other."],
      ["more, later, somewhere behind", "By any amount. The two are different people."],
      ["exactly two more", "By that amount and no other."],
      ["immediately, next to", "One place along, with nobody between."],
      ["apart", "By exactly that much, either way round."],
      ["between", "Anywhere between the two, who may be either way round."],
      ["one … the other", "Two different people. The clue does not say which is which."],
      ["no two were the same", "Each one named is a different person."],
    ],
    keys: [
      ["Arrows", "Move"],
      ["Space", "X, then O, then clear"],
      ["X, O", "That mark at once"],
      ["Escape", "Back to the whole grid"],
    ],
  },
};
