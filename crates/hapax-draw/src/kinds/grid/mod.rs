//! A logic grid: its clues, its stepped grid and its answer table.

mod labels;
mod reasoning;
mod stairs;
mod table;

use hapax_model::grid::{Clue, Grid, Item};
use hapax_model::{Step, Variant};

use super::{About, Board, Printable, Reason, Reveal, Room, shown};
use crate::canvas::Drawing;
use crate::pen::Pen;
use crate::text::Text;

const ABOUT: About = About {
    name: "Logic grid",
    plural: "Logic grids",
    tips: &[
        "Each square of the grid is where two things meet. Put a cross if they cannot go \
         together, and a ring if they must.",
        "A ring crosses out the rest of its row and column in that block, and the last open \
         square of a row or column is a ring. Two things with a ring share all their other marks.",
        "“Either A or B” also tells you that A and B are different people. Come back to a clue \
         as the grid fills up: it often has more to say.",
    ],
    spelled_out: 0,
    answer_width: 16.0,
};

impl Printable for Grid {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn rules(&self) -> String {
        "Use the clues to match everyone with one thing from each group. No two share a thing."
            .to_owned()
    }

    fn title(&self) -> Option<&str> {
        self.title.as_deref().filter(|title| !title.trim().is_empty())
    }

    fn story(&self) -> Option<&str> {
        shown(&self.display, "story")
    }

    fn clues(&self, pen: Pen, width: f32) -> Vec<Drawing> {
        let notes = pen.text(&self.notes.join(" "), pen.body().italic()).block(width);
        let clues: Vec<Text> = self.clues.iter().map(|clue| illustrated(self, clue, pen)).collect();
        let notes = Some(notes).filter(|notes| notes.height > 0.0);
        notes.into_iter().chain(pen.list(&clues, width)).collect()
    }

    fn board(&self, pen: Pen, room: Room, reveal: Option<Reveal>) -> Option<Board> {
        stairs::draw(self, pen, room, reveal.and_then(|reveal| Self::answer_of(reveal.answer)))
    }

    fn form(&self, pen: Pen, width: f32) -> Option<Drawing> {
        Some(table::form(self, pen, None, width))
    }

    fn answer(&self, pen: Pen, room: Room, reveal: Reveal, shares: bool) -> Option<Drawing> {
        let (answer, pen) = (Self::answer_of(reveal.answer)?, pen.less(2.0));
        let drawing = if shares {
            table::answer_on_single_lines(self, pen, answer, room.width)?
        } else {
            table::answer(self, pen, answer, room.width)
        };
        (drawing.height <= room.height).then_some(drawing)
    }

    fn hints(&self, steps: &[Step]) -> Vec<String> {
        reasoning::hints(self, &steps.iter().filter_map(Self::step_of).collect::<Vec<_>>())
    }

    fn reasoning(&self, steps: &[Step]) -> Vec<Reason> {
        reasoning::cut(self, &steps.iter().filter_map(Self::step_of).collect::<Vec<_>>())
    }
}

/// An item's icon, unless it is lettering: beside the name itself, 45 would read as 4545.
fn icon_of(grid: &Grid, item: Item) -> Option<&str> {
    let icons = grid.categories[usize::from(item.category)].display.get("icons")?;
    let icon = icons.get(usize::from(item.value))?.as_str()?;
    (!icon.starts_with("number-") && !icon.starts_with("letters-")).then_some(icon)
}

/// A clue's sentence, with an icon before each thing that it names.
fn illustrated<'a>(grid: &Grid, clue: &Clue, pen: Pen<'a>) -> Text<'a> {
    let words = clue.text.as_deref().unwrap_or_default();
    let spans = clue.display.get("items").and_then(|items| items.as_array());
    let icons = spans.into_iter().flatten().filter_map(|span| {
        let icon = icon_of(grid, grid.item(span.get("item")?.as_str()?).ok()?)?;
        let (start, _) = words.char_indices().nth(span.get("start")?.as_u64()?.try_into().ok()?)?;
        // An icon inside a word, or after its opening quotation mark, would split it.
        let word = words[..start].trim_end_matches(|letter: char| !letter.is_whitespace()).len();
        Some((word, icon))
    });
    let (mut text, mut done) = (Text::new(pen), 0);
    for (start, icon) in icons {
        if start >= done {
            text = text.add(&words[done..start], pen.body()).icon(icon, pen.size);
            done = start;
        }
    }
    text.add(&words[done..], pen.body())
}
