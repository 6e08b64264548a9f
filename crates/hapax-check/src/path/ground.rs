//! A yard as a graph, turned so that its rows are no longer than its columns.

use hapax_model::Square;
use hapax_model::path::{Route, Yard};

/// The links from a square to the next in its row and in its column.
#[derive(Clone, Copy, Default)]
pub struct Links {
    pub right: bool,
    pub down: bool,
}

/// Squares are numbered row by row. The stops are the start (0), the waypoints and the end, and
/// leg `n` of the route runs from stop `n` to stop `n + 1`.
pub struct Ground {
    pub width: usize,
    pub open: Vec<bool>,
    /// The moves that no edge, obstacle or wall stops.
    pub links: Vec<Links>,
    /// Which stop each square is, if any.
    pub stop: Vec<Option<usize>>,
    pub legs: usize,
    pub start: usize,
    end: usize,
    squares: Vec<Square>,
}

impl Ground {
    pub fn new(yard: &Yard) -> Self {
        let turned = yard.width() > yard.height();
        let width = yard.width().min(yard.height());
        let number = |at: Square| match turned {
            true => at.column * width + at.row,
            false => at.row * width + at.column,
        };
        let mut squares: Vec<_> = yard.squares().collect();
        squares.sort_by_key(|&at| number(at));

        let open: Vec<_> = squares.iter().map(|&at| yard.is_open(at)).collect();
        let walls = yard.wall_pairs();
        let linked = |from: usize, to: usize| {
            open[from]
                && open.get(to) == Some(&true)
                && !walls.contains(&(squares[from], squares[to]))
        };
        let links = (0..squares.len()).map(|at| Links {
            right: (at + 1) % width != 0 && linked(at, at + 1),
            down: linked(at, at + width),
        });
        let links = links.collect();

        let mut stop = vec![None; squares.len()];
        for (index, at) in yard.stops().into_iter().enumerate() {
            stop[number(at)] = Some(index);
        }
        let (start, end) = (number(yard.start()), number(yard.end()));
        Self { width, open, links, stop, legs: yard.waypoints.len() + 1, start, end, squares }
    }

    /// The legs that end on this stop.
    pub fn legs_at(&self, stop: usize) -> std::ops::RangeInclusive<usize> {
        stop.saturating_sub(1)..=stop.min(self.legs - 1)
    }

    /// How many links the route has at this square.
    pub fn degree(&self, at: usize) -> usize {
        if at == self.start || at == self.end { 1 } else { 2 * usize::from(self.open[at]) }
    }

    /// Every link joins a light square to a dark one, so both colours need as many links. SAT
    /// would take for ever to find that out.
    pub fn colours_balance(&self) -> bool {
        let mut needed = [0, 0];
        for (at, square) in self.squares.iter().enumerate() {
            needed[(square.row + square.column) % 2] += self.degree(at);
        }
        needed[0] == needed[1]
    }

    /// The squares that these links join to `at`.
    pub fn joined(&self, links: &[Links], at: usize) -> impl Iterator<Item = usize> + use<> {
        let left = at.checked_sub(1).filter(|&left| links[left].right);
        let up = at.checked_sub(self.width).filter(|&up| links[up].down);
        let (right, down) =
            (links[at].right.then_some(at + 1), links[at].down.then_some(at + self.width));
        [up, left, right, down].into_iter().flatten()
    }

    /// The squares of the path that starts at `first`, or of the loop through it.
    pub fn follow(&self, links: &[Links], first: usize) -> Vec<usize> {
        let (mut trail, mut before, mut at) = (vec![first], first, first);
        while let Some(next) = self.joined(links, at).find(|&to| to != before && to != first) {
            trail.push(next);
            (before, at) = (at, next);
        }
        trail
    }

    /// The route that these links make, in the yard's own squares.
    pub fn route(&self, links: &[Links]) -> Route {
        self.follow(links, self.start).into_iter().map(|at| self.squares[at]).collect()
    }
}
