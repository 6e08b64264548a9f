//! The liar, judged by a SAT solver over sight lines of its own.

mod formula;
mod made;
mod sight;

use hapax_model::liar::Liar;
use hapax_model::{Budget, GaveUp, text};

use crate::{Count, Judge, Marking, Verdict};
use formula::Formula;
pub use made::{arrangement_flaw, flaws};
pub use sight::Sight;

/// Whether the cards of these people, given by their places in the list, can all be true.
pub fn can_hold(case: &Liar, cards: &[usize], budget: &mut Budget) -> Result<bool, GaveUp> {
    Formula::new(case, budget).allows(cards.iter().map(|&person| (person, true)))
}

/// Everyone who can be the liar, in list order.
fn liars(case: &Liar, budget: &mut Budget) -> Result<Vec<String>, GaveUp> {
    budget.poll()?;
    let mut formula = Formula::new(case, budget);
    let mut liars = Vec::new();
    for (suspect, person) in case.people.iter().enumerate() {
        if formula.can_be_liar(suspect)? {
            liars.push(person.name.clone());
        }
    }
    Ok(liars)
}

impl Judge for Liar {
    fn check(&self, budget: &mut Budget) -> Result<Verdict<String>, GaveUp> {
        let liars = liars(self, budget)?;
        let mut verdict = Verdict::of(liars.iter().cloned());
        verdict.liars = Some(liars);
        Ok(verdict)
    }

    fn count(&self, _limit: Option<u64>, budget: &mut Budget) -> Result<Count, GaveUp> {
        Ok((liars(self, budget)?.len() as u64).into())
    }

    fn mark(&self, attempt: &String, budget: &mut Budget) -> Result<Marking, GaveUp> {
        let Some(suspect) = self.person_named(attempt) else {
            let names = self.people.iter().map(|person| person.name.as_str());
            return Ok(Marking::Wrong(text::unknown("person", attempt, names).to_string()));
        };
        Ok(if Formula::new(self, budget).can_be_liar(suspect)? {
            Marking::Correct
        } else {
            Marking::Wrong(format!("no way of standing leaves {attempt}'s card the only false one"))
        })
    }
}
