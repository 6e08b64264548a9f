//! `hapax check`.

use clap::Args;
use hapax::Verdict;
use hapax_model::read::Entry;
use serde::Serialize;

use super::each::{Each, Report, name_of};
use crate::failure::{Exit, Failure};
use crate::show::{self, Ink};

/// Find whether each puzzle has no answer, one or several, with the independent checker
#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    each: Each,
    /// Show the answer of a puzzle that has one
    #[arg(long, visible_alias = "answers")]
    answer: bool,
}

#[derive(Serialize)]
struct Finding {
    #[serde(flatten)]
    verdict: Verdict,
    /// Whether the stored answer is the one answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    matches: Option<bool>,
}

impl Check {
    pub fn run(self) -> Result<Exit, Failure> {
        self.each.run(|entry| {
            let verdict = self.each.effort.time_limit.check(&entry.record.puzzle)?;
            let matches = match &entry.record.answer {
                Some(stored) => Some(verdict.only_answer() == Some(stored)),
                None => entry.unread("answer").map(|_| false),
            };
            let exit = Exit::passed_if(verdict.answers == 1 && matches != Some(false));
            let finding = Finding { verdict, matches };
            Ok(if self.each.to.json() {
                Report::json(entry, finding, exit)
            } else {
                self.tell(entry, finding, exit)
            })
        })
    }

    fn tell(&self, entry: &Entry, Finding { verdict, matches }: Finding, exit: Exit) -> Report {
        let summary = match (verdict.answers, matches) {
            (0, _) => "no answer",
            (1, None) => "exactly one answer",
            (1, Some(true)) => "exactly one answer, the stored one",
            (1, Some(false)) => "exactly one answer, but not the stored one",
            _ => "more than one answer",
        };
        let mut screen = self.each.to.screen();
        screen.put(Ink::Bold, name_of(entry)).put(Ink::Plain, ": ");
        screen.line(if exit == Exit::Passed { Ink::Good } else { Ink::Bad }, summary);
        if let Some(cause) = entry.unread("answer") {
            screen.paragraph(Ink::Plain, &format!("The record has a slip in its {cause}."));
        }
        let mut puzzle = entry.record.puzzle.clone();
        hapax_engine::word(&mut puzzle);
        if let Some(answer) =
            verdict.only_answer().filter(|_| self.answer || matches == Some(false))
        {
            show::answer(&puzzle, answer, &mut screen);
        }
        show::verdict(&puzzle, verdict, &mut screen);
        if screen.lines() > 1 {
            screen.gap();
        }
        Report::screen(screen, exit)
    }
}
