//! Every view in a room, found once by casting four rays from each floor square.

use std::collections::BTreeMap;

use hapax_model::Square;
use hapax_model::liar::{Height, Liar};

use super::squares::Squares;

/// Up, down, left and right, as rows down and columns right.
pub const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A set of squares for a tall eye, and one for a low eye.
type ByHeight<const W: usize> = [Squares<W>; 2];

#[derive(Clone)]
pub struct Views<const W: usize> {
    /// The floor squares in reading order, which is how [`Squares`] numbers them.
    pub floor: Vec<Square>,
    /// For each floor square, the floor in view of it.
    from_square: Vec<ByHeight<W>>,
    /// For each thing, the floor it is seen from.
    of_thing: BTreeMap<char, ByHeight<W>>,
}

impl<const W: usize> Views<W> {
    /// Reads the rows and the things of a case, whose floor must fit in `W` words.
    pub fn new(room: &Liar) -> Self {
        let letters: Vec<Vec<char>> = room.rows.iter().map(|row| row.chars().collect()).collect();
        let floor: Vec<Square> = room.squares_of(Liar::FLOOR).collect();
        let mut views = Self {
            from_square: vec![[Squares::NONE; 2]; floor.len()],
            of_thing: room.things.keys().map(|&letter| (letter, [Squares::NONE; 2])).collect(),
            floor,
        };
        for from in 0..views.floor.len() {
            for direction in DIRECTIONS {
                let ray =
                    std::iter::successors(Some(views.floor[from]), |&at| shift(at, direction));
                let ray = ray.map_while(|at| Some((at, *letters.get(at.row)?.get(at.column)?)));
                views.cast(room, from, ray.skip(1));
            }
        }
        views
    }

    fn cast(&mut self, room: &Liar, from: usize, ray: impl Iterator<Item = (Square, char)>) {
        let mut over_low_thing = false;
        for (at, letter) in ray.take_while(|&(_, letter)| letter != Liar::WALL) {
            let eyes = if over_low_thing { 0..1 } else { 0..2 };
            let Some(seen_from) = self.of_thing.get_mut(&letter) else {
                let to = Squares::only(self.number(at));
                self.from_square[from][eyes].iter_mut().for_each(|view| *view = *view | to);
                continue;
            };
            let tall = room.things[&letter].height == Height::Tall;
            if tall || !over_low_thing {
                seen_from[eyes].iter_mut().for_each(|view| *view = *view | Squares::only(from));
            }
            if tall {
                return;
            }
            over_low_thing = true;
        }
    }

    /// A floor square's number.
    pub fn number(&self, square: Square) -> usize {
        self.floor.partition_point(|&earlier| earlier < square)
    }

    /// The squares that these numbers stand for.
    pub fn named(&self, squares: Squares<W>) -> Vec<Square> {
        squares.iter().map(|square| self.floor[square]).collect()
    }

    /// The floor in view of a square, for two people of whom either is `low`.
    pub fn from(&self, square: usize, low: bool) -> Squares<W> {
        self.from_square[square][usize::from(low)]
    }

    /// The floor that a thing is seen from.
    pub fn of(&self, letter: char, low: bool) -> Squares<W> {
        self.of_thing[&letter][usize::from(low)]
    }
}

/// The square so many rows down and columns right, unless that is above or left of the room.
pub fn shift(square: Square, (down, right): (isize, isize)) -> Option<Square> {
    Some(Square::new(
        square.row.checked_add_signed(down)?,
        square.column.checked_add_signed(right)?,
    ))
}
