//! Solves a grid as a person would, always by the easiest technique that makes a new mark.

use hapax_model::grid::{Rule, Technique};
use hapax_model::{Budget, GaveUp};

use super::deduction::Deduction;
use super::frame::{Frame, Key};
use super::sheet::Sheet;
use super::techniques::{Pencil, Supposer, deduction};

/// A finished solution.
pub(super) struct Worked {
    pub sheet: Sheet,
    pub hurdles: Vec<Hurdle>,
}

/// A step that was more than direct.
#[derive(Clone, Copy, Debug)]
pub(super) enum Hurdle {
    Reading,
    /// With this many chains to choose from.
    Chain {
        open: usize,
    },
    /// With this many steps from the supposition to the break.
    Contradiction {
        steps: usize,
    },
}

/// How hard a grid may get before the solver stops.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    pub hardest: Technique,
    pub contradictions: usize,
    /// Whether it makes a supposition inside a supposition.
    pub nests: bool,
}

impl Patience {
    pub const ENDLESS: Self =
        Self { hardest: Technique::Contradiction, contradictions: usize::MAX, nests: true };
}

/// Solves a grid whose one answer is `key`, unless it takes more patience than there is.
pub(super) fn work_out(
    frame: Frame,
    rules: &[Rule],
    key: &Key,
    patience: Patience,
    budget: &mut Budget,
) -> Result<Option<Worked>, GaveUp> {
    let (mut pencil, mut supposer) = (Pencil::new(frame), Supposer::new(rules));
    let (mut hurdles, mut contradictions) = (Vec::new(), 0);
    loop {
        budget.tick()?;
        pencil.finish_direct(rules);
        if pencil.sheet.is_full() {
            return Ok(Some(Worked { sheet: pencil.sheet, hurdles }));
        }
        let hurdle = if patience.hardest < Technique::Reading {
            return Ok(None);
        } else if pencil.read_once(rules) {
            Hurdle::Reading
        } else if patience.hardest < Technique::Chain {
            return Ok(None);
        } else if let open @ 1.. = pencil.chain_once() {
            Hurdle::Chain { open }
        } else if contradictions == patience.contradictions {
            return Ok(None);
        } else {
            let trial = supposer.choose(&pencil.sheet, Some(key), budget)?;
            if trial.rounds.is_none() && !patience.nests {
                return Ok(None);
            }
            contradictions += 1;
            Hurdle::Contradiction { steps: supposer.refute(&mut pencil, trial, budget)? }
        };
        hurdles.push(hurdle);
    }
}

impl Worked {
    /// The steps, each with its evidence.
    pub fn deductions<'a>(&'a self, rules: &'a [Rule]) -> impl Iterator<Item = Deduction> + 'a {
        (self.sheet.entries().iter().enumerate()).map(move |(index, entry)| {
            deduction(&self.sheet, rules, entry, self.sheet.marks_of(index).to_vec())
        })
    }
}
