//! The score.

use serde::{Deserialize, Serialize};

const START: u32 = 1000;
const FLOOR: u32 = 100;
const CHECK: u32 = 100;
const HINT: u32 = 150;
const WRONG_ANSWER: u32 = 100;
const PERFECT_BONUS: u32 = 250;

/// Everything that a score depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tally {
    /// Whether the right answer has been given.
    pub solved: bool,
    /// Checks taken.
    pub checks: u32,
    /// Hints taken.
    pub hints: u32,
    /// Different complete wrong answers given.
    pub wrong_answers: u32,
}

impl Tally {
    /// The points left, not counting the bonus.
    pub fn score(self) -> u32 {
        let costs = [(self.checks, CHECK), (self.hints, HINT), (self.wrong_answers, WRONG_ANSWER)];
        let spend =
            |left: u32, (times, cost): (u32, u32)| left.saturating_sub(times.saturating_mul(cost));
        costs.into_iter().fold(START, spend).max(FLOOR)
    }

    /// Solved with no check, hint or wrong answer.
    pub fn is_perfect(self) -> bool {
        self == Self { solved: true, ..Self::default() }
    }

    /// The points that a perfect solve earns beside its score.
    pub fn bonus(self) -> u32 {
        if self.is_perfect() { PERFECT_BONUS } else { 0 }
    }
}
