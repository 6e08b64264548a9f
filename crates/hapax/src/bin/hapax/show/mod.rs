//! Puzzles, answers and verdicts as a terminal shows them.

mod bridges;
mod grid;
mod knots;
mod liar;
mod path;
mod screen;
mod web;

use std::collections::BTreeMap;

pub use grid::clues;
use hapax::{Answer, Grade, Puzzle, Square, Step, Verdict};
use hapax_model::{Variant, text, with_puzzle};
pub use screen::{Ink, Screen};

/// A kind that can be drawn in the terminal.
trait Show: Variant {
    /// All that a person needs to solve it: the story, the rules, the clues and the board.
    fn puzzle(&self, screen: &mut Screen);

    /// The answer, on the board where there is one.
    fn answer(&self, answer: &Self::Answer, screen: &mut Screen);

    /// What a setter should know, below the line that says how many answers there are.
    fn verdict(&self, verdict: &Verdict<Self::Answer>, screen: &mut Screen) {
        if let (Some(answer), Some(other)) = (&verdict.answer, &verdict.other) {
            for (heading, answer) in [("One answer", answer), ("Another", other)] {
                screen.heading(heading);
                self.answer(answer, screen);
            }
        }
    }

    /// Where everyone stood, in a kind whose answer does not say.
    fn arrangement(&self, _arrangement: &BTreeMap<String, Square>, _screen: &mut Screen) {}

    /// The worked solution.
    fn steps(&self, steps: &[Step], screen: &mut Screen) {
        screen.numbered(steps.iter().map(Step::text));
    }
}

/// Shows a puzzle to solve.
pub fn puzzle(puzzle: &Puzzle, screen: &mut Screen) {
    with_puzzle!(puzzle, p => p.puzzle(screen));
}

/// Shows a puzzle's answer.
pub fn answer(puzzle: &Puzzle, answer: &Answer, screen: &mut Screen) {
    fn run<P: Show>(puzzle: &P, answer: &Answer, screen: &mut Screen) {
        if let Some(answer) = P::answer_of(answer) {
            puzzle.answer(answer, screen);
        }
    }
    with_puzzle!(puzzle, p => run(p, answer, screen));
}

/// Shows a record's arrangement.
pub fn arrangement(puzzle: &Puzzle, arrangement: &BTreeMap<String, Square>, screen: &mut Screen) {
    with_puzzle!(puzzle, p => p.arrangement(arrangement, screen));
}

/// Shows the details of the checker's verdict on a puzzle.
pub fn verdict(puzzle: &Puzzle, verdict: Verdict, screen: &mut Screen) {
    fn run<P: Show>(puzzle: &P, verdict: Verdict, screen: &mut Screen) {
        let own = |answer| P::answer_of(&answer).expect("the checker answers in kind").clone();
        puzzle.verdict(&verdict.map(own), screen);
    }
    with_puzzle!(puzzle, p => run(p, verdict, screen));
}

/// Shows a puzzle's worked solution.
pub fn steps(puzzle: &Puzzle, steps: &[Step], screen: &mut Screen) {
    with_puzzle!(puzzle, p => p.steps(steps, screen));
}

/// Shows a grade in a line or two.
pub fn grade(grade: &Grade, screen: &mut Screen) {
    let spoken = |technique: &str| technique.replace('_', " ");
    let counts: Vec<_> =
        grade.counts.iter().map(|(name, steps)| format!("{steps} {}", spoken(name))).collect();
    let steps = if counts.is_empty() { "none".into() } else { text::list(&counts, "and") };
    let (score, hardest) = (grade.score, spoken(&grade.hardest));
    screen.paragraph(
        Ink::Faint,
        &format!("Score {score}. Hardest technique: {hardest}. Steps: {steps}."),
    );
}
