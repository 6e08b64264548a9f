//! The careful player, who walks from S and tests each move before taking it.
//!
//! What the player sees from a square depends only on the squares still to be walked. The tests
//! look just at what the last move changed, since the square before had passed them.

use hapax_model::path::Technique;

use super::board::Board;
use super::squares::Squares;

/// A point in a walk.
#[derive(Clone, Copy)]
pub struct Position<const N: usize> {
    pub at: usize,
    /// The squares still to be walked, the end among them.
    pub rest: Squares<N>,
    /// How many waypoints have been passed.
    pub passed: usize,
}

/// Why no route goes on from a position.
#[derive(Clone, Copy)]
pub enum Fault<const N: usize> {
    /// Each of these neighbours has one other way out, and only one of them can come next.
    DeadEnds(Squares<N>),
    /// This waypoint has one other way out, and its turn has not come.
    StrandedWaypoint(usize),
    /// The rest is no longer in one piece.
    Split,
    /// Every way to the next waypoint goes through a later one or the end.
    WaypointOutOfReach,
}

/// What the player makes of a move that is not the right one.
#[derive(Clone, Copy)]
pub enum Refusal<const N: usize> {
    /// It reaches a waypoint or the end too soon.
    OutOfTurn,
    /// Another neighbour must be taken now.
    Forced,
    /// It fails a test at once.
    Fails(Fault<N>),
    /// It passes the tests, and the longest run from it has this many squares.
    Runs(usize),
}

impl<const N: usize> Refusal<N> {
    pub fn technique(&self) -> Technique {
        match self {
            Self::OutOfTurn => Technique::OnlyMove,
            Self::Forced => Technique::Forced,
            Self::Fails(Fault::DeadEnds(_) | Fault::StrandedWaypoint(_)) => Technique::DeadEnd,
            Self::Fails(Fault::Split | Fault::WaypointOutOfReach) => Technique::OnePiece,
            Self::Runs(_) => Technique::LookAhead,
        }
    }
}

impl<const N: usize> Board<N> {
    pub fn position_at_start(&self, start: usize) -> Position<N> {
        Position { at: start, rest: self.open.without(start), passed: 0 }
    }

    pub fn after(&self, from: &Position<N>, to: usize) -> Position<N> {
        let passed = from.passed + usize::from(self.numbered().has(to));
        Position { at: to, rest: from.rest.without(to), passed }
    }

    /// The open moves but the right one.
    pub fn wrong_moves(&self, from: &Position<N>, right: usize) -> Squares<N> {
        (self.around(from.at) & from.rest).without(right)
    }

    /// Why a wrong move fails. A run is followed to one square more than `cap`, and no further.
    pub fn refuse(&self, from: &Position<N>, right: usize, wrong: usize, cap: usize) -> Refusal<N> {
        if wrong == self.end || self.waiting(from).has(wrong) {
            return Refusal::OutOfTurn;
        }
        if !(self.around(right) & from.rest).has_several() {
            return Refusal::Forced;
        }
        let tried = self.after(from, wrong);
        match self.sound_moves(&tried) {
            Err(fault) => Refusal::Fails(fault),
            Ok(moves) => Refusal::Runs(1 + self.longest_run(&tried, moves, cap)),
        }
    }

    /// The squares in the longest run that starts with one of `moves`, up to `most`. A run ends on
    /// the first square that fails a test, and one that finishes the yard never ends.
    pub fn longest_run(&self, from: &Position<N>, moves: Squares<N>, most: usize) -> usize {
        if most <= 1 || moves.has(self.end) {
            return most;
        }
        let mut longest = 1;
        for to in moves.iter() {
            let next = self.after(from, to);
            if let Ok(moves) = self.sound_moves(&next) {
                longest = longest.max(1 + self.longest_run(&next, moves, most - 1));
                if longest == most {
                    break;
                }
            }
        }
        longest
    }

    /// Tests a position, and gives the moves from it that are neither out of turn nor ruled out by
    /// a forced one.
    pub fn sound_moves(&self, here: &Position<N>) -> Result<Squares<N>, Fault<N>> {
        // No route goes through the end, so it joins no two squares.
        let inner = here.rest.without(self.end);
        if inner.is_empty() && self.around(here.at).has(self.end) {
            return Ok(here.rest);
        }
        let near = self.around(here.at) & inner;
        let Some(first) = near.first().filter(|_| self.around(self.end).meets(inner)) else {
            return Err(Fault::Split);
        };

        let mut moves = near;
        if near.has_several() {
            let one_way_out = |&square: &usize| {
                let ways = self.around(square) & here.rest;
                !ways.is_empty() && !ways.has_several()
            };
            let needy: Squares<N> = near.iter().filter(one_way_out).collect();
            if needy.has_several() {
                return Err(Fault::DeadEnds(needy));
            }
            if !(near - self.flood(Squares::only(first), inner, near)).is_empty() {
                return Err(Fault::Split);
            }
            if let Some(forced) = needy.first() {
                if self.waiting(here).has(forced) {
                    return Err(Fault::StrandedWaypoint(forced));
                }
                moves = needy;
            }
        }

        if let Some(&due) = self.waypoints().get(here.passed) {
            let waiting = self.waiting(here);
            if !self.flood(near - waiting, inner - waiting, Squares::only(due)).has(due) {
                return Err(Fault::WaypointOutOfReach);
            }
            moves = moves - waiting;
        }
        Ok(moves)
    }

    /// The waypoints whose turn has not come.
    fn waiting(&self, here: &Position<N>) -> Squares<N> {
        match self.waypoints().get(here.passed) {
            Some(&due) => (self.numbered() & here.rest).without(due),
            None => Squares::NONE,
        }
    }
}
