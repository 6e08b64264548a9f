//! The path: one route through every square.
//!
//! A made yard's `display` has `obstacles`: `{"at", "look"}` for each one, where the look is
//! `bush`, `flower_bed` or `birdbath`.

mod step;

use serde::{Deserialize, Serialize};

use crate::{Digest, Invalid, Look, Rules, Square};
pub use step::{Step, Technique, WrongMove};

/// The squares in the order they are walked.
pub type Route = Vec<Square>;

/// A yard to walk from `S` to `E`, through every open square once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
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

impl Rules for Yard {
    type Answer = Route;
    type Step = Step;
    type Mark = Square;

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
