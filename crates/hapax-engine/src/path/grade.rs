//! The score: a sum over the squares of the route.

use hapax_model::path::Technique;
use hapax_model::{Budget, GaveUp, Grade, Score};

use super::board::Board;
use super::techniques::{Position, Refusal};

/// The furthest that a wrong move is followed in a yard from elsewhere.
pub const HORIZON: usize = 20;

/// What a square adds to the score, in tenths, for each technique.
const TENTHS: [u32; 5] = [1, 2, 4, 5, 10];
/// What a wrong move that passes the tests adds for each square of its run.
const TENTHS_PER_SQUARE_RUN: u32 = 5;

/// What one move of the route takes.
#[derive(Clone, Copy)]
pub struct Effort {
    pub technique: Technique,
    pub tenths: u32,
    /// The longest run of a wrong move that passes the tests, or 0.
    pub longest: usize,
}

impl<const N: usize> Board<N> {
    /// What it takes to see that `right` is the move. `longest` stops at one more than `cap`.
    pub fn effort(&self, from: &Position<N>, right: usize, cap: usize) -> Effort {
        let (mut technique, mut run, mut longest) = (Technique::OnlyMove, 0, 0);
        for wrong in self.wrong_moves(from, right).iter() {
            let refusal = self.refuse(from, right, wrong, cap);
            technique = technique.max(refusal.technique());
            if let Refusal::Runs(squares) = refusal {
                run += squares as u32;
                longest = longest.max(squares);
            }
        }
        let tenths = TENTHS[technique as usize] + run * TENTHS_PER_SQUARE_RUN;
        Effort { technique, tenths, longest }
    }

    /// Each position on a route, with the move that is made from it.
    pub fn walk(&self, route: &[usize]) -> impl Iterator<Item = (Position<N>, usize)> {
        route[1..].iter().scan(self.position_at_start(route[0]), |here, &to| {
            Some((std::mem::replace(here, self.after(here, to)), to))
        })
    }

    /// The route's score in tenths, unless a wrong move runs past the cap. A route that has a score
    /// is the board's only one.
    pub fn score(&self, route: &[usize], cap: usize) -> Option<u32> {
        let efforts = self.walk(route).map(|(from, to)| self.effort(&from, to, cap));
        efforts.map(|effort| (effort.longest <= cap).then_some(effort.tenths)).sum()
    }

    /// The grade of the board's one route.
    pub fn grade(&self, route: &[usize], budget: &mut Budget) -> Result<Grade, GaveUp> {
        let (mut counts, mut tenths, mut longest) = ([0; 5], 0, 0);
        for (from, to) in self.walk(route) {
            let effort = self.effort(&from, to, HORIZON);
            if effort.technique > Technique::Forced {
                budget.poll()?;
            }
            counts[effort.technique as usize] += 1;
            tenths += effort.tenths;
            longest = longest.max(effort.longest);
        }
        let names = Technique::ALL.map(Technique::as_str);
        let mut grade = Grade::new(names.into_iter().zip(counts), Score(tenths));
        grade.look_ahead = Some(longest as u32);
        Ok(grade)
    }
}
