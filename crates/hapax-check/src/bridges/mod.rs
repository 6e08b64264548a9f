//! The rules of bridges: up to two to a line, and none cross.

use hapax_model::{Budget, GaveUp, bridges::Bridges, knots::Line};
use rustc_hash::FxHashMap;

use crate::knots::{Graph, Nouns};
use crate::{Count, Judge, Marking, Verdict};

const NOUNS: Nouns = Nouns {
    knot: "island",
    thread: "bridge",
    whole_is: "the islands are",
    no_line: "they do not face each other over open water",
};

fn graph(board: &Bridges) -> Graph {
    let lines = board.lines();
    // Two lines cross where they pass over the same square of water.
    let (mut passing, mut crossings) = (FxHashMap::default(), Vec::new());
    for (line, &[top, left, bottom, right]) in lines.iter().enumerate() {
        let across = (left + 1..right).map(|column| (top, column));
        for square in across.chain((top + 1..bottom).map(|row| (row, left))) {
            crossings.extend(passing.insert(square, line).map(|other| [other, line]));
        }
    }
    Graph::new(board.islands(), lines, 2, crossings)
}

impl Judge for Bridges {
    fn check(&self, budget: &mut Budget) -> Result<Verdict<Self::Answer>, GaveUp> {
        let answers = Verdict::of(graph(self).two_answers(budget)?);
        let span = |([a, b, c, d], bridges): (Line, u8)| [a, b, c, d, bridges.into()];
        Ok(answers.map(|answer| answer.into_iter().map(span).collect()))
    }

    fn count(&self, limit: Option<u64>, budget: &mut Budget) -> Result<Count, GaveUp> {
        graph(self).count(limit, budget)
    }

    fn mark(&self, attempt: &Self::Answer, _: &mut Budget) -> Result<Marking, GaveUp> {
        let spans = attempt.iter().map(|&[a, b, c, d, bridges]| ([a, b, c, d], bridges));
        Ok(graph(self).judge(spans, &NOUNS).into())
    }
}
