//! What each level asks of a yard.

use std::ops::RangeInclusive;

use hapax_model::{Grade, Level, Score, Size, Target, path::Yard};

/// A level at its own size. Scores are in tenths.
#[derive(Clone, Copy)]
pub struct Demands {
    side: usize,
    /// The furthest that a wrong move may run.
    pub cap: usize,
    pub lowest: u32,
    pub highest: u32,
}

impl Demands {
    /// Small sizes have few sound yards, and most of those are easy, so each range is placed where
    /// every fifth of it still has many. The score for each square rises from level to level too.
    pub fn of(level: Level) -> Self {
        let (side, cap, lowest, highest) = match level {
            Level::Gentle => (5, 0, 25, 39),
            Level::Easy => (6, 4, 40, 64),
            Level::Steady => (6, 8, 65, 109),
            Level::Tricky => (6, 9, 110, 154),
            Level::Tough => (7, 9, 175, 219),
            Level::Hard => (7, 10, 220, 274),
            Level::Fiendish => (9, 10, 400, 499),
            Level::Any => (6, 10, 0, u32::MAX),
        };
        Self { side, cap, lowest, highest }
    }

    pub fn size(self) -> Size {
        Size { width: self.side, height: self.side }
    }

    /// The level's scores: all of them, or the fifth that a target names.
    pub fn scores(self, target: Option<Target>) -> RangeInclusive<u32> {
        let Some(step) = target.map(|target| u32::from(target.step())) else {
            return self.lowest..=self.highest;
        };
        let fifth = (self.highest - self.lowest + 1) / 5;
        self.lowest + (step - 1) * fifth..=self.lowest + step * fifth - 1
    }

    /// A score for a yard of another size: as much for each square.
    pub fn scaled(self, tenths: u32, size: Size) -> u32 {
        tenths * (size.width * size.height) as u32 / (self.side * self.side) as u32
    }
}

/// Why a yard with this grade is not of this level, if it is not.
pub fn outside_band(yard: &Yard, grade: &Grade, level: Level) -> Option<String> {
    let demands @ Demands { cap, lowest, highest, .. } = Demands::of(level);
    let size = Size { width: yard.width(), height: yard.height() };
    if grade.look_ahead.is_some_and(|run| run as usize > cap) {
        Some(format!("a wrong move runs for more than the {cap} squares that {level} allows"))
    } else if level == Level::Any {
        None
    } else if size != demands.size() {
        Some(format!("the yard is {size}, and {level} is {}", demands.size()))
    } else if !(lowest..=highest).contains(&grade.score.0) {
        let (lowest, highest) = (Score(lowest), Score(highest));
        Some(format!("the score is {}, and {level} is {lowest} to {highest}", grade.score))
    } else {
        None
    }
}
