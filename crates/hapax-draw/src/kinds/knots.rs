//! The hints and solutions of webs and bridges, which differ only in their nouns.

use hapax_model::knots::{Knot, Mark, Step, Technique, ends};
use hapax_model::{Square, text};

use super::Reason;

/// What a knot shows.
pub(super) fn label(knot: Knot) -> String {
    knot.number.map_or("?".to_owned(), |number| number.to_string())
}

pub(super) struct Words {
    pub knot: &'static str,
    pub thread: &'static str,
}

impl Words {
    pub fn hints(&self, steps: &[&Step]) -> Vec<String> {
        let Self { knot, .. } = self;
        let mut hints = Vec::new();
        let Some(first) = steps.first() else { return hints };
        if let Some(&start) = first.knots.first().filter(|_| is_counting(first)) {
            hints.push(format!("Start with the {knot} at {}.", Square::from(start)));
        }
        let stalls = steps.iter().rev().filter(|step| !is_counting(step));
        let key = stalls.max_by_key(|step| step.technique);
        let line = |step: &Step| {
            let settled = step.marks.first().map(|mark| mark.line);
            step.suppose
                .as_ref()
                .map(|mark| mark.line)
                .or(settled)
                .or(step.bounds.first().map(|b| b.line))
        };
        match key.and_then(|step| Some((step, ends(line(step)?)))) {
            Some((step, [a, b])) => {
                hints.push(match &step.suppose {
                    Some(mark) => format!(
                        "When you are stuck, suppose {}, and count on until something breaks.",
                        self.held(mark)
                    ),
                    None => format!(
                        "When counting stalls, look between {a} and {b}: every {knot} must be \
                         joined to the rest."
                    ),
                });
            }
            None => hints.push(format!(
                "Counting is all you need: after each mark, look again at the {knot}s it touches."
            )),
        }
        // The last hint gives a line that is settled only after the hard part, or halfway through.
        let from = key.and_then(|key| steps.iter().position(|step| std::ptr::eq(*step, *key)));
        let mut later =
            steps[from.unwrap_or(steps.len() / 2)..].iter().flat_map(|step| &step.marks);
        if let Some(mark) = later.find(|mark| mark.threads > 0) {
            hints.push(format!("The answer has {}.", self.held(mark)));
        }
        hints
    }

    /// The first step and each one that takes more than counting, with the counting summed up.
    pub fn reasoning(&self, steps: &[&Step]) -> Vec<Reason> {
        let Some((first, rest)) = steps.split_first() else { return Vec::new() };
        let told = |step: &Step| Reason {
            text: step.text.clone(),
            then: step.then.iter().map(|step| step.text.clone()).collect(),
        };
        let runs = rest.chunk_by(|a, b| is_counting(a) && is_counting(b));
        let rest = runs.map(|run| match run {
            [step] => told(step),
            counting => self.counted(counting).into(),
        });
        [told(first)].into_iter().chain(rest).collect()
    }

    fn counted(&self, steps: &[&Step]) -> String {
        let at = |step: &&Step| step.knots.first().map(|&at| Square::from(at).to_string());
        let numbers = steps.iter().filter(|step| step.technique != Technique::Crossing);
        let mut places: Vec<String> = numbers.filter_map(at).collect();
        places.dedup();
        match places.as_slice() {
            [] => format!("Cross out the lines that the {}s now shut.", self.thread),
            [one] => format!("Count again at {one}, whose number now settles more lines."),
            _ => format!(
                "Count at {} in turn: each number settles more lines.",
                text::list(&places, "and")
            ),
        }
    }

    /// "two bridges between A1 and A4".
    fn held(&self, mark: &Mark) -> String {
        let ([a, b], thread) = (ends(mark.line), self.thread);
        match mark.threads {
            0 => format!("no {thread} between {a} and {b}"),
            1 => format!("one {thread} between {a} and {b}"),
            _ => format!("two {thread}s between {a} and {b}"),
        }
    }
}

fn is_counting(step: &Step) -> bool {
    step.technique < Technique::OneWeb
}
