// The clue card. It turns pages rather than scrolls, and on a phone its title pulls it up.

import {
  animate,
  art,
  button,
  fill,
  glyphButton,
  h,
  onResize,
  set,
  toggle,
} from "../../lib/dom.js";
import { gestures } from "../../lib/gestures.js";
import { onKey } from "../../lib/keys.js";
import { valueIcon } from "./sheet.js";

/** @import { Board, Host } from "../../types" */
/** @import { Grid, GridStep } from "../types" */

/**
 * A clue's sentence, with an icon before each thing that it names.
 * @param {Grid} grid
 * @param {Grid["clues"][number]} clue
 */
function sentence(grid, { text = "", display }) {
  const letters = [...text];
  const parts = [];
  let done = 0;
  for (const { item, start, end } of display?.items ?? []) {
    const category = grid.categories.findIndex(({ name }) => item.startsWith(`${name}:`));
    const value = grid.categories[category].values.indexOf(item.slice(item.indexOf(":") + 1));
    const named = h("b", "", valueIcon(grid, category, value), letters.slice(start, end).join(""));
    parts.push(letters.slice(done, start).join(""), named);
    done = end;
  }
  return h("span", "sentence", parts, letters.slice(done).join(""));
}

/**
 * @param {Grid} grid
 * @param {Host} host
 */
export function clueCard(grid, host) {
  const clues = grid.clues.map((clue, i) => {
    const key = `clue ${i}`;
    const crossOff = () => host.locked() || host.move({ [key]: host.board()[key] ? "" : "done" });
    return button("clue", crossOff, h("span", "number", i + 1), sentence(grid, clue));
  });
  const notes = (grid.notes ?? []).map((note) =>
    h("p", "scene-note", art("info"), h("span", "", note)),
  );
  /** @type {HTMLElement[]} */
  const entries = [...notes, ...clues];
  /** @type {HTMLElement[][]} */
  let pages = [entries];
  let page = 0;
  /** @type {GridStep | undefined} */
  let flashed;
  /** @type {HTMLElement | undefined} What to keep in sight when the pages are cut anew. */
  let bookmark;

  const name = grid.title ?? "Clues";
  const pull = button(
    { "aria-expanded": false },
    () => drawer(pull.ariaExpanded !== "true"),
    h("span", "", name),
    art("up"),
  );
  const back = glyphButton("left", "Earlier clues", () => turn(page - 1));
  const on = glyphButton("right", "More clues", () => turn(page + 1));
  const folio = h("span", { "aria-live": "polite" });
  const pager = h("div", "pager", back, folio, on);
  const list = h("div", "clue-list", entries);
  const leaf = h("div", "clue-leaf", list);
  const card = h(
    "section",
    { class: "clues card", "aria-label": "Clues" },
    h("div", "clues-head", h("h2", "", pull, h("span", "", name)), pager),
    grid.display?.story && h("p", "story", grid.display.story),
    leaf,
  );

  /** @param {HTMLElement[]} shown */
  function show(shown) {
    for (const entry of entries) entry.hidden = !shown.includes(entry);
  }

  /** @param {number} to */
  function turn(to) {
    if (!pages[to]) return;
    if (to !== page) animate(set(list, { "--dx": Math.sign(to - page) }), "arriving");
    page = to;
    show(pages[page]);
    if (!bookmark || !pages[page].includes(bookmark)) [bookmark] = pages[page];
    // Even under a long note, the card has room for one whole clue.
    const table = card.closest("main");
    if (table) set(table, { "--least": `${(bookmark?.offsetHeight ?? 0) + 50}px` });
    fill(folio, `${page + 1} of ${pages.length}`);
    set(back, { "aria-disabled": page === 0 });
    set(on, { "aria-disabled": page === pages.length - 1 });
    toggle(pager, { alone: pages.length === 1 });
  }

  /** @param {HTMLElement | undefined} entry */
  const pageOf = (entry) =>
    Math.max(
      0,
      pages.findIndex((each) => entry && each.includes(entry)),
    );

  function paginate() {
    if (!leaf.clientHeight) return;
    const focused = entries.find((entry) => entry === document.activeElement);
    // The type is larger if every clue still fits on one page.
    show(entries);
    toggle(list, { few: true });
    toggle(list, { few: list.offsetHeight <= leaf.clientHeight });
    pages = [];
    /** @type {HTMLElement[]} */
    let current = [];
    for (const entry of entries) {
      show([...current, entry]);
      if (current.length && list.offsetHeight > leaf.clientHeight) {
        pages.push(current);
        current = [];
      }
      current.push(entry);
    }
    pages.push(current);
    page = pageOf(bookmark);
    turn(page);
    focused?.focus({ preventScroll: true });
  }

  /** @param {boolean} open */
  function drawer(open) {
    set(pull, { "aria-expanded": open });
    toggle(card, { open });
  }

  gestures(card, { swipe: (across, down) => (across ? turn(page + across) : drawer(down > 0)) });
  onKey(card, (key) => {
    if (key === "Escape") drawer(false);
    return false;
  });
  onResize(leaf, paginate);
  document.fonts.ready.then(paginate);

  return {
    element: card,
    /** @type {(board: Board, step: GridStep | undefined, pointing: boolean) => void} */
    draw(board, step, pointing) {
      for (const [i, clue] of clues.entries()) {
        set(clue, { "aria-pressed": Boolean(board[`clue ${i}`]) });
        toggle(clue, { cited: step?.clues.includes(i) });
      }
      if (pointing) drawer(false);
      if (step === flashed) return;
      flashed = step;
      if (!step?.clues.length) return;
      bookmark = clues[step.clues[0]];
      turn(pageOf(bookmark));
      animate(bookmark, "flash");
    },
  };
}
