//! `hapax book`.

mod keys;
mod plan;
mod stock;

use std::path::PathBuf;

use clap::Args;
use hapax_draw::{Chapter, Front};

use crate::failure::{Exit, Failure};
use crate::flags::Effort;
use crate::output::{Output, json_line};
use crate::press::{self, Look};
use plan::Plan;
use stock::Stock;

/// Make, check and set a whole book from a short description
#[derive(Args)]
pub struct Book {
    /// The book's title, author, seed and chapters
    #[arg(value_name = "BOOK.toml")]
    file: PathBuf,
    /// The PDF to write; its puzzles' records go beside it, as OUT.jsonl
    #[arg(short, long, value_name = "OUT.pdf")]
    output: PathBuf,
    /// Use this seed in place of the file's, for another volume
    #[arg(short, long, allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    effort: Effort,
}

impl Book {
    pub fn run(self) -> Result<Exit, Failure> {
        if !press::ends_in(&self.output, "pdf") {
            return Err(Failure::bad_input("the name after -o must end in .pdf"));
        }
        let plan = Plan::read(&self.file, self.seed.as_deref())?;
        let design = self.look.or(plan.look).design()?;
        let mut pdf_file = Output::open(Some(&self.output))?;
        let mut records_file = Output::open(Some(&self.output.with_extension("jsonl")))?;

        let puzzles = plan.chapters.iter().map(|chapter| chapter.count).sum();
        let mut stock = Stock::new(puzzles, design.hints || design.solutions, &self.effort);
        let mut chapters = Vec::new();
        for wanted in plan.chapters {
            let (records, entries): (Vec<_>, Vec<_>) = stock.make(&wanted)?.into_iter().unzip();
            records.iter().try_for_each(|record| records_file.write(json_line(record)))?;
            let Chapter { title, entries, .. } = Chapter::of(entries);
            chapters.push(Chapter {
                title: wanted.title.unwrap_or(title),
                intro: wanted.intro,
                entries,
            });
        }
        drop(stock);

        let entries = chapters.iter().flat_map(|chapter| &chapter.entries);
        let front =
            Front { examples: press::examples(entries, self.effort.time_limit)?, ..plan.front };
        let (title, handouts) = (Some(plan.title), plan.handouts);
        let book = hapax_draw::Book { title, front: Some(front), handouts, chapters };
        let pdf = hapax_draw::pdf(&book, &design)?;
        pdf_file.write(pdf.bytes)?;
        records_file.finish()?;
        pdf_file.finish()?;
        press::report(&self.output, puzzles, pdf.pages, true)?;
        Ok(Exit::Passed)
    }
}
