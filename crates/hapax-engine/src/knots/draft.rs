//! A board being made: an answer, the numbers that it gives, and small changes to both.

use super::Board;
use super::board::Walk;
use crate::Rng;

/// An answer on some board: its threads never cross, and they join all the knots.
#[derive(Debug, Default)]
pub(crate) struct Draft {
    /// The threads on each line.
    pub threads: Vec<u8>,
    /// The knots that show `?`.
    pub hidden: Vec<usize>,
}

impl Draft {
    /// Becomes the same as another, without allocating.
    pub(super) fn copy(&mut self, other: &Self) {
        self.threads.clone_from(&other.threads);
        self.hidden.clone_from(&other.hidden);
    }

    /// Writes the numbers that a player sees onto the board.
    pub(super) fn show_on(&self, board: &mut Board) {
        for (knot, links) in board.knots.iter_mut().zip(&board.links) {
            knot.number = Some(links.iter().map(|link| self.threads[link.line]).sum());
        }
        self.hidden.iter().for_each(|&knot| board.knots[knot].number = None);
    }

    /// Makes one small change, at this line or to one `?`. If it gives false, the draft is spoilt.
    pub(super) fn change(
        &mut self,
        board: &Board,
        line: usize,
        walk: &mut Walk,
        rng: &mut Rng,
    ) -> bool {
        if !self.hidden.is_empty() && rng.chance(1, 5) {
            let (moved, knot) = (rng.below(self.hidden.len()), rng.below(board.knots.len()));
            let is_free = !self.hidden.contains(&knot);
            self.hidden[moved] = knot;
            return is_free;
        }
        let most = board.game.most();
        let threads = (self.threads[line] + 1 + rng.below(most.into()) as u8) % (most + 1);
        self.threads[line] = threads;
        let mut took_away = threads == 0;
        if threads > 0 {
            for &crossed in &board.crosses[line] {
                took_away |= std::mem::take(&mut self.threads[crossed]) > 0;
            }
        }
        !took_away || self.rejoin(board, line, walk, rng)
    }

    /// If the answer has fallen into pieces, spins other lines than `changed` to join them.
    fn rejoin(&mut self, board: &Board, changed: usize, walk: &mut Walk, rng: &mut Rng) -> bool {
        while !walk.joins_all(board, |line| self.threads[line] > 0) {
            let (lines, start) = (self.threads.len(), rng.below(self.threads.len()));
            let joining = (start..lines).chain(0..start).find(|&line| {
                let [one, other] = board.ends[line];
                walk.has_reached(one) != walk.has_reached(other)
                    && line != changed
                    && board.crosses[line].iter().all(|&crossed| self.threads[crossed] == 0)
            });
            let Some(line) = joining else { return false };
            self.threads[line] = rng.between(1, board.game.most().into()) as u8;
        }
        true
    }
}
