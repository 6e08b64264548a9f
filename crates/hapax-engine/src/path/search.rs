//! The route search. It decides links between squares, anywhere in the yard, and prunes by four
//! tests that never lose a route:
//!
//! - the checkerboard count: every link joins a light square to a dark one;
//! - dead ends: a square with fewer ways left than it needs;
//! - forced steps: a square with just as many ways as it needs takes them all;
//! - one piece: the links that are left must hold the yard together, and close no loop.

use hapax_model::{Budget, GaveUp};

use super::board::Board;
use super::strands::{Broken, Strands};

/// Failed guesses before the search first starts again.
const FIRST_RESTART: u64 = 200;

/// Up to `most` routes, as squares numbered row by row, or `None` after `patience` guesses.
pub fn routes<const N: usize>(
    board: &Board<N>,
    start: usize,
    most: usize,
    patience: u64,
    budget: &mut Budget,
) -> Result<Option<Vec<Vec<usize>>>, GaveUp> {
    let Ok(mut strands) = Strands::new(board, start) else { return Ok(Some(Vec::new())) };
    let (mut found, mut guesses) = (Vec::new(), Vec::new());
    let (mut failures, mut restart_at) = (0, FIRST_RESTART);
    for _ in 0..patience {
        budget.tick()?;
        let mut outcome = match strands.most_troubled_link() {
            Some(link) => {
                guesses.push((link, strands.save()));
                strands.take(link)
            }
            None => {
                let route = strands.route();
                if !found.contains(&route) {
                    found.push(route);
                }
                if found.len() >= most {
                    return Ok(Some(found));
                }
                Err(Broken)
            }
        };
        while outcome.is_err() {
            let Some((link, before)) = guesses.pop() else { return Ok(Some(found)) };
            strands.restore(before);
            outcome = strands.cut(link);
            failures += 1;
        }
        // An early guess may be the bad one. A fresh start goes first to where the trouble was.
        if failures >= restart_at {
            if let Some((_, before)) = guesses.drain(..).next() {
                strands.restore(before);
            }
            (failures, restart_at) = (0, restart_at + restart_at / 4);
        }
    }
    Ok(None)
}
