//! The steps of a worked web or bridges board.

use serde::{Deserialize, Serialize};

use super::Line;

/// How many threads or bridges a line holds; 0 is a cross.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mark {
    /// The line.
    pub line: Line,
    /// Threads on a web, bridges on a bridges board.
    #[serde(alias = "bridges")]
    pub threads: u8,
}

/// What is known of a line that is not settled yet. Only bridges need this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Bound {
    /// The line.
    pub line: Line,
    /// It holds this many or more.
    pub at_least: u8,
    /// It holds this many or fewer.
    pub at_most: u8,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Step {
    /// The rule it uses.
    pub technique: Technique,
    /// The knots or islands it looks at.
    pub knots: Vec<[usize; 2]>,
    /// The lines it settles.
    pub marks: Vec<Mark>,
    /// The lines it narrows without settling.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bounds: Vec<Bound>,
    /// What a try or a search supposes, and so rules out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suppose: Option<Mark>,
    /// The steps from that supposition to the break. The last is the break, and marks nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<Step>,
    /// The step in English.
    pub text: String,
}

/// The techniques, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    /// A knot needs all that its open lines can give.
    Fill,
    /// A knot has its number.
    Full,
    /// A bridge lies across the line.
    Crossing,
    /// All must be joined in one piece.
    OneWeb,
    /// A supposition leads to a break within five rounds.
    Try,
    /// Past the player's rules, every other way fails.
    Search,
}

impl Technique {
    /// The name used in steps and grades.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Fill => "fill",
            Self::Full => "full",
            Self::Crossing => "crossing",
            Self::OneWeb => "one_web",
            Self::Try => "try",
            Self::Search => "search",
        }
    }
}
