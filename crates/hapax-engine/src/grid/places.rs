//! What an ordered clue allows, on sets of places.

use hapax_model::grid::{Item, Rule};

use super::frame::Values;

/// An ordered clue, ready to be read against the places that its items have left.
#[derive(Clone, Copy)]
pub(super) struct Comparison {
    /// The ordered category.
    pub order: u8,
    relation: Relation,
    items: [Item; 3],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Relation {
    Before,
    After(u8),
    Apart(u8),
    Between,
}

impl Comparison {
    #[inline]
    pub fn of(rule: &Rule) -> Option<Self> {
        let (order, relation, items) = match *rule {
            Rule::Before { a, b, order } => (order, Relation::Before, [a, b, b]),
            Rule::Offset { a, b, order, steps } => (order, Relation::After(steps), [a, b, b]),
            Rule::NextTo { a, b, order } => (order, Relation::Apart(1), [a, b, b]),
            Rule::Apart { a, b, order, steps } => (order, Relation::Apart(steps), [a, b, b]),
            Rule::Between { a, ends: [b, c], order } => (order, Relation::Between, [a, b, c]),
            _ => return None,
        };
        Some(Self { order, relation, items })
    }

    pub fn items(&self) -> &[Item] {
        &self.items[..if self.relation == Relation::Between { 3 } else { 2 }]
    }

    /// Each item's places, in the form that [`Self::fitting`] takes.
    #[inline]
    pub fn places(&self, of: impl Fn(Item) -> Values) -> [Values; 3] {
        [of(self.items[0]), of(self.items[1]), of(self.items[2])]
    }

    /// For each item, the places that fit some places of the others.
    #[inline]
    pub fn fitting(&self, [a, b, c]: [Values; 3]) -> [Values; 3] {
        match self.relation {
            Relation::Before => [before(b), after(a), 0],
            Relation::After(steps) => [b << steps, a >> steps, 0],
            Relation::Apart(steps) => [b << steps | b >> steps, a << steps | a >> steps, 0],
            Relation::Between => {
                let beyond = |end| before(a & before(end)) | after(a & after(end));
                [after(b) & before(c) | after(c) & before(b), beyond(c), beyond(b)]
            }
        }
    }
}

/// The places before the last of these.
fn before(places: Values) -> Values {
    (1 << (places | 1).ilog2()) - 1
}

/// The places after the first of these.
fn after(places: Values) -> Values {
    !(places ^ places.wrapping_sub(1))
}
