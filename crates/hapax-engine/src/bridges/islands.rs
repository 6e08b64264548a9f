//! Lays out islands by growing an answer: each new island comes with a bridge to an older one.

use hapax_model::knots::Knot;
use hapax_model::{Budget, GaveUp, Size, Square};

use crate::Rng;
use crate::knots::{Board, Draft};

/// Layouts begun before giving up.
const MOST_STARTS: usize = 200;
/// After this many, a layout for tries need not be rich in choices.
const CHOOSY_STARTS: usize = 40;
/// After this many, bridges keep to even lengths, which packs the most islands in.
const LOOSE_STARTS: usize = 60;
/// Failed tries at a new island, for each island that there is, before a layout is given up.
const MISSES_PER_ISLAND: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Water,
    Island,
    /// Under a bridge that runs across, or down.
    Across,
    Down,
    /// Off the board.
    Edge,
}

/// A board with a border of `Edge` cells, so that every square has four neighbours.
struct Sea {
    size: Size,
    cells: Vec<Cell>,
    islands: Vec<usize>,
}

/// The most islands that are laid on a board: one on every other square of every other row.
pub(super) fn most_islands(size: Size) -> usize {
    size.width.div_ceil(2) * size.height.div_ceil(2)
}

/// A board of exactly this many islands with an answer on it, unless they will not fit.
pub(super) fn lay(
    size: Size,
    islands: usize,
    is_for_tries: bool,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<(Board, Draft)>, GaveUp> {
    for start in 0..MOST_STARTS {
        budget.poll()?;
        let mut sea = Sea::new(size, islands);
        let is_loose = start < LOOSE_STARTS;
        if !sea.grow(islands, if is_loose { 1 } else { 2 }, rng) || (is_loose && !sea.is_spanned())
        {
            continue;
        }
        if is_for_tries && start < CHOOSY_STARTS && !sea.is_rich_in_choices() {
            continue;
        }
        let (board, mut draft) = sea.draft(rng);
        if !is_for_tries {
            draft.add_loops(&board, rng);
        }
        return Ok(Some((board, draft)));
    }
    Ok(None)
}

impl Sea {
    fn new(size: Size, islands: usize) -> Self {
        let mut cells = vec![Cell::Edge; (size.width + 2) * (size.height + 2)];
        for row in cells.chunks_mut(size.width + 2).skip(1).take(size.height) {
            row[1..=size.width].fill(Cell::Water);
        }
        Self { size, cells, islands: Vec::with_capacity(islands) }
    }

    fn stride(&self) -> usize {
        self.size.width + 2
    }

    fn square(&self, cell: usize) -> Square {
        Square::new(cell / self.stride() - 1, cell % self.stride() - 1)
    }

    /// Adds islands until there are enough. At `pitch` 2, every bridge has an even length.
    fn grow(&mut self, islands: usize, pitch: usize, rng: &mut Rng) -> bool {
        let Size { width, height } = self.size;
        let [row, column] = [height, width].map(|side| rng.below(side.div_ceil(pitch)) * pitch);
        self.add_island((row + 1) * self.stride() + column + 1);
        // Bridges about twice the usual gap between islands spread them over the whole board.
        let longest = (4 * width * height / islands).isqrt().max(3);
        let mut misses = 0;
        while self.islands.len() < islands {
            let from = *rng.pick(&self.islands);
            let length = rng.between(2, longest);
            misses = if self.build(from, rng.below(4), length, pitch) { 0 } else { misses + 1 };
            if misses > MISSES_PER_ISLAND * (self.islands.len() + 1) {
                return false;
            }
        }
        true
    }

    /// Builds a bridge of at most this length to a new island, which may split an older bridge.
    fn build(&mut self, from: usize, direction: usize, length: usize, pitch: usize) -> bool {
        let stride = self.stride();
        // The direction is random, so a branch on it would be mispredicted half the time.
        let step = [1, -1, stride as isize, -(stride as isize)][direction];
        let bridge = [Cell::Across, Cell::Down][direction / 2];
        let cell = |distance: usize| from.wrapping_add_signed(distance as isize * step);
        let blocked = (1..length).find(|&distance| self.cells[cell(distance)] != Cell::Water);
        let is_clear = |cell: usize| {
            self.cells[cell] != Cell::Edge
                && [cell, cell - 1, cell + 1, cell - stride, cell + stride]
                    .iter()
                    .fold(true, |clear, &at| clear & (self.cells[at] != Cell::Island))
        };
        let mut lengths = (2..=blocked.unwrap_or(length)).rev();
        let Some(length) =
            lengths.find(|&length| (pitch == 1 || length % 2 == 0) && is_clear(cell(length)))
        else {
            return false;
        };
        (1..length).for_each(|distance| self.cells[cell(distance)] = bridge);
        self.add_island(cell(length));
        true
    }

    fn add_island(&mut self, cell: usize) {
        self.cells[cell] = Cell::Island;
        self.islands.push(cell);
    }

    /// Whether islands stand on all four sides, so that the board is as large as it says.
    fn is_spanned(&self) -> bool {
        let sides = self.islands.iter().fold(0, |sides, &cell| {
            let next = [cell - 1, cell + 1, cell - self.stride(), cell + self.stride()];
            (0..4).fold(sides, |sides, side| {
                sides | u8::from(self.cells[next[side]] == Cell::Edge) << side
            })
        });
        sides == 0b1111
    }

    /// Whether the islands have many more lines than joining them takes. Where they have few, or
    /// stand in a full grid, the search is slow to find a board that needs a try, or never does.
    fn is_rich_in_choices(&self) -> bool {
        // In each row and column, every island but the first has a line to the one before.
        let (mut rows, mut columns) = (0u64, 0u64);
        for Square { row, column } in self.islands.iter().map(|&cell| self.square(cell)) {
            rows |= 1 << row;
            columns |= 1 << column;
        }
        let [rows, columns] = [rows, columns].map(|used| used.count_ones() as usize);
        let islands = self.islands.len();
        let lines = 2 * islands - rows - columns;
        4 * lines >= 5 * islands && islands < rows * columns
    }

    fn draft(mut self, rng: &mut Rng) -> (Board, Draft) {
        self.islands.sort_unstable();
        let islands = self.islands.iter().map(|&cell| Knot { at: self.square(cell), number: None });
        let board = super::board(islands.collect(), self.size.width);
        let mut threads: Vec<u8> = Vec::with_capacity(board.ends.len());
        for ends in &board.ends {
            let [from, to] = ends.map(|island| self.islands[island]);
            let (step, bridge) = if to - from < self.size.width {
                (1, Cell::Across)
            } else {
                (self.stride(), Cell::Down)
            };
            let is_built = self.cells[from + step] == bridge;
            threads.push(if is_built { Draft::some_threads(&board, rng) } else { 0 });
        }
        (board, Draft { threads, hidden: Vec::new() })
    }
}
