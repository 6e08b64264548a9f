//! Rules 1 and 2: what one knot's number says about its own lines.

use super::sheet::{Balance, Break, Range, Reason, Sheet};

/// What counting at one knot gives: a range for each of its lines.
#[derive(Clone, Copy)]
pub(super) struct Count {
    knot: usize,
    reason: Reason,
    ranges: [Range; 4],
}

impl Sheet {
    /// Counts at every waiting knot until nothing more follows.
    pub fn count_all(&mut self) -> Result<(), Break> {
        // "At least one bridge" is the hardest count to see, so it waits until no other is left.
        let mut shares = Vec::new();
        loop {
            while let Some(knot) = self.next_waiting() {
                match self.count_at(knot)? {
                    Some(Count { reason: Reason::Share { .. }, .. }) => shares.push(knot),
                    Some(count) => self.apply(&count)?,
                    None => {}
                }
            }
            let Some(knot) = shares.pop() else { return Ok(()) };
            if let Some(count) = self.count_at(knot)? {
                self.apply(&count)?;
            }
        }
    }

    /// What the knot's number adds to what is known, if anything.
    #[inline]
    pub fn count_at(&self, knot: usize) -> Result<Option<Count>, Break> {
        self.keeps_number(knot)?;
        let Balance { need, spare } = self.balances[knot];
        if need == 0 && spare == 0 {
            return Ok(None);
        }
        let (mut ranges, mut is_news) = ([Range::default(); 4], false);
        for (range, link) in ranges.iter_mut().zip(self.board.links[knot].iter()) {
            let known @ Range { low, high } = self.ranges[link.line];
            *range = Range {
                low: low.max(high.saturating_sub(spare as u8)),
                high: high.min(low + need as u8),
            };
            is_news |= *range != known;
        }
        let reason = match (need, spare) {
            (0, _) => Reason::Full { knot },
            (_, 0) | (1, 1) => Reason::Fill { knot },
            (1, _) => Reason::Cap { knot },
            _ => Reason::Share { knot },
        };
        Ok(is_news.then_some(Count { knot, reason, ranges }))
    }

    /// Makes a count's marks. Within a round, other knots may have marked its lines meanwhile; an
    /// opposite mark leaves this knot over its number or short of it.
    #[inline]
    pub fn apply(&mut self, count: &Count) -> Result<(), Break> {
        self.keeps_number(count.knot)?;
        let first = self.changes.len();
        for index in 0..self.board.links[count.knot].len() {
            let line = self.board.links[count.knot][index].line;
            let known = self.ranges[line];
            if let Some(to) = count.ranges[index].within(known).filter(|&to| to != known) {
                self.narrow(line, to);
            }
        }
        let last = self.changes.len();
        if last > first {
            self.note(count.reason);
            (first..last).for_each(|change| self.block_crossings(self.changes[change].line));
        }
        Ok(())
    }

    #[inline]
    pub fn keeps_number(&self, knot: usize) -> Result<(), Break> {
        match self.balances[knot] {
            Balance { need: ..0, .. } => Err(Break::Over { knot }),
            Balance { spare: ..0, .. } => Err(Break::Short { knot }),
            _ => Ok(()),
        }
    }
}
