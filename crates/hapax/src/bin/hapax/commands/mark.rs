//! `hapax mark`.

use clap::Args;
use hapax::Marking;
use hapax_model::read;
use serde_json::json;

use super::each::{Each, Report, name_of};
use crate::failure::{Exit, Failure};
use crate::show::Ink;

/// Judge each record's "attempt" by the rules alone
///
/// The attempt is in the kind's answer form, or is free text whose last JSON value is.
#[derive(Args)]
pub struct Mark {
    #[command(flatten)]
    each: Each,
}

impl Mark {
    pub fn run(self) -> Result<Exit, Failure> {
        self.each.run(|entry| {
            let Some(given) = &entry.attempt else {
                return Err(Failure::bad_input(
                    "there is no \"attempt\" beside the puzzle to mark",
                ));
            };
            let puzzle = &entry.record.puzzle;
            let marking = match read::attempt(puzzle, given) {
                Ok(attempt) => self.each.effort.time_limit.mark(puzzle, &attempt)?,
                Err(cause) => Marking::Wrong(cause.to_string()),
            };
            let reason = match marking {
                Marking::Correct => None,
                Marking::Wrong(reason) => Some(reason),
            };
            let exit = Exit::passed_if(reason.is_none());
            if self.each.to.json() {
                let fields = json!({ "correct": reason.is_none(), "reason": reason });
                return Ok(Report::json(entry, fields, exit));
            }
            let mut screen = self.each.to.screen();
            screen.put(Ink::Bold, name_of(entry)).put(Ink::Plain, ": ");
            match reason {
                None => screen.line(Ink::Good, "correct"),
                Some(reason) => {
                    screen.put(Ink::Bad, "wrong").line(Ink::Plain, format!(": {reason}"))
                }
            }
            Ok(Report::screen(screen, exit))
        })
    }
}
