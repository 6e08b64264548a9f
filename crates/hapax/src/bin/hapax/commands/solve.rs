//! `hapax solve`.

use clap::Args;

use super::each::{Each, Report};
use crate::failure::{Exit, Failure};
use crate::show;

/// Solve each puzzle as a person would, explain every step, and grade it
#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    each: Each,
}

impl Solve {
    pub fn run(self) -> Result<Exit, Failure> {
        let Each { to, effort, .. } = &self.each;
        self.each.run_joined(if to.json() { "" } else { "\n\n" }, |entry| {
            let solution = effort.time_limit.solve(&entry.record.puzzle)?;
            if to.json() {
                return Ok(Report::json(entry, solution, Exit::Passed));
            }
            let (mut puzzle, mut screen) = (entry.record.puzzle.clone(), to.screen());
            hapax_engine::word(&mut puzzle);
            show::puzzle(&puzzle, &mut screen);
            screen.heading("Solution");
            show::steps(&puzzle, &solution.steps, &mut screen);
            screen.heading("Answer");
            show::answer(&puzzle, &solution.answer, &mut screen);
            screen.gap();
            show::grade(&solution.grade, &mut screen);
            Ok(Report::screen(screen, Exit::Passed))
        })
    }
}
