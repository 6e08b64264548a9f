//! A grid's hints, and its solution cut to the steps that matter.

use std::collections::BTreeSet;

use hapax_model::grid::{Grid, Item, Mark, Step, Technique};
use hapax_model::text;

use crate::kinds::Reason;

/// A solution of this many steps or fewer has none of them summed up.
const SHORT_SOLUTION: usize = 14;

pub(super) fn hints(grid: &Grid, steps: &[&Step]) -> Vec<String> {
    let needed = needed(grid, steps);
    let mut hints = Vec::new();
    let opening = needed.iter().filter(|step| step.from.is_empty() && step.suppose.is_none());
    let opening: BTreeSet<usize> = opening.flat_map(|step| &step.clues).copied().take(2).collect();
    if !opening.is_empty() {
        hints.push(format!("Start with {}.", clues(opening)));
    }
    // The first of the hardest steps, and of those one that rests on earlier work.
    let weight = |step: &Step| (step.technique, !step.clues.is_empty() && !step.from.is_empty());
    let key = (0..needed.len()).rev().max_by_key(|&index| weight(needed[index]));
    let Some(key) = key else { return hints };
    hints.extend(pointer(grid, needed[key]));
    let matches = needed[key..].iter().flat_map(|step| &step.marks).filter(|mark| mark.same);
    let mut matches = matches.filter_map(|mark| items(grid, mark));
    if let Some([a, b]) = matches.find(|[a, _]| a.category == 0) {
        hints.push(format!("There is a ring where {} meets {}.", name(grid, a), name(grid, b)));
    }
    hints
}

/// Says where to look for a step, without its result.
fn pointer(grid: &Grid, step: &Step) -> Option<String> {
    let [a, b] =
        items(grid, step.suppose.as_ref().or(step.marks.first())?)?.map(|it| name(grid, it));
    let clues = clues(step.clues.iter().copied());
    Some(match (&step.suppose, step.technique) {
        (Some(mark), _) => {
            let sign = if mark.same { "ring" } else { "cross" };
            let using = if step.clues.is_empty() { "it".to_owned() } else { clues };
            format!(
                "When you are stuck, try a {sign} where {a} meets {b}, and follow {using} \
                 until something breaks."
            )
        }
        (None, Technique::Chain) => format!(
            "When you are stuck, compare the crosses of {a} with those of {b}. Could they go together?"
        ),
        _ if step.clues.is_empty() || step.from.is_empty() => {
            "After each ring, cross out its row and column and carry its marks across.".to_owned()
        }
        _ => format!("Come back to {clues} once you have some marks, and see what it says of {a}."),
    })
}

/// The steps that the answer rests on, less the crossing out and carrying across that anyone does.
pub(super) fn cut(grid: &Grid, steps: &[&Step]) -> Vec<Reason> {
    let matters = |step: &Step| {
        step.technique > Technique::Direct
            || !step.clues.is_empty()
            || step.marks.iter().any(|mark| mark.same)
    };
    let told = |step: &Step| {
        let then = step.then.as_deref().unwrap_or_default();
        let kept =
            then.iter().enumerate().filter(|(at, step)| matters(step) || at + 1 == then.len());
        Reason { text: step.text.clone(), then: kept.map(|(_, step)| step.text.clone()).collect() }
    };
    let steps: Vec<&Step> = needed(grid, steps).into_iter().filter(|step| matters(step)).collect();
    let is_filling = |step: &Step| {
        steps.len() > SHORT_SOLUTION && step.technique == Technique::Direct && step.clues.is_empty()
    };
    let runs = steps.chunk_by(|a, b| is_filling(a) && is_filling(b));
    runs.map(|run| if let [step] = run { told(step) } else { filled_in(grid, run).into() })
        .collect()
}

/// Sums up a run of steps that need no clue by the rings they make.
fn filled_in(grid: &Grid, steps: &[&Step]) -> String {
    let rings = steps.iter().flat_map(|step| &step.marks).filter(|mark| mark.same);
    let mut rings: Vec<[Item; 2]> = rings.filter_map(|mark| items(grid, mark)).collect();
    if rings.iter().any(|[a, _]| a.category == 0) {
        rings.retain(|[a, _]| a.category == 0);
    }
    rings.sort();
    let matched = |rings: &[[Item; 2]]| {
        let partners: Vec<String> = rings.iter().map(|&[_, b]| name(grid, b)).collect();
        format!("{} with {}", name(grid, rings[0][0]), text::list(&partners, "and"))
    };
    let matches: Vec<String> = rings.chunk_by(|a, b| a[0] == b[0]).map(matched).collect();
    format!("Crossing out and carrying across now match {}.", matches.join("; "))
}

/// The steps that lead to a ring in the people's own rows, in order.
fn needed<'a>(grid: &Grid, steps: &[&'a Step]) -> Vec<&'a Step> {
    let mut wanted = BTreeSet::new();
    let mut needed = Vec::new();
    for &step in steps.iter().rev() {
        let is_wanted = |mark: &Mark| {
            items(grid, mark)
                .is_some_and(|it| mark.same && it[0].category == 0 || wanted.contains(&it))
        };
        if step.marks.iter().any(is_wanted) {
            wanted.extend(step.from.iter().filter_map(|mark| items(grid, mark)));
            needed.push(step);
        }
    }
    needed.reverse();
    needed
}

/// A mark's two items, in the order of their categories.
fn items(grid: &Grid, mark: &Mark) -> Option<[Item; 2]> {
    let (a, b) = (grid.item(&mark.a).ok()?, grid.item(&mark.b).ok()?);
    Some([a.min(b), a.max(b)])
}

/// An item's value, with its category where the value alone would not say enough.
fn name(grid: &Grid, item: Item) -> String {
    let value = grid.value(item);
    let holders = grid.categories.iter().filter(|it| it.values.iter().any(|own| own == value));
    let is_clear = holders.count() == 1 && !value.chars().all(|letter| letter.is_ascii_digit());
    match (is_clear, item.category) {
        (true, 0) => value.to_owned(),
        (true, _) => format!("“{value}”"),
        (false, category) => {
            format!("“{value}” under {}", grid.categories[usize::from(category)].name)
        }
    }
}

/// "clue 3", or "clues 1 and 4".
fn clues(indexes: impl IntoIterator<Item = usize>) -> String {
    let numbers: Vec<String> = indexes.into_iter().map(|index| (index + 1).to_string()).collect();
    let noun = if numbers.len() == 1 { "clue" } else { "clues" };
    format!("{noun} {}", text::list(&numbers, "and"))
}
