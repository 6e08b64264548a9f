//! Drafts Zips: a route through every square is drawn first, then pinned by waypoints and walls,
//! and those are thinned until the score has risen to the aim.

use hapax_model::{Budget, GaveUp};

use super::board::Board;
use super::make::{Draft, Plan};
use super::squares::Squares;
use crate::Rng;

/// How often an end of the route is moved, for each square of the board.
const TWISTS_PER_SQUARE: usize = 20;

#[derive(Clone, Copy)]
enum Clue {
    Waypoint(usize),
    Wall(usize, usize),
}

/// The Zip nearest to the aim on one route, if any is allowed.
pub fn draft<const N: usize>(
    plan: &Plan,
    empty: &Board<N>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Draft<N>>, GaveUp> {
    let route = random_route(empty, rng);
    let mut draft = Draft { board: empty.clone(), tenths: 0, route };
    draft.board.end = draft.route[draft.route.len() - 1];

    let mut clues = clues_to_try(&draft, rng);
    for &clue in &clues {
        draft.set(clue, true);
    }
    let Some(tenths) = draft.board.score(&draft.route, plan.cap) else { return Ok(None) };
    draft.tenths = tenths;
    // A clue that is kept at first may become spare once others have gone.
    for _ in 0..2 {
        budget.poll()?;
        clues.retain(|&clue| {
            draft.set(clue, false);
            let no_further = |&new: &u32| !plan.overshoots(new) || new <= draft.tenths;
            let thinned = draft.board.score(&draft.route, plan.cap).filter(no_further);
            match thinned {
                Some(tenths) => draft.tenths = tenths,
                None => draft.set(clue, true),
            }
            thinned.is_none()
        });
    }
    Ok((plan.allows(draft.tenths) && !draft.board.waypoints().is_empty()).then_some(draft))
}

/// A route through every square, from the bottom row to at least two rows above it. It starts as
/// a snake. Then, again and again, an end steps to a neighbour, and the loop so made is cut open.
fn random_route<const N: usize>(board: &Board<N>, rng: &mut Rng) -> Vec<usize> {
    let (width, squares) = (board.size.width, board.open.len());
    let snake = |index: usize| match (index / width, index % width) {
        (row, column) if row % 2 == 0 => row * width + column,
        (row, column) => row * width + width - 1 - column,
    };
    let mut route: Vec<_> = (0..squares).map(snake).collect();
    let placed = |route: &[usize]| route[0] >= squares - width && route[squares - 1] < squares - 2 * width;
    for twists in 0.. {
        if twists >= TWISTS_PER_SQUARE * squares && placed(&route) {
            break;
        }
        if rng.chance(1, 2) {
            route.reverse();
        }
        let near = board.around(route[0]);
        let to = near.iter().nth(rng.below(near.len()));
        let cut = route.iter().position(|&square| Some(square) == to).unwrap_or(0);
        route[..cut].reverse();
    }
    route
}

/// More clues than the route needs, in the order in which they are offered up.
fn clues_to_try<const N: usize>(draft: &Draft<N>, rng: &mut Rng) -> Vec<Clue> {
    let Draft { board, route, .. } = draft;
    let mut clues: Vec<_> = route[1..route.len() - 1].iter().copied().map(Clue::Waypoint).collect();
    for (from, to) in board.walk(route) {
        let across = board.wrong_moves(&from, to).iter().filter(|_| rng.chance(1, 2));
        clues.extend(across.map(|other| Clue::Wall(from.at, other)));
    }
    rng.shuffle(&mut clues);
    clues
}

impl<const N: usize> Draft<N> {
    fn set(&mut self, clue: Clue, shown: bool) {
        match clue {
            Clue::Wall(one, other) => self.board.set_wall(one, other, shown),
            Clue::Waypoint(square) => {
                let others = self.board.numbered().without(square);
                let numbered: Squares<N> = if shown { others.with(square) } else { others };
                self.board.set_waypoints(self.route.iter().copied().filter(|&at| numbered.has(at)));
            }
        }
    }
}
