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
    /// The squares that the run leaves as dead ends or cuts off, or else the stop that it skips.
    pub squares: Vec<Square>,
    /// The run is too long to follow to its end, and only a full search shows that it fails.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub searched: bool,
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
    /// Every other move is blocked, or reaches a waypoint or the end out of turn.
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
    /// Every technique, easiest first.
    pub const ALL: [Self; 5] =
        [Self::OnlyMove, Self::Forced, Self::DeadEnd, Self::OnePiece, Self::LookAhead];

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
