//! What a grid must be before anyone tries to solve it.
//!
//! A clue that is well formed but can never hold, such as "Ada is Ben", passes: that is a verdict
//! for the checker.

use super::{Category, Grid, Rule};
use crate::text::{counted, shorten};
use crate::{Invalid, limits, refuse};

pub(super) fn categories(categories: &[Category]) -> Result<(), Invalid> {
    if categories.len() < 2 {
        refuse!("a grid needs at least 2 categories, and this has {}", categories.len());
    }
    categories_so_far(categories)
}

/// What holds of one category or more, while others may still follow.
pub(super) fn categories_so_far(categories: &[Category]) -> Result<(), Invalid> {
    if categories.len() > limits::GRID_CATEGORIES {
        let count = categories.len();
        refuse!("the grid has {count} categories; the limit is {}", limits::GRID_CATEGORIES);
    }
    let anchor = &categories[0];
    for (index, category) in categories.iter().enumerate() {
        let name = shorten(&category.name, 60);
        if name.trim().is_empty() {
            refuse!("category {} has no name", index + 1);
        }
        if category.name.contains(':') {
            refuse!("the category name \"{name}\" has a colon, which ends the name in an item");
        }
        if categories[..index].iter().any(|earlier| earlier.name == category.name) {
            refuse!("the category \"{name}\" is there twice");
        }
        values(&category.values).map_err(|e| e.within(format_args!("category \"{name}\"")))?;
        if category.values.len() != anchor.values.len() {
            refuse!(
                "the categories have different lengths: \"{name}\" has {} and \"{}\" has {}",
                counted(category.values.len(), "value"),
                shorten(&anchor.name, 60),
                anchor.values.len()
            );
        }
    }
    Ok(())
}

fn values(values: &[String]) -> Result<(), Invalid> {
    match values.len() {
        count @ ..2 => refuse!("it needs at least 2 values, and has {count}"),
        count if count > limits::GRID_PEOPLE => {
            refuse!("it has {count} values; the limit is {} people", limits::GRID_PEOPLE)
        }
        _ => {}
    }
    for (index, value) in values.iter().enumerate() {
        if value.trim().is_empty() {
            refuse!("value {} is empty", index + 1);
        }
        if values[..index].contains(value) {
            refuse!("the value \"{}\" is there twice", shorten(value, 60));
        }
    }
    Ok(())
}

pub(super) fn clues(grid: &Grid) -> Result<(), Invalid> {
    if grid.clues.len() > limits::GRID_CLUES {
        refuse!("the grid has {} clues; the limit is {}", grid.clues.len(), limits::GRID_CLUES);
    }
    for (index, clue) in grid.clues.iter().enumerate() {
        rule(grid, &clue.rule).map_err(|e| e.within(format_args!("clue {}", index + 1)))?;
    }
    Ok(())
}

pub(super) fn rule(grid: &Grid, rule: &Rule) -> Result<(), Invalid> {
    let (people, categories) = (grid.people(), grid.categories.len());
    let items = rule.items();
    if items.iter().any(|i| usize::from(i.category) >= categories || usize::from(i.value) >= people)
    {
        refuse!("it names an item that the grid does not have");
    }
    if items.len() < 2 {
        refuse!("\"items\" must name at least two items, not {}", items.len());
    }
    if items.len() > people * categories {
        refuse!("it names {} items, and the grid has only {}", items.len(), people * categories);
    }
    let Some(order) = rule.order() else { return Ok(()) };
    let Some(order) = grid.categories.get(usize::from(order)) else {
        refuse!("it compares in a category that the grid does not have");
    };
    let name = shorten(&order.name, 60);
    if !order.ordered {
        refuse!(
            "it compares places in \"{name}\", which is not ordered; \
             mark that category as ordered, or compare in another"
        );
    }
    match *rule {
        Rule::Offset { steps, .. } | Rule::Apart { steps, .. }
            if !(1..people).contains(&usize::from(steps)) =>
        {
            refuse!(
                "\"steps\" counts places in \"{name}\", so it is 1 to {}, not {steps}",
                people - 1
            )
        }
        _ => Ok(()),
    }
}
