//! How hard a puzzle is.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Deserializer, Serialize};

/// A score in tenths, so that no decision rests on floating point. In JSON, `Score(615)` is 61.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "f64", into = "f64")]
pub struct Score(pub u32);

impl From<f64> for Score {
    fn from(score: f64) -> Self {
        Self((score * 10.0).round() as u32)
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> Self {
        Self::from(score.0) / 10.0
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A coarse label for a grid of any size or origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Band {
    Easy,
    Medium,
    Hard,
    Expert,
}

/// What solving a puzzle by hand takes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Grade {
    /// The hardest technique needed.
    pub hardest: Cow<'static, str>,
    /// Steps for each technique, not counting those inside a supposition.
    pub counts: BTreeMap<Cow<'static, str>, u32>,
    /// Higher is harder, within one kind.
    pub score: Score,
    /// Grid: the number of clues.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clues: Option<u32>,
    /// Grid: a proven lower bound on the clues that its size needs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue_floor: Option<u32>,
    /// Grid: the longest run of steps that each rest on the last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<u32>,
    /// Grid: a coarse label.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub band: Option<Band>,
    /// Liar: the fewest other cards that cannot hold together with the liar's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witnesses: Option<u32>,
    /// Path: the furthest that a wrong move runs before it fails, in squares.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look_ahead: Option<u32>,
    /// Web and bridges: the shortest try that mends the board; 0 for none, null if 5 is too few.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub rounds: Option<Option<u32>>,
}

impl Grade {
    /// The grade of a solution with these step counts, listed easiest technique first.
    pub fn new(counts: impl IntoIterator<Item = (&'static str, u32)>, score: Score) -> Self {
        let mut grade = Self { score, ..Self::default() };
        for (technique, steps) in counts {
            if steps > 0 || grade.hardest.is_empty() {
                grade.hardest = technique.into();
            }
            if steps > 0 {
                grade.counts.insert(technique.into(), steps);
            }
        }
        grade
    }

    /// How many steps use this technique.
    pub fn count(&self, technique: &str) -> u32 {
        self.counts.get(technique).copied().unwrap_or(0)
    }
}

/// Keeps `null` apart from a missing field.
fn present<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Option<u32>>, D::Error> {
    Option::deserialize(from).map(Some)
}
