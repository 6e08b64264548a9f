//! The spider's web.

use serde::{Deserialize, Serialize};

use crate::knots::{self, Knot, Line, Mark, Step};
use crate::{Digest, Invalid, Look, Rules, Square, refuse, text};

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

impl Web {
    /// The rules, for a player.
    pub const RULES: &str = "Spin threads along the lines between neighbouring knots, round a ring \
        or along a spoke. A line holds one thread or none. Each knot gets as many threads as its \
        number, and a ? hides the number. All the knots must be joined in one web.";

    /// With fewer spokes, a ring would join the same two knots twice.
    pub const FEWEST_SPOKES: usize = 3;

    /// How many knots each ring has.
    pub fn spokes(&self) -> usize {
        self.rings.first().map_or(0, String::len)
    }

    /// The knots, ring by ring from the innermost.
    pub fn knots(&self) -> Vec<Knot> {
        knots::knots_in(&self.rings)
    }

    /// Every line that can hold a thread, sorted.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for Knot { at, .. } in self.knots() {
            let next = Square::new(at.row, (at.column + 1) % self.spokes());
            lines.push(knots::line_between(at, next));
            if at.row + 1 < self.rings.len() {
                lines.push([at.row, at.column, at.row + 1, at.column]);
            }
        }
        lines.sort_unstable();
        lines
    }
}

impl Rules for Web {
    type Answer = Vec<Line>;
    type Step = Step;
    type Mark = Mark;

    fn validate(&self) -> Result<(), Invalid> {
        knots::validate_rectangle(&self.rings, "ring", "knot")?;
        if let Some((at, symbol)) = knots::first_stray(&self.rings, "1234?") {
            let ring = at.row + 1;
            refuse!(
                "knot {at}, on ring {ring}, is {symbol:?}; a knot is a number from 1 to 4, or ?"
            );
        }
        if self.spokes() < Self::FEWEST_SPOKES {
            let spokes = text::counted(self.spokes(), "spoke");
            refuse!("the web has {spokes}; it needs at least {}", Self::FEWEST_SPOKES);
        }
        Ok(())
    }

    fn read_answer(&self, value: &serde_json::Value) -> Result<Self::Answer, Invalid> {
        knots::read_entries(value, "[ring, spoke, ring, spoke]")
    }

    fn write_logic(&self, digest: &mut Digest) {
        knots::write_rows(&self.rings, digest);
    }

    /// A web turned inside out is the same puzzle too.
    fn write_shape(&self, digest: &mut Digest) {
        let rings = self.rings.iter().map(|ring| ring.clone().into_bytes()).collect();
        let turns = knots::reflections(rings).into_iter().flat_map(|mut rings| {
            (0..self.spokes()).map(move |_| {
                rings.iter_mut().for_each(|ring| ring.rotate_left(1));
                rings.clone()
            })
        });
        knots::write_rows(&turns.min().unwrap_or_default(), digest);
    }

    fn question(&self) -> String {
        format!(
            "Mend a spider's web of {} and {} spokes. There is a knot wherever a ring meets a \
             spoke. {}\n\n\
             Each row below is a ring, innermost first, with one knot for each spoke. A ring is \
             closed: its last knot is a neighbour of its first.\n\n{}\n\n\
             Answer with a JSON list of the threads, each as [ring, spoke, ring, spoke]. Count \
             rings and spokes from 0, put the smaller end first, and sort the list.",
            text::counted(self.rings.len(), "ring"),
            self.spokes(),
            Self::RULES,
            self.rings.join("\n"),
        )
    }
}
