//! Makes a book's puzzles: each one checked, none like another, easiest first.

use std::collections::{BTreeMap, HashSet};

use hapax::{KindName, Level, Maker, Record};
use hapax_draw::Entry;

use super::plan::{Wanted, in_keys};
use crate::batch::{self, Progress};
use crate::failure::Failure;
use crate::flags::Effort;
use crate::press;

/// After this many repeats in a row, a maker is taken to have nothing new.
const MOST_REPEATS: usize = 500;

pub struct Stock<'a> {
    effort: &'a Effort,
    explained: bool,
    progress: Progress,
    /// The fingerprints of the puzzles so far, which renaming and mirroring do not change.
    seen: HashSet<String>,
    /// Chapters of one kind and level draw on one run of the seed, each going on from the last.
    next_index: BTreeMap<(KindName, Level), u64>,
    /// How many turns the makers of the built-in scenes have had.
    turns: usize,
}

impl<'a> Stock<'a> {
    pub fn new(puzzles: usize, explained: bool, effort: &'a Effort) -> Self {
        let progress = Progress::new(Some(puzzles as u64), true);
        Self {
            effort,
            explained,
            progress,
            seen: HashSet::new(),
            next_index: BTreeMap::new(),
            turns: 0,
        }
    }

    /// One chapter's puzzles. Its easier levels take any of the count that is left over.
    pub fn make(&mut self, wanted: &Wanted) -> Result<Vec<(Record, Entry)>, Failure> {
        let mut chapter = Vec::new();
        let levels = wanted.makers.len();
        for (place, (level, makers)) in wanted.makers.iter().enumerate() {
            let count = wanted.count / levels + usize::from(place < wanted.count % levels);
            let mut made = self.fresh(wanted, (*level, makers), count)?;
            made.sort_by_key(|(record, _)| record.grade.as_ref().map(|grade| grade.score));
            chapter.append(&mut made);
        }
        Ok(chapter)
    }

    fn fresh(
        &mut self,
        wanted: &Wanted,
        (level, makers): (Level, &[Maker]),
        count: usize,
    ) -> Result<Vec<(Record, Entry)>, Failure> {
        let (Wanted { place, kind, .. }, limit, explained) =
            (wanted, self.effort.time_limit, self.explained);
        let make = |(index, turn): (u64, usize)| -> Result<_, Failure> {
            let maker = &makers[turn % makers.len()];
            let record = maker.make(index, &mut limit.start()).map_err(|error| {
                let Failure { exit, message } = error.into();
                Failure::new(exit, in_keys(&message)).within(place)
            })?;
            let entry =
                press::prove(format!("{place}: puzzle {}", record.id), &record, explained, limit)?;
            Ok((record.puzzle.fingerprint(), record, entry))
        };
        let next = self.next_index.entry((*kind, level)).or_default();
        let (mut made, mut repeats) = (Vec::new(), 0);
        while made.len() < count {
            let short = count - made.len();
            let orders = (*next..).zip(self.turns..self.turns + short);
            *next += short as u64;
            self.turns += if makers.len() > 1 { short } else { 0 };
            batch::in_order(orders, self.effort.jobs(), make, |result| {
                let (fingerprint, record, entry) = result?;
                repeats += 1;
                if self.seen.insert(fingerprint) {
                    made.push((record, entry));
                    self.progress.advance();
                    repeats = 0;
                } else if repeats > MOST_REPEATS {
                    return Err(Failure::bad_input(format_args!(
                        "{place}: only {} more {level} {kind} puzzles of this size turned up that \
                         repeat no other; lower the count, or choose a larger size or a harder level",
                        made.len()
                    )));
                }
                Ok(())
            })?;
        }
        Ok(made)
    }
}
