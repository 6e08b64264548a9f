//! What the checks of webs and bridges share. None of the player's rules is used here: answers
//! are found by SAT, and counted by a sweep across the board.

mod attempt;
mod formula;
mod sweep;

pub(crate) use attempt::Nouns;
use formula::Formula;
use hapax_model::knots::{Knot, Line, ends};
use hapax_model::{Budget, GaveUp, Square};

use crate::Count;

/// Answers are listed one by one up to a limit this large; beyond it the sweep is quicker.
const MOST_LISTED: u64 = 5000;
/// With no such limit, this many are listed before the sweep takes over.
const LISTED_BEFORE_SWEEP: u64 = 64;

/// A board as its rules see it.
pub(crate) struct Graph {
    knots: Vec<Knot>,
    lines: Vec<Line>,
    /// Each line's two knots.
    ends: Vec<[usize; 2]>,
    /// The most threads that a line holds.
    most: u8,
    /// Pairs of lines that cannot both hold a thread.
    crossings: Vec<[usize; 2]>,
}

impl Graph {
    /// `knots` and `lines` are sorted, as the model gives them.
    pub fn new(knots: Vec<Knot>, lines: Vec<Line>, most: u8, crossings: Vec<[usize; 2]>) -> Self {
        let mut graph = Self { knots, lines, ends: Vec::new(), most, crossings };
        let knot = |at| graph.knot_at(at).expect("a line ends at knots");
        graph.ends = graph.lines.iter().map(|&line| ends(line).map(knot)).collect();
        graph
    }

    /// Up to two answers, each as its lines that hold threads, and how many they hold.
    pub fn two_answers(&self, budget: &mut Budget) -> Result<Vec<Vec<(Line, u8)>>, GaveUp> {
        let mut formula = Formula::new(self, budget);
        let mut answers = Vec::new();
        while answers.len() < 2
            && let Some(threads) = formula.take_answer()?
        {
            let lines = self.lines.iter().copied().zip(threads);
            answers.push(lines.filter(|&(_, threads)| threads > 0).collect());
        }
        Ok(answers)
    }

    /// The number of answers, or any number from `limit` up if there are that many.
    pub fn count(&self, limit: Option<u64>, budget: &mut Budget) -> Result<Count, GaveUp> {
        let small_limit = limit.filter(|&limit| limit <= MOST_LISTED);
        let mut formula = Formula::new(self, budget);
        for listed in 0..small_limit.unwrap_or(LISTED_BEFORE_SWEEP) {
            if formula.take_answer()?.is_none() {
                return Ok(listed.into());
            }
        }
        if let Some(limit) = small_limit {
            return Ok(limit.into());
        }
        let ranges = formula.ranges()?;
        sweep::count(self, &ranges, budget)
    }

    fn knot_at(&self, at: Square) -> Option<usize> {
        self.knots.binary_search_by_key(&at, |knot| knot.at).ok()
    }

    /// For each knot, the first knot of the piece that these threads join it to.
    fn pieces(&self, threads: &[u8]) -> Vec<usize> {
        let mut parent: Vec<usize> = (0..self.knots.len()).collect();
        let mut root = |mut knot: usize, onto: Option<usize>| {
            while parent[knot] != knot {
                parent[knot] = parent[parent[knot]];
                knot = parent[knot];
            }
            if let Some(other) = onto {
                parent[knot.max(other)] = knot.min(other);
            }
            knot
        };
        for (&[one, other], _) in self.ends.iter().zip(threads).filter(|&(_, &held)| held > 0) {
            let one = root(one, None);
            root(other, Some(one));
        }
        (0..self.knots.len()).map(|knot| root(knot, None)).collect()
    }
}
