//! One rule solver over knots and lines, for webs and bridges.
//!
//! The code speaks as a web does: an island is a knot, and a bridge is a thread.

mod board;
mod climb;
mod counting;
mod draft;
mod explain;
mod grade;
mod joining;
mod make;
mod search;
mod sheet;
mod tatham;
mod techniques;
mod tries;
mod waiting;
mod walk;
mod words;

pub(crate) use board::{Board, Game};
pub(crate) use draft::Draft;
pub(crate) use grade::Needs;
use hapax_model::knots::{Line, Step};
use hapax_model::{Budget, GaveUp, Grade};
pub(crate) use make::Aim;
use sheet::Sheet;

use crate::{Error, Solution};

/// The lines that hold threads, sorted, with how many each holds.
pub(crate) type Threads = Vec<(Line, u8)>;

impl Board {
    /// 0, 1 or 2 answers, or `None` if a short search does not settle it.
    pub fn count_to_two(self, budget: &mut Budget) -> Result<Option<u8>, GaveUp> {
        /// Past this many guesses, the checker's SAT solver is the better bet.
        const MOST_GUESSES: u64 = 200;
        let answers = Sheet::new(self).two_answers(MOST_GUESSES, budget)?;
        Ok(answers.map(|answers| answers.len() as u8))
    }

    pub fn grade(self, budget: &mut Budget) -> Result<Grade, Error> {
        let mut sheet = Sheet::new(self);
        sheet.finish(budget)?;
        Ok(sheet.tally().grade())
    }

    pub fn solve<A>(
        self,
        answer: fn(Threads) -> A,
        budget: &mut Budget,
    ) -> Result<Solution<A, Step>, Error> {
        let mut sheet = Sheet::new(self);
        sheet.finish(budget)?;
        let (answer, grade) = (answer(sheet.threads()), sheet.tally().grade());
        Ok(Solution { answer, grade, steps: explain::steps(sheet, budget)? })
    }
}
