//! The path: one route through every square.
//!
//! The route search (`search`, on `strands` and `fences`) finds and counts routes. The careful
//! player (`techniques`, on `board`) walks one, and `grade` and `explain` say what that takes.
//! The maker drafts yards (`grow`) and Zips (`zip`) that the careful player can walk.

mod board;
mod explain;
mod fences;
mod grade;
mod grow;
mod levels;
mod looks;
mod make;
mod search;
mod squares;
mod strands;
mod techniques;
mod zip;

use hapax_model::path::Yard;
use hapax_model::{Budget, GaveUp, Grade, Invalid, Level, Recipe, limits};

use crate::kind::{Kind, Made, Streams};
use crate::{Error, Solution, UserFile};
use board::Board;

/// Guesses after which counting is left to the checker, whose sweep is not lost on an open board.
const PATIENCE: u64 = 50_000;

/// Runs code with `N`, a number of words that holds a set of this many squares.
macro_rules! with_words {
    ($squares:expr, $n:ident => $body:expr) => {
        with_words!($squares, $n => $body, 1, 2, 3, 16; (limits::BOARD_SIDE.pow(2)).div_ceil(64))
    };
    ($squares:expr, $n:ident => $body:expr, $($words:literal),*; $most:expr) => {
        match $squares {
            $(squares if squares <= 64 * $words => {
                const $n: usize = $words;
                $body
            })*
            _ => {
                const $n: usize = $most;
                $body
            }
        }
    };
}

impl Kind for Yard {
    const OPTIONS: &[&str] = &["size", "style", "target"];

    type Plan = make::Plan;

    fn plan(recipe: &Recipe, _file: Option<&UserFile>) -> Result<Self::Plan, Invalid> {
        make::Plan::new(recipe)
    }

    fn make(plan: &Self::Plan, streams: Streams, budget: &mut Budget) -> Result<Made<Self>, Error> {
        with_words!(plan.size.width * plan.size.height, N => make::make::<N>(plan, streams, budget), 1, 2; 3)
    }

    fn count_to_two(&self, budget: &mut Budget) -> Result<Option<u8>, GaveUp> {
        Ok(search::routes(self, 2, PATIENCE, budget)?.map(|routes| routes.len() as u8))
    }

    fn grade(&self, budget: &mut Budget) -> Result<Grade, Error> {
        let route = only_route(self, budget)?;
        Ok(with_words!(self.width() * self.height(), N => Board::<N>::of(self).grade(&route, budget))?)
    }

    fn solve(&self, budget: &mut Budget) -> Result<Solution<Self::Answer, Self::Step>, Error> {
        let route = only_route(self, budget)?;
        with_words!(self.width() * self.height(), N => {
            let board = Board::<N>::of(self);
            Ok(Solution {
                answer: route.iter().map(|&square| board.square(square)).collect(),
                grade: board.grade(&route, budget)?,
                steps: explain::steps(&board, &route, budget)?,
            })
        })
    }

    fn outside_band(&self, grade: &Grade, level: Level) -> Option<String> {
        levels::outside_band(self, grade, level)
    }
}

fn only_route(yard: &Yard, budget: &mut Budget) -> Result<Vec<usize>, Error> {
    let mut routes = search::routes(yard, 2, u64::MAX, budget)?.ok_or(GaveUp::Time)?;
    match (routes.pop(), routes.is_empty()) {
        (None, _) => Err(Error::NoAnswer),
        (Some(route), true) => Ok(route),
        (Some(_), false) => Err(Error::SeveralAnswers),
    }
}
