//! A grid's JSON form, in which clues name their items.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::{Category, Clue, ClueType, Grid, Item, Rule};
use crate::{Invalid, Look, limits, refuse, text};

/// A logic grid: each person has one value of every category, and no value is shared.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a grid")]
pub(super) struct Written {
    title: Option<String>,
    scene: Option<String>,
    #[serde(default)]
    notes: Vec<String>,
    categories: Vec<Category>,
    clues: Vec<WrittenClue>,
    #[serde(default)]
    display: Look,
}

/// A clue. Its type says which of the other fields it has. An item is `Category:value`.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Clue"))]
#[serde(deny_unknown_fields, expecting = "a clue")]
struct WrittenClue {
    r#type: ClueType,
    a: Option<String>,
    b: Option<String>,
    options: Option<Vec<String>>,
    ends: Option<Vec<String>>,
    left: Option<Vec<String>>,
    right: Option<Vec<String>>,
    items: Option<Vec<String>>,
    r#in: Option<String>,
    steps: Option<i64>,
    text: Option<String>,
    #[serde(default)]
    display: Look,
}

impl TryFrom<Written> for Grid {
    type Error = Invalid;

    fn try_from(written: Written) -> Result<Self, Invalid> {
        let Written { title, scene, notes, categories, clues, display } = written;
        let mut grid = Self { title, scene, notes, categories, clues: Vec::new(), display };
        // A fault in the categories is the cause of any in the clues, so it is named first.
        grid.validate_categories()?;
        if clues.len() > limits::GRID_CLUES {
            refuse!("the grid has {} clues; the limit is {}", clues.len(), limits::GRID_CLUES);
        }
        let read = |(index, clue): (usize, WrittenClue)| {
            clue.read(&grid.categories).map_err(|e| e.within(format_args!("clue {}", index + 1)))
        };
        grid.clues = clues.into_iter().enumerate().map(read).collect::<Result<_, _>>()?;
        Ok(grid)
    }
}

impl WrittenClue {
    fn read(mut self, categories: &[Category]) -> Result<Clue, Invalid> {
        let rule = self.take_rule(categories)?;
        let left_over = [
            ("a", self.a.is_some()),
            ("b", self.b.is_some()),
            ("options", self.options.is_some()),
            ("ends", self.ends.is_some()),
            ("left", self.left.is_some()),
            ("right", self.right.is_some()),
            ("items", self.items.is_some()),
            ("in", self.r#in.is_some()),
            ("steps", self.steps.is_some()),
        ];
        if let Some((field, _)) = left_over.iter().find(|(_, present)| *present) {
            refuse!("a clue of this type has no field \"{field}\"");
        }
        Ok(Clue { rule, text: self.text, display: self.display })
    }

    /// Takes the fields that the clue's type uses, leaving any others to be refused.
    fn take_rule(&mut self, categories: &[Category]) -> Result<Rule, Invalid> {
        let many = |field, names: &mut Option<Vec<String>>| -> Result<Vec<Item>, Invalid> {
            take(field, names)?.iter().map(|name| find_item(categories, name)).collect()
        };
        let two = |field, names: &mut Option<Vec<String>>| -> Result<[Item; 2], Invalid> {
            match many(field, names)?[..] {
                [first, second] => Ok([first, second]),
                ref items => refuse!("\"{field}\" must name two items, not {}", items.len()),
            }
        };
        let mut a = || find_item(categories, &take("a", &mut self.a)?);
        let mut b = || find_item(categories, &take("b", &mut self.b)?);
        let mut order = || find_category(categories, &take("in", &mut self.r#in)?);
        let mut steps = || -> Result<u8, Invalid> {
            let steps = take("steps", &mut self.steps)?;
            match u8::try_from(steps) {
                Ok(steps) if steps > 0 => Ok(steps),
                _ if steps < 1 => refuse!("\"steps\" must be 1 or more, not {steps}"),
                _ => refuse!("\"steps\" counts places in the order, and {steps} is too many"),
            }
        };
        Ok(match self.r#type {
            ClueType::Is => Rule::Is { a: a()?, b: b()? },
            ClueType::IsNot => Rule::IsNot { a: a()?, b: b()? },
            ClueType::Either => {
                Rule::Either { a: a()?, options: two("options", &mut self.options)? }
            }
            ClueType::Neither => {
                Rule::Neither { a: a()?, options: two("options", &mut self.options)? }
            }
            ClueType::Before => Rule::Before { a: a()?, b: b()?, order: order()? },
            ClueType::Offset => Rule::Offset { a: a()?, b: b()?, order: order()?, steps: steps()? },
            ClueType::NextTo => Rule::NextTo { a: a()?, b: b()?, order: order()? },
            ClueType::Apart => Rule::Apart { a: a()?, b: b()?, order: order()?, steps: steps()? },
            ClueType::Between => {
                Rule::Between { a: a()?, ends: two("ends", &mut self.ends)?, order: order()? }
            }
            ClueType::Pairs => Rule::Pairs {
                left: two("left", &mut self.left)?,
                right: two("right", &mut self.right)?,
            },
            ClueType::AllDifferent => Rule::AllDifferent { items: many("items", &mut self.items)? },
        })
    }
}

fn take<T>(field: &str, slot: &mut Option<T>) -> Result<T, Invalid> {
    slot.take().ok_or_else(|| Invalid::new(format!("the field \"{field}\" is missing")))
}

fn find_category(categories: &[Category], name: &str) -> Result<u8, Invalid> {
    let names = || categories.iter().map(|category| category.name.as_str());
    let index = names().position(|known| known == name);
    index.map(|index| index as u8).ok_or_else(|| text::unknown("category", name, names()))
}

pub(super) fn find_item(categories: &[Category], name: &str) -> Result<Item, Invalid> {
    let exact = name.split_once(':').and_then(|(category, value)| {
        let category = categories.iter().position(|known| known.name == category)?;
        let value = categories[category].values.iter().position(|known| known == value)?;
        Some(Item { category: category as u8, value: value as u8 })
    });
    exact.ok_or_else(|| unknown_item(categories, name))
}

fn unknown_item(categories: &[Category], name: &str) -> Invalid {
    let (typed_category, typed_value) = name.split_once(':').unwrap_or(("", name));
    let nearest_in = |category: &Category| {
        let value = text::nearest(typed_value, category.values.iter().map(String::as_str))?;
        Some(format!("{}:{value}", category.name))
    };
    let named = text::nearest(typed_category, categories.iter().map(|c| c.name.as_str()));
    let named = categories.iter().find(|category| Some(category.name.as_str()) == named);
    let holder = categories.iter().find(|c| c.values.iter().any(|value| value == typed_value));
    let guess = named.into_iter().chain(holder).chain(categories).find_map(nearest_in);
    let help = match (guess, named) {
        (Some(guess), _) => format!("did you mean \"{guess}\"?"),
        (None, Some(named)) => format!("{} has {}", named.name, text::list(&named.values, "and")),
        (None, None) => "an item is written Category:value".to_owned(),
    };
    Invalid::new(format!("unknown item \"{}\"; {help}", text::shorten(name, 60)))
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(None)?;
        for (field, text) in [("title", &self.title), ("scene", &self.scene)] {
            if let Some(text) = text {
                map.serialize_entry(field, text)?;
            }
        }
        if !self.notes.is_empty() {
            map.serialize_entry("notes", &self.notes)?;
        }
        map.serialize_entry("categories", &self.categories)?;
        let clues: Vec<_> = self.clues.iter().map(|clue| Named(self, clue)).collect();
        map.serialize_entry("clues", &clues)?;
        if !self.display.is_empty() {
            map.serialize_entry("display", &self.display)?;
        }
        map.end()
    }
}

/// A part of a grid, beside the grid that has the names for it.
struct Named<'a, T>(&'a Grid, T);

impl Serialize for Named<'_, Item> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.0.name(self.1))
    }
}

impl Serialize for Named<'_, &[Item]> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.1.iter().map(|&item| Named(self.0, item)))
    }
}

impl Serialize for Named<'_, &Clue> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self(grid, Clue { rule, text, display }) = *self;
        let mut map = to.serialize_map(None)?;
        map.serialize_entry("type", &rule.clue_type())?;
        match rule {
            Rule::Is { a, b }
            | Rule::IsNot { a, b }
            | Rule::Before { a, b, .. }
            | Rule::Offset { a, b, .. }
            | Rule::NextTo { a, b, .. }
            | Rule::Apart { a, b, .. } => {
                map.serialize_entry("a", &Named(grid, *a))?;
                map.serialize_entry("b", &Named(grid, *b))?;
            }
            Rule::Either { a, options } | Rule::Neither { a, options } => {
                map.serialize_entry("a", &Named(grid, *a))?;
                map.serialize_entry("options", &Named(grid, &options[..]))?;
            }
            Rule::Between { a, ends, .. } => {
                map.serialize_entry("a", &Named(grid, *a))?;
                map.serialize_entry("ends", &Named(grid, &ends[..]))?;
            }
            Rule::Pairs { left, right } => {
                map.serialize_entry("left", &Named(grid, &left[..]))?;
                map.serialize_entry("right", &Named(grid, &right[..]))?;
            }
            Rule::AllDifferent { items } => {
                map.serialize_entry("items", &Named(grid, &items[..]))?
            }
        }
        if let Some(order) = rule.order() {
            map.serialize_entry("in", &grid.categories[usize::from(order)].name)?;
        }
        if let Rule::Offset { steps, .. } | Rule::Apart { steps, .. } = rule {
            map.serialize_entry("steps", steps)?;
        }
        if let Some(text) = text {
            map.serialize_entry("text", text)?;
        }
        if !display.is_empty() {
            map.serialize_entry("display", display)?;
        }
        map.end()
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Grid {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Grid".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Written::json_schema(generator)
    }
}
