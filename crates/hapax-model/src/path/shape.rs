//! A yard's logic in one standard form, as it stands or turned and mirrored.

use super::Yard;
use crate::{Digest, Square};

/// Squares are numbered row by row.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape {
    width: usize,
    symbols: Vec<u8>,
    walls: Vec<[usize; 2]>,
    waypoints: Vec<usize>,
}

impl Shape {
    /// The yard as it stands.
    pub fn of(yard: &Yard) -> Self {
        Self::turned(yard, [false; 3])
    }

    /// The one that sorts first, of the eight ways to turn and mirror the yard.
    pub fn least_of(yard: &Yard) -> Self {
        let ways = (1..8).map(|way| Self::turned(yard, [1, 2, 4].map(|flip| way & flip != 0)));
        ways.fold(Self::of(yard), Self::min)
    }

    fn turned(yard: &Yard, [upside_down, mirrored, on_its_side]: [bool; 3]) -> Self {
        let (width, height) = (yard.width(), yard.height());
        let number = |square: Square| {
            let row = if upside_down { height - 1 - square.row } else { square.row };
            let column = if mirrored { width - 1 - square.column } else { square.column };
            if on_its_side { column * height + row } else { row * width + column }
        };
        let mut symbols = vec![b'#'; width * height];
        for square in yard.squares() {
            symbols[number(square)] = yard.symbol(square).unwrap_or(b'#');
        }
        // A wall beside an obstacle stops no move.
        let mut walls: Vec<_> = (yard.wall_pairs().into_iter())
            .filter(|&(one, other)| yard.is_open(one) && yard.is_open(other))
            .map(|(one, other)| (number(one), number(other)))
            .map(|(one, other)| [one.min(other), one.max(other)])
            .collect();
        walls.sort_unstable();
        let waypoints = yard.waypoints.iter().copied().filter(|&at| yard.contains(at));
        let waypoints = waypoints.map(number).collect();
        Self { width: if on_its_side { height } else { width }, symbols, walls, waypoints }
    }

    pub fn write(&self, digest: &mut Digest) {
        digest.number(self.width as u64).bytes(&self.symbols).number(self.walls.len() as u64);
        for &square in self.walls.as_flattened().iter().chain(&self.waypoints) {
            digest.number(square as u64);
        }
    }
}
