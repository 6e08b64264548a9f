//! What boards of squares share: their size, the letters and numbers along their edges, and tokens.

use std::ops::RangeInclusive;

use hapax_model::Square;

use super::{Board, Room};
use crate::canvas::{Drawing, Ink, Point, Stroke, most};
use crate::outline::Outline;
use crate::pen::Pen;
use crate::text::Style;

/// Room for the half of a frame's line that lies outside the squares.
const FRAME: f32 = 1.5;

/// A board of squares, being drawn.
pub(super) struct Squares {
    pub drawing: Drawing,
    pub cell: f32,
    columns: usize,
    rows: usize,
    origin: Point,
}

impl Squares {
    /// The largest labelled board that fits the room, with squares of a side in `cells`.
    pub fn fit(
        pen: Pen,
        room: Room,
        (columns, rows): (usize, usize),
        cells: RangeInclusive<f32>,
    ) -> Option<Self> {
        let style = pen.less(1.0).aside();
        let label = |text: String| pen.text(&text, style).tight().line();
        let numbers: Vec<Drawing> = (1..=rows).map(|row| label(row.to_string())).collect();
        let letters: Vec<Drawing> = (0..columns).map(Square::column_label).map(label).collect();
        let (left, top) = (most(numbers.iter().map(|n| n.width)) + 4.5, style.size * 1.12 + 3.0);
        let across = (room.width - left - FRAME) / columns as f32;
        let down = (room.height - top - FRAME) / rows as f32;
        let least = cells.start().max(style.size * 1.1);
        let cell = across.min(down).min(cells.end().max(least));
        if cell < least {
            return None;
        }
        let (width, height) = (columns as f32 * cell, rows as f32 * cell);
        let mut drawing = Drawing::new(left + width + FRAME, top + height + FRAME);
        let crowded = letters.iter().any(|letter| letter.width + 2.0 > cell);
        for (column, letter) in letters.into_iter().enumerate().step_by(1 + usize::from(crowded)) {
            drawing.centre((left + (column as f32 + 0.5) * cell, letter.height / 2.0), letter);
        }
        for (row, number) in numbers.into_iter().enumerate() {
            let middle = (left - 4.5 - number.width / 2.0, top + (row as f32 + 0.5) * cell);
            drawing.centre(middle, number);
        }
        Some(Self { drawing, cell, columns, rows, origin: (left, top) })
    }

    /// A square's top left corner.
    pub fn corner(&self, square: Square) -> Point {
        let (left, top) = self.origin;
        (left + square.column as f32 * self.cell, top + square.row as f32 * self.cell)
    }

    pub fn middle(&self, square: Square) -> Point {
        let (x, y) = self.corner(square);
        (x + self.cell / 2.0, y + self.cell / 2.0)
    }

    pub fn shade(&mut self, square: Square, ink: Ink) {
        self.drawing.fill(Outline::rectangle(self.corner(square), self.cell, self.cell), ink);
    }

    /// Draws the lines between the squares, and a frame round them.
    pub fn rule(&mut self) {
        let corner = |row, column| self.corner(Square::new(row, column));
        let across = (1..self.rows).map(|row| [corner(row, 0), corner(row, self.columns)]);
        let down = (1..self.columns).map(|column| [corner(0, column), corner(self.rows, column)]);
        let lines = Outline::lines(across.chain(down));
        self.drawing.stroke(lines, Stroke::thin(Ink::Faint));
        let (width, height) = (self.columns as f32 * self.cell, self.rows as f32 * self.cell);
        let frame = Stroke::new(Ink::Black, (self.cell * 0.05).clamp(1.0, 2.0));
        self.drawing.stroke(Outline::rectangle(self.origin, width, height), frame);
    }

    pub fn finish(self) -> Board {
        Board { drawing: self.drawing, cell: self.cell }
    }
}

/// A disc with a number or a letter on it: a knot, an island, a waypoint or a person.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub radius: f32,
    /// White on dark, rather than black on white.
    pub solid: bool,
}

impl Token {
    /// The least radius that holds so many characters in this pen's least size.
    pub fn least_radius(pen: Pen, characters: usize) -> f32 {
        pen.least * (0.2 + 0.27 * characters as f32) + 1.7
    }

    pub fn draw(self, pen: Pen, label: &str, middle: Point, drawing: &mut Drawing) {
        let (ground, ink) =
            if self.solid { (Ink::Accent, Ink::White) } else { (Ink::White, Ink::Black) };
        let rim = if self.solid { Ink::Accent } else { Ink::Black };
        let rim = Stroke::new(rim, (self.radius * 0.1).min(1.4));
        drawing.shape(Outline::circle(middle, self.radius), Some(ground), Some(rim));
        let size = self.radius * 2.4 / (1 + label.chars().count()) as f32;
        let style = Style::new((size * 2.0).floor() / 2.0).bold().ink(ink);
        drawing.centre(middle, pen.text(label, style).line());
    }
}
