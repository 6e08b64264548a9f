//! The path: one route through every square.
//!
//! ```
//! use hapax_model::{Rules, Square, path::Yard};
//!
//! let yard = Yard::new(["E..", "##.", "S.."]);
//! assert!(yard.validate().is_ok());
//! assert_eq!(yard.start(), Square::new(2, 0));
//! ```

mod obstacle;
mod shape;
mod step;
mod validate;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Digest, Invalid, Look, Rules, Square, refuse, text};
pub use obstacle::Obstacle;
pub use step::{Step, Technique, WrongMove};

/// The squares in the order they are walked.
pub type Route = Vec<Square>;

/// A yard to walk from `S` to `E`, through every open square once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a yard")]
pub struct Yard {
    /// `.` is open, `#` is an obstacle, `S` is the start and `E` is the end.
    pub rows: Vec<String>,
    /// Walls between neighbouring squares, as `[row, column, row, column]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<[usize; 4]>,
    /// Squares to pass in this order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waypoints: Vec<Square>,
    /// Whatever changes no logic.
    #[serde(default, skip_serializing_if = "Look::is_empty")]
    pub display: Look,
}

impl Yard {
    /// A yard with these rows, and no walls or waypoints.
    pub fn new(rows: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let rows = rows.into_iter().map(Into::into).collect();
        Self { rows, walls: Vec::new(), waypoints: Vec::new(), display: Look::new() }
    }

    /// How many columns it has.
    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, String::len)
    }

    /// How many rows it has.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Every square, open or not, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |at| Square::new(row, at)))
    }

    /// Whether the square is on the board.
    pub fn contains(&self, square: Square) -> bool {
        self.symbol(square).is_some()
    }

    /// Whether the square is on the board and holds no obstacle.
    pub fn is_open(&self, square: Square) -> bool {
        self.symbol(square).is_some_and(|symbol| symbol != b'#')
    }

    /// Where the route starts. A yard that has not passed validation may have no start, and panic.
    pub fn start(&self) -> Square {
        self.find(b'S').next().expect("a valid yard has a start")
    }

    /// Where the route ends. A yard that has not passed validation may have no end, and panic.
    pub fn end(&self) -> Square {
        self.find(b'E').next().expect("a valid yard has an end")
    }

    /// The start, the waypoints and the end, in the order they are passed.
    pub fn stops(&self) -> Vec<Square> {
        [&[self.start()], &self.waypoints[..], &[self.end()]].concat()
    }

    /// The two squares that each wall parts, the upper or left one first.
    pub fn wall_pairs(&self) -> BTreeSet<(Square, Square)> {
        let pair = |&[row, column, other_row, other_column]: &[usize; 4]| {
            let (one, other) = (Square::new(row, column), Square::new(other_row, other_column));
            (one.min(other), one.max(other))
        };
        self.walls.iter().map(pair).collect()
    }

    /// The rules that matter in this yard, for a player.
    pub fn rules(&self) -> String {
        let mut rules = String::from(
            "Walk from S to E through every open square exactly once, \
             moving up, down, left or right.",
        );
        if !self.walls.is_empty() {
            rules.push_str(" Never cross a wall.");
        }
        if self.waypoints.len() > 1 {
            rules.push_str(" Pass the numbers in order.");
        }
        rules
    }

    fn symbol(&self, square: Square) -> Option<u8> {
        self.rows.get(square.row)?.as_bytes().get(square.column).copied()
    }

    fn find(&self, symbol: u8) -> impl Iterator<Item = Square> {
        self.rows.iter().enumerate().flat_map(move |(row, symbols)| {
            let found = symbols.bytes().enumerate().filter(move |&(_, own)| own == symbol);
            found.map(move |(column, _)| Square::new(row, column))
        })
    }
}

impl Rules for Yard {
    type Answer = Route;
    type Step = Step;
    type Mark = Square;

    fn validate(&self) -> Result<(), Invalid> {
        validate::rows(self)?;
        validate::walls(self)?;
        validate::waypoints(self)
    }

    fn read_answer(&self, value: &serde_json::Value) -> Result<Route, Invalid> {
        let Some(squares) = value.as_array() else {
            refuse!("a route is a list of [row, column] squares, from S to E");
        };
        let read = |(index, square): (usize, &serde_json::Value)| {
            Square::deserialize(square).or_else(|_| {
                refuse!(
                    "square {} of the route is {}, not a [row, column] counted from 0",
                    index + 1,
                    text::shorten(&square.to_string(), 40)
                )
            })
        };
        squares.iter().enumerate().map(read).collect()
    }

    fn write_logic(&self, digest: &mut Digest) {
        shape::Shape::of(self).write(digest);
    }

    fn write_shape(&self, digest: &mut Digest) {
        shape::Shape::least_of(self).write(digest);
    }

    fn question(&self) -> String {
        let pair = |square: Square| format!("[{}, {}]", square.row, square.column);
        let mut question = format!(
            "Here is a board of {} and {}. S is the start, E is the end, . is an open square \
             and # is an obstacle. A square is written [row, column], counted from 0 at the top \
             left.\n\n{}\n\nFind the route from S to E that passes through every open square \
             exactly once, moving one square up, down, left or right at a time.",
            text::counted(self.height(), "row"),
            text::counted(self.width(), "column"),
            self.rows.join("\n"),
        );
        if !self.walls.is_empty() {
            question.push_str("\n\nThe route may not cross a wall. There is a wall between:");
            for (one, other) in self.wall_pairs() {
                question.push_str(&format!("\n- {} and {}", pair(one), pair(other)));
            }
        }
        if !self.waypoints.is_empty() {
            let waypoints: Vec<_> = self.waypoints.iter().copied().map(pair).collect();
            question.push_str("\n\nThe route must pass these squares in this order: ");
            question.push_str(&format!("{}.", waypoints.join(", ")));
        }
        let (start, end) = (pair(self.start()), pair(self.end()));
        format!(
            "{question}\n\nAnswer with a JSON list of all the route's squares in order, \
             starting with {start} and ending with {end}."
        )
    }
}
