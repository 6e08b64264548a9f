//! A place on a board.

use serde::{Deserialize, Serialize};

/// A square, counted from 0 at the top left. In JSON it is `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub struct Square {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Square {
    /// The square at this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// A column's label on a board: A to Z, then AA.
    pub fn column_label(column: usize) -> String {
        let letter = char::from(b'A' + (column % 26) as u8);
        match column / 26 {
            0 => letter.to_string(),
            rest => format!("{}{letter}", Self::column_label(rest - 1)),
        }
    }
}

/// The name that people read: the column's letter, then the row from 1, so `[2, 1]` is B3.
impl std::fmt::Display for Square {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", Self::column_label(self.column), self.row.saturating_add(1))
    }
}

impl From<[usize; 2]> for Square {
    fn from([row, column]: [usize; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Square> for [usize; 2] {
    fn from(square: Square) -> Self {
        [square.row, square.column]
    }
}
