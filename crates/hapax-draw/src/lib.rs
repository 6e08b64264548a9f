//! Draws puzzles and their answers, as an SVG of one or as a PDF that a printer takes as it is.
//!
//! ```
//! use hapax_draw::{Book, Design, Entry};
//! use hapax_model::{Puzzle, bridges::Bridges};
//!
//! let puzzle: Puzzle = Bridges::from_tatham("3x3m2:1a2e1")?.into();
//! let answer = puzzle.read_answer(&serde_json::json!([[0, 0, 0, 2, 1], [0, 2, 2, 2, 1]]))?;
//! let worksheet = Book::worksheet(vec![Entry::new("the example", puzzle, answer)]);
//! let pdf = hapax_draw::pdf(&worksheet, &Design::default())?;
//! assert_eq!(pdf.pages, 3); // The puzzle, its back, and the answer.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate judges nothing: it takes valid, worded puzzles with answers that have been checked.

mod book;
mod canvas;
mod error;
mod fonts;
mod kinds;
mod layout;
mod outline;
mod output;
mod paper;
mod pen;
mod text;

pub use book::{Book, Chapter, Design, Entry, FontFile, Front};
pub use error::Error;
pub use paper::{BOUND_PAGES, Trim};
use pen::Toolbox;

/// A finished PDF file.
#[derive(Clone, Debug)]
pub struct Pdf {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
}

/// Sets a worksheet or a book. The same input gives the same bytes.
pub fn pdf(book: &Book, design: &Design) -> Result<Pdf, Error> {
    let toolbox = Toolbox::new(design)?;
    let drawings = layout::pages(book, design, &toolbox)?;
    let pages = drawings.len();
    let bytes = output::pdf::write(drawings, book, &toolbox.fonts, design.colour)?;
    Ok(Pdf { bytes, pages })
}

/// Draws one puzzle, as wide as the design's page and as long as it needs.
pub fn svg(entry: &Entry, design: &Design, with_answer: bool) -> Result<String, Error> {
    let toolbox = Toolbox::new(design)?;
    let drawing = layout::picture(entry, design, &toolbox, with_answer)?;
    Ok(output::svg::write(&drawing, entry.title(), &toolbox.fonts, design.colour))
}
