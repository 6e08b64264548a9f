//! Sight, straight from the rules: take two squares and look at what lies between them.

use hapax_model::Square;
use hapax_model::liar::{Height, Liar, Subject};

/// What can be seen in the room of a valid case.
pub struct Sight<'a> {
    case: &'a Liar,
    letters: Vec<Vec<char>>,
    floor: Vec<Square>,
}

impl<'a> Sight<'a> {
    /// Reads the room.
    pub fn new(case: &'a Liar) -> Self {
        let letters = case.rows.iter().map(|row| row.chars().collect()).collect();
        Self { case, letters, floor: case.squares_of(Liar::FLOOR).collect() }
    }

    /// The floor squares, row by row.
    pub fn floor(&self) -> &[Square] {
        &self.floor
    }

    /// Whether someone of one height on one square sees what has another height on another.
    pub fn sees(&self, (from, eye): (Square, Height), (to, target): (Square, Height)) -> bool {
        if (from.row == to.row) == (from.column == to.column) {
            return false;
        }
        let (first, last) = (from.min(to), from.max(to));
        let either_is_low = eye == Height::Low || target == Height::Low;
        let blocks = |square: Square| match self.letters[square.row][square.column] {
            Liar::FLOOR => false,
            Liar::WALL => true,
            letter => either_is_low || self.case.things[&letter].height == Height::Tall,
        };
        let line = (first.row..=last.row).flat_map(|row| {
            (first.column..=last.column).map(move |column| Square::new(row, column))
        });
        !line.filter(|&square| square != from && square != to).any(blocks)
    }

    /// Whether one person on one square sees another on another.
    pub fn sees_person(&self, speaker: usize, from: Square, other: usize, to: Square) -> bool {
        let people = &self.case.people;
        self.sees((from, people[speaker].height), (to, people[other].height))
    }

    /// Whether someone on this square sees any square of a thing.
    pub fn sees_thing(&self, speaker: usize, from: Square, letter: char) -> bool {
        let (eye, target) = (self.case.people[speaker].height, self.case.things[&letter].height);
        let row = (0..self.letters[0].len()).map(|column| Square::new(from.row, column));
        let column = (0..self.letters.len()).map(|row| Square::new(row, from.column));
        let mut own = row.chain(column).filter(|at| self.letters[at.row][at.column] == letter);
        own.any(|to| self.sees((from, eye), (to, target)))
    }

    /// The squares that someone may take, whatever the cards say.
    pub fn standing_room(&self, person: usize) -> Vec<Square> {
        let people = &self.case.people;
        let free = |&square: &Square| people.iter().all(|other| other.at != Some(square));
        match people[person].at {
            Some(at) => vec![at],
            None => self.floor.iter().copied().filter(free).collect(),
        }
    }

    /// The squares where someone's claims about things are all true.
    pub fn places(&self, person: usize) -> Vec<Square> {
        let mut places = self.standing_room(person);
        for (saw, subject) in self.case.claims_of(person) {
            if let Subject::Thing(letter) = subject {
                places.retain(|&from| self.sees_thing(person, from, letter) == saw);
            }
        }
        places
    }

    /// Whether someone's card is true when everyone stands on these squares, in list order.
    pub fn card_is_true(&self, person: usize, squares: &[Square]) -> bool {
        let from = squares[person];
        self.case.claims_of(person).all(|(saw, subject)| match subject {
            Subject::Thing(letter) => saw == self.sees_thing(person, from, letter),
            Subject::Person(other) => saw == self.sees_person(person, from, other, squares[other]),
        })
    }
}
