//! The outline of the cards: who names whom, how many things each names, and who is shown.
//!
//! A plot is drawn with no knowledge of who will lie, so counting claims or names tells a player
//! nothing. Every liar needs two links, one for each of two clashes; a ring gives everyone two.

use std::ops::RangeInclusive;

use hapax_model::liar::{Liar, Subject};

use super::case::Claim;
use super::squares::People;
use crate::Rng;

/// One person's part in a plot.
#[derive(Clone)]
pub struct Part {
    pub shown: bool,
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
    pub fn things(&self) -> usize {
        self.things_seen + self.things_unseen
    }
}

/// Draws who is shown standing. Their number is one of `counts`, which are 2 at the most.
pub fn draw_shown(people: usize, counts: &[usize], rng: &mut Rng) -> People {
    let mut everyone: Vec<usize> = (0..people).collect();
    rng.shuffle(&mut everyone);
    everyone.into_iter().take(*rng.pick(counts)).collect()
}

/// A plot for so many people, whose cards each leave about as many squares as `squares` says.
pub fn draw(
    people: usize,
    shown: People,
    squares: &RangeInclusive<usize>,
    rng: &mut Rng,
) -> Vec<Part> {
    let part = |person| Part {
        shown: shown.has(person),
        names: vec![],
        things_seen: 0,
        things_unseen: 0,
        squares: 1..=1,
    };
    let mut parts: Vec<Part> = (0..people).map(part).collect();
    let mut ring: Vec<usize> = (0..people).filter(|&person| !shown.has(person)).collect();
    rng.shuffle(&mut ring);
    // Two who are shown are never neighbours, since a claim between them would be no puzzle.
    for (person, seat) in shown.iter().zip([0, 2]) {
        ring.insert(seat, person);
    }
    for seat in 0..people {
        link(&mut parts, [ring[seat], ring[(seat + 1) % people]], rng.chance(4, 5), rng);
    }
    for _ in 0..rng.between(0, people - 3) {
        let seat = rng.below(people);
        let across = (seat + rng.between(2, people - 2)) % people;
        link(&mut parts, [ring[seat], ring[across]], rng.chance(1, 3), rng);
    }
    for part in &mut parts {
        add_things(part, squares, rng);
    }
    parts
}

/// Has one of two people name the other, unless they are linked already or neither card has room.
fn link(parts: &mut [Part], mut pair: [usize; 2], saw: bool, rng: &mut Rng) {
    rng.shuffle(&mut pair);
    let ways = [(pair[0], pair[1]), (pair[1], pair[0])];
    let names = |&(speaker, other): &(usize, usize)| {
        parts[speaker].names.iter().any(|&(_, named)| named == Subject::Person(other))
    };
    if ways.iter().any(names) || pair.iter().all(|&person| parts[person].shown) {
        return;
    }
    let has_room = |&(speaker, _): &(usize, usize)| parts[speaker].names.len() < 2;
    if let Some((speaker, other)) = ways.into_iter().find(has_room) {
        parts[speaker].names.push((saw, Subject::Person(other)));
    }
}

fn add_things(part: &mut Part, squares: &RangeInclusive<usize>, rng: &mut Rng) {
    let room = Liar::MOST_CLAIMS - part.names.len();
    if part.shown {
        part.things_seen = rng.between(usize::from(part.names.is_empty()), 1);
        return;
    }
    let things = if room > 1 && rng.chance(1, 5) { room - 1 } else { room };
    part.things_unseen = (1..things).filter(|_| rng.chance(1, 2)).count();
    part.things_seen = things - part.things_unseen;
    // Two things seen meet at a square or two; one thing alone is seen from many.
    let (least, most) = (*squares.start(), *squares.end());
    let middle = match (part.things_seen, part.things_unseen) {
        (1, 0) => rng.between(least.max(3), most),
        (1, _) => rng.between(least.max(2), most),
        _ => rng.between(1, 3),
    };
    part.squares = (middle - 1).max(1)..=middle + 1;
}
