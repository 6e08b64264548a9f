//! The outline of the cards: who names whom, how many things each names, and who is shown.
//!
//! A plot is drawn with no knowledge of who will lie, so counting claims or names tells a player
//! little. Every liar needs two links, one for each of two clashes; a ring gives everyone two.

use std::ops::RangeInclusive;

use hapax_model::liar::{Liar, Subject};

use super::case::Claim;
use crate::Rng;

/// The sort of card that someone has. Some sorts make a liar more easily than others, so the maker
/// keeps the sorts through many plots; else the liar would tend to end up with those.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// Shown standing.
    Shown,
    /// Hidden, and saw one thing.
    Vague,
    /// Hidden, and saw two things, which leaves few squares.
    Precise,
}

/// One person's part in a plot.
pub struct Part {
    pub sort: Sort,
    /// Their claims about people.
    pub names: Vec<Claim>,
    /// How many things they say they saw.
    pub things_seen: usize,
    /// How many things they say they did not see.
    pub things_unseen: usize,
    /// How many squares those claims leave to a hidden person.
    pub squares: RangeInclusive<usize>,
}

impl Part {
    fn new(sort: Sort) -> Self {
        let things_seen = match sort {
            Sort::Shown => 0,
            Sort::Vague => 1,
            Sort::Precise => 2,
        };
        Self { sort, names: vec![], things_seen, things_unseen: 0, squares: 1..=1 }
    }

    pub fn shown(&self) -> bool {
        self.sort == Sort::Shown
    }

    pub fn things(&self) -> usize {
        self.things_seen + self.things_unseen
    }

    fn room_on_card(&self) -> usize {
        Liar::MOST_CLAIMS - self.things() - self.names.len()
    }
}

/// A sort for each person. `shown` is 2 at the most.
pub fn draw_sorts(people: usize, shown: usize, rng: &mut Rng) -> Vec<Sort> {
    let mut sorts = vec![Sort::Shown; shown];
    sorts.resize_with(people, || *rng.pick(&[Sort::Vague, Sort::Vague, Sort::Precise]));
    rng.shuffle(&mut sorts);
    sorts
}

/// A plot in which a vague card leaves about as many squares as `squares` says. It is `None` if
/// two neighbours in the ring both filled their cards before either named the other.
pub fn draw(sorts: &[Sort], squares: &RangeInclusive<usize>, rng: &mut Rng) -> Option<Vec<Part>> {
    let people = sorts.len();
    let mut parts: Vec<Part> = sorts.iter().copied().map(Part::new).collect();
    let (shown, mut ring): (Vec<_>, Vec<_>) = (0..people).partition(|&p| parts[p].shown());
    rng.shuffle(&mut ring);
    // Two who are shown are never neighbours, since a claim between them would be no puzzle.
    for (person, seat) in shown.into_iter().zip([0, 2]) {
        ring.insert(seat, person);
    }
    for seat in 0..people {
        if !link(&mut parts, [ring[seat], ring[(seat + 1) % people]], rng.chance(9, 10), rng) {
            return None;
        }
    }
    // Links across the ring are mostly denials, but the long clashes of six people need sightings.
    let sightings = if people > 5 { 2 } else { 1 };
    for _ in 0..rng.between(0, people - 3) {
        let seat = rng.below(people);
        let across = (seat + rng.between(2, people - 2)) % people;
        link(&mut parts, [ring[seat], ring[across]], rng.chance(sightings, 5), rng);
    }
    // One figure for all, or those who matter to the proof would be the ones with most squares.
    let vague = rng.between(*squares.start(), *squares.end());
    for part in &mut parts {
        fill_card(part, vague, rng);
    }
    Some(parts)
}

/// How many people someone names or is named by.
pub fn links_of(person: usize, plot: &[Part]) -> usize {
    let claims = plot.iter().flat_map(|part| &part.names);
    plot[person].names.len() + claims.filter(|claim| claim.1 == Subject::Person(person)).count()
}

/// Has one of two people name the other, unless they are linked already or neither card has room.
fn link(parts: &mut [Part], mut pair: [usize; 2], saw: bool, rng: &mut Rng) -> bool {
    rng.shuffle(&mut pair);
    let ways = [(pair[0], pair[1]), (pair[1], pair[0])];
    let names = |&(speaker, other): &(usize, usize)| {
        parts[speaker].names.iter().any(|&(_, named)| named == Subject::Person(other))
    };
    if ways.iter().any(names) || pair.iter().all(|&person| parts[person].shown()) {
        return false;
    }
    let way = ways.into_iter().find(|&(speaker, _)| parts[speaker].room_on_card() > 0);
    way.map(|(speaker, other)| parts[speaker].names.push((saw, Subject::Person(other)))).is_some()
}

fn fill_card(part: &mut Part, vague: usize, rng: &mut Rng) {
    let room = part.room_on_card();
    if part.shown() {
        part.things_seen = rng.between(usize::from(part.names.is_empty()), room.min(1));
        return;
    }
    part.things_unseen = (0..room).filter(|_| rng.chance(3, 4)).count();
    part.squares = match (part.sort, part.things_unseen) {
        (Sort::Precise, _) => 1..=4,
        (_, 0) => vague..=vague + 2,
        _ => vague - 1..=vague + 1,
    };
}
