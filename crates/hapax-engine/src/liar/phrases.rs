//! The parts that a proof's sentences and drawings are made of: names, squares and sight lines.

use hapax_model::Square;
use hapax_model::liar::{self, Height, Liar, Sight, Subject};
use hapax_model::text::list;

use super::case::{Case, Link};
use super::squares::{People, Squares};

/// More squares than this are counted and not listed.
const MOST_LISTED: usize = 9;
/// More sight lines than this would hide the room.
const MOST_SIGHTS: usize = 24;

#[derive(Clone, Copy)]
pub struct Teller<'a, const W: usize> {
    pub puzzle: &'a Liar,
    pub case: &'a Case<W>,
}

impl<'a, const W: usize> Teller<'a, W> {
    pub fn name(self, person: usize) -> &'a str {
        &self.puzzle.people[person].name
    }

    pub fn names(self, people: People) -> Vec<String> {
        people.iter().map(|person| self.name(person).to_owned()).collect()
    }

    /// `Otto and Pip`.
    pub fn all_of(self, people: People) -> String {
        list(&self.names(people), "and")
    }

    /// `the lamp`, `Otto`.
    pub fn subject(self, subject: Subject) -> String {
        match subject {
            Subject::Thing(letter) => self.puzzle.things[&letter].phrase(),
            Subject::Person(person) => self.name(person).to_owned(),
        }
    }

    /// `Otto saw Pip`.
    pub fn claim(self, link: Link) -> String {
        let verb = if link.saw { "saw" } else { "did not see" };
        format!("{} {verb} {}", self.name(link.speaker), self.name(link.other))
    }

    /// `B3 or C3`, `one of 14 squares`.
    pub fn one_of(self, squares: Squares<W>) -> String {
        match squares.len() {
            count if count > MOST_LISTED => format!("one of {count} squares"),
            _ => self.listed(squares, "or"),
        }
    }

    pub fn listed(self, squares: Squares<W>, last_word: &str) -> String {
        let mut squares = self.case.views.named(squares);
        squares.sort_by_key(|square| (square.column, square.row));
        list(&squares.iter().map(Square::to_string).collect::<Vec<_>>(), last_word)
    }

    /// A thing that all these squares touch, other than the ones a sentence has named already.
    pub fn landmark(self, squares: Squares<W>, named: &[Subject]) -> Option<String> {
        let squares = self.case.views.named(squares);
        let touch = |a: Square, b: Square| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
        let (_, thing) = self.puzzle.things.iter().find(|&(&letter, _)| {
            let beside = |&at: &Square| self.puzzle.squares_of(letter).any(|own| touch(own, at));
            !named.contains(&Subject::Thing(letter)) && squares.iter().all(beside)
        })?;
        Some(thing.phrase())
    }

    pub fn places(self, person: usize, squares: Squares<W>) -> liar::Places {
        liar::Places { person: self.name(person).into(), squares: self.case.views.named(squares) }
    }

    /// The lines from someone's squares to the nearest square of a thing, or to a shown person.
    pub fn sights_of(self, person: usize, from: Squares<W>, subject: Subject) -> Vec<Sight> {
        let (targets, target_low): (Vec<Square>, bool) = match subject {
            Subject::Thing(letter) => (
                self.puzzle.squares_of(letter).collect(),
                self.puzzle.things[&letter].height == Height::Low,
            ),
            Subject::Person(other) => {
                let other = &self.puzzle.people[other];
                (other.at.into_iter().collect(), other.height == Height::Low)
            }
        };
        let low = target_low || self.case.people()[person].low;
        let nearest = |from: Square| {
            let sights = targets.iter().filter_map(|&to| self.sight(from, to, low));
            sights.min_by_key(|sight| (!sight.clear, between(from, sight.to).count()))
        };
        self.case.views.named(from).into_iter().filter_map(nearest).take(MOST_SIGHTS).collect()
    }

    /// The lines between the squares of two linked people.
    pub fn sights_across(self, link: Link, from: Squares<W>, to: Squares<W>) -> Vec<Sight> {
        let low = self.case.either_low(link.speaker, link.other);
        let (from, to) = (self.case.views.named(from), self.case.views.named(to));
        let pairs = from.iter().flat_map(|&from| to.iter().map(move |&to| (from, to)));
        pairs.filter_map(|(from, to)| self.sight(from, to, low)).collect()
    }

    /// The line between two squares, if they share a row or a column.
    fn sight(self, from: Square, to: Square, low: bool) -> Option<Sight> {
        if (from.row == to.row) == (from.column == to.column) {
            return None;
        }
        let blocks = |at: &Square| self.height_at(*at).is_some_and(|h| low || h == Height::Tall);
        let by = between(from, to).find(blocks);
        Some(Sight { from, to, clear: by.is_none(), by })
    }

    /// How tall whatever fills a square is; a wall is tall, and floor has no height.
    pub fn height_at(self, square: Square) -> Option<Height> {
        match self.puzzle.letter_at(square)? {
            Liar::FLOOR => None,
            letter => Some(self.puzzle.things.get(&letter).map_or(Height::Tall, |t| t.height)),
        }
    }

    /// `the sofa`, `a wall`: what fills these squares, each named once.
    pub fn fillers(self, squares: impl Iterator<Item = Square>) -> Vec<String> {
        let mut letters: Vec<char> = squares.filter_map(|at| self.puzzle.letter_at(at)).collect();
        letters.retain(|&letter| letter != Liar::FLOOR);
        letters.sort_unstable_by(|a, b| b.cmp(a));
        letters.dedup();
        let name = |letter| self.puzzle.things.get(letter).map_or("a wall".into(), |t| t.phrase());
        letters.iter().map(name).collect()
    }
}

/// The squares strictly between two that share a row or a column, nearest to `from` first.
pub fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let toward = |own: usize, goal: usize| own + usize::from(own < goal) - usize::from(own > goal);
    let next =
        move |at: &Square| Some(Square::new(toward(at.row, to.row), toward(at.column, to.column)));
    std::iter::successors(Some(from), next).skip(1).take_while(move |&at| at != to)
}

/// The first of these lines, as many as can be drawn.
pub fn drawable(mut sights: Vec<Sight>) -> Vec<Sight> {
    sights.truncate(MOST_SIGHTS);
    sights
}
