//! The library's work under a time limit.

use std::time::{Duration, Instant};

use crate::{
    Answer, Budget, Count, Error, Maker, Marking, Puzzle, Recipe, Record, Solution, Verdict,
};

/// How long each call may take before it ends with [`Error::GaveUp`], which is never a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLimit(Option<Duration>);

impl TimeLimit {
    /// No limit.
    pub const NONE: Self = Self(None);

    /// This long for each call.
    pub const fn new(each_call: Duration) -> Self {
        Self(Some(each_call))
    }

    /// A budget whose time starts now.
    pub fn start(self) -> Budget<'static> {
        match self.0.and_then(|limit| Instant::now().checked_add(limit)) {
            Some(deadline) => Budget::until(move || Instant::now() >= deadline),
            None => Budget::unlimited(),
        }
    }

    /// [`make`](crate::make) under this limit.
    pub fn make(self, recipe: &Recipe) -> Result<Record, Error> {
        Maker::new(recipe, None)?.make(recipe.index, &mut self.start())
    }

    /// [`check`](crate::check) under this limit.
    pub fn check(self, puzzle: &Puzzle) -> Result<Verdict, Error> {
        puzzle.validate()?;
        Ok(hapax_check::check(puzzle, &mut self.start())?)
    }

    /// The record's one answer by the independent checker, or why the record is not sound.
    pub fn prove(self, record: &Record) -> Result<Answer, Error> {
        let verdict = self.check(&record.puzzle)?;
        match verdict.answer {
            None => Err(Error::NoAnswer),
            Some(_) if verdict.answers > 1 => Err(Error::SeveralAnswers),
            Some(found) if record.answer.as_ref().is_some_and(|stored| *stored != found) => {
                Err(Error::WrongAnswer)
            }
            Some(found) => Ok(found),
        }
    }

    /// [`count`](crate::count) under this limit.
    pub fn count(self, puzzle: &Puzzle, limit: Option<u64>) -> Result<Count, Error> {
        puzzle.validate()?;
        let budget = &mut self.start();
        if let Some(limit @ ..=2) = limit
            && let Some(found) = hapax_engine::count_to_two(puzzle, budget)?
        {
            return Ok(limit.min(found.into()).into());
        }
        Ok(hapax_check::count(puzzle, limit, budget)?)
    }

    /// [`solve`](crate::solve) under this limit.
    pub fn solve(self, puzzle: &Puzzle) -> Result<Solution, Error> {
        puzzle.validate()?;
        hapax_engine::solve(puzzle, &mut self.start())
    }

    /// [`mark`](crate::mark) under this limit.
    pub fn mark(self, puzzle: &Puzzle, attempt: &Answer) -> Result<Marking, Error> {
        puzzle.validate()?;
        Ok(hapax_check::mark(puzzle, attempt, &mut self.start())?)
    }
}
