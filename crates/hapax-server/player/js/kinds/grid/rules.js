// The logic grid's squares and marks. A board holds "x" or "o" under a square's key, and "done"
// under a crossed-off clue's.

/** @import { Board, Rules } from "../../types" */
/** @import { Grid, GridMark, GridStep, Table } from "../types" */

/**
 * @typedef {object} Block Where two categories meet.
 * @property {number} down The category of its rows.
 * @property {number} across The category of its columns.
 * @property {number} band Its place in the stepped grid, from the top.
 * @property {number} stack And from the left.
 * @property {Cell[]} cells Row by row.
 */

/** @typedef {{ key: string, block: Block, row: number, column: number, a: string, b: string }} Cell */

/**
 * The stepped grid: the people against each category, then each other pair once.
 * @param {Grid} grid
 */
export function layOut({ categories }) {
  const count = categories.length;
  const names = categories.map(({ name, values }) => values.map((value) => `${name}:${value}`));
  /** @type {Block[]} */
  const blocks = [];
  for (let band = 0; band < count - 1; band++) {
    for (let stack = 0; band + stack < count - 1; stack++) {
      const [down, across] = [band && count - band, stack + 1];
      /** @type {Block} */
      const block = { down, across, band, stack, cells: [] };
      block.cells = names[down].flatMap((a, row) =>
        names[across].map((b, column) => {
          return { key: `${down}.${row} ${across}.${column}`, block, row, column, a, b };
        }),
      );
      blocks.push(block);
    }
  }
  const cells = blocks.flatMap((block) => block.cells);
  const byItems = new Map(cells.map((cell) => [`${cell.a}\n${cell.b}`, cell]));
  /** @param {GridMark} mark */
  const cellOf = ({ a, b }) =>
    /** @type {Cell} */ (byItems.get(`${a}\n${b}`) ?? byItems.get(`${b}\n${a}`));
  return { blocks, cells, cellOf };
}

/**
 * The other squares of a square's row and column, in its block.
 * @param {Cell} cell
 */
const inLine = (cell) =>
  cell.block.cells.filter(({ row, column }) => (row === cell.row) !== (column === cell.column));

/**
 * Whether an O elsewhere rules a square out. Auto-crosses are worked out from this and never
 * stored, so removing an O lifts its crosses and no others.
 * @param {Board} board
 * @param {Cell} cell
 */
export const ruledOut = (board, cell) => inLine(cell).some(({ key }) => board[key] === "o");

/**
 * @param {Grid} grid
 * @returns {Rules<GridMark, GridStep, Table>}
 */
export function gridRules(grid) {
  const { blocks, cells, cellOf } = layOut(grid);
  const people = grid.categories[0].values;

  /**
   * @param {Cell} cell
   * @param {Table} answer
   */
  function holds({ block, row, column }, answer) {
    const [down, across] = [grid.categories[block.down], grid.categories[block.across]];
    return answer.some(
      (person) =>
        person[block.down] === down.values[row] && person[block.across] === across.values[column],
    );
  }

  /** @param {GridMark[]} marks */
  const asBoard = (marks) =>
    Object.fromEntries(marks.map((mark) => [cellOf(mark).key, mark.same ? "o" : "x"]));

  return {
    marks: (board) =>
      cells
        .filter(({ key }) => board[key])
        .map(({ a, b, key }) => ({ a, b, same: board[key] === "o" })),
    put: (_, marks) => asBoard(marks),
    attempt(board) {
      const table = people.map((person) => [person]);
      for (const block of blocks.filter(({ band }) => band === 0)) {
        const matches = block.cells.filter(({ key }) => board[key] === "o");
        if (matches.length < people.length || matches.some((cell) => ruledOut(board, cell))) return;
        for (const { row, column } of matches) {
          table[row].push(grid.categories[block.across].values[column]);
        }
      }
      return table;
    },
    finished: ({ answer }) =>
      Object.fromEntries(cells.map((cell) => [cell.key, holds(cell, answer) ? "o" : "x"])),
    makes: (step) => step.marks ?? [],
    wrong: (marks, answer) => marks.filter((mark) => mark.same !== holds(cellOf(mark), answer)),
    isCross: (mark) => !mark.same,
    shows: (marks, mark) => marks.some((each) => cellOf(each) === cellOf(mark)),
    routine(_, fresh, marks) {
      const board = asBoard(marks);
      return fresh.every((mark) => !mark.same && ruledOut(board, cellOf(mark)));
    },
  };
}
