//! The steps of a liar case's proof.

use serde::{Deserialize, Serialize};

use crate::Square;

/// A player's note that someone is not the liar.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mark {
    /// Who.
    pub person: String,
    /// Whether they are cleared.
    pub cleared: bool,
}

/// The squares where someone could stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Places {
    /// Who.
    pub person: String,
    /// Where.
    pub squares: Vec<Square>,
}

/// A line of sight to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Sight {
    /// Where the one looking stands.
    pub from: Square,
    /// The square looked at.
    pub to: Square,
    /// Whether the view is open.
    pub clear: bool,
    /// The square that blocks a view that is not open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Square>,
}

/// One step of the proof, with what to draw for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Step {
    /// What sort of step it is.
    pub technique: Technique,
    /// The people whose cards it uses. In a clash, these cannot all be true.
    pub cards: Vec<String>,
    /// The squares to shade.
    pub places: Vec<Places>,
    /// The sight lines to draw.
    pub sights: Vec<Sight>,
    /// The people it newly clears.
    pub marks: Vec<Mark>,
    /// The step in English.
    pub text: String,
}

/// The techniques, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    /// Where a card lets someone stand.
    Places,
    /// Cards that cannot all hold.
    Clash,
    /// The only name in every clash.
    Verdict,
}

impl Technique {
    /// The name used in steps and grades.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Places => "places",
            Self::Clash => "clash",
            Self::Verdict => "verdict",
        }
    }
}
