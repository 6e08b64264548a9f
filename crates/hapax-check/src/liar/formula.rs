//! A case as a formula for a SAT solver: a variable for each person on each square, for each claim
//! and for each card. Questions about the cards are put to it as assumptions.

use batsat::{Lit, Solver, SolverInterface, lbool};
use hapax_model::liar::{Liar, Subject};
use hapax_model::{Budget, GaveUp, Square};

use super::Sight;
use crate::watch::Watch;

pub(super) struct Formula<'a, 'b> {
    solver: Solver<Watch<'a, 'b>>,
    /// For each person, the squares they may take and "stands there".
    stands: Vec<Vec<(Square, Lit)>>,
    /// For each person, "their card is true".
    cards: Vec<Lit>,
    clause: Vec<Lit>,
}

impl<'a, 'b> Formula<'a, 'b> {
    pub fn new(case: &Liar, budget: &'a mut Budget<'b>) -> Self {
        let solver = Watch::solver(budget);
        let mut formula = Self { solver, stands: vec![], cards: vec![], clause: vec![] };
        let sight = Sight::new(case);
        formula.stand_everyone(case, &sight);
        for speaker in 0..case.people.len() {
            let claims = case.claims_of(speaker).map(|(saw, subject)| {
                let sees = match subject {
                    Subject::Thing(letter) => formula.sees_thing(&sight, speaker, letter),
                    Subject::Person(other) => formula.sees_person(&sight, speaker, other),
                };
                if saw { sees } else { !sees }
            });
            let claims: Vec<Lit> = claims.collect();
            let card = formula.variable();
            for &claim in &claims {
                formula.add([!card, claim]);
            }
            formula.add(claims.iter().map(|&claim| !claim).chain([card]));
            formula.cards.push(card);
        }
        formula
    }

    /// Whether there is a way to stand with these people's cards true or false as given.
    pub fn allows(&mut self, cards: impl Iterator<Item = (usize, bool)>) -> Result<bool, GaveUp> {
        let literal = |(person, truth): (usize, bool)| self.cards[person] ^ !truth;
        let assumed: Vec<Lit> = cards.map(literal).collect();
        match self.solver.solve_limited(&assumed) {
            found if found == lbool::TRUE => Ok(true),
            found if found == lbool::FALSE => Ok(false),
            _ => Err(GaveUp::Time),
        }
    }

    /// Whether there is a way to stand that leaves just this person's card false.
    pub fn can_be_liar(&mut self, suspect: usize) -> Result<bool, GaveUp> {
        self.allows((0..self.cards.len()).map(|person| (person, person != suspect)))
    }

    fn stand_everyone(&mut self, case: &Liar, sight: &Sight) {
        for person in 0..case.people.len() {
            let squares = sight.standing_room(person).into_iter();
            let own: Vec<_> = squares.map(|square| (square, self.variable())).collect();
            let choices: Vec<Lit> = own.iter().map(|&(_, stands)| stands).collect();
            self.add(choices.iter().copied());
            self.at_most_one(&choices);
            self.stands.push(own);
        }
        let mut by_square = self.stands.concat();
        by_square.sort_by_key(|&(square, _)| square);
        for rivals in by_square.chunk_by(|a, b| a.0 == b.0) {
            for (index, &(_, one)) in rivals.iter().enumerate() {
                for &(_, other) in &rivals[..index] {
                    self.add([!one, !other]);
                }
            }
        }
    }

    fn sees_thing(&mut self, sight: &Sight, speaker: usize, letter: char) -> Lit {
        let sees = self.variable();
        for (from, stands) in self.stands[speaker].clone() {
            self.add([!stands, sees ^ !sight.sees_thing(speaker, from, letter)]);
        }
        sees
    }

    fn sees_person(&mut self, sight: &Sight, speaker: usize, other: usize) -> Lit {
        let sees = self.variable();
        // Each end's clauses alone are enough. With both, the solver can reason from either.
        for (near, far) in [(speaker, other), (other, speaker)] {
            for (from, stands) in self.stands[near].clone() {
                let in_view = self.stands[far]
                    .iter()
                    .filter(|(to, _)| sight.sees_person(near, from, far, *to));
                let in_view: Vec<Lit> = in_view.map(|&(_, there)| there).collect();
                self.add([!stands, !sees].into_iter().chain(in_view.iter().copied()));
                if near == speaker {
                    in_view.into_iter().for_each(|there| self.add([!stands, !there, sees]));
                }
            }
        }
        sees
    }

    /// The ladder encoding: each rung says that one of the choices so far is taken.
    fn at_most_one(&mut self, choices: &[Lit]) {
        let mut below = choices[0];
        for &choice in &choices[1..] {
            let rung = self.variable();
            self.add([!below, !choice]);
            self.add([!below, rung]);
            self.add([!choice, rung]);
            below = rung;
        }
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(clause);
        self.solver.add_clause_reuse(&mut self.clause);
    }
}
