//! `hapax print`.

use std::path::{Path, PathBuf};

use clap::Args;
use hapax_draw::{Book, Chapter, Design, Entry, Front};
use hapax_model::read::{Fault, Piece};

use super::each::name_of;
use crate::batch::{self, Progress};
use crate::failure::{Exit, Failure};
use crate::flags::Effort;
use crate::input::{Input, fault_in};
use crate::output::Output;
use crate::press::{self, Look};

/// Check puzzles, and set them as a worksheet or a book with the answers at the back
#[derive(Args)]
pub struct Print {
    /// Records or puzzles in JSON, typed grids, Tatham IDs or puzz.link URLs; - is standard input
    file: PathBuf,
    /// The PDF to write, or an SVG of a single puzzle
    #[arg(short, long, value_name = "OUT.pdf|OUT.svg")]
    output: PathBuf,
    /// The title, for the top of each page
    #[arg(long)]
    title: Option<String>,
    /// Set a book, with a title page, contents, how to play and chapters
    #[arg(long)]
    book: bool,
    /// The book's author
    #[arg(long, requires = "book")]
    author: Option<String>,
    /// Draw the answer on the board of an SVG
    #[arg(long)]
    answer: bool,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    effort: Effort,
}

impl Print {
    pub fn run(self) -> Result<Exit, Failure> {
        let is_svg = self.is_svg()?;
        let design = self.look.design()?;
        let mut output = Output::open(Some(&self.output))?;
        let entries = self.read(&design, is_svg)?;
        if is_svg {
            output.write(hapax_draw::svg(&entries[0], &design, self.answer)?)?;
            output.finish()?;
        } else {
            let puzzles = entries.len();
            let pdf = hapax_draw::pdf(&self.gather(entries)?, &design)?;
            output.write(pdf.bytes)?;
            output.finish()?;
            press::report(&self.output, puzzles, pdf.pages, self.book)?;
        }
        Ok(Exit::Passed)
    }

    /// Which format is asked for, if the flags suit it.
    fn is_svg(&self) -> Result<bool, Failure> {
        let is_svg = press::ends_in(&self.output, "svg");
        let is_pdf = press::ends_in(&self.output, "pdf") || self.output == Path::new("-");
        let for_pages = self.book || self.title.is_some() || self.look.hints || self.look.solutions;
        let slip = if !is_svg && !is_pdf {
            "the name after -o must end in .pdf or .svg"
        } else if is_svg && for_pages {
            "an SVG is one picture; --title, --book, --hints and --solutions need a PDF"
        } else if is_pdf && self.answer {
            "--answer is for an SVG; a PDF always has the answers at the back"
        } else {
            return Ok(is_svg);
        };
        Err(Failure::bad_input(slip))
    }

    /// Reads and checks every puzzle, stopping at the first that fails.
    fn read(&self, design: &Design, only_one: bool) -> Result<Vec<Entry>, Failure> {
        let Input { name: file, pieces } = Input::open(&self.file)?;
        let prove = |piece: Result<Piece, Fault>| {
            let read = piece.and_then(|piece| piece.entry()).map_err(|it| fault_in(&file, it))?;
            let (line, own) = (format!("line {}", read.line), name_of(&read));
            let name = if own == line {
                format!("{file}: {line}")
            } else {
                format!("{file}: {line} ({own})")
            };
            if let Some(cause) = read.unread("answer") {
                let slip = format_args!("{name}: the record has a slip in its {cause}");
                return Err(Failure::new(Exit::Against, slip));
            }
            press::prove(
                name,
                &read.record,
                design.hints || design.solutions,
                self.effort.time_limit,
            )
        };
        let (mut entries, mut progress) = (Vec::new(), Progress::new(None, true));
        batch::in_order(pieces, self.effort.jobs(), prove, |entry| {
            if only_one && !entries.is_empty() {
                let advice = "has more than one puzzle, and an SVG holds one; print them to a PDF";
                return Err(Failure::bad_input(format_args!("{file} {advice}")));
            }
            progress.advance();
            entries.push(entry?);
            Ok(())
        })?;
        if entries.is_empty() {
            return Err(Failure::bad_input(format_args!("{file} has no puzzle to print")));
        }
        Ok(entries)
    }

    fn gather(&self, entries: Vec<Entry>) -> Result<Book, Failure> {
        let title = self.title.clone();
        if !self.book {
            return Ok(Book { title, ..Book::worksheet(entries) });
        }
        let examples = press::examples(entries.iter(), self.effort.time_limit)?;
        let front = Front { author: self.author.clone(), examples, ..Front::default() };
        Ok(Book { title, front: Some(front), handouts: false, chapters: chapters(entries) })
    }
}

/// A chapter for each run of one kind and level; failing that, of one kind; failing that, just one.
fn chapters(entries: Vec<Entry>) -> Vec<Chapter> {
    const SHORTEST: usize = 4;
    let same_kind = |a: &Entry, b: &Entry| a.puzzle().kind() == b.puzzle().kind();
    let by_level = entries.chunk_by(|a, b| same_kind(a, b) && a.level == b.level).map(<[_]>::len);
    let by_kind = entries.chunk_by(same_kind).map(<[_]>::len);
    let ways: [Vec<usize>; 2] = [by_level.collect(), by_kind.collect()];
    let lengths = ways.into_iter().find(|runs| runs.iter().all(|&run| run >= SHORTEST));
    let lengths = lengths.unwrap_or(vec![entries.len()]);
    let mut entries = entries.into_iter();
    lengths.into_iter().map(|run| Chapter::of(entries.by_ref().take(run).collect())).collect()
}
