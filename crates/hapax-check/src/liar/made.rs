//! What a made case promises beyond being fair.

use std::collections::BTreeMap;

use hapax_model::liar::{Liar, Subject};
use hapax_model::{Budget, GaveUp, Square};

use super::{Formula, Sight};

/// Every rule for made cases that a valid case with this liar breaks, in words.
pub fn flaws(case: &Liar, liar: usize, budget: &mut Budget) -> Result<Vec<String>, GaveUp> {
    let mut flaws = Vec::new();
    let mut formula = Formula::new(case, budget);
    if !formula.allows([(liar, true)].into_iter())? {
        flaws.push(format!("{}'s card could not be true even alone", case.people[liar].name));
    }
    if formula.allows((0..case.people.len()).map(|person| (person, true)))? {
        flaws.push("all the cards can be true together".into());
    }
    let sight = Sight::new(case);
    for (speaker, person) in case.people.iter().enumerate() {
        for (claim, (saw, subject)) in person.card.iter().zip(case.claims_of(speaker)) {
            let (name, named) = (&person.name, claim.phrase());
            if !could_see(&sight, speaker, subject) {
                flaws.push(format!("{name} has no view of {named} from any square"));
            }
            if let (true, Subject::Person(other)) = (saw, subject)
                && case.claims_of(other).any(|reply| reply == (false, Subject::Person(speaker)))
            {
                flaws.push(format!("{name} and {named} flatly disagree on seeing each other"));
            }
        }
    }
    Ok(flaws)
}

fn could_see(sight: &Sight, speaker: usize, subject: Subject) -> bool {
    let mut floor = sight.floor().iter();
    match subject {
        Subject::Thing(letter) => floor.any(|&from| sight.sees_thing(speaker, from, letter)),
        Subject::Person(other) => {
            let squares = sight.standing_room(other);
            floor.any(|&from| squares.iter().any(|&to| sight.sees_person(speaker, from, other, to)))
        }
    }
}

/// Why this is not a way to stand that leaves just the liar's card false, if it is not.
pub fn arrangement_flaw(
    case: &Liar,
    liar: usize,
    arrangement: &BTreeMap<String, Square>,
) -> Option<String> {
    let sight = Sight::new(case);
    let mut squares = Vec::new();
    for (index, person) in case.people.iter().enumerate() {
        let Some(square) = arrangement.get(&person.name) else {
            return Some(format!("the arrangement leaves out {}", person.name));
        };
        if !sight.standing_room(index).contains(square) || squares.contains(square) {
            return Some(format!("the arrangement puts {} where they cannot stand", person.name));
        }
        squares.push(*square);
    }
    let wrong = (0..squares.len()).find(|&p| sight.card_is_true(p, &squares) == (p == liar))?;
    Some(format!("the arrangement makes {}'s card {}", case.people[wrong].name, wrong == liar))
}
