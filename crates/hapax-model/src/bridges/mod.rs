//! Bridges, or Hashiwokakero.

use serde::{Deserialize, Serialize};

use crate::knots::{Mark, Step};
use crate::{Digest, Invalid, Look, Rules};

/// `[row, column, row, column, bridges]`, smaller end first.
pub type Span = [usize; 5];

/// Islands to join: each gets its number of bridges, none cross, and all are joined in one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Bridges {
    /// `.` is water; a digit or `?` is an island.
    pub rows: Vec<String>,
    /// Whatever changes no logic.
    #[serde(default, skip_serializing_if = "Look::is_empty")]
    pub display: Look,
}

impl Bridges {
    /// Reads a Tatham game ID.
    pub fn from_tatham(id: &str) -> Result<Self, Invalid> {
        Err(Invalid::new(id)) // PLACEHOLDER
    }

    /// Reads a puzz.link URL.
    pub fn from_puzzlink(url: &str) -> Result<Self, Invalid> {
        Err(Invalid::new(url)) // PLACEHOLDER
    }

    /// The board as a Tatham game ID, which has no `?`.
    pub fn to_tatham(&self) -> Result<String, Invalid> {
        Err(Invalid::new("PLACEHOLDER"))
    }

    /// The board as a puzz.link URL.
    pub fn to_puzzlink(&self) -> String {
        String::new() // PLACEHOLDER
    }
}

impl Rules for Bridges {
    type Answer = Vec<Span>;
    type Step = Step;
    type Mark = Mark;

    fn validate(&self) -> Result<(), Invalid> {
        Ok(()) // PLACEHOLDER
    }

    fn read_answer(&self, value: &serde_json::Value) -> Result<Self::Answer, Invalid> {
        Deserialize::deserialize(value).map_err(|e| Invalid::new(e.to_string())) // PLACEHOLDER
    }

    fn write_logic(&self, digest: &mut Digest) {
        digest.bytes(format!("{self:?}")); // PLACEHOLDER
    }

    fn write_shape(&self, digest: &mut Digest) {
        self.write_logic(digest); // PLACEHOLDER
    }

    fn question(&self) -> String {
        String::new() // PLACEHOLDER
    }
}
