//! PLACEHOLDER: clues and steps in English.

use hapax_model::grid::Grid;

use super::deduction::Deduction;
use crate::Rng;
use crate::scene::Stage;

/// Words the clues of a grid that `stage` dressed.
pub(crate) fn word_made_clues(grid: &mut Grid, _stage: &Stage, _dress: &mut Rng) {
    word_missing_clues(grid);
}

/// Words any clue that has no text, in a grid from anywhere.
pub(crate) fn word_missing_clues(grid: &mut Grid) {
    for clue in &mut grid.clues {
        clue.text.get_or_insert_with(|| format!("{:?}", clue.rule));
    }
}

/// Puts one grid's steps into English.
pub(crate) struct Narrator<'a>(&'a Grid);

impl<'a> Narrator<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self(grid)
    }

    /// Words one step, at the top level or inside a supposition.
    pub fn tell(&self, step: &Deduction) -> String {
        format!("{:?}", step.why)
    }
}
