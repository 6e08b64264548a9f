//! The steps of a route.

use serde::{Deserialize, Serialize};

use crate::Square;

/// A move that fails, and how.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct WrongMove {
    /// The square it goes to.
    pub to: Square,
    /// What shows that it fails.
    pub technique: Technique,
    /// The furthest it runs before it fails, starting with `to`.
    pub run: Vec<Square>,
    /// The squares that it leaves stranded or cut off.
    pub squares: Vec<Square>,
}

/// One move of the route, and why no other will do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Step {
    /// The hardest technique that the other moves need.
    pub technique: Technique,
    /// The square it leaves.
    pub from: Square,
    /// The square it goes to.
    pub to: Square,
    /// Every other open move.
    pub others: Vec<WrongMove>,
    /// The step in English.
    pub text: String,
}

/// The techniques, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    /// Every other move is blocked.
    OnlyMove,
    /// A neighbour must be taken now.
    Forced,
    /// Another move would leave a dead end.
    DeadEnd,
    /// Another move would cut the yard in two.
    OnePiece,
    /// Another move fails only further on.
    LookAhead,
}

impl Technique {
    /// The name used in steps and grades.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::OnlyMove => "only_move",
            Self::Forced => "forced",
            Self::DeadEnd => "dead_end",
            Self::OnePiece => "one_piece",
            Self::LookAhead => "look_ahead",
        }
    }
}
