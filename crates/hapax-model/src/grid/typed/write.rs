//! From a grid to text that reads back as the same puzzle.

use std::fmt::Write;

use super::clue::keywords;
use super::names::Names;
use super::read::read_clue;
use super::tokens::{is_invisible, key, keys, quote, tidy};
use crate::grid::{Grid, Item, Rule};
use crate::text;

impl Grid {
    /// The grid as a person would type it: its title, notes, categories and the logic of its clues.
    pub fn to_text(&self) -> String {
        let prose = |text: &str| text::printable(&tidy(text)).into_owned();
        let mut lines: Vec<_> =
            self.title.iter().map(|title| format!("# {}", prose(title))).collect();
        lines.extend(self.notes.iter().map(|note| format!("> {}", prose(note))));
        for category in &self.categories {
            let alike =
                |value: &str| category.values.iter().filter(|v| key(v) == key(value)).count();
            let values: Vec<_> = (category.values.iter())
                .map(|value| if alike(value) > 1 { quote(value) } else { spell(value) })
                .collect();
            let ordered = if category.ordered { " (ordered)" } else { "" };
            lines.push(format!("{}{ordered}: {}", heading(&category.name), values.join(", ")));
        }
        let mut text = lines.join("\n") + "\n\n";
        let names = Names::new(&self.categories);
        for (number, clue) in (1..).zip(&self.clues) {
            let [plain, guarded] = [false, true].map(|guarded| Writer { grid: self, guarded });
            let mut line = format!("{number}. {}", plain.clue(&clue.rule));
            if !read_clue(self, &line, &names).is_ok_and(|read| read == clue.rule) {
                line = format!("{number}. {}", guarded.clue(&clue.rule));
            }
            writeln!(text, "{line}").expect("a string takes any text");
        }
        text
    }
}

/// The name bare if nothing in it could be taken for part of the grammar, or else in quotes.
fn spell(name: &str) -> String {
    let harmless = |c: char| !(c.is_control() || is_invisible(c) || ",:;\"\\()".contains(c));
    let bare = name == tidy(name)
        && name.chars().all(harmless)
        && !name.ends_with(['.', '!'])
        && keys(name).iter().all(|word| {
            !word.starts_with('\'')
                && keywords().all(|keyword| keyword != word.trim_end_matches('.'))
        });
    if bare { name.to_owned() } else { quote(name) }
}

/// A category's name starts its line, where it must not look like a bullet, a number or a comment.
fn heading(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) && !name.contains(['.', '?']) {
        spell(name)
    } else {
        quote(name)
    }
}

struct Writer<'a> {
    grid: &'a Grid,
    /// Quote every name, and give every value its category.
    guarded: bool,
}

impl Writer<'_> {
    fn clue(&self, rule: &Rule) -> String {
        let items: Vec<_> = rule.items().into_iter().map(|item| self.item(item)).collect();
        let (a, b, last) = (&items[0], &items[1], &items[items.len() - 1]);
        let mut words = match rule {
            Rule::Is { .. } => format!("{a} is {b}"),
            Rule::IsNot { .. } => format!("{a} is not {b}"),
            Rule::Either { .. } => format!("{a} is either {b} or {last}"),
            Rule::Neither { .. } => format!("{a} is neither {b} nor {last}"),
            Rule::Before { .. } => format!("{a} is before {b}"),
            Rule::Offset { steps, .. } => format!("{a} is {steps} after {b}"),
            Rule::NextTo { .. } => format!("{a} is next to {b}"),
            Rule::Apart { steps, .. } => format!("{a} is {steps} apart from {b}"),
            Rule::Between { .. } => format!("{a} is between {b} and {last}"),
            Rule::Pairs { .. } => format!("{a} and {b} are {} and {last} in some order", items[2]),
            Rule::AllDifferent { .. } => format!("{} are all different", text::list(&items, "and")),
        };
        let several = self.grid.categories.iter().filter(|category| category.ordered).count() > 1;
        if let Some(order) = rule.order().filter(|_| several) {
            words =
                format!("{words} in {}", self.name(&self.grid.categories[usize::from(order)].name));
        }
        words
    }

    fn item(&self, item: Item) -> String {
        let value = self.grid.value(item);
        let values = self.grid.categories.iter().flat_map(|category| &category.values);
        if self.guarded || values.filter(|other| key(other) == key(value)).count() > 1 {
            let category = &self.grid.categories[usize::from(item.category)].name;
            return format!("{}:{}", self.name(category), self.name(value));
        }
        self.name(value)
    }

    fn name(&self, name: &str) -> String {
        if self.guarded { quote(name) } else { spell(name) }
    }
}
