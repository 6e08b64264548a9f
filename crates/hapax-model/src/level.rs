//! The seven levels.

use serde::{Deserialize, Serialize};

use crate::Invalid;

/// How hard a made puzzle is, Monday to Sunday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Monday.
    Gentle,
    /// Tuesday.
    Easy,
    /// Wednesday.
    Steady,
    /// Thursday.
    Tricky,
    /// Friday.
    Tough,
    /// Saturday.
    Hard,
    /// Sunday.
    Fiendish,
    /// The first sound puzzle, however hard.
    Any,
}

impl Level {
    /// The seven levels, easiest first.
    pub const WEEK: [Self; 7] = [
        Self::Gentle,
        Self::Easy,
        Self::Steady,
        Self::Tricky,
        Self::Tough,
        Self::Hard,
        Self::Fiendish,
    ];

    /// The name used in JSON and on the command line.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Easy => "easy",
            Self::Steady => "steady",
            Self::Tricky => "tricky",
            Self::Tough => "tough",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
            Self::Any => "any",
        }
    }
}

impl std::fmt::Display for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.as_str())
    }
}

impl std::str::FromStr for Level {
    type Err = Invalid;

    fn from_str(name: &str) -> Result<Self, Invalid> {
        crate::text::choose("level", name, &[&Self::WEEK[..], &[Self::Any]].concat(), Self::as_str)
    }
}
