//! How obstacles look. A yard's `display` has `obstacles`, with `{"at", "look"}` for each one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Yard;
use crate::Square;

/// What stands on a blocked square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    /// A bush, which is also the look of an obstacle that has no other.
    #[default]
    Bush,
    /// A flower bed.
    FlowerBed,
    /// A birdbath.
    Birdbath,
}

#[derive(Serialize, Deserialize)]
struct Placed {
    at: Square,
    look: Obstacle,
}

impl Yard {
    /// Every obstacle and its look, row by row. Whatever else is in `display` is passed over.
    pub fn obstacles(&self) -> impl Iterator<Item = (Square, Obstacle)> {
        let listed = self.display.get("obstacles").and_then(|list| list.as_array());
        let placed = listed.into_iter().flatten().filter_map(|one| Placed::deserialize(one).ok());
        let looks: BTreeMap<_, _> = placed.map(|Placed { at, look }| (at, look)).collect();
        self.find(b'#').map(move |at| (at, looks.get(&at).copied().unwrap_or_default()))
    }

    /// Records the obstacles' looks in `display`.
    pub fn set_obstacles(&mut self, looks: impl IntoIterator<Item = (Square, Obstacle)>) {
        let placed: Vec<_> = looks.into_iter().map(|(at, look)| Placed { at, look }).collect();
        if !placed.is_empty() {
            self.display.insert("obstacles".into(), json!(placed));
        }
    }
}
