//! A proof as steps: sentences for a person, and squares and sight lines to draw.

use hapax_model::liar::{Height, Liar, Mark, Step, Subject, Technique};
use hapax_model::text::{capitalised, list};
use hapax_model::{Budget, GaveUp};

use super::case::{Case, Claim};
use super::phrases::{Teller, drawable};
use super::proof::{Clash, Proof};
use super::search::Supposition;
use super::squares::{People, Squares};

pub fn steps<const W: usize>(
    puzzle: &Liar,
    case: &Case<W>,
    proof: &Proof,
    budget: &mut Budget,
) -> Result<Vec<Step>, GaveUp> {
    let teller = Teller { puzzle, case };
    let mut steps = Vec::new();
    let (mut unplaced, mut suspects) = (proof.placed, case.everyone());
    for clash in &proof.clashes {
        budget.poll()?;
        let mut needed: Vec<usize> = (unplaced & clash.cards).iter().collect();
        needed.sort_by_key(|&person| case.places(person).len());
        for person in needed {
            steps.push(teller.places_step(person, steps.is_empty()));
        }
        steps.push(teller.clash_step(clash, suspects));
        (unplaced, suspects) = (unplaced - clash.cards, suspects & clash.cards);
    }
    steps.extend(unplaced.iter().map(|person| teller.vouching_step(person)));
    steps.push(teller.verdict(proof, budget)?);
    Ok(steps)
}

impl<const W: usize> Teller<'_, W> {
    fn step(self, technique: Technique, cards: People, text: String) -> Step {
        let cards = self.names(cards);
        Step { technique, cards, places: vec![], sights: vec![], marks: vec![], text }
    }

    fn cleared(self, people: People) -> Vec<Mark> {
        self.names(people).into_iter().map(|person| Mark { person, cleared: true }).collect()
    }

    fn places_step(self, person: usize, opening: bool) -> Step {
        let (case, name) = (self.case, self.name(person));
        let squares = case.places(person);
        let mut claims: Vec<Claim> = case.card(person).to_vec();
        claims.retain(|&claim| case.link(person, claim).is_none());

        let mut sentences = Vec::new();
        let hidden =
            case.everyone().without(person).iter().filter(|&p| case.people()[p].at.is_none());
        let fewest = hidden.map(|other| case.places(other).len()).min();
        if opening && !squares.is_empty() && fewest.is_some_and(|next| squares.len() < next) {
            sentences.push(format!("Start with {name}, who has the fewest places to stand."));
        }
        sentences.push(self.where_to_stand(person, &claims));
        sentences
            .extend((0..claims.len()).find_map(|c| self.low_thing_in_the_way(person, &claims, c)));

        let mut step = self.step(Technique::Places, People::only(person), sentences.join(" "));
        let from = if squares.is_empty() {
            case.people()[person].at.into_iter().collect()
        } else {
            squares
        };
        let sights = claims.iter().flat_map(|&(_, subject)| self.sights_of(person, from, subject));
        step.sights = drawable(sights.collect());
        step.places = vec![self.places(person, squares)];
        step
    }

    fn where_to_stand(self, person: usize, claims: &[Claim]) -> String {
        let (name, squares) = (self.name(person), self.case.places(person));
        let view = self.view_of(claims);
        if let Some(at) = self.puzzle.people[person].at {
            return format!("{name} stands on {at}, and from there it is not possible {view}.");
        }
        if squares.is_empty() {
            return format!("There is no square that would allow {name} {view}.");
        }
        let named: Vec<Subject> = claims.iter().map(|&(_, subject)| subject).collect();
        let landmark = self.landmark(squares, &named).map(|thing| format!("by {thing}, "));
        let (view, landmark) = (capitalised(&view), landmark.unwrap_or_default());
        format!("{view}, {name} must stand {landmark}on {}.", self.one_of(squares))
    }

    /// `to see both the lamp and the basket`, `to see the lamp but not Otto`.
    fn view_of(self, claims: &[Claim]) -> String {
        let subjects = |saw: bool| -> Vec<String> {
            claims.iter().filter(|claim| claim.0 == saw).map(|c| self.subject(c.1)).collect()
        };
        match (&subjects(true)[..], &subjects(false)[..]) {
            ([one, other], []) => format!("to see both {one} and {other}"),
            (seen, []) => format!("to see {}", list(seen, "and")),
            ([], unseen) => format!("to have no view of {}", list(unseen, "or")),
            (seen, unseen) => {
                format!("to see {} but not {}", list(seen, "and"), list(unseen, "or"))
            }
        }
    }

    /// Says so where a low thing decides a square, since that is what a player overlooks.
    fn low_thing_in_the_way(self, person: usize, claims: &[Claim], index: usize) -> Option<String> {
        let ((saw, subject), places) = (claims[index], self.case.places(person));
        let rest = [&claims[..index], &claims[index + 1..]].concat();
        let decided = if saw { self.case.allowed(person, &rest) - places } else { places };
        let sights = self.sights_of(person, decided, subject);
        let blocked = || sights.iter().filter_map(|sight| Some((sight.from, sight.by?)));
        let (_, first) = blocked().find(|&(_, by)| self.height_at(by) == Some(Height::Low))?;
        let letter = self.puzzle.letter_at(first)?;
        let behind = blocked().filter(|&(_, by)| self.puzzle.letter_at(by) == Some(letter));
        let from: Squares<W> = behind.map(|(from, _)| self.case.views.number(from)).collect();

        let (name, thing) = (self.name(person), self.subject(Subject::Thing(letter)));
        let why = match self.case.people()[person].low {
            true => format!("{name} is too low to see {} over {thing}", self.subject(subject)),
            false => format!("{} is too low to be seen over {thing}", self.subject(subject)),
        };
        Some(match saw {
            true => format!("{} will not do: {why}.", self.listed(from, "and")),
            false => format!("From {}, {why}.", self.listed(from, "or")),
        })
    }

    fn clash_step(self, clash: &Clash, suspects: People) -> Step {
        let (cards, cleared) = (clash.cards, suspects - clash.cards);
        let told = self.argument(&Supposition::new(self.case, cards), &clash.argument);
        let (names, rest) = (self.all_of(cards), self.all_of(cleared));
        let (opening, closing) = match cards.len() {
            1 => (format!("Suppose {names} is telling the truth."), "So that card is false"),
            2 => (
                format!("Suppose {names} are both telling the truth."),
                "So one of the two is lying",
            ),
            _ => (format!("Suppose {names} are all telling the truth."), "So one of them is lying"),
        };
        let text =
            format!("{opening} {} {closing}, which clears {rest}.", told.sentences.join(" "));
        let mut step = self.step(Technique::Clash, cards, text);
        step.places = told.shaded.iter().map(|(&p, &squares)| self.places(p, squares)).collect();
        step.sights = drawable(told.sights);
        step.marks = self.cleared(cleared);
        step
    }

    /// Clears someone in a case from elsewhere whose cards can all be true together.
    fn vouching_step(self, person: usize) -> Step {
        let name = self.name(person);
        let text = format!(
            "Wherever the other cards let everyone stand, {name}'s card is true as well. \
             It cannot be the only false one, which clears {name}."
        );
        let mut step = self.step(Technique::Places, self.case.everyone(), text);
        step.places = vec![self.places(person, self.case.places(person))];
        step.marks = self.cleared(People::only(person));
        step
    }

    fn verdict(self, proof: &Proof, budget: &mut Budget) -> Result<Step, GaveUp> {
        let (liar, name) = (proof.liar, self.name(proof.liar));
        let mut text = match proof.clashes.len() {
            0 | 1 => format!("Everyone else is cleared, so {name} is the liar."),
            2 => format!("Only one name is in both clashes: {name} is the liar."),
            _ => format!("Only one name is in every clash: {name} is the liar."),
        };
        let others = Supposition::new(self.case, self.case.everyone().without(liar));
        for &(saw, subject) in self.case.card(liar) {
            if others.clone().and(liar, (saw, subject)).stand(budget)?.is_none() {
                let truth = if saw { "never saw" } else { "did see" };
                text += &format!(" By the other cards, {name} {truth} {}.", self.subject(subject));
                break;
            }
        }
        Ok(self.step(Technique::Verdict, People::only(liar), text))
    }
}
