//! PLACEHOLDER

use hapax_model::{Budget, GaveUp, liar::Liar};

use crate::{Count, Judge, Marking, Verdict};

impl Judge for Liar {
    fn check(&self, _budget: &mut Budget) -> Result<Verdict<Self::Answer>, GaveUp> {
        Ok(Verdict::of([]))
    }

    fn count(&self, _limit: Option<u64>, _budget: &mut Budget) -> Result<Count, GaveUp> {
        Err(GaveUp::Time)
    }

    fn mark(&self, _attempt: &Self::Answer, _budget: &mut Budget) -> Result<Marking, GaveUp> {
        Err(GaveUp::Time)
    }
}
