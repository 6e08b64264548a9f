//! A board as a graph: knots, the lines between them, and which lines cross.

use hapax_model::knots::{Knot, Line, line_between};

/// Which of the two boards the rules are played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Web,
    Bridges,
}

impl Game {
    /// The most threads that a line holds.
    pub fn most(self) -> u8 {
        match self {
            Self::Web => 1,
            Self::Bridges => 2,
        }
    }
}

/// A line as one of its knots sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub line: usize,
    /// The knot at the other end.
    pub to: usize,
}

/// A knot's lines, of which there are at most four.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Links {
    links: [Link; 4],
    count: usize,
}

impl std::ops::Deref for Links {
    type Target = [Link];

    fn deref(&self) -> &[Link] {
        &self.links[..self.count]
    }
}

/// Knots and lines are named by their indexes, and both are in sorted order.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub game: Game,
    pub knots: Vec<Knot>,
    pub links: Vec<Links>,
    /// Each line's two knots.
    pub ends: Vec<[usize; 2]>,
    /// For each line, the lines that it crosses.
    pub crosses: Vec<Vec<usize>>,
}

impl Board {
    /// A board with no lines yet.
    pub fn new(game: Game, knots: Vec<Knot>) -> Self {
        let (links, room) = (vec![Links::default(); knots.len()], 2 * knots.len());
        Self {
            game,
            knots,
            links,
            ends: Vec::with_capacity(room),
            crosses: Vec::with_capacity(room),
        }
    }

    /// Adds a line between two knots, and gives its index.
    pub fn join(&mut self, one: usize, other: usize) -> usize {
        let line = self.ends.len();
        for (from, to) in [(one, other), (other, one)] {
            let at = &mut self.links[from];
            at.links[at.count] = Link { line, to };
            at.count += 1;
        }
        self.ends.push([one, other]);
        self.crosses.push(Vec::new());
        line
    }

    /// Records that two lines cannot both hold a thread.
    pub fn cross(&mut self, one: usize, other: usize) {
        self.crosses[one].push(other);
        self.crosses[other].push(one);
    }

    /// A line in its public form.
    pub fn line(&self, line: usize) -> Line {
        let [one, other] = self.ends[line];
        line_between(self.knots[one].at, self.knots[other].at)
    }
}

/// Spreads from one knot along lines. It keeps its lists between walks, which are many and short.
#[derive(Clone, Debug, Default)]
pub(super) struct Walk {
    /// The knots of the last walk, nearest first.
    pub reached: Vec<usize>,
    is_reached: Vec<bool>,
}

impl Walk {
    /// Walks along the lines that are `passable`. It ends early, with false, on coming to a knot
    /// that is not `welcome`.
    pub fn spread(
        &mut self,
        board: &Board,
        start: usize,
        passable: impl Fn(usize) -> bool,
        welcome: impl Fn(usize) -> bool,
    ) -> bool {
        self.reached.drain(..).for_each(|knot| self.is_reached[knot] = false);
        self.is_reached.resize(board.knots.len(), false);
        self.reached.push(start);
        self.is_reached[start] = true;
        let mut next = 0;
        while let Some(&knot) = self.reached.get(next) {
            next += 1;
            for link in board.links[knot].iter() {
                if passable(link.line) && !self.is_reached[link.to] {
                    if !welcome(link.to) {
                        return false;
                    }
                    self.is_reached[link.to] = true;
                    self.reached.push(link.to);
                }
            }
        }
        true
    }

    /// Whether the lines that are `passable` join all the knots.
    pub fn joins_all(&mut self, board: &Board, passable: impl Fn(usize) -> bool) -> bool {
        self.spread(board, 0, passable, |_| true);
        self.reached.len() == board.knots.len()
    }

    /// Whether the last walk came to this knot.
    pub fn has_reached(&self, knot: usize) -> bool {
        self.is_reached[knot]
    }
}
