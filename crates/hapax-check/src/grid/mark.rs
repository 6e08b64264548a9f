//! The rules of a grid, applied to a finished table.

use hapax_model::grid::{Grid, Item, Rule, Table};
use hapax_model::text::{self, counted, shorten};

/// Whether a rule holds. `at` gives a number for each of its items, in the order of
/// [`Rule::items`]: the item's place for an ordered clue, and otherwise its person.
pub(super) fn holds(rule: &Rule, at: &[u8]) -> bool {
    match *rule {
        Rule::Is { .. } => at[0] == at[1],
        Rule::IsNot { .. } => at[0] != at[1],
        Rule::Either { .. } => (at[0] == at[1]) != (at[0] == at[2]),
        Rule::Neither { .. } => at[0] != at[1] && at[0] != at[2],
        Rule::Before { .. } => at[0] < at[1],
        Rule::Offset { steps, .. } => at[0].checked_sub(at[1]) == Some(steps),
        Rule::NextTo { .. } => at[0].abs_diff(at[1]) == 1,
        Rule::Apart { steps, .. } => at[0].abs_diff(at[1]) == steps,
        Rule::Between { .. } => at[1].min(at[2]) < at[0] && at[0] < at[1].max(at[2]),
        Rule::Pairs { .. } => at[0] != at[1] && (at[..2] == at[2..] || at[..2] == [at[3], at[2]]),
        Rule::AllDifferent { .. } => (1..at.len()).all(|last| !at[..last].contains(&at[last])),
    }
}

/// Names the first rule that an attempt breaks.
pub(super) fn judge(grid: &Grid, attempt: &Table) -> Result<(), String> {
    let rows = read_rows(grid, attempt)?;
    let has = |row: &[u8], item: Item| row[usize::from(item.category)] == item.value;
    for (index, clue) in grid.clues.iter().enumerate() {
        let column = usize::from(clue.rule.order().unwrap_or(0));
        let items = clue.rule.items();
        let owners = items.iter().filter_map(|&item| rows.iter().find(|row| has(row, item)));
        let at: Vec<u8> = owners.map(|row| row[column]).collect();
        if !holds(&clue.rule, &at) {
            let quote = clue.text.as_ref().map(|text| format!(" (\"{}\")", shorten(text, 200)));
            let facts = what_the_attempt_has(grid, &items, column, &at);
            return Err(format!(
                "it breaks clue {}{}{facts}",
                index + 1,
                quote.unwrap_or_default()
            ));
        }
    }
    Ok(())
}

/// Where the attempt puts each item of a broken clue: `: it has plum with Oven 2 and …`.
fn what_the_attempt_has(grid: &Grid, items: &[Item], column: usize, at: &[u8]) -> String {
    let category = &grid.categories[column];
    let placed = items.iter().zip(at).filter(|(item, _)| usize::from(item.category) != column);
    let facts: Vec<String> = placed
        .map(|(&item, &value)| {
            let value = &category.values[usize::from(value)];
            format!("{} with {} {value}", grid.value(item), category.name)
        })
        .collect();
    if facts.is_empty() { String::new() } else { format!(": it has {}", text::list(&facts, "and")) }
}

/// The attempt as value indexes, if it uses every value once.
fn read_rows(grid: &Grid, attempt: &Table) -> Result<Vec<Vec<u8>>, String> {
    if attempt.len() != grid.people() {
        let rows = counted(attempt.len(), "row");
        return Err(format!("it has {rows}, and there are {} people", grid.people()));
    }
    let mut rows: Vec<Vec<u8>> = Vec::new();
    for written in attempt {
        if written.len() != grid.categories.len() {
            let row = written.first().map_or("a row".to_owned(), |first| {
                format!("the row for \"{}\"", shorten(first, 60))
            });
            let values = counted(written.len(), "value");
            let categories = grid.categories.len();
            return Err(format!("{row} has {values}, and there are {categories} categories"));
        }
        let mut row = Vec::new();
        for (column, (category, value)) in grid.categories.iter().zip(written).enumerate() {
            let Some(index) = category.values.iter().position(|known| known == value) else {
                let known = category.values.iter().map(String::as_str);
                return Err(text::unknown(&category.name, value, known).to_string());
            };
            if rows.iter().any(|earlier| usize::from(earlier[column]) == index) {
                return Err(format!("it uses {} \"{value}\" twice", category.name));
            }
            row.push(index as u8);
        }
        rows.push(row);
    }
    Ok(rows)
}
