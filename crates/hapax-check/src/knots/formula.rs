//! A board as a SAT formula. "All joined" is added lazily: each model in several pieces is answered
//! with a clause for each piece, saying that some thread leaves it.

use std::ops::RangeInclusive;

use batsat::{Lit, Solver, SolverInterface, lbool};
use hapax_model::{Budget, GaveUp};

use super::Graph;
use crate::watch::Watch;

pub(super) struct Formula<'a, 'b> {
    graph: &'a Graph,
    solver: Solver<Watch<'a, 'b>>,
    /// For each line: "it holds at least one thread", then "at least two".
    holds: Vec<Vec<Lit>>,
    /// For each line, the fewest and the most threads in any answer found so far.
    seen: Vec<(u8, u8)>,
}

impl<'a, 'b> Formula<'a, 'b> {
    pub fn new(graph: &'a Graph, budget: &'a mut Budget<'b>) -> Self {
        let mut solver = Watch::solver(budget);
        let mut new_line =
            |_| (0..graph.most).map(|_| Lit::new(solver.new_var_default(), true)).collect();
        let holds: Vec<Vec<Lit>> = graph.lines.iter().map(&mut new_line).collect();
        let seen = vec![(graph.most, 0); holds.len()];
        let mut formula = Self { graph, solver, holds, seen };

        let mut lines_at = vec![Vec::new(); graph.knots.len()];
        for (line, ends) in graph.ends.iter().enumerate() {
            ends.iter().for_each(|&knot| lines_at[knot].push(line));
            if let [one, two] = formula.holds[line][..] {
                formula.add(vec![!two, one]);
            }
        }
        for &[one, other] in &graph.crossings {
            formula.add(vec![!formula.holds[one][0], !formula.holds[other][0]]);
        }
        for (knot, lines) in graph.knots.iter().zip(&lines_at) {
            if let Some(number) = knot.number {
                formula.add_number(lines, number);
            }
        }
        // Every thread has two ends. SAT solvers take exponential time to find that out.
        let total: Option<usize> =
            graph.knots.iter().map(|knot| knot.number.map(usize::from)).sum();
        if total.is_some_and(|total| total % 2 == 1) {
            formula.add(Vec::new());
        }
        formula
    }

    /// Finds an answer, as the threads on each line, and rules it out from then on.
    pub fn take_answer(&mut self) -> Result<Option<Vec<u8>>, GaveUp> {
        let answer = self.answer_with(&[])?;
        if let Some(threads) = &answer {
            let differs = threads.iter().enumerate().flat_map(|(line, &held)| {
                self.fewer_than(line, held).into_iter().chain(self.more_than(line, held))
            });
            self.add(differs.collect());
        }
        Ok(answer)
    }

    /// The threads that each line holds over all answers. One must have been taken already.
    pub fn ranges(mut self) -> Result<Vec<RangeInclusive<u8>>, GaveUp> {
        for line in 0..self.holds.len() {
            while let Some(fewer) = self.fewer_than(line, self.seen[line].0)
                && self.answer_with(&[fewer])?.is_some()
            {}
            while let Some(more) = self.more_than(line, self.seen[line].1)
                && self.answer_with(&[more])?.is_some()
            {}
        }
        Ok(self.seen.iter().map(|&(fewest, most)| fewest..=most).collect())
    }

    fn answer_with(&mut self, assumed: &[Lit]) -> Result<Option<Vec<u8>>, GaveUp> {
        loop {
            self.solver.cb_mut().budget().poll()?;
            let verdict = self.solver.solve_limited(assumed);
            if verdict == lbool::FALSE {
                return Ok(None);
            } else if verdict != lbool::TRUE {
                return Err(GaveUp::Time);
            }
            let is_true = |&&lit: &&Lit| self.solver.value_lit(lit) == lbool::TRUE;
            let held = |lits: &Vec<Lit>| lits.iter().filter(is_true).count() as u8;
            let threads: Vec<u8> = self.holds.iter().map(held).collect();
            let pieces = self.graph.pieces(&threads);
            if pieces.iter().all(|&piece| piece == 0) {
                for ((fewest, most), &held) in self.seen.iter_mut().zip(&threads) {
                    (*fewest, *most) = (held.min(*fewest), held.max(*most));
                }
                return Ok(Some(threads));
            }
            self.add_ways_out(&pieces);
        }
    }

    fn add_ways_out(&mut self, pieces: &[usize]) {
        let mut ways_out = vec![Vec::new(); pieces.len()];
        for (ends, holds) in self.graph.ends.iter().zip(&self.holds) {
            let [one, other] = ends.map(|knot| pieces[knot]);
            if one != other {
                ways_out[one].push(holds[0]);
                ways_out[other].push(holds[0]);
            }
        }
        for (knot, ways) in ways_out.into_iter().enumerate() {
            if pieces[knot] == knot {
                self.add(ways);
            }
        }
    }

    /// Forbids every way for these lines to hold one thread too many or one too few, and so any
    /// way that goes further still.
    fn add_number(&mut self, lines: &[usize], number: u8) {
        let values = u32::from(self.graph.most) + 1;
        if usize::from(number) > lines.len() * usize::from(self.graph.most) {
            self.add(Vec::new());
        }
        for way in 0..values.pow(lines.len() as u32) {
            let digits = (0..).map(|place| (way / values.pow(place) % values) as u8);
            let held = lines.iter().copied().zip(digits);
            let total: u8 = held.clone().map(|(_, threads)| threads).sum();
            if total == number + 1 {
                self.add(
                    held.filter_map(|(line, threads)| self.fewer_than(line, threads)).collect(),
                );
            } else if total + 1 == number {
                self.add(
                    held.filter_map(|(line, threads)| self.more_than(line, threads)).collect(),
                );
            }
        }
    }

    fn fewer_than(&self, line: usize, threads: u8) -> Option<Lit> {
        Some(!self.holds[line][usize::from(threads.checked_sub(1)?)])
    }

    fn more_than(&self, line: usize, threads: u8) -> Option<Lit> {
        self.holds[line].get(usize::from(threads)).copied()
    }

    fn add(&mut self, mut clause: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut clause);
    }
}
