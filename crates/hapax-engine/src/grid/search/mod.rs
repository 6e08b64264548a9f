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

/// Tries to drop each clue in turn from a grid with one answer, and says which must stay. Of those
/// that stay, none is spare.
pub(super) fn needed(
    frame: Frame,
    rules: &[Rule],
    budget: &mut Budget,
) -> Result<Vec<bool>, GaveUp> {
    let mut quick = Quick::new(frame, rules);
    let mut needed = vec![true; rules.len()];
    for clue in 0..rules.len() {
        budget.tick()?;
        needed[clue] = false;
        needed[clue] = match quick.as_ref().and_then(|quick| quick.needs(clue)) {
            Some(verdict) => verdict,
            None => {
                thorough::has_two_answers(frame, &only(rules.iter().cloned(), &needed), budget)?
            }
        };
        if let Some(quick) = quick.as_mut().filter(|_| !needed[clue]) {
            quick.drop_clue(clue);
        }
    }
    Ok(needed)
}

/// The clues that are flagged to stay.
pub(super) fn only<T>(clues: impl IntoIterator<Item = T>, stay: &[bool]) -> Vec<T> {
    clues.into_iter().zip(stay).filter_map(|(clue, &stays)| stays.then_some(clue)).collect()
}
