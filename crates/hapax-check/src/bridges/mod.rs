//! PLACEHOLDER

use hapax_model::{Budget, GaveUp, bridges::Bridges};

use crate::{Count, Judge, Marking, Verdict};

impl Judge for Bridges {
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
