//! `hapax convert`.

use clap::{Args, ValueEnum};
use hapax::bridges::Bridges;
use hapax::grid::Grid;
use hapax::{Answer, Grade, KindName, Level, Puzzle, Recipe};
use hapax_model::read::Entry;
use hapax_model::{Rules, Variant, with_puzzle};
use serde::Serialize;

use super::each::{Each, Report};
use crate::failure::{Exit, Failure};
use crate::output::json_line;

/// Rewrite puzzles in another form
#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    each: Each,
    /// The form to write
    #[arg(long = "to", value_name = "FORM")]
    form: Form,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// Records, as JSON Lines
    Json,
    /// Grids as typed text
    Text,
    /// Bridges as game IDs of Simon Tatham's puzzle collection
    Tatham,
    /// Bridges as puzz.link URLs
    Puzzlink,
    /// A question, its answer and metadata, for reasoning benchmarks
    Prompt,
}

#[derive(Serialize)]
struct Prompt<'a> {
    question: String,
    answer: Answer,
    metadata: Metadata<'a>,
}

#[derive(Serialize)]
struct Metadata<'a> {
    kind: KindName,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    grade: Grade,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipe: Option<&'a Recipe>,
    /// With the puzzle here, `mark` takes the same line once an `attempt` is added.
    puzzle: &'a Puzzle,
}

impl Convert {
    pub fn run(self) -> Result<Exit, Failure> {
        let between = if self.form == Form::Text { "\n---\n\n" } else { "" };
        self.each.run_joined(between, |entry| {
            let puzzle = &entry.record.puzzle;
            let text = match self.form {
                Form::Json => json_line(&entry.record),
                Form::Text => only::<Grid>(puzzle)?.to_text(),
                Form::Tatham => only::<Bridges>(puzzle)?.to_tatham()? + "\n",
                Form::Puzzlink => only::<Bridges>(puzzle)?.to_puzzlink() + "\n",
                Form::Prompt => return self.prompt(entry),
            };
            Ok(Report { text, exit: Exit::Passed })
        })
    }

    /// The answer is the checker's, so a question never goes out with a wrong one, or with several.
    fn prompt(&self, entry: &Entry) -> Result<Report, Failure> {
        let (record, limit) = (&entry.record, self.each.effort.time_limit);
        let answer = limit.prove(record)?;
        let mut puzzle = record.puzzle.clone();
        hapax_engine::word(&mut puzzle);
        let metadata = Metadata {
            kind: puzzle.kind(),
            level: record.recipe.as_ref().map(|recipe| recipe.level),
            grade: hapax_engine::grade(&puzzle, &mut limit.start())?,
            recipe: record.recipe.as_ref(),
            puzzle: &puzzle,
        };
        let question = with_puzzle!(&puzzle, p => p.question());
        Ok(Report::json(entry, Prompt { question, answer, metadata }, Exit::Passed))
    }
}

fn only<K: Variant>(puzzle: &Puzzle) -> Result<&K, Failure> {
    K::of(puzzle).ok_or_else(|| {
        let (wanted, found) = (K::KIND, puzzle.kind());
        Failure::bad_input(format_args!("that form holds only {wanted} puzzles, not a {found} one"))
    })
}
