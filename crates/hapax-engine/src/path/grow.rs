//! Drafts yards. One starts as a short lane through solid obstacles, which has one route. It is
//! then changed a little at a time, and a change is kept only if the yard is still sound. The
//! changes first thin the obstacles, and then take the score to the aim.

use hapax_model::{Budget, GaveUp, Size};

use super::board::Board;
use super::make::{Draft, Plan};
use super::search;
use super::squares::Squares;
use crate::{Rng, knob};

/// A yard before it is known to be sound.
#[derive(Clone, Copy, PartialEq)]
struct Layout<const N: usize> {
    open: Squares<N>,
    start: usize,
    end: usize,
}

struct Gardener<'a, const N: usize> {
    plan: &'a Plan,
    /// The board on which each layout is tried.
    board: Board<N>,
    all: Squares<N>,
    light: Squares<N>,
    squares: usize,
}

/// The best yard met on one walk, if any is allowed.
pub fn draft<const N: usize>(
    plan: &Plan,
    empty: &Board<N>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Draft<N>>, GaveUp> {
    let mut gardener = Gardener::new(plan, empty);
    let squares = gardener.squares;
    let mut layout = gardener.lane(rng);
    let (mut clutter, mut miss) = (gardener.clutter(&layout), u32::MAX);
    let (mut best, mut stirred) = (None::<(usize, Draft<N>)>, 0);
    let (mix, heat, up, near) = (knob("MIX", 20), knob("HEAT", 10), knob("UP", 0) as usize, knob("NEARBY", 3) as usize);
    for _ in 0..squares * knob("TRIES", 5000) as usize {
        budget.tick()?;
        let changed = gardener.changed(layout, rng, near);
        if changed == layout || !gardener.may_have_a_route(&changed) {
            continue;
        }
        let new_clutter = gardener.clutter(&changed);
        if new_clutter > clutter + 2 * usize::from(rng.chance(up, 1000)) {
            continue;
        }
        let Some((route, tenths)) = gardener.only_route(&changed, budget)? else { continue };
        let new_miss = plan.miss(tenths);
        let slack = rng.bits().trailing_zeros() * heat + rng.below(heat as usize) as u32;
        if new_clutter == 0 && clutter == 0 && new_miss > miss.saturating_add(slack) {
            continue;
        }
        (layout, clutter, miss) = (changed, new_clutter, new_miss);
        stirred += u32::from(clutter == 0);
        let no_worse = best.as_ref().is_none_or(|(least, best)| (clutter, miss) <= (*least, plan.miss(best.tenths)));
        if no_worse && plan.allows(tenths) && gardener.board.blocks(gardener.all - layout.open).is_empty() {
            best = Some((clutter, Draft { board: gardener.board.clone(), route, tenths }));
            if miss == 0 && stirred >= mix {
                break;
            }
        }
    }
    Ok(best.map(|(_, draft)| draft))
}

impl<'a, const N: usize> Gardener<'a, N> {
    fn new(plan: &'a Plan, empty: &Board<N>) -> Self {
        let (all, width) = (empty.open, plan.size.width);
        let light = all.iter().filter(|at| (at / width + at % width) % 2 == 0).collect();
        Self { plan, board: empty.clone(), all, light, squares: all.len() }
    }

    /// A straight lane up from the bottom row.
    fn lane(&self, rng: &mut Rng) -> Layout<N> {
        let Size { width, height } = self.plan.size;
        let start = self.squares - 1 - rng.below(width);
        let end = start - width * rng.between(2, height - 1);
        Layout { open: (end..=start).step_by(width).collect(), start, end }
    }

    /// The layout with up to three changes. Each is as likely as the one that undoes it, so that
    /// a long walk favours no yard over another.
    fn changed(&self, mut layout: Layout<N>, rng: &mut Rng, near: usize) -> Layout<N> {
        let Size { width, height } = self.plan.size;
        let mut focus = (rng.below(height), rng.below(width));
        for _ in 0..rng.between(1, 4) {
            match rng.below(8) {
                0 => layout.start = self.squares - 1 - rng.below(width),
                1 => layout.end = rng.below(self.squares - 2 * width),
                _ => {
                    layout.open = layout.open.flipped(focus.0 * width + focus.1);
                    focus = match rng.chance(near, 4) {
                        true => ((focus.0 + height + rng.below(5) - 2) % height, (focus.1 + width + rng.below(5) - 2) % width),
                        false => (rng.below(height), rng.below(width)),
                    };
                }
            }
        }
        layout
    }

    /// The checkerboard count and the test for dead ends, which spare most layouts a search.
    fn may_have_a_route(&self, &Layout { open, start, end }: &Layout<N>) -> bool {
        let tips = Squares::only(start).with(end);
        let needs = |colour: Squares<N>| 2 * (open & colour).len() - (tips & colour).len();
        (tips - open).is_empty()
            && (open - tips - self.board.with_two_ways(open)).is_empty()
            && needs(self.light) == needs(self.all - self.light)
    }

    /// Obstacles over a fifth of the squares, plus 2 × 2 blocks of them.
    fn clutter(&self, layout: &Layout<N>) -> usize {
        let obstacles = self.all - layout.open;
        obstacles.len().saturating_sub(self.squares / 5) + self.board.blocks(obstacles).len()
    }

    /// The layout's route and score, if it has just one and needs no guess.
    fn only_route(
        &mut self,
        layout: &Layout<N>,
        budget: &mut Budget,
    ) -> Result<Option<(Vec<usize>, u32)>, GaveUp> {
        crate::ROUNDS.fetch_add(1, std::sync::atomic::Ordering::Relaxed); // TUNE
        (self.board.open, self.board.end) = (layout.open, layout.end);
        let routes = search::routes(&self.board.to_yard(layout.start), 2, u64::MAX, budget)?;
        let Some(Ok([route])) = routes.map(<[_; 1]>::try_from) else { return Ok(None) };
        Ok(self.board.score(&route, self.plan.cap).map(|tenths| (route, tenths)))
    }
}
