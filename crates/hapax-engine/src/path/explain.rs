//! The careful player's steps, in words.

use hapax_model::path::{Step, Technique, WrongMove};
use hapax_model::{Budget, GaveUp, Square, text};

use super::board::Board;
use super::grade::HORIZON;
use super::squares::Squares;
use super::techniques::{Fault, Position, Refusal};

/// The most squares that a sentence names; of more, it gives the number and the nearest.
const NAMED: usize = 4;

/// One step for each move of the board's one route.
pub fn steps<const N: usize>(
    board: &Board<N>,
    route: &[usize],
    budget: &mut Budget,
) -> Result<Vec<Step>, GaveUp> {
    let step = |(from, to)| budget.poll().map(|()| Telling { board, from, right: to }.step());
    board.walk(route).map(step).collect()
}

/// One move of the route, about to be told.
struct Telling<'a, const N: usize> {
    board: &'a Board<N>,
    from: Position<N>,
    right: usize,
}

impl<const N: usize> Telling<'_, N> {
    fn step(&self) -> Step {
        let Self { board, from, right } = self;
        let wrong_moves = board.wrong_moves(from, *right).iter();
        let mut told: Vec<_> = wrong_moves.map(|wrong| self.wrong_move(wrong)).collect();
        told.sort_by_key(|(other, _)| (other.technique, other.run.len()));
        let (others, reasons): (Vec<_>, Vec<_>) = told.into_iter().unzip();

        let technique = others.last().map_or(Technique::OnlyMove, |other| other.technique);
        let (start, to) = (board.square(from.at), board.square(*right));
        let go = format!("{} to {}", direction(start, to), self.name(*right));
        let text = match technique {
            _ if *right == board.end => format!("Go {go}, with every square walked."),
            _ if others.is_empty() => format!("Go {go}, the only way on."),
            Technique::Forced => {
                let way_out = (board.around(*right) & from.rest).first().unwrap_or(board.end);
                format!("Go {go} now, or it becomes a dead end off {}.", self.name(way_out))
            }
            _ => format!("Go {go}. {}", reasons.join(" ")),
        };
        Step { technique, from: start, to, others, text }
    }

    /// A wrong move, and the sentence that says why it fails.
    fn wrong_move(&self, wrong: usize) -> (WrongMove, String) {
        let Self { board, from, right } = self;
        let refusal = board.refuse(from, *right, wrong, HORIZON);
        let to = board.square(wrong);
        let going = format!("Going {}", direction(board.square(from.at), to));
        let mut run = vec![wrong];
        let (squares, reason) = match refusal {
            Refusal::OutOfTurn if wrong == board.end => {
                (Squares::NONE, format!("{going} would reach the end too soon."))
            }
            Refusal::OutOfTurn => {
                let due = board.waypoints()[from.passed];
                let (early, first) = (self.number(wrong), self.number(due));
                (Squares::only(due), format!("{going} would reach {early} before {first}."))
            }
            // The step's own sentence covers every move that a forced one rules out.
            Refusal::Forced => (Squares::only(*right), String::new()),
            Refusal::Fails(fault) => {
                let (squares, harm) = self.harm(&board.after(from, wrong), fault);
                (squares, format!("{going} would {harm}."))
            }
            Refusal::Runs(length) => {
                let last = self.follow(&mut run, length);
                self.long_run(&going, &run, &last)
            }
        };
        let searched = run.len() > HORIZON;
        let run = run.into_iter().map(|square| board.square(square)).collect();
        let squares = squares.iter().map(|square| board.square(square)).collect();
        (WrongMove { to, technique: refusal.technique(), run, squares, searched }, reason)
    }

    /// Extends a wrong move to the first of its runs that has `length` squares.
    fn follow(&self, run: &mut Vec<usize>, length: usize) -> Position<N> {
        let board = self.board;
        let mut here = board.after(&self.from, run[0]);
        while run.len() < length {
            let left = length - run.len();
            let moves = board.sound_moves(&here).unwrap_or(Squares::NONE);
            let goes_far = |&to: &usize| board.longest_run(&here, Squares::only(to), left) == left;
            let to = moves.iter().find(goes_far).expect("the run was measured from here");
            run.push(to);
            here = board.after(&here, to);
        }
        here
    }

    fn long_run(&self, going: &str, run: &[usize], last: &Position<N>) -> (Squares<N>, String) {
        let board = self.board;
        let Some(fault) = board.sound_moves(last).err().filter(|_| run.len() <= HORIZON) else {
            let reason = format!(
                "{going} runs for more than {HORIZON} squares, but a full search finds no route \
                 that way."
            );
            return (Squares::NONE, reason);
        };
        let (squares, harm) = self.harm(last, fault);
        let names: Vec<_> = run.iter().map(|&square| board.square(square).to_string()).collect();
        let had_choice = run[..run.len() - 1].iter().scan(self.from, |here, &to| {
            *here = board.after(here, to);
            Some(board.sound_moves(here).is_ok_and(Squares::has_several))
        });
        let reason = if had_choice.into_iter().any(|choice| choice) {
            format!(
                "{going} fails within {} squares, whichever way you turn: the longest try, {}, \
                 would {harm}.",
                run.len(),
                names.join("–")
            )
        } else {
            let then = text::list(&names[1..], "and");
            format!("{going} to {} forces {then}, which would {harm}.", names[0])
        };
        (squares, reason)
    }

    /// The squares that a fault harms, and the words that follow "would".
    fn harm(&self, here: &Position<N>, fault: Fault<N>) -> (Squares<N>, String) {
        match fault {
            Fault::DeadEnds(squares) => {
                (squares, format!("leave a dead end at {}", self.names(squares, "or")))
            }
            Fault::StrandedWaypoint(square) => {
                let number = self.number(square);
                (Squares::only(square), format!("leave {number} a dead end before its turn"))
            }
            Fault::WaypointOutOfReach => {
                let due = self.board.waypoints()[here.passed];
                (Squares::only(due), format!("leave no way to reach {} next", self.number(due)))
            }
            Fault::Split => {
                let squares = self.cut_off(here);
                let which = match squares.len() {
                    ..=NAMED => self.names(squares, "and"),
                    many => {
                        let nearest = squares & self.board.around(here.at);
                        format!("{many} squares, {} among them", self.names(nearest, "and"))
                    }
                };
                (squares, format!("cut off {which}"))
            }
        }
    }

    /// The smallest piece of a rest that has split, or the end if nothing else leads to it.
    fn cut_off(&self, here: &Position<N>) -> Squares<N> {
        let board = self.board;
        let inner = here.rest.without(board.end);
        if !board.around(board.end).meets(inner) {
            return Squares::only(board.end);
        }
        let near = board.around(here.at) & inner;
        let pieces = near.iter().map(|square| board.flood(Squares::only(square), inner, inner));
        pieces.min_by_key(|piece| piece.len()).unwrap_or(inner)
    }

    fn name(&self, square: usize) -> String {
        let at = self.board.square(square);
        if square == self.board.end { "the end".into() } else { at.to_string() }
    }

    fn names(&self, squares: Squares<N>, last_word: &str) -> String {
        text::list(&Vec::from_iter(squares.iter().map(|square| self.name(square))), last_word)
    }

    fn number(&self, waypoint: usize) -> String {
        let earlier = self.board.waypoints().iter().take_while(|&&other| other != waypoint);
        format!("number {}", earlier.count() + 1)
    }
}

fn direction(from: Square, to: Square) -> &'static str {
    match () {
        () if to.row < from.row => "up",
        () if to.row > from.row => "down",
        () if to.column < from.column => "left",
        () => "right",
    }
}
