//! Turns a solved sheet's notes into steps, by making them again one at a time.

use std::collections::BTreeSet;

use hapax_model::knots::{Bound, Mark, Step, Technique};
use hapax_model::{Budget, GaveUp};

use super::sheet::{Break, Change, Moment, Range, Reason, Sheet};
use super::tries::{Follower, Reach};
use super::words::Words;

/// A reason with the changes that it made.
type Deduction = (Reason, Vec<Change>);

/// One end of a line's range, as something that a deduction rests on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Low,
    High,
}

/// The worded steps of a finished sheet.
pub(super) fn steps(mut sheet: Sheet, budget: &mut Budget) -> Result<Vec<Step>, GaveUp> {
    let mut steps = Vec::new();
    for (reason, changes) in sheet.take_back(Moment::default()) {
        budget.tick()?;
        if reason.is_step() {
            steps.push(sheet.step(reason, &changes, false));
        }
        sheet.replay(&changes);
    }
    Ok(steps)
}

impl Sheet {
    /// Rewinds to a moment, and gives the deductions made since.
    fn take_back(&mut self, moment: Moment) -> Vec<Deduction> {
        let mut start = moment.changes;
        let deductions = self.notes[moment.notes..].iter().map(|note| {
            (note.reason, self.changes[std::mem::replace(&mut start, note.end)..note.end].to_vec())
        });
        let deductions = deductions.collect();
        self.rewind(moment);
        deductions
    }

    /// Makes changes again, leaving no knot waiting.
    fn replay(&mut self, changes: &[Change]) {
        changes.iter().for_each(|change| self.narrow(change.line, change.to));
        self.rewind(self.now());
    }

    /// The step for a deduction that is about to be made, perhaps inside a supposition.
    fn step(&mut self, reason: Reason, changes: &[Change], is_supposed: bool) -> Step {
        let mut step = bare_step(reason.technique());
        for &Change { line, to: Range { low, high }, .. } in changes {
            let line = self.board.line(line);
            if low == high {
                step.marks.push(Mark { line, threads: low });
            } else {
                step.bounds.push(Bound { line, at_least: low, at_most: high });
            }
        }
        let mut broken = String::new();
        let knots = match reason {
            Reason::Fill { knot }
            | Reason::Share { knot }
            | Reason::Full { knot }
            | Reason::Cap { knot } => vec![knot],
            Reason::Crossing { line } | Reason::Search { line } => self.board.ends[line].to_vec(),
            Reason::Closes { line } => {
                self.would_close(line);
                self.walked()
            }
            Reason::OnlyLink { line } => self.smaller_piece(Some(line)),
            Reason::Try { line, threads, .. } | Reason::LongTry { line, threads } => {
                let reach = if let Reason::Try { rounds, .. } = reason {
                    Reach::Rounds(rounds)
                } else {
                    Reach::End
                };
                step.suppose = Some(Mark { line: self.board.line(line), threads });
                (step.then, broken) = self.follow_through(line, threads, reach, step.technique);
                self.board.ends[line].to_vec()
            }
        };
        step.text = Words::new(self, is_supposed).deduction(reason, changes, &knots, &broken);
        step.knots = self.places(&knots);
        step
    }

    /// The steps on which a supposition's break rests, ending with the break; and the break in words.
    fn follow_through(
        &mut self,
        line: usize,
        threads: u8,
        reach: Reach,
        technique: Technique,
    ) -> (Vec<Step>, String) {
        let before = self.now();
        let followed = Follower::default().follow(self, line, threads, reach);
        let (broken, _) = followed.expect("the solver followed this supposition to a break");
        let (knots, side) = match broken {
            Break::Over { knot } => (vec![knot], Side::Low),
            Break::Short { knot } => (vec![knot], Side::High),
            Break::Closed { .. } => (self.walked(), Side::Low),
            Break::Apart => (self.smaller_piece(None), Side::High),
        };
        let links = knots.iter().flat_map(|&knot| self.board.links[knot].iter());
        let at_fault =
            links.filter(|link| broken != Break::Apart || knots.binary_search(&link.to).is_err());
        let grounds = at_fault.map(|link| (link.line, side)).collect();

        let mut deductions = self.take_back(before);
        let (_, supposed) = deductions.remove(0);
        self.replay(&supposed);
        let mut steps = Vec::new();
        for (reason, changes) in self.only_needed(deductions, grounds) {
            steps.push(self.step(reason, &changes, true));
            self.replay(&changes);
        }
        let words = Words::new(self, true).broken(broken, &knots);
        let text = format!("Now {words}.");
        steps.push(Step { knots: self.places(&knots), text, ..bare_step(technique) });
        self.rewind(before);
        (steps, words)
    }

    /// Keeps the changes that lead to `grounds`, working backward from them.
    fn only_needed(
        &self,
        mut deductions: Vec<Deduction>,
        mut grounds: BTreeSet<(usize, Side)>,
    ) -> Vec<Deduction> {
        for (reason, changes) in deductions.iter_mut().rev() {
            changes.retain(|&Change { line, from, to }| {
                (to.low > from.low && grounds.contains(&(line, Side::Low)))
                    || (to.high < from.high && grounds.contains(&(line, Side::High)))
            });
            for change in changes.iter() {
                // A line that was narrowed twice is told twice, so that each step reads true.
                grounds.extend([(change.line, Side::Low), (change.line, Side::High)]);
                match *reason {
                    Reason::Fill { knot }
                    | Reason::Share { knot }
                    | Reason::Full { knot }
                    | Reason::Cap { knot } => {
                        for link in self.board.links[knot].iter() {
                            grounds.extend(
                                (change.to.low > change.from.low)
                                    .then_some((link.line, Side::High)),
                            );
                            grounds.extend(
                                (change.to.high < change.from.high)
                                    .then_some((link.line, Side::Low)),
                            );
                        }
                    }
                    Reason::Crossing { line } => _ = grounds.insert((line, Side::Low)),
                    _ => {}
                }
            }
        }
        deductions.retain(|(_, changes)| !changes.is_empty());
        deductions
    }

    /// The smaller of the two sides that the board falls into without this line.
    fn smaller_piece(&mut self, without: Option<usize>) -> Vec<usize> {
        self.walk
            .joins_all(&self.board, |line| Some(line) != without && self.ranges[line].high > 0);
        let is_smaller = 2 * self.walk.reached().len() <= self.board.knots.len();
        (0..self.board.knots.len())
            .filter(|&knot| self.walk.has_reached(knot) == is_smaller)
            .collect()
    }

    fn walked(&self) -> Vec<usize> {
        let mut knots = self.walk.reached().to_vec();
        knots.sort_unstable();
        knots
    }

    fn places(&self, knots: &[usize]) -> Vec<[usize; 2]> {
        knots.iter().map(|&knot| self.board.knots[knot].at.into()).collect()
    }
}

fn bare_step(technique: Technique) -> Step {
    Step {
        technique,
        knots: Vec::new(),
        marks: Vec::new(),
        bounds: Vec::new(),
        suppose: None,
        then: Vec::new(),
        text: String::new(),
    }
}
