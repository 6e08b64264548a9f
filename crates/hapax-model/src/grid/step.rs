//! The steps of a grid's solution.

use serde::{Deserialize, Serialize};

/// An O or an X on the square where two items meet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mark {
    /// One item, as `Category:value`.
    pub a: String,
    /// An item of another category.
    pub b: String,
    /// Whether they are one person.
    pub same: bool,
}

/// One deduction, with its evidence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Step {
    /// How it is made.
    pub technique: Technique,
    /// The clues it uses, from 0.
    pub clues: Vec<usize>,
    /// The earlier marks it uses.
    pub from: Vec<Mark>,
    /// The marks it makes.
    pub marks: Vec<Mark>,
    /// A contradiction's supposed mark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suppose: Option<Mark>,
    /// The steps from that mark to the break.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub then: Option<Vec<Step>>,
    /// The step in English.
    pub text: String,
}

/// The techniques, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    /// A plain clue, the one-each rule, or an O carried across blocks.
    Direct,
    /// One other clue, read against the grid.
    Reading,
    /// Two items that can share no value of a third category.
    Chain,
    /// Suppose a mark, and follow it until something breaks.
    Contradiction,
}

impl Technique {
    /// The name used in steps and grades.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Direct => "direct",
            Self::Reading => "reading",
            Self::Chain => "chain",
            Self::Contradiction => "contradiction",
        }
    }
}
