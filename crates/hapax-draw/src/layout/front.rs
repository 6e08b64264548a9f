//! The pages around the puzzles: the title, the contents, how to play, and each chapter's first.

use hapax_model::Level;

use super::flow::Flow;
use super::sheet::{ANY_PAGE, Head, Pages, Sheet, no_room};
use super::{back, heading};
use crate::canvas::{Align, Drawing, Ink, Stroke};
use crate::kinds::{Fit, Room};
use crate::outline::Outline;
use crate::pen::Pen;
use crate::text::LEADING;
use crate::{Book, Chapter, Design, Entry, Error, Front};

pub(super) const HOW_TO_PLAY: &str = "How to play";

const PROMISE: &str = "Every puzzle in this book has exactly one answer, confirmed by a separate \
    checker. Made and set with hapax.";

/// A line of the contents.
pub(super) struct Listing {
    title: String,
    /// Which puzzles a chapter has.
    detail: String,
    page: usize,
}

impl Listing {
    pub fn new(title: &str, page: usize) -> Self {
        Self { title: title.to_owned(), detail: String::new(), page }
    }

    pub fn chapter(chapter: &Chapter, first: usize, page: usize) -> Self {
        Self { detail: numbers(chapter, first), ..Self::new(&chapter.title, page) }
    }
}

/// "Puzzles 21 to 40".
fn numbers(chapter: &Chapter, first: usize) -> String {
    match chapter.entries.len() {
        0 => String::new(),
        1 => format!("Puzzle\u{a0}{first}"),
        count => format!("Puzzles\u{a0}{first}–{}", first + count - 1),
    }
}

/// The contents as they will be but for their page numbers, to learn how long they are.
pub(super) fn listings_to_come(book: &Book, design: &Design) -> Vec<Listing> {
    let mut listings = vec![Listing::new(HOW_TO_PLAY, ANY_PAGE)];
    let mut first = 1;
    for chapter in &book.chapters {
        listings.push(Listing::chapter(chapter, first, ANY_PAGE));
        first += chapter.entries.len();
    }
    let parts =
        [(design.hints, back::HINTS), (true, back::ANSWERS), (design.solutions, back::SOLUTIONS)];
    listings
        .extend(parts.into_iter().filter(|part| part.0).map(|part| Listing::new(part.1, ANY_PAGE)));
    listings
}

pub(super) fn title_pages(pages: &mut Pages, book: &Book, front: &Front) -> Result<(), Error> {
    let Sheet { pen, width, height, .. } = pages.sheet;
    let centred = |words: &Option<String>, style| {
        pen.text(words.as_deref().unwrap_or_default(), style).balanced(width, Align::Centre)
    };
    let title = large_title(pages.sheet, book.title.as_deref().unwrap_or("Logic puzzles"), 3.6);
    let subtitle = centred(&front.subtitle, crate::text::Style::new(pen.title(1.4).size).italic());
    let above = Drawing::stack([title, subtitle], pen.gap() * 1.6, Align::Centre);
    let emblem = emblem((width * 0.07).min(height * 0.04));
    let parts = [above, emblem, centred(&front.author, pen.title(1.6))];
    pages.push(raised(pages.sheet, parts, height * 0.08), Head::Bare, "the title page")?;

    let small = pen.less(2.0);
    let holder = front.author.as_ref().map(|author| format!("Copyright © {author}"));
    let imprint = front.imprint.clone().or(holder).unwrap_or_default();
    let lines = imprint.lines().chain([PROMISE]).map(|line| small.paragraph(line, width));
    let imprint = Drawing::stack(lines, small.gap() * 0.6, Align::Left);
    let mut body = Drawing::new(width, height.max(imprint.height));
    body.put((0.0, height - imprint.height), imprint);
    pages.push(body, Head::Bare, "the imprint")
}

/// A centred title, as large as it can be up to so many times the text without breaking a word.
fn large_title(sheet: Sheet, words: &str, times: f32) -> Drawing {
    let sized = |times| sheet.pen.text(words, sheet.pen.title(times)).tight();
    let mut sizes = (0..8).map(|step| sized(times - (times - 1.0) * step as f32 / 8.0));
    let fitting = sizes.find(|title| {
        title.widest_word() <= sheet.width && title.height(sheet.width) <= sheet.height * 0.3
    });
    fitting.unwrap_or_else(|| sized(1.0)).balanced(sheet.width, Align::Centre)
}

/// Centred parts, a little above the middle of the page. They close up if they need the room.
fn raised(sheet: Sheet, parts: impl IntoIterator<Item = Drawing>, gap: f32) -> Drawing {
    let parts: Vec<Drawing> = parts.into_iter().collect();
    let spare = sheet.height - parts.iter().map(|part| part.height).sum::<f32>();
    let stack = Drawing::stack(parts, gap.min(spare / 5.0).max(0.0), Align::Centre);
    let mut body = Drawing::new(sheet.width, sheet.height.max(stack.height));
    body.put((0.0, (body.height - stack.height) * 0.36), stack.within(sheet.width, Align::Centre));
    body
}

/// A solved block of a logic grid, with squares of this side.
fn emblem(cell: f32) -> Drawing {
    const RINGS: [usize; 3] = [1, 0, 2];
    let mut emblem = Drawing::new(3.0 * cell + 2.0, 3.0 * cell + 2.0);
    for (row, column) in (0..9).map(|square| (square / 3, square % 3)) {
        let (left, top) = (1.0 + column as f32 * cell, 1.0 + row as f32 * cell);
        let ((x, y), arm) = ((left + cell / 2.0, top + cell / 2.0), cell * 0.15);
        let square = Outline::rounded((left + 1.0, top + 1.0), cell - 2.0, cell - 2.0, cell * 0.14);
        if RINGS[row] == column {
            emblem.fill(square, Ink::Accent);
            emblem
                .stroke(Outline::circle((x, y), cell * 0.22), Stroke::new(Ink::White, cell * 0.09));
        } else {
            emblem.fill(square, Ink::Wash);
            emblem.stroke(Outline::cross((x, y), arm), Stroke::new(Ink::Quiet, cell * 0.05));
        }
    }
    emblem
}

pub(super) fn contents(pages: &mut Pages, listings: &[Listing]) -> Result<(), Error> {
    let mut flow = Flow::open(pages, "Contents", 1);
    let (pen, width) = (flow.sheet.pen, flow.width);
    let column = pen.text(&ANY_PAGE.to_string(), pen.body().bold()).width() + pen.gap();
    for Listing { title, detail, page } in listings {
        let title =
            pen.text(title, pen.body().bold()).add(&format!(" \u{a0}{detail}"), pen.aside());
        let lines = title.lines(width - column);
        let end = lines.last().map_or(0.0, |line| line.width);
        let mut entry = Drawing::stack(lines, 0.0, Align::Left).within(width, Align::Left);
        let number = pen.text(&page.to_string(), pen.body().bold()).line();
        let (left, top) = (width - number.width, entry.height - number.height);
        let dots = (1..).map(|dot| width - 5.0 * dot as f32).skip_while(|&x| x > left - 4.0);
        let dots = dots.take_while(|&x| x > end + 4.0).map(|x| (x, top + number.height * 0.74));
        entry.fill(Outline::discs(dots, 0.55), Ink::Quiet);
        entry.put((left, top), number);
        flow.add(entry, pen.gap() * 1.1)?;
    }
    flow.close()
}

/// The rules of each kind, and an example worked through. A kind starts a new page unless the one
/// before it has only just run on to this one.
pub(super) fn how_to_play(pages: &mut Pages, examples: &[Entry]) -> Result<(), Error> {
    let mut flow = Flow::open(pages, HOW_TO_PLAY, 1);
    for (index, example) in examples.iter().enumerate() {
        if index > 0 {
            flow.keep(flow.sheet.height * 0.6, 0.0)?;
        }
        advice(&mut flow, example)?;
        worked_example(&mut flow, example)?;
    }
    flow.close()
}

/// A kind's name, its rules and some tips.
pub(super) fn advice(flow: &mut Flow, entry: &Entry) -> Result<(), Error> {
    let (pen, kind) = (flow.sheet.pen, entry.kind());
    flow.add(pen.text(kind.about().plural, pen.title(1.5)).block(flow.width), pen.gap() * 3.0)?;
    for words in [kind.rules().as_str()].iter().chain(kind.about().tips) {
        flow.add_lines(pen.text(words, pen.body()).lines(flow.width), pen.gap() * 0.6)?;
    }
    Ok(())
}

fn worked_example(flow: &mut Flow, example: &Entry) -> Result<(), Error> {
    let (small, gap) = (flow.sheet.pen.less(1.0), flow.sheet.pen.gap() * 0.6);
    let parts = example_parts(flow.sheet, small, example).ok_or_else(|| no_room(HOW_TO_PLAY))?;
    subheading(flow, "An example, solved", parts[0].height + gap)?;
    for part in parts {
        flow.add(part, gap)?;
    }
    subheading(flow, "Step by step", 3.5 * small.size * LEADING)?;
    back::add_reasoning(flow, small, &example.reasoning)
}

/// Adds a heading, on the same page as this much of what follows it.
fn subheading(flow: &mut Flow, words: &str, following: f32) -> Result<(), Error> {
    let pen = flow.sheet.pen;
    let heading = pen.text(words, pen.title(1.15)).block(flow.width);
    flow.keep(heading.height + following, pen.gap() * 1.2)?;
    flow.add(heading, pen.gap() * 1.2).map(drop)
}

/// The example's clues, or its blank board if it has none, and its solved board. They go side by
/// side if they fit so.
fn example_parts(sheet: Sheet, pen: Pen, example: &Entry) -> Option<Vec<Drawing>> {
    let (kind, gap) = (example.kind(), 2.0 * pen.gap());
    let halves = |width: f32, fit| {
        let board = |reveal| {
            let mut rooms = [0.33, 0.4, 0.5, 0.7, 0.9]
                .into_iter()
                .map(|share| Room::new(width, sheet.height * share, fit));
            let board = rooms.find_map(|room| kind.board(pen, room, reveal))?;
            Some(board.drawing.within(width, Align::Centre))
        };
        let mut given = kind.clues(pen, width);
        match kind.story() {
            _ if given.is_empty() => given.push(board(None)?),
            Some(story) => given.insert(0, pen.paragraph(story, width)),
            None => {}
        }
        Some((given, board(Some(example.reveal()))?))
    };
    let abreast = halves((sheet.width - gap) / 2.0, Fit::Snug).map(|(given, solved)| {
        Drawing::row([Drawing::stack(given, pen.gap() * 0.45, Align::Left), solved], gap)
    });
    match abreast.filter(|row| row.height <= sheet.height * 0.55) {
        Some(row) => Some(vec![row]),
        None => {
            halves(sheet.width, Fit::Tight).map(|(given, solved)| [given, vec![solved]].concat())
        }
    }
}

/// Adds the right-hand page that opens a chapter, and gives its number.
pub(super) fn opener(
    pages: &mut Pages,
    chapter: &Chapter,
    number: usize,
    first: usize,
) -> Result<usize, Error> {
    let (sheet @ Sheet { pen, width, .. }, entries) = (pages.sheet, &chapter.entries);
    let centred = |words: &str, style, width| pen.text(words, style).balanced(width, Align::Centre);
    let eyebrow = centred(&format!("Chapter {number}"), pen.body().bold().ink(Ink::Quiet), width);
    let title = Drawing::stack(
        [eyebrow, large_title(sheet, &chapter.title, 2.7)],
        pen.gap(),
        Align::Centre,
    );
    let hardest = entries.iter().filter_map(|entry| entry.level).max();
    let rank = Level::WEEK.iter().position(|&level| Some(level) == hardest);
    let pips = rank.map(|rank| heading::pips(rank + 1, Level::WEEK.len(), 3.6, 9.0));
    let intro =
        centred(chapter.intro.as_deref().unwrap_or_default(), pen.body().italic(), width * 0.86);
    let range = centred(&numbers(chapter, first), pen.body(), width);
    pages.turn_to(true);
    let body = raised(sheet, [title, pips.unwrap_or_default(), intro, range], pen.gap() * 2.6);
    pages.push(body, Head::Opening, &format!("chapter {number}"))?;
    Ok(pages.list.len())
}

/// Adds a page with only a title on it.
pub(super) fn divider(pages: &mut Pages, title: &str) -> Result<(), Error> {
    let sheet = pages.sheet;
    let parts = [large_title(sheet, title, 2.7), emblem(sheet.width * 0.045)];
    pages.push(raised(sheet, parts, sheet.pen.gap() * 2.6), Head::Opening, title)
}
