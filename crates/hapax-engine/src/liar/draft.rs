//! One draft of a case: everyone stands somewhere, the honest tell what they see from there, and
//! the liar tells what they would have seen from somewhere else.

use hapax_model::liar::Subject;

use super::case::{Case, Claim, Witness};
use super::plot::Part;
use super::search::{Places, Supposition};
use super::sight::Views;
use super::squares::Squares;
use crate::Rng;

/// A card that fits someone's part in the plot, and the squares from which it is true.
struct Story {
    card: Vec<Claim>,
    places: Squares<1>,
}

pub struct Draft {
    pub case: Case<1>,
    pub liar: usize,
    /// One square for each person, on which every honest card is true.
    pub standing: Places<1>,
    stories: Vec<Vec<Story>>,
}

/// What [`Draft::retell`] changed.
pub struct Undo {
    person: usize,
    card: Vec<Claim>,
    standing: Places<1>,
}

impl Draft {
    /// Stands everyone at random, unless the plot does not fit this furniture.
    pub fn new(
        (views, things): (Views<1>, &[char]),
        (plot, low): (&[Part], &[bool]),
        liar: usize,
        rng: &mut Rng,
    ) -> Option<Self> {
        let mut spots: Vec<usize> = (0..views.floor.len()).collect();
        rng.shuffle(&mut spots);
        let people = plot.iter().zip(low).zip(spots).map(|((part, &low), spot)| Witness {
            low,
            at: part.shown.then_some(spot),
            card: part.names.clone(),
        });
        let mut case = Case::new(views, people.collect());
        let stories: Vec<Vec<Story>> =
            plot.iter().enumerate().map(|(p, part)| stories(&case, p, part, things)).collect();
        if stories.iter().any(Vec::is_empty) {
            return None;
        }

        let honest = case.everyone().without(liar);
        let mut supposed = Supposition::new(&case, honest);
        for person in honest.iter() {
            supposed.places[person] = anywhere(&stories[person]);
        }
        let standing = stand(&supposed, liar, rng)?;
        for (person, own) in stories.iter().enumerate() {
            let from = honest.has(person).then_some(standing[person]);
            case.rewrite(person, tell(own, from, rng));
        }
        Some(Self { case, liar, standing, stories })
    }

    /// Moves someone and gives them a new card, moving the others as far as their cards allow.
    pub fn retell(&mut self, rng: &mut Rng) -> Option<Undo> {
        let person = rng.below(self.stories.len());
        let (own, before) = (&self.stories[person], self.standing);
        let mut from = None;
        if person != self.liar {
            let mut supposed =
                Supposition::new(&self.case, self.case.everyone().without(self.liar));
            supposed.places[person] = anywhere(own);
            self.standing = stand(&supposed, person, rng)?;
            from = Some(self.standing[person]);
        }
        let card = self.case.rewrite(person, tell(own, from, rng));
        (card != self.case.card(person)).then_some(Undo { person, card, standing: before })
    }

    pub fn undo(&mut self, Undo { person, card, standing }: Undo) {
        self.case.rewrite(person, card);
        self.standing = standing;
    }
}

/// Every card that fits a part. Each claim about a thing rules out a square that the others allow.
fn stories(case: &Case<1>, person: usize, part: &Part, things: &[char]) -> Vec<Story> {
    let mut tellings: Vec<Vec<Claim>> = vec![vec![]];
    for slot in 0..part.things_seen + part.things_unseen {
        let claims = things.iter().map(|&letter| (slot < part.things_seen, Subject::Thing(letter)));
        let longer = tellings.iter().flat_map(|told| {
            let places = case.allowed(person, told);
            let fits = move |&claim: &Claim| {
                let in_order = told.last().is_none_or(|&last| last.0 != claim.0 || last < claim);
                in_order && !(places & case.allowed(person, &[claim])).is_empty()
            };
            claims.clone().filter(fits).map(|claim| [&told[..], &[claim]].concat())
        });
        tellings = longer.collect();
    }
    let fits = |told: &Vec<Claim>| {
        let places = case.allowed(person, told);
        let spare = |index: usize| {
            case.allowed(person, &told[..index]) & case.allowed(person, &told[index + 1..])
                == places
        };
        part.shown || (part.squares.contains(&places.len()) && !(0..told.len()).any(spare))
    };
    let stories = tellings.into_iter().filter(fits).map(|mut card| {
        card.extend(&part.names);
        Story { places: case.allowed(person, &card), card }
    });
    stories.filter(|story| !story.places.is_empty()).collect()
}

/// The squares from which one of these stories is true.
fn anywhere(stories: &[Story]) -> Squares<1> {
    stories.iter().fold(Squares::NONE, |squares, story| squares | story.places)
}

/// A story that is true from a square, or for the liar, any story.
fn tell(stories: &[Story], from: Option<Squares<1>>, rng: &mut Rng) -> Vec<Claim> {
    let fits = |story: &&Story| from.is_none_or(|square| !(story.places & square).is_empty());
    let fitting: Vec<&Story> = stories.iter().filter(fits).collect();
    rng.pick(&fitting).card.clone()
}

/// Stands each person on a random square that is still open, and gives up at a dead end.
fn stand(supposed: &Supposition<1>, first: usize, rng: &mut Rng) -> Option<Places<1>> {
    let mut places = supposed.places;
    supposed.narrow(&mut places).ok()?;
    for person in [first].into_iter().chain(supposed.case.everyone().without(first).iter()) {
        let open = places[person];
        if open.len() > 1 {
            places[person] = Squares::only(open.iter().nth(rng.below(open.len()))?);
            supposed.narrow(&mut places).ok()?;
        }
    }
    Some(places)
}
