//! A room's letters, with furniture that can be pushed about.

use hapax_model::Square;
use hapax_model::liar::Liar;

use super::sight::{DIRECTIONS, shift};
use crate::Rng;

pub struct FloorPlan(Vec<Vec<char>>);

impl FloorPlan {
    pub fn new(rows: &[String]) -> Self {
        Self(rows.iter().map(|row| row.chars().collect()).collect())
    }

    pub fn rows(&self) -> Vec<String> {
        self.0.iter().map(|row| row.iter().collect()).collect()
    }

    /// Pushes a thing up to `steps` squares over free floor. It stays where it was if it would
    /// end up walling off part of the floor.
    pub fn shift(&mut self, letter: char, steps: usize, rng: &mut Rng) {
        if steps == 0 {
            return;
        }
        let home = self.squares_of(letter);
        let pieces = self.pieces_of_floor();
        self.paint(&home, Liar::FLOOR);
        let mut squares = home.clone();
        for _ in 0..steps {
            let direction = *rng.pick(&DIRECTIONS);
            let pushed = squares.iter().map(|&square| self.floor_beside(square, direction));
            squares = pushed.collect::<Option<_>>().unwrap_or(squares);
        }
        self.paint(&squares, letter);
        if squares != home && self.pieces_of_floor() > pieces {
            self.paint(&squares, Liar::FLOOR);
            self.paint(&home, letter);
        }
    }

    fn squares_of(&self, letter: char) -> Vec<Square> {
        let squares = self.0.iter().enumerate().flat_map(|(row, letters)| {
            let columns = (0..letters.len()).filter(move |&column| letters[column] == letter);
            columns.map(move |column| Square::new(row, column))
        });
        squares.collect()
    }

    fn floor_beside(&self, square: Square, direction: (isize, isize)) -> Option<Square> {
        let next = shift(square, direction)?;
        (*self.0.get(next.row)?.get(next.column)? == Liar::FLOOR).then_some(next)
    }

    fn paint(&mut self, squares: &[Square], letter: char) {
        for square in squares {
            self.0[square.row][square.column] = letter;
        }
    }

    fn pieces_of_floor(&self) -> usize {
        let (mut unvisited, mut pieces) = (Self(self.0.clone()), 0);
        while let Some(&start) = unvisited.squares_of(Liar::FLOOR).first() {
            let mut stack = vec![start];
            while let Some(square) = stack.pop() {
                unvisited.paint(&[square], Liar::WALL);
                stack.extend(DIRECTIONS.iter().filter_map(|&d| unvisited.floor_beside(square, d)));
            }
            pieces += 1;
        }
        pieces
    }
}
