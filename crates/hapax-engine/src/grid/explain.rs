//! Turns deductions into the steps of a record.

use hapax_model::grid::{Grid, Mark, Step};

use super::deduction::{Deduction, Fact};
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
        then: refutation.map(|r| r.then.iter().map(|inner| step(grid, narrator, inner)).collect()),
        text: narrator.tell(deduction),
    }
}
