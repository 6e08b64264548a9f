// The grid's board: the overview, the block view, and the marks on both.

import {
  announce,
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
import { ARROWS, isErase, isPress, onKey, rove } from "../../lib/keys.js";
import { settings } from "../../lib/settings.js";
import { layOut, ruledOut } from "./rules.js";
import { drawSheet, fitBlock, fitOverview } from "./sheet.js";

/** @import { Board, Host, Overlay } from "../../types" */
/** @import { Grid, GridMark, GridStep, Table } from "../types" */
/** @import { Block, Cell } from "./rules.js" */

/** @type {Record<string, string>} */
const SPOKEN = { o: "match", x: "crossed out", "": "empty" };
/** @type {[string, number, number][]} */
const WAYS = [
  ["left", 0, -1],
  ["up", -1, 0],
  ["down", 1, 0],
  ["right", 0, 1],
];
/** The room for the block view's buttons. */
const NAV = 44;

/**
 * @param {Grid} grid
 * @param {Host} host
 */
export function gridBoard(grid, host) {
  const { blocks, cells, cellOf } = layOut(grid);
  const people = grid.categories[0].values.length;
  const element = h("div", "board grid-board");
  /** @type {ReturnType<typeof drawSheet> | undefined} */
  let sheet;
  /** @type {Block | undefined} The block that is open on its own. */
  let opened;
  /** @type {Board} */
  let board = {};
  /** @type {Overlay<GridMark, GridStep, Table>} */
  let overlay = {};
  let cursor = cells[0];

  /** @type {(band: number, stack: number) => Block | undefined} */
  const blockAt = (band, stack) =>
    blocks.find((each) => each.band === band && each.stack === stack);

  /** @param {Cell} cell */
  const shown = (cell) =>
    board[cell.key] ?? (settings().autoCross && ruledOut(board, cell) ? "x" : "");

  /** @param {Block} block */
  function navigation(block) {
    const arrows = WAYS.map(([way, down, across]) => {
      const next = blockAt(block.band + down, block.stack + across);
      const arrow = glyphButton(way, `Next block ${way}`, () =>
        open(next, `[data-way=${way}]:enabled`),
      );
      return set(arrow, { disabled: !next, "data-way": way });
    });
    const map = blocks.map((each) =>
      h("i", {
        class: each === block && "here",
        "--band": each.band + 1,
        "--stack": each.stack + 1,
      }),
    );
    const back = button("pill", () => open(undefined), art("overview"), "Grid");
    return h("div", "block-nav", back, h("div", "block-map", map), arrows);
  }

  function build() {
    const { clientWidth: width, clientHeight: height } = element;
    if (!width) return;
    const focused = element.contains(document.activeElement);
    const overview = fitOverview(grid, width, height);
    // On a phone held sideways, the buttons stand beside the block.
    const sideways = height < 360 && width > 380;
    if (opened) {
      const fit = sideways
        ? fitBlock(grid, opened, width - NAV, height)
        : fitBlock(grid, opened, width, height - NAV);
      sheet = drawSheet(grid, [opened], fit);
      if (cursor.block !== opened) cursor = opened.cells[0];
    } else sheet = drawSheet(grid, blocks, overview);
    if (!sheet.fit.marks) sheet.element.append(h("p", "corner", "Tap a block to open it"));
    fill(element, opened && navigation(opened), sheet.element);
    toggle(element, { opened, sideways });
    if (sheet.fit.marks) moveCursor(cursor, focused);
    else if (focused) sheet.frames.get(cursor.block)?.focus({ preventScroll: true });
    paint();
  }

  /**
   * @param {Block | undefined} block None for the overview.
   * @param {string} [focus] What should keep the focus, if not the board.
   */
  function open(block, focus) {
    const from = opened ?? block;
    opened = block;
    build();
    if (!sheet) return;
    const [dx, dy] = block && from ? [block.stack - from.stack, block.band - from.band] : [0, 0];
    set(sheet.element, { "--dx": dx, "--dy": dy }).classList.add("arriving");
    if (focus) /** @type {HTMLElement | null} */ (element.querySelector(focus))?.focus();
    if (block) announce(sheet.frames.get(block)?.ariaLabel ?? "");
  }

  /**
   * @param {Cell} cell
   * @param {boolean} [focus]
   */
  function moveCursor(cell, focus = true) {
    const square = sheet?.squares.get(cell);
    if (!square) return;
    cursor = cell;
    rove(element, square, focus);
    if (focus) sheet?.light(cell);
  }

  function paint() {
    /** @param {GridMark[]} [marks] */
    const bySquare = (marks = []) => new Map(marks.map((mark) => [cellOf(mark), mark]));
    const { wrong, made, supposed, step } = overlay;
    const [wrongs, mades, supposeds, reasons] = [wrong, made, supposed, step?.from].map(bySquare);
    const { autoCross } = settings();
    for (const [cell, square] of sheet?.squares ?? []) {
      const [own, guess, out] = [board[cell.key], supposeds.get(cell), ruledOut(board, cell)];
      const mark = guess ? (guess.same ? "o" : "x") : (own ?? (autoCross && out ? "x" : ""));
      const flags = {
        clashing: own === "o" && out,
        wrong: wrongs.has(cell),
        hinted: mades.has(cell),
        supposed: guess !== undefined,
        reason: reasons.has(cell),
      };
      toggle(square, { ...flags, auto: !own && !guess });
      const said = Object.entries(flags).flatMap(([flag, on]) => (on ? [flag] : []));
      const label = `${cell.a.replace(":", " ")} and ${cell.b.replace(":", " ")}: ${[SPOKEN[mark], ...said].join(", ")}`;
      set(square, { "data-mark": mark, "aria-label": sheet?.fit.marks && label });
    }
  }

  /**
   * @param {Cell} cell
   * @param {string} mark
   */
  function put(cell, mark) {
    moveCursor(cell);
    if (host.locked()) return;
    host.move({ [cell.key]: mark });
    announce(SPOKEN[shown(cell)]);
  }

  /** @param {Cell} cell */
  const cycle = (cell) => put(cell, { "": "x", x: "o" }[shown(cell)] ?? "");

  /** @type {(cell: Cell, mark: string) => void} */
  const flip = (cell, mark) => put(cell, board[cell.key] === mark ? "" : mark);

  /** @param {EventTarget | null} target */
  const cellUnder = (target) =>
    [...(sheet?.squares ?? [])].find(([, square]) => square === target)?.[0];

  /** @param {EventTarget | null} target */
  const blockUnder = (target) =>
    blocks.find((block) => target instanceof Node && sheet?.frames.get(block)?.contains(target));

  gestures(element, {
    tap(_, target, secondary) {
      const [cell, block] = [cellUnder(target), blockUnder(target)];
      if (block && !sheet?.fit.marks) open(block);
      else if (cell && secondary) flip(cell, "o");
      else if (cell) cycle(cell);
    },
    swipe(across, down) {
      const next = opened && blockAt(opened.band + down, opened.stack + across);
      if (next) open(next);
    },
  });

  onKey(element, (key, { target }) => {
    const [arrow, cell, block] = [ARROWS[key], cellUnder(target), blockUnder(target)];
    if (key === "Escape" && opened) open(undefined);
    else if (!block) return false;
    else if (!cell) {
      if (isPress(key)) open(block);
      else if (arrow)
        sheet?.frames.get(blockAt(block.band + arrow[0], block.stack + arrow[1]) ?? block)?.focus();
      else return false;
    } else if (arrow) {
      const [row, column] = [
        block.band * people + cell.row + arrow[0],
        block.stack * people + cell.column + arrow[1],
      ];
      const next = blockAt(Math.floor(row / people), Math.floor(column / people));
      if (next) cursor = next.cells[(row % people) * people + (column % people)];
      if (next && opened && next !== opened) open(next);
      else moveCursor(cursor);
    } else if (isPress(key)) cycle(cell);
    else if (key === "x" || key === "o") flip(cell, key);
    else if (isErase(key)) put(cell, "");
    else return false;
    return true;
  });

  element.addEventListener("pointerover", ({ target }) => sheet?.light(cellUnder(target)));
  element.addEventListener("mouseleave", () => sheet?.light(undefined));
  onResize(element, build);

  return {
    element,
    /** @type {(board: Board, overlay: Overlay<GridMark, GridStep, Table>) => void} */
    draw(nextBoard, nextOverlay) {
      const fresh = nextOverlay !== overlay;
      [board, overlay] = [nextBoard, nextOverlay];
      // What a hint or a check points at must be in sight: its block, or the overview if several.
      const pointed = new Set(
        (overlay.wrong ?? overlay.made ?? []).map((mark) => cellOf(mark).block),
      );
      const wanted = pointed.size === 1 ? [...pointed][0] : undefined;
      if (fresh && opened && opened !== wanted && (pointed.size || overlay.solution)) open(wanted);
      else paint();
    },
  };
}
