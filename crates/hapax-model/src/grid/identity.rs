//! What makes two grids the same.

use super::{ClueType, Grid, Item, Rule};
use crate::Digest;

pub(super) fn write_logic(grid: &Grid, digest: &mut Digest) {
    let mut bytes = Vec::with_capacity(16 + 12 * grid.clues.len());
    bytes.extend([grid.people() as u8, grid.categories.len() as u8]);
    bytes.extend(grid.categories.iter().map(|category| u8::from(category.ordered)));
    for clue in &grid.clues {
        let (rule, items) = (&clue.rule, clue.rule.items());
        let order = rule.order().unwrap_or(u8::MAX);
        bytes.extend([rule.clue_type() as u8, order, distance(rule), items.len() as u8]);
        bytes.extend(items.iter().flat_map(|item| [item.category, item.value]));
    }
    digest.bytes(bytes);
}

/// Colour refinement: each item is coloured again and again by the clues that name it and the
/// colours of their other items, so no name or position is left in the result. A mirrored grid has
/// all its scales reversed.
pub(super) fn write_shape(grid: &Grid, digest: &mut Digest) {
    let shape = [false, true].map(|mirrored| refine(grid, mirrored)).into_iter().min();
    digest.number(grid.people() as u64).number(grid.categories.len() as u64);
    digest.number(shape.unwrap_or_default());
}

/// Enough for a difference to spread to every item of any grid that people would solve.
const ROUNDS: usize = 12;

fn refine(grid: &Grid, mirrored: bool) -> u64 {
    let people = grid.people();
    let index = |item: Item| usize::from(item.category) * people + usize::from(item.value);
    let first_colour = |item: Item| {
        let compared = grid.clues.iter().any(|clue| clue.rule.order() == Some(item.category));
        match (compared, mirrored) {
            (false, _) => 0,
            (true, false) => u64::from(item.value) + 1,
            (true, true) => people as u64 - u64::from(item.value),
        }
    };
    let mut colours: Vec<u64> = grid.items().map(first_colour).collect();
    let clues: Vec<_> =
        grid.clues.iter().map(|clue| (&clue.rule, roles(&clue.rule, mirrored))).collect();
    for _ in 0..ROUNDS {
        let categories: Vec<u64> =
            colours.chunks(people.max(1)).map(|values| unordered(values.iter().copied())).collect();
        let own = |item| join(colours[index(item)], categories[usize::from(item.category)]);
        let mut next: Vec<u64> = grid.items().map(own).collect();
        for (rule, roles) in &clues {
            let role_colours: Vec<u64> = (roles.iter())
                .map(|(role, items)| join(*role, unordered(items.iter().map(|&item| own(item)))))
                .collect();
            let order = rule.order().map_or(0, |order| categories[usize::from(order)]);
            let clue = join(join(sort(rule), order), unordered(role_colours.iter().copied()));
            for ((_, items), &role) in roles.iter().zip(&role_colours) {
                for &item in items {
                    next[index(item)] = next[index(item)].wrapping_add(join(clue, role));
                }
            }
        }
        colours = next;
    }
    unordered(colours.into_iter())
}

/// A clue's items in groups. Items of one group can change places, as can groups of one number.
fn roles(rule: &Rule, mirrored: bool) -> Vec<(u64, Vec<Item>)> {
    match *rule {
        Rule::Either { a, options: two }
        | Rule::Neither { a, options: two }
        | Rule::Between { a, ends: two, .. } => vec![(0, vec![a]), (1, two.into())],
        Rule::Before { a, b, .. } | Rule::Offset { a, b, .. } => {
            vec![(mirrored.into(), vec![a]), ((!mirrored).into(), vec![b])]
        }
        Rule::Pairs { left, right } => vec![(0, left.into()), (0, right.into())],
        _ => vec![(0, rule.items())],
    }
}

/// The clue's type and distance, with "next to" taken as one place apart.
fn sort(rule: &Rule) -> u64 {
    match rule.clue_type() {
        ClueType::NextTo => join(ClueType::Apart as u64, 1),
        other => join(other as u64, distance(rule).into()),
    }
}

fn distance(rule: &Rule) -> u8 {
    match *rule {
        Rule::Offset { steps, .. } | Rule::Apart { steps, .. } => steps,
        _ => 0,
    }
}

fn unordered(colours: impl Iterator<Item = u64>) -> u64 {
    colours.map(scramble).fold(0, u64::wrapping_add)
}

fn join(first: u64, second: u64) -> u64 {
    scramble(scramble(first).wrapping_add(second))
}

fn scramble(colour: u64) -> u64 {
    (0..3).fold(colour.wrapping_add(1), |bits, _| {
        let spread = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        spread ^ spread >> 29
    })
}
