//! Turns deductions into the steps of a record.

use hapax_model::grid::{Grid, Item, Mark, Step, Technique};

use super::deduction::{Break, Deduction, Fact, Refutation, Why};
use super::words::Narrator;

pub(super) fn step(grid: &Grid, narrator: &Narrator, deduction: &Deduction) -> Step {
    let mark = |&Fact { a, b, same }: &Fact| {
        // A square has one name, whichever of its items the step is about.
        Mark { a: grid.name(a.min(b)), b: grid.name(a.max(b)), same }
    };
    let refutation = deduction.refutation.as_deref();
    Step {
        technique: deduction.technique,
        clues: deduction.clues(),
        from: deduction.from.iter().map(mark).collect(),
        marks: deduction.marks.iter().map(mark).collect(),
        suppose: refutation.map(|refutation| mark(&refutation.suppose)),
        then: refutation.map(|refutation| follow_through(grid, narrator, refutation)),
        text: narrator.tell(deduction),
    }
}

fn follow_through(grid: &Grid, narrator: &Narrator, refutation: &Refutation) -> Vec<Step> {
    let mut then: Vec<_> =
        refutation.then.iter().map(|inner| step(grid, narrator, inner)).collect();
    if let Some(last_open) = closing_step(grid, refutation) {
        let mut closing = step(grid, narrator, &last_open);
        closing.text += " But that has just been ruled out.";
        then.push(closing);
    }
    then
}

/// Where a line is left empty partly by crosses that no step shows, one more step cites them: it
/// puts an O on the line's last cross.
fn closing_step(grid: &Grid, refutation: &Refutation) -> Option<Deduction> {
    let Break::NoValue { item, category } = refutation.broken else { return None };
    let is_cross_with = |fact: &Fact, value: Item| {
        *fact == Fact::cross(item, value) || *fact == Fact::cross(value, item)
    };
    let shown = refutation.then.iter().flat_map(|step| step.from.iter().chain(&step.marks));
    let shown = shown.chain([&refutation.suppose]);
    let line = grid.items_of(category.into());
    if line.clone().all(|value| shown.clone().any(|fact| is_cross_with(fact, value))) {
        return None;
    }
    let last_marks = &refutation.then.last()?.marks;
    let last = line.clone().find(|&value| last_marks.iter().any(|f| is_cross_with(f, value)))?;
    Some(Deduction {
        technique: Technique::Direct,
        why: Why::LastOpen { item, category },
        from: line.filter(|&value| value != last).map(|value| Fact::cross(item, value)).collect(),
        marks: vec![Fact::same(item, last)],
        refutation: None,
    })
}
