//! The logic grid.
//!
//! A made grid's `display` has `story`, its opening. A category's has `icons`, a name for each
//! value. A clue's has `items`: `{"item", "start", "end"}` for each item named in its `text`,
//! counted in characters.

mod answer;
mod identity;
mod question;
mod step;
pub(crate) mod typed;
mod validate;
mod wire;

use serde::{Deserialize, Serialize};

use crate::{Digest, Invalid, Look, Rules};
pub use step::{Mark, Step, Technique};

/// One row for each value of the first category, with that person's value in every category.
pub type Table = Vec<Vec<String>>;

/// A logic grid: each person has one value of every category, and no value is shared.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "wire::Written")]
pub struct Grid {
    /// The puzzle's title.
    pub title: Option<String>,
    /// The scene that worded it.
    pub scene: Option<String>,
    /// What a player cannot assume, such as which way seats are numbered.
    pub notes: Vec<String>,
    /// The categories; the first is the anchor.
    pub categories: Vec<Category>,
    /// The clues.
    pub clues: Vec<Clue>,
    /// Whatever changes no logic.
    pub display: Look,
}

/// One thing that the people differ in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Category {
    /// Its name.
    pub name: String,
    /// One value for each person.
    pub values: Vec<String>,
    /// Whether the values have an order that clues may use.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ordered: bool,
    /// Whatever changes no logic.
    #[serde(default, skip_serializing_if = "Look::is_empty")]
    pub display: Look,
}

/// One value of one category, by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item {
    /// The category's index.
    pub category: u8,
    /// The value's index in it.
    pub value: u8,
}

/// A clue: a rule, and the sentence that says it.
#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    /// What must hold.
    pub rule: Rule,
    /// The clue in English.
    pub text: Option<String>,
    /// Whatever changes no logic.
    pub display: Look,
}

impl From<Rule> for Clue {
    fn from(rule: Rule) -> Self {
        Self { rule, text: None, display: Look::new() }
    }
}

/// What a clue says. `order` is the index of an ordered category, `in` in JSON.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rule {
    /// a and b are one person.
    Is { a: Item, b: Item },
    /// a and b are different people.
    IsNot { a: Item, b: Item },
    /// a is exactly one of the two options, which are different people.
    Either { a: Item, options: [Item; 2] },
    /// a is none of the two options.
    Neither { a: Item, options: [Item; 2] },
    /// a is earlier than b, by any distance.
    Before { a: Item, b: Item, order: u8 },
    /// a is exactly `steps` places after b.
    Offset { a: Item, b: Item, order: u8, steps: u8 },
    /// Their places differ by one.
    NextTo { a: Item, b: Item, order: u8 },
    /// Their places differ by `steps`, either way.
    Apart { a: Item, b: Item, order: u8, steps: u8 },
    /// a is strictly between the ends, in either order, at any distance.
    Between { a: Item, ends: [Item; 2], order: u8 },
    /// The left two are different people, and are the right two in some order.
    Pairs { left: [Item; 2], right: [Item; 2] },
    /// No two are one person.
    AllDifferent { items: Vec<Item> },
}

/// The eleven types of clue, as `type` names them in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum ClueType {
    Is,
    IsNot,
    Either,
    Neither,
    Before,
    Offset,
    NextTo,
    Apart,
    Between,
    Pairs,
    AllDifferent,
}

impl ClueType {
    /// Every type.
    pub const ALL: [Self; 11] = [
        Self::Is,
        Self::IsNot,
        Self::Either,
        Self::Neither,
        Self::Before,
        Self::Offset,
        Self::NextTo,
        Self::Apart,
        Self::Between,
        Self::Pairs,
        Self::AllDifferent,
    ];
}

impl Rule {
    /// Which type of clue it is.
    pub fn clue_type(&self) -> ClueType {
        match self {
            Self::Is { .. } => ClueType::Is,
            Self::IsNot { .. } => ClueType::IsNot,
            Self::Either { .. } => ClueType::Either,
            Self::Neither { .. } => ClueType::Neither,
            Self::Before { .. } => ClueType::Before,
            Self::Offset { .. } => ClueType::Offset,
            Self::NextTo { .. } => ClueType::NextTo,
            Self::Apart { .. } => ClueType::Apart,
            Self::Between { .. } => ClueType::Between,
            Self::Pairs { .. } => ClueType::Pairs,
            Self::AllDifferent { .. } => ClueType::AllDifferent,
        }
    }

    /// The items it names, in the order of its fields.
    pub fn items(&self) -> Vec<Item> {
        match *self {
            Self::Is { a, b }
            | Self::IsNot { a, b }
            | Self::Before { a, b, .. }
            | Self::Offset { a, b, .. }
            | Self::NextTo { a, b, .. }
            | Self::Apart { a, b, .. } => vec![a, b],
            Self::Either { a, options: [b, c] }
            | Self::Neither { a, options: [b, c] }
            | Self::Between { a, ends: [b, c], .. } => vec![a, b, c],
            Self::Pairs { left: [a, b], right: [c, d] } => vec![a, b, c, d],
            Self::AllDifferent { ref items } => items.clone(),
        }
    }

    /// The ordered category it compares in, if it does.
    pub fn order(&self) -> Option<u8> {
        match *self {
            Self::Before { order, .. }
            | Self::Offset { order, .. }
            | Self::NextTo { order, .. }
            | Self::Apart { order, .. }
            | Self::Between { order, .. } => Some(order),
            _ => None,
        }
    }
}

impl Grid {
    /// Checks the categories alone, limits included; readers call it before they read any clue.
    fn validate_categories(&self) -> Result<(), Invalid> {
        validate::categories(&self.categories)
    }

    /// How many people there are.
    pub fn people(&self) -> usize {
        self.categories.first().map_or(0, |anchor| anchor.values.len())
    }

    /// A category's items, in order.
    pub fn items_of(&self, category: usize) -> impl Iterator<Item = Item> + Clone + use<> {
        (0..self.people() as u8).map(move |value| Item { category: category as u8, value })
    }

    /// Every item, category by category.
    pub fn items(&self) -> impl Iterator<Item = Item> + Clone {
        (0..self.categories.len()).flat_map(|category| self.items_of(category))
    }

    /// An item's value.
    pub fn value(&self, item: Item) -> &str {
        &self.categories[usize::from(item.category)].values[usize::from(item.value)]
    }

    /// An item as JSON names it: `Category:value`.
    pub fn name(&self, item: Item) -> String {
        [&self.categories[usize::from(item.category)].name, self.value(item)].join(":")
    }

    /// The item that `Category:value` names.
    pub fn item(&self, name: &str) -> Result<Item, Invalid> {
        wire::find_item(&self.categories, name)
    }
}

impl Rules for Grid {
    type Answer = Table;
    type Step = Step;
    type Mark = Mark;

    fn validate(&self) -> Result<(), Invalid> {
        self.validate_categories()?;
        validate::clues(self)
    }

    fn read_answer(&self, value: &serde_json::Value) -> Result<Self::Answer, Invalid> {
        answer::read(self, value)
    }

    fn write_logic(&self, digest: &mut Digest) {
        identity::write_logic(self, digest);
    }

    fn write_shape(&self, digest: &mut Digest) {
        identity::write_shape(self, digest);
    }

    fn question(&self) -> String {
        question::ask(self)
    }
}
