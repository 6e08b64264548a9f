//! The answer table: one row for each person, blank or filled in.

use hapax_model::grid::{Grid, Table};

use crate::canvas::{Align, Drawing, Ink, Stroke, most};
use crate::outline::Outline;
use crate::pen::Pen;
use crate::text::Text;

/// The space between a cell's words and its sides.
const PADDING: f32 = 3.5;
/// The least width of a column that is written in.
const WRITING_ROOM: f32 = 62.0;

/// The table beside a puzzle, with only the people in it unless there is an answer to show.
pub(super) fn form(grid: &Grid, pen: Pen, answer: Option<&Table>, width: f32) -> Drawing {
    let pen = pen.less(1.5);
    let cells = Cells::new(grid, pen, answer);
    cells.draw(&cells.widths(width), (pen.size * 1.5).max(16.5))
}

/// The narrowest form that has room to write in.
pub(super) fn form_width(grid: &Grid, pen: Pen, answer: Option<&Table>) -> f32 {
    let natural = Cells::new(grid, pen.less(1.5), answer).measured(Text::width);
    natural[0] + natural[1..].iter().map(|width| width.max(WRITING_ROOM)).sum::<f32>()
}

/// The answer, if no name in it has to be wrapped.
pub(super) fn answer_on_single_lines(
    grid: &Grid,
    pen: Pen,
    answer: &Table,
    width: f32,
) -> Option<Drawing> {
    let cells = Cells::new(grid, pen, Some(answer));
    cells.fit(Text::width, width).then(|| cells.draw(&cells.widths(width), pen.size * 1.45))
}

/// The answer as a table, or as a line for each person where a table would break words.
pub(super) fn answer(grid: &Grid, pen: Pen, answer: &Table, width: f32) -> Drawing {
    let cells = Cells::new(grid, pen, Some(answer));
    if cells.fit(Text::widest_word, width) {
        return cells.draw(&cells.widths(width), pen.size * 1.45);
    }
    let person = |row: &Vec<String>| {
        let name = pen.text(&format!("{}: ", row[0]), pen.body().bold());
        name.add(&row[1..].join(", "), pen.body()).block(width)
    };
    Drawing::stack(answer.iter().map(person), 2.0, Align::Left)
}

/// The table's words, row by row, headings first.
struct Cells<'a>(Vec<Vec<Text<'a>>>);

impl<'a> Cells<'a> {
    fn new(grid: &Grid, pen: Pen<'a>, answer: Option<&Table>) -> Self {
        let heading = |name: &String| pen.text(name, pen.body().bold()).tight();
        let headings = grid.categories.iter().map(|category| heading(&category.name)).collect();
        let row = |person: usize| {
            let words = |category: usize| match answer {
                Some(answer) => answer[person][category].as_str(),
                None if category == 0 => &grid.categories[0].values[person],
                None => "",
            };
            (0..grid.categories.len()).map(|c| pen.text(words(c), pen.body()).tight()).collect()
        };
        Self([headings].into_iter().chain((0..grid.people()).map(row)).collect())
    }

    /// Each column's width by one measure of its words.
    fn measured(&self, measure: fn(&Text<'a>) -> f32) -> Vec<f32> {
        let column = |column| most(self.0.iter().map(|row| measure(&row[column]))) + 2.0 * PADDING;
        (0..self.0[0].len()).map(column).collect()
    }

    fn fit(&self, measure: fn(&Text<'a>) -> f32, width: f32) -> bool {
        self.measured(measure).iter().sum::<f32>() <= width - 1.0
    }

    /// Widths that fill the table, as even as the words allow.
    fn widths(&self, width: f32) -> Vec<f32> {
        let (natural, least) = (self.measured(Text::width), self.measured(Text::widest_word));
        let fits = (self.fit(Text::width, width), self.fit(Text::widest_word, width));
        let column = |level: f32, (&natural, &least): (&f32, &f32)| match fits {
            (true, _) => level.max(natural),
            (false, true) => level.clamp(least, natural.max(least)),
            (false, false) => level.min(least),
        };
        let at = |level| natural.iter().zip(&least).map(move |limits| column(level, limits));
        let (mut low, mut high) = (0.0, width);
        while high - low > 0.01 {
            let level = (low + high) / 2.0;
            *(if at(level).sum::<f32>() <= width - 1.0 { &mut low } else { &mut high }) = level;
        }
        at(low).collect()
    }

    fn draw(&self, widths: &[f32], least_height: f32) -> Drawing {
        let width: f32 = widths.iter().sum();
        let mut table = Drawing::new(width + 1.0, 0.5);
        let mut lines = Vec::new();
        for (index, row) in self.0.iter().enumerate() {
            let wrapped =
                |(text, width): (&Text, &f32)| text.wrapped(width - 2.0 * PADDING, Align::Left);
            let cells: Vec<Drawing> = row.iter().zip(widths).map(wrapped).collect();
            let height = least_height.max(most(cells.iter().map(|cell| cell.height)) + 3.0);
            let (mut left, top) = (0.5, table.height);
            match index {
                0 => table.fill(Outline::rectangle((left, top), width, height), Ink::Wash),
                _ => lines.push([(left, top), (left + width, top)]),
            }
            for (cell, width) in cells.into_iter().zip(widths) {
                table.put((left + PADDING, top + (height - cell.height) / 2.0), cell);
                lines.push([(left, top), (left, top + height)]);
                left += width;
            }
            table.height += height;
        }
        table.stroke(Outline::lines(lines), Stroke::thin(Ink::Faint));
        let frame = Outline::rectangle((0.5, 0.5), width, table.height - 0.5);
        table.stroke(frame, Stroke::thin(Ink::Black));
        table.height += 0.5;
        table
    }
}
