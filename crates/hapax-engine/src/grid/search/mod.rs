//! The fast search, which finds answers and records no reasons.
//!
//! A quick search over packed words suits nearly every grid that people solve. When it does not
//! fit, or runs long, a thorough one takes over. Both give the same verdicts.

mod quick;
mod thorough;

use std::ops::ControlFlow;

use hapax_model::grid::Rule;
use hapax_model::{Budget, GaveUp};

use self::quick::Quick;
use super::frame::{Frame, Key};

/// Up to `most` answers, in no promised order.
pub(super) fn answers(
    frame: Frame,
    rules: &[Rule],
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Key>, GaveUp> {
    let found = answers_within(frame, rules, most, u64::MAX, budget)?;
    Ok(found.expect("the guesses cannot run out"))
}

/// The same, or `None` if it takes more than this many guesses.
pub(super) fn answers_within(
    frame: Frame,
    rules: &[Rule],
    most: usize,
    guesses: u64,
    budget: &mut Budget,
) -> Result<Option<Vec<Key>>, GaveUp> {
    budget.tick()?;
    if let Some(found) = Quick::new(frame, rules).and_then(|quick| quick.answers(most)) {
        return Ok(Some(found));
    }
    let mut found = Vec::new();
    let finished = thorough::search(frame, rules, guesses, budget, |key| {
        found.push(key);
        if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(finished.then_some(found))
}

/// Drops, in turn, each kept clue without which there is still only one answer.
pub(super) fn drop_spare(
    frame: Frame,
    rules: &[Rule],
    kept: &mut [bool],
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let quick = Quick::new(frame, rules);
    for clue in 0..rules.len() {
        budget.tick()?;
        if std::mem::take(&mut kept[clue]) {
            kept[clue] = match quick.as_ref().and_then(|quick| quick.has_two_answers(kept)) {
                Some(verdict) => verdict,
                None => {
                    thorough::has_two_answers(frame, &only(rules.iter().cloned(), kept), budget)?
                }
            };
        }
    }
    Ok(())
}

/// The clues that are flagged to stay.
pub(super) fn only<T>(clues: impl IntoIterator<Item = T>, stay: &[bool]) -> Vec<T> {
    clues.into_iter().zip(stay).filter_map(|(clue, &stays)| stays.then_some(clue)).collect()
}
