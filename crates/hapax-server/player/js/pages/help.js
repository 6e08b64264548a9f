// How to play, as a page and as a dialog over a puzzle.

import { KINDS, kindNamed } from "../kinds/index.js";
import { openDialog } from "../lib/dialog.js";
import { art, button, h } from "../lib/dom.js";
import { opening, page } from "./layout.js";

/** @import { Kind, Page } from "../types" */

const POINTS = [
  ["1,000", "To start. You never fall below 100."],
  ["−100", "A check, which flags every wrong mark."],
  ["−150", "A hint: a wrong mark, or else the next step."],
  ["−100", "Each different wrong answer."],
  ["+250", "A perfect solve, with none of those. Undo and time are free."],
];

/**
 * @param {Kind} kind
 * @param {boolean} open Whether the lists start unfolded.
 */
function lesson({ name, lesson: { points, glossary, keys } }, open) {
  /** @type {(title: string, pairs: string[][]) => HTMLElement} */
  const terms = (title, pairs) =>
    h(
      "details",
      { open },
      h("summary", "", title, art("down")),
      h(
        "dl",
        "terms",
        pairs.flatMap(([term, meaning]) => [h("dt", "", term), h("dd", "", meaning)]),
      ),
    );
  return h(
    "div",
    { class: "lesson", "data-kind": name },
    h(
      "ol",
      "points",
      points.map(({ title, text, figure }) =>
        h(
          "li",
          "",
          h("div", { class: "figure", inert: true }, figure()),
          h("div", "", h("h3", "", title), h("p", "", text)),
        ),
      ),
    ),
    h(
      "div",
      "lists",
      terms("Glossary", glossary),
      terms("Keys", [...keys, ["Ctrl + Z, Y", "Undo, redo"]]),
      terms("Scoring", POINTS),
    ),
  );
}

/** @param {Kind} kind */
export const openLesson = (kind) =>
  openDialog(`How to play ${kind.title}`, (close) => [
    lesson(kind, false),
    h(
      "div",
      { class: "actions pinned", "data-kind": kind.name },
      button({ class: "pill solid large", autofocus: true }, () => close(), "Play"),
    ),
  ]);

/** @type {Page} */
export async function help({ site, parts: [, name = "grid"] }) {
  const kind = kindNamed(name);
  const tabs = KINDS.map((each) =>
    h(
      "a",
      {
        href: `#/help/${each.name}`,
        "data-kind": each.name,
        "aria-current": each === kind ? "page" : null,
      },
      art(`art-${each.name}`, "choice-art"),
      each.title,
    ),
  );
  return page(
    site,
    "help",
    `How to play ${kind.title}`,
    opening("How to play", kind.blurb),
    h("nav", { class: "tabs", "aria-label": "Puzzles" }, tabs),
    h("h2", "unseen", kind.title),
    lesson(kind, true),
  );
}
