//! The liar: one false card in a room of sight lines.
//!
//! In a made case the puzzle's `display` has `title` and `story`, a thing's has `icon`, and a
//! person's has `icon` and `text`, their card in English.

mod step;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Digest, Invalid, Look, Rules, Square};
pub use step::{Mark, Places, Sight, Step, Technique};

/// A room seen from above, and a card from everyone in it. Exactly one card is false.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Liar {
    /// The room's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    /// The name of the room's shape.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<String>,
    /// `.` is floor, `#` is wall and a letter is a thing.
    pub rows: Vec<String>,
    /// What each letter stands for.
    pub things: BTreeMap<char, Thing>,
    /// Everyone in the room.
    pub people: Vec<Person>,
    /// Whatever changes no logic.
    #[serde(default, skip_serializing_if = "Look::is_empty")]
    pub display: Look,
}

/// How tall a person or a thing is.
#[derive(Copy, Eq, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Height {
    /// A grown-up, or a thing that stops every view.
    Tall,
    /// A child, a pet, or a thing that tall people see over.
    Low,
}

/// A piece of furniture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Thing {
    /// What cards call it.
    pub name: String,
    /// How tall it is.
    pub height: Height,
    /// Whatever changes no logic.
    #[serde(default, skip_serializing_if = "Look::is_empty")]
    pub display: Look,
}

/// Someone in the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Person {
    /// Their name.
    pub name: String,
    /// How tall they are.
    pub height: Height,
    /// Where they are shown standing; without it they are hidden.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Square>,
    /// One to three claims.
    pub card: Vec<Claim>,
    /// Whatever changes no logic.
    #[serde(default, skip_serializing_if = "Look::is_empty")]
    pub display: Look,
}

/// "I saw" or "I did not see" one thing or one person.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Whether they say they saw it.
    pub saw: bool,
    /// The thing's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thing: Option<String>,
    /// The person's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<String>,
}

impl Rules for Liar {
    type Answer = String;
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
