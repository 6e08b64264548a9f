//! The directed search that makes a board: change one thread or `?` at a time, solve the board
//! from its visible numbers, and keep the changes that bring it no further from the aim.

use std::ops::RangeInclusive;

use hapax_model::knots::{Knot, Technique};
use hapax_model::{Budget, GaveUp, Grade, Target};

use super::board::Walk;
use super::grade::Tally;
use super::sheet::Sheet;
use super::techniques::Outcome;
use super::{Board, Draft, Game, Needs, Threads};
use crate::Rng;

/// The whole search, in lines solved. A small board counts as this many lines all the same.
const MOST_WORK: usize = 12_000_000;
const FEWEST_LINES_OF_WORK: usize = 40;
/// For each step of leaning, the changes tried for each line of the board.
const LEAN_CHANGES: usize = 2;

/// What one missing step costs, in tenths of score. No distance in score outweighs it.
const MISSING_STEP: u32 = 1 << 20;
/// A board that the rules do not mend costs this, and more for each line left open.
const UNSOUND: u32 = 1 << 30;

pub(crate) fn knob(name: &str, default: usize) -> usize {
    thread_local!(static K: Vec<(String, usize)> = std::env::vars().filter(|(k, _)| k.starts_with("K_")).map(|(k, v)| (k[2..].to_string(), v.parse().unwrap())).collect());
    K.with(|k| k.iter().find(|(k, _)| k == name).map_or(default, |k| k.1))
}

/// The board that a recipe asks for.
#[derive(Clone, Debug)]
pub(crate) struct Aim {
    pub needs: Needs,
    /// The scores to land in, in tenths. Only a level's own size has them.
    scores: Option<RangeInclusive<u32>>,
    /// At other sizes: how long to push the score up or down once the needs are met.
    lean: i8,
}

/// A board that meets an aim.
pub(crate) struct Mended {
    pub knots: Vec<Knot>,
    pub threads: Threads,
    pub grade: Grade,
}

impl Aim {
    /// Aims at the target's fifth of a level's scores.
    pub fn within(needs: Needs, scores: &RangeInclusive<u32>, target: Option<Target>) -> Self {
        let step = u32::from(target.unwrap_or(Target::MIDDLE).step());
        let edge = |fifths| scores.start() + (scores.end() + 1 - scores.start()) * fifths / 5;
        Self { needs, scores: Some(edge(step - 1)..=edge(step) - 1), lean: 0 }
    }

    /// Aims at the needs alone. `lean` tells a level from an easier one with the same needs.
    pub fn leaning(needs: Needs, lean: i8, target: Option<Target>) -> Self {
        let step = target.unwrap_or(Target::MIDDLE).step() as i8;
        Self { needs, scores: None, lean: lean + step - Target::MIDDLE.step() as i8 }
    }

    /// Searches from each draft that `lay` gives in turn, for a bounded amount of work.
    pub fn make(
        &self,
        mut lay: impl FnMut(&mut Rng, &mut Budget) -> Result<Option<(Board, Draft)>, GaveUp>,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Mended>, GaveUp> {
        let mut work = 0;
        while work < MOST_WORK
            && let Some((board, draft)) = lay(rng, budget)?
        {
            let lines = board.ends.len();
            let mut climb = Climb::new(&self.needs, board, draft, budget)?;
            let patience = knob("PAT", 40) * lines / 10;
            if climb.descend(|tally| self.cost(tally), patience, rng, budget)? {
                if self.lean != 0 {
                    self.lean_on(&mut climb, rng, budget)?;
                }
                return climb.mended(budget).map(Some);
            }
            work += climb.solves * lines.max(FEWEST_LINES_OF_WORK);
        }
        Ok(None)
    }

    /// How far a sound board is from the aim; 0 is a hit.
    fn cost(&self, tally: &Tally) -> u32 {
        let missing = self.needs.missing(|technique| tally.count(technique));
        let distance = match &self.scores {
            Some(scores) => tally.score.abs_diff(tally.score.clamp(*scores.start(), *scores.end())),
            None => 0,
        };
        // Harder boards are the likelier to need the missing step after one more change.
        if missing > 0 { missing * MISSING_STEP - tally.score } else { distance }
    }

    fn lean_on(&self, climb: &mut Climb, rng: &mut Rng, budget: &mut Budget) -> Result<(), GaveUp> {
        let cost = |tally: &Tally| match self.cost(tally) {
            0 if self.lean < 0 => tally.score,
            0 => MISSING_STEP - tally.score,
            _ => UNSOUND,
        };
        let lines = climb.draft.threads.len();
        let changes = LEAN_CHANGES * lines.min(200) * usize::from(self.lean.unsigned_abs());
        (0..changes).try_for_each(|_| climb.try_a_change(cost, 0, rng, budget))
    }
}

/// The search on one layout of knots.
struct Climb<'a> {
    needs: &'a Needs,
    sheet: Sheet,
    draft: Draft,
    /// What the rules make of the draft, if they mend it; otherwise the lines that they leave open.
    tally: Option<Tally>,
    open: Vec<usize>,
    changed: Draft,
    walk: Walk,
    solves: usize,
    /// Whether the sheet holds the draft's solution, rather than a rejected change's.
    is_on_sheet: bool,
}

impl<'a> Climb<'a> {
    fn new(
        needs: &'a Needs,
        board: Board,
        draft: Draft,
        budget: &mut Budget,
    ) -> Result<Self, GaveUp> {
        let mut climb = Self {
            needs,
            sheet: Sheet::new(board),
            draft: Draft::default(),
            tally: None,
            open: Vec::new(),
            changed: draft,
            walk: Walk::default(),
            solves: 0,
            is_on_sheet: false,
        };
        let tally = climb.solve_changed(budget)?;
        climb.keep_changed(tally);
        Ok(climb)
    }

    /// Changes the draft until it costs nothing, or `patience` changes bring no new best.
    fn descend(
        &mut self,
        cost: impl Fn(&Tally) -> u32 + Copy,
        patience: usize,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<bool, GaveUp> {
        let (mut best, mut idle) = (self.cost(cost), 0);
        let slack = knob("SLACK", 10) as u32;
        while best > 0 && idle < patience {
            self.try_a_change(cost, slack, rng, budget)?;
            let now = self.cost(cost);
            (best, idle) = if now < best { (now, 0) } else { (best, idle + 1) };
        }
        Ok(best == 0)
    }

    fn cost(&self, cost: impl Fn(&Tally) -> u32) -> u32 {
        self.tally.as_ref().map_or(UNSOUND + self.open.len() as u32, cost)
    }

    /// Makes one change, and keeps it unless it leaves a sound board more than `slack` worse.
    fn try_a_change(
        &mut self,
        cost: impl Fn(&Tally) -> u32 + Copy,
        slack: u32,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        budget.tick()?;
        let line = match &self.open[..] {
            [] => rng.below(self.draft.threads.len()),
            open => *rng.pick(open),
        };
        self.changed.copy(&self.draft);
        if self.changed.change(&self.sheet.board, line, &mut self.walk, rng) {
            let tally = self.solve_changed(budget)?;
            let new_cost = match &tally {
                Some(tally) => cost(tally).saturating_sub(slack),
                None => UNSOUND + self.sheet.open as u32,
            };
            if new_cost <= self.cost(cost) {
                self.keep_changed(tally);
            }
        }
        Ok(())
    }

    fn keep_changed(&mut self, tally: Option<Tally>) {
        std::mem::swap(&mut self.draft, &mut self.changed);
        (self.tally, self.is_on_sheet) = (tally, true);
        self.open.clear();
        let ranges = &self.sheet.ranges;
        self.open.extend((0..ranges.len()).filter(|&line| ranges[line].room() > 0));
    }

    /// Solves the changed draft from its visible numbers, by the rules that the level allows.
    /// They only ever make forced marks, so a board that they mend has one answer.
    fn solve_changed(&mut self, budget: &mut Budget) -> Result<Option<Tally>, GaveUp> {
        (self.solves, self.is_on_sheet) = (self.solves + 1, false);
        let sheet = &mut self.sheet;
        self.changed.show_on(&mut sheet.board);
        sheet.restart();
        let is_mended = sheet.count_all().is_ok()
            && (sheet.open == 0
                || (self.needs.hardest >= Technique::OneWeb
                    && (sheet.board.game == Game::Web || sheet.tatham_can_finish())
                    && sheet.mend(self.needs.rounds, budget)? == Outcome::Mended));
        Ok(is_mended.then(|| sheet.tally()))
    }

    fn mended(mut self, budget: &mut Budget) -> Result<Mended, GaveUp> {
        if !self.is_on_sheet {
            self.changed.copy(&self.draft);
            self.solve_changed(budget)?;
        }
        let (threads, grade) = (self.sheet.threads(), self.sheet.tally().grade());
        Ok(Mended { knots: self.sheet.board.knots, threads, grade })
    }
}

impl Sheet {
    /// Whether the solver of Simon Tatham's Bridges finishes the board from here, as it must for
    /// every made board. If so, only the steps that `mend` would begin with stay on the sheet.
    fn tatham_can_finish(&mut self) -> bool {
        let mut parted_ways = None;
        while self.open > 0 {
            if !self.keep_a_group_open() {
                parted_ways.get_or_insert(self.now());
                if !self.keep_an_island_open() {
                    return false;
                }
            }
            if self.count_all().is_err() {
                return false;
            }
        }
        if let Some(moment) = parted_ways {
            self.rewind(moment);
        }
        true
    }
}
