//! The spider's web.

use serde::{Deserialize, Serialize};

use crate::knots::{Line, Mark, Step};
use crate::{Digest, Invalid, Look, Rules};

/// A web to mend: each knot gets its number of threads, and all are joined in one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Web {
    /// One string for each ring, innermost first, with a digit or `?` for each spoke.
    pub rings: Vec<String>,
    /// Whatever changes no logic.
    #[serde(default, skip_serializing_if = "Look::is_empty")]
    pub display: Look,
}

impl Rules for Web {
    type Answer = Vec<Line>;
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
