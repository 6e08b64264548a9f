//! What is printed, and how it should look.

use std::collections::BTreeMap;

use hapax_model::{Answer, Band, Level, Puzzle, Square, Step, text};

use crate::Trim;
use crate::kinds::{Printable, Reason, Reveal, printable};

/// How the pages look.
#[derive(Clone, Debug)]
pub struct Design {
    /// The size of a page.
    pub trim: Trim,
    /// No text under 16 points.
    pub large_print: bool,
    /// Headings, icons and answers in colour.
    pub colour: bool,
    /// Fonts to use ahead of the built-in ones.
    pub fonts: Vec<FontFile>,
    /// Nudges at the back, for each entry that is [explained](Entry::explain).
    pub hints: bool,
    /// Worked solutions at the back, for each entry that is [explained](Entry::explain).
    pub solutions: bool,
}

impl Default for Design {
    fn default() -> Self {
        Self {
            trim: Trim::A4,
            large_print: false,
            colour: false,
            fonts: Vec::new(),
            hints: false,
            solutions: false,
        }
    }
}

/// A TrueType or OpenType font.
#[derive(Clone, Debug)]
pub struct FontFile {
    /// What messages call it.
    pub name: String,
    /// The file's contents.
    pub bytes: Vec<u8>,
}

/// A worksheet or a book.
#[derive(Clone, Debug, Default)]
pub struct Book {
    /// For the title page and the running heads.
    pub title: Option<String>,
    /// The pages before the first chapter. A worksheet has none.
    pub front: Option<Front>,
    /// Whether each page of puzzles stands alone, with the rules and a line for a name on it, in
    /// place of a page that opens each chapter.
    pub handouts: bool,
    /// The puzzles, which are numbered straight through.
    pub chapters: Vec<Chapter>,
}

impl Book {
    /// Puzzles to hand out, with their answers at the back.
    pub fn worksheet(entries: Vec<Entry>) -> Self {
        let chapter = Chapter { title: String::new(), intro: None, entries };
        Self { handouts: true, chapters: vec![chapter], ..Self::default() }
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }
}

/// What goes on the title page, on its back, and under "How to play".
#[derive(Clone, Debug, Default)]
pub struct Front {
    /// A line under the title.
    pub subtitle: Option<String>,
    /// Who the book is by.
    pub author: Option<String>,
    /// The small print behind the title page: copyright, publisher, ISBN.
    pub imprint: Option<String>,
    /// One small, [demonstrated](Entry::demonstrate) puzzle of each kind in the book.
    pub examples: Vec<Entry>,
}

/// Puzzles under one heading.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// The heading.
    pub title: String,
    /// A few words before the first puzzle.
    pub intro: Option<String>,
    /// The puzzles.
    pub entries: Vec<Entry>,
}

impl Chapter {
    /// A chapter named after the kind and the level of its puzzles, as far as they share them.
    pub fn of(entries: Vec<Entry>) -> Self {
        let title = entries.first().map_or(String::new(), |first| {
            let same_kind = entries.iter().all(|it| it.puzzle.kind() == first.puzzle.kind());
            let kind = if same_kind { first.kind().about().plural } else { "Puzzles" };
            match first.level.filter(|_| entries.iter().all(|it| it.level == first.level)) {
                Some(level) => {
                    format!("{}{} {level}", kind, if kind.ends_with('?') { "" } else { ":" })
                }
                None => kind.to_owned(),
            }
        });
        Self { title, intro: None, entries }
    }
}

/// A valid, worded puzzle and its one answer.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What messages call it.
    pub name: String,
    /// One of the seven levels, if it was made for one.
    pub level: Option<Level>,
    /// How hard a grid with no level is.
    pub band: Option<Band>,
    /// Where everyone stood in a liar case.
    pub arrangement: Option<BTreeMap<String, Square>>,
    pub(crate) puzzle: Puzzle,
    answer: Answer,
    pub(crate) hints: Vec<String>,
    pub(crate) reasoning: Vec<Reason>,
}

impl Entry {
    /// An entry with no level and no explanation.
    pub fn new(name: impl Into<String>, puzzle: Puzzle, answer: Answer) -> Self {
        Self {
            name: name.into(),
            level: None,
            band: None,
            arrangement: None,
            puzzle,
            answer,
            hints: Vec::new(),
            reasoning: Vec::new(),
        }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Takes the hints and the worked solution from the solver's steps.
    pub fn explain(&mut self, steps: &[Step]) {
        self.hints = self.kind().hints(steps);
        self.reasoning = self.kind().reasoning(steps);
    }

    /// Takes a worked example from the solver's steps, the first few told in full for a newcomer.
    pub fn demonstrate(&mut self, steps: &[Step]) {
        let (first, rest) = steps.split_at(self.kind().about().spelled_out.min(steps.len()));
        let first = first.iter().map(|step| step.text().to_owned().into());
        self.reasoning = first.chain(self.kind().reasoning(rest)).collect();
    }

    /// How many characters its worked solution has.
    pub fn solution_length(&self) -> usize {
        let texts = self.reasoning.iter().flat_map(|it| it.then.iter().chain([&it.text]));
        texts.map(|text| text.chars().count()).sum()
    }

    pub(crate) fn kind(&self) -> &dyn Printable {
        printable(&self.puzzle)
    }

    pub(crate) fn title(&self) -> &str {
        self.kind().title().unwrap_or(self.kind().about().name)
    }

    pub(crate) fn reveal(&self) -> Reveal<'_> {
        Reveal { answer: &self.answer, arrangement: self.arrangement.as_ref() }
    }

    /// How hard it is: a word, and a rank out of so many.
    pub(crate) fn difficulty(&self) -> Option<(String, usize, usize)> {
        const BANDS: [&str; 4] = ["Easy", "Medium", "Hard", "Expert"];
        let rank = Level::WEEK.iter().position(|&level| Some(level) == self.level);
        let level = rank.map(|rank| {
            (text::capitalised(Level::WEEK[rank].as_str()), rank + 1, Level::WEEK.len())
        });
        let band = |band| (BANDS[band as usize].to_owned(), band as usize + 1, BANDS.len());
        level.or(self.band.map(band))
    }
}
