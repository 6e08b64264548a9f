//! The maker: it drafts many sound yards and takes the one nearest to the target.

use std::ops::RangeInclusive;

use hapax_model::path::Yard;
use hapax_model::{Budget, Invalid, Level, Recipe, Size, Style, refuse};

use super::board::Board;
use super::levels::Demands;
use super::{grow, looks, zip};
use crate::Error;
use crate::kind::{Made, Streams};

const LONGEST_SIDE: usize = 12;
/// Rounds of drafting after which the best yard so far is taken, however far from the target.
const ROUNDS: usize = 3;
/// Rounds after which the options are held to be out of reach.
const MOST_ROUNDS: usize = 20;

/// A recipe's options, checked.
pub struct Plan {
    level: Level,
    style: Style,
    pub size: Size,
    /// The furthest that a wrong move may run.
    pub cap: usize,
    /// The scores to aim for, in tenths.
    aim: RangeInclusive<u32>,
    /// The scores that will do when the aim cannot be had.
    allowed: RangeInclusive<u32>,
}

/// A sound yard: the careful player walks its route with no wrong move running past the cap.
pub struct Draft<const N: usize> {
    pub board: Board<N>,
    pub route: Vec<usize>,
    pub tenths: u32,
}

impl Plan {
    pub fn new(recipe: &Recipe) -> Result<Self, Invalid> {
        let (level, options) = (recipe.level, &recipe.options);
        let demands = Demands::of(level);
        let size = options.size.unwrap_or(demands.size());
        if size.width.max(size.height) > LONGEST_SIDE {
            refuse!(
                "a {size} yard is too large to make; --size goes up to {LONGEST_SIDE}x{LONGEST_SIDE}"
            );
        }
        if size.width < 2 || size.height < 3 {
            refuse!(
                "a {size} yard is too small: it needs two columns, and three rows for E to be two \
                 above S; try a larger --size, such as {}",
                demands.size()
            );
        }
        let style = options.style.unwrap_or(Style::Yard);
        if level == Level::Any && options.target.is_some() {
            refuse!("--target moves the score within a level, so it needs a level other than any");
        }
        let (mut aim, mut allowed) = (demands.scores(options.target), demands.scores(None));
        if size != demands.size() && level != Level::Any {
            aim = demands.scaled(*aim.start(), size)..=demands.scaled(*aim.end(), size);
            allowed = demands.lowest.min(demands.scaled(demands.lowest, size))..=u32::MAX;
        }
        Ok(Self { level, style, size, cap: demands.cap, aim, allowed })
    }

    /// How far a score is from the aim.
    pub fn miss(&self, tenths: u32) -> u32 {
        self.aim.start().saturating_sub(tenths) + tenths.saturating_sub(*self.aim.end())
    }

    pub fn overshoots(&self, tenths: u32) -> bool {
        tenths > *self.aim.end()
    }

    pub fn allows(&self, tenths: u32) -> bool {
        self.allowed.contains(&tenths)
    }
}

pub fn make<const N: usize>(
    plan: &Plan,
    Streams { logic: mut rng, mut dress }: Streams,
    budget: &mut Budget,
) -> Result<Made<Yard>, Error> {
    let empty = Board::<N>::empty(plan.size);
    let mut best: Option<Draft<N>> = None;
    for round in 0..MOST_ROUNDS {
        let draft = match plan.style {
            Style::Zip => zip::draft(plan, &empty, &mut rng, budget)?,
            _ => grow::draft(plan, &empty, &mut rng, budget)?,
        };
        best = best.into_iter().chain(draft).min_by_key(|draft| plan.miss(draft.tenths));
        let Some(Draft { board, route, tenths }) = &best else { continue };
        if plan.miss(*tenths) == 0 || round >= ROUNDS {
            let mut puzzle = board.to_yard(route[0]);
            looks::dress(&mut puzzle, &mut dress);
            let answer = route.iter().map(|&square| board.square(square)).collect();
            let grade = board.grade(route, budget)?;
            return Ok(Made { puzzle, answer, grade, arrangement: None });
        }
    }
    let Plan { level, size, .. } = plan;
    refuse!(
        "a {size} yard is too small to be {level}; try a larger --size, such as {}, or an easier --level",
        Demands::of(*level).size()
    )
}
