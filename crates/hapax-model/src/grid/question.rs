//! A grid as a question that stands alone.

use super::{Grid, Item, Rule};
use crate::text;

pub(super) fn ask(grid: &Grid) -> String {
    let mut lines: Vec<String> = grid.title.iter().cloned().collect();
    lines.extend(grid.display.get("story").and_then(|story| story.as_str()).map(str::to_owned));
    lines.push(format!(
        "This is a logic grid puzzle about {} people. Each has exactly one value of every \
         category, and no two share a value.",
        grid.people()
    ));
    lines.push("\nCategories:".to_owned());
    for category in &grid.categories {
        let order = if category.ordered { " (in order, first to last)" } else { "" };
        let values: Vec<_> = category.values.iter().map(|value| quoted(value)).collect();
        lines.push(format!("- {}{order}: {}", category.name, values.join(", ")));
    }
    if !grid.notes.is_empty() {
        lines.push("\nNotes:".to_owned());
        lines.extend(grid.notes.iter().map(|note| format!("- {note}")));
    }
    lines.push("\nClues:".to_owned());
    for (index, clue) in grid.clues.iter().enumerate() {
        let text = clue.text.clone().unwrap_or_else(|| spell_out(grid, &clue.rule));
        lines.push(format!("{}. {text}", index + 1));
    }
    lines.extend(conventions(grid));
    let columns: Vec<_> = grid.categories.iter().map(|c| format!("<{}>", c.name)).collect();
    lines.push(format!(
        "\nGive the whole answer as a JSON array of {} rows, one for each person. A row is an \
         array of strings, spelt as in the lists above, in this order: [{}].",
        grid.people(),
        columns.join(", ")
    ));
    lines.join("\n")
}

/// Publishers read these clues in different ways, so the question says which way is meant.
fn conventions(grid: &Grid) -> Option<String> {
    let needed = grid.clues.iter().any(|clue| {
        matches!(clue.rule, Rule::Either { options: [b, c], .. } if b.category != c.category)
    });
    needed.then(|| "\nWhere a clue gives two alternatives, exactly one of them holds.".to_owned())
}

fn quoted(value: &str) -> String {
    serde_json::Value::from(value).to_string()
}

/// A literal reading, for a clue that nobody has worded.
fn spell_out(grid: &Grid, rule: &Rule) -> String {
    let who = |item: Item| {
        let category = &grid.categories[usize::from(item.category)].name;
        format!("the one with {category} {}", quoted(grid.value(item)))
    };
    let both = |[a, b]: [Item; 2]| format!("{} and {}", who(a), who(b));
    let places = |steps: u8| text::counted(steps.into(), "place");
    let claim = match *rule {
        Rule::Is { a, b } => format!("{} is {}", who(a), who(b)),
        Rule::IsNot { a, b } => format!("{} is not {}", who(a), who(b)),
        Rule::Either { a, options: [b, c] } => {
            format!("{} is either {} or {}, but not both", who(a), who(b), who(c))
        }
        Rule::Neither { a, options: [b, c] } => {
            format!("{} is not {}, and is not {}", who(a), who(b), who(c))
        }
        Rule::Before { a, b, .. } => format!("{} is somewhere before {}", who(a), who(b)),
        Rule::Offset { a, b, steps, .. } => {
            format!("{} is exactly {} after {}", who(a), places(steps), who(b))
        }
        Rule::NextTo { a, b, .. } => format!("{} is just before or just after {}", who(a), who(b)),
        Rule::Apart { a, b, steps, .. } => {
            format!("{} is exactly {} before or after {}", who(a), places(steps), who(b))
        }
        Rule::Between { a, ends, .. } => {
            format!("{} is somewhere between {}, in either order", who(a), both(ends))
        }
        Rule::Pairs { left, right } => {
            format!("{} are two people: {}, in some order", both(left), both(right))
        }
        Rule::AllDifferent { ref items } => {
            let people: Vec<_> = items.iter().map(|&item| who(item)).collect();
            format!("{} are all different people", text::list(&people, "and"))
        }
    };
    match rule.order() {
        Some(order) => format!("In {} order, {claim}.", grid.categories[usize::from(order)].name),
        None => format!("{}.", text::capitalised(&claim)),
    }
}
