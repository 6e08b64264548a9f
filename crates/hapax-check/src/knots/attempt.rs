//! Judges an attempt, rule by rule.

use hapax_model::knots::{Line, ends, line_between};
use hapax_model::text::counted;

use super::Graph;

/// What a kind calls its parts.
pub(crate) struct Nouns {
    pub knot: &'static str,
    pub thread: &'static str,
    /// The start of the sentence "… in 2 pieces".
    pub whole_is: &'static str,
    /// Why no line joins two knots.
    pub no_line: &'static str,
}

impl Graph {
    /// The first rule that an attempt breaks. It lists lines with the threads on each.
    pub fn judge(
        &self,
        attempt: impl Iterator<Item = (Line, usize)>,
        nouns: &Nouns,
    ) -> Result<(), String> {
        let threads = self.lay_out(attempt, nouns)?;
        let Nouns { knot: noun, thread, whole_is, .. } = nouns;

        if let Some(pair) = self.crossings.iter().find(|pair| pair.iter().all(|&l| threads[l] > 0))
        {
            let [[a, b], [c, d]] = pair.map(|line| ends(self.lines[line]));
            return Err(format!("the {thread}s from {a} to {b} and from {c} to {d} cross"));
        }

        let mut held = vec![0; self.knots.len()];
        for (ends, &threads) in self.ends.iter().zip(&threads) {
            ends.iter().for_each(|&knot| held[knot] += threads);
        }
        for (knot, held) in self.knots.iter().zip(held) {
            if let Some(number) = knot.number.filter(|&number| number != held) {
                let fault = if held < number { "short of" } else { "over" };
                let (at, held) = (knot.at, counted(held.into(), thread));
                return Err(format!(
                    "{noun} {at} is {fault} its number: it has {held} and needs {number}"
                ));
            }
        }

        let pieces = self.pieces(&threads);
        let firsts: Vec<usize> = (0..pieces.len()).filter(|&knot| pieces[knot] == knot).collect();
        if let [one, other, ..] = firsts[..] {
            let (one, other) = (self.knots[one].at, self.knots[other].at);
            let pieces = if firsts.len() == 2 { "two".into() } else { firsts.len().to_string() };
            return Err(format!(
                "{whole_is} in {pieces} pieces, and all must be joined: nothing connects {one} to \
                 {other}"
            ));
        }
        Ok(())
    }

    /// The threads on each line, if every entry names a line once and does not overload it.
    fn lay_out(
        &self,
        attempt: impl Iterator<Item = (Line, usize)>,
        nouns: &Nouns,
    ) -> Result<Vec<u8>, String> {
        let Nouns { knot, thread, no_line, .. } = nouns;
        let mut threads = vec![0; self.lines.len()];
        for (line, held) in attempt {
            let [from, to] = ends(line);
            if let Some(at) = [from, to].into_iter().find(|&at| self.knot_at(at).is_none()) {
                let (row, column) = (at.row, at.column);
                return Err(format!(
                    "a {thread} ends at [{row}, {column}], where there is no {knot}"
                ));
            }
            let Ok(index) = self.lines.binary_search(&line_between(from, to)) else {
                return Err(format!("no {thread} can join {from} and {to}: {no_line}"));
            };
            if threads[index] > 0 {
                return Err(format!("the line from {from} to {to} is listed twice"));
            }
            threads[index] =
                u8::try_from(held).ok().filter(|&held| held <= self.most).ok_or_else(|| {
                    format!(
                        "{held} {thread}s join {from} and {to}, and a line holds at most {}",
                        self.most
                    )
                })?;
        }
        Ok(threads)
    }
}
