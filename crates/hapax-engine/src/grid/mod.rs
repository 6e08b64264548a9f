//! PLACEHOLDER

mod deduction;
mod words;
use hapax_model::{Budget, GaveUp, Grade, Invalid, Level, Recipe, grid::Grid};

use crate::kind::{Kind, Made, Streams};
use crate::{Error, Solution, UserFile};

impl Kind for Grid {
    const OPTIONS: &[&str] = &["people", "categories", "theme", "target"];

    type Plan = ();

    fn plan(_recipe: &Recipe, _file: Option<&UserFile>) -> Result<(), Invalid> {
        Err(Invalid::new("PLACEHOLDER: this kind has not landed"))
    }

    fn make(_plan: &(), _streams: Streams, _budget: &mut Budget) -> Result<Made<Self>, Error> {
        Err(Error::NoAnswer)
    }

    fn count_to_two(&self, _budget: &mut Budget) -> Result<Option<u8>, GaveUp> {
        Ok(None)
    }

    fn grade(&self, _budget: &mut Budget) -> Result<Grade, Error> {
        Err(Error::NoAnswer)
    }

    fn solve(&self, _budget: &mut Budget) -> Result<Solution<Self::Answer, Self::Step>, Error> {
        Err(Error::NoAnswer)
    }

    fn outside_band(&self, _grade: &Grade, _level: Level) -> Option<String> {
        None
    }
}
