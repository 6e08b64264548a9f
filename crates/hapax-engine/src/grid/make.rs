//! Makes a grid: deals an answer, adds true clues until they settle it, strips the spare ones, and
//! keeps the draft if it is in the level's band.

use std::cmp::Ordering;

use hapax_model::grid::{Clue, Grid, Item, Rule, Technique};
use hapax_model::{Budget, GaveUp, Invalid, Level, Recipe, Target, refuse};

use super::deal::{self, Dealer, Mix};
use super::frame::{Frame, Key};
use super::solver::{Worked, work_out};
use super::techniques::Pencil;
use super::{grade, levels, search, words};
use crate::kind::{Made, Streams};
use crate::scene::Stage;
use crate::{Error, Rng, UserFile};

const MOST_PEOPLE: usize = 10;
const MOST_CATEGORIES: usize = 8;

/// Above this many items, a grid stripped at random is far too hard for any level.
const SMALL: usize = 36;

/// A checked recipe.
pub(crate) struct Plan {
    level: Level,
    frame: Frame,
    target: Option<Target>,
    stage: Stage,
}

struct Draft {
    key: Key,
    rules: Vec<Rule>,
    worked: Worked,
}

impl Plan {
    pub(super) fn new(recipe: &Recipe, file: Option<&UserFile>) -> Result<Self, Invalid> {
        let (level, options) = (recipe.level, &recipe.options);
        let usual = levels::size(level);
        let people = options.people.unwrap_or(usual.people.into());
        let categories = options.categories.unwrap_or(usual.categories.into());
        if !(2..=MOST_PEOPLE).contains(&people) {
            refuse!("--people is 2 to {MOST_PEOPLE} for a made grid, not {people}");
        }
        if !(2..=MOST_CATEGORIES).contains(&categories) {
            refuse!("--categories is 2 to {MOST_CATEGORIES} for a made grid, not {categories}");
        }
        let frame = Frame { people: people as u8, categories: categories as u8 };
        let stage = Stage::new(options.theme.as_deref(), file, people, categories)?;
        Ok(Self { level, frame, target: options.target, stage })
    }

    pub(super) fn make(&self, streams: Streams, budget: &mut Budget) -> Result<Made<Grid>, Error> {
        let Streams { logic: mut rng, mut dress } = streams;
        let mut grid = self.stage.dress(&mut dress);
        let orders = deal::orders(&grid);
        // A target takes its own rank among five grids of the band.
        let (wanted, rank) = match self.target {
            Some(target) => (Target::HIGHEST.step(), target.step() - 1),
            None => (1, 0),
        };
        let mut drafts = Vec::new();
        for _ in 0..wanted {
            drafts.push(self.draft_in_band(&orders, &mut rng, budget)?);
        }
        drafts.sort_by_cached_key(|draft| grade::score(&draft.worked));
        let Draft { key, rules, worked } = drafts.swap_remove(rank.into());
        let grade = grade::grade(&worked, &rules);
        grid.clues = rules.into_iter().map(Clue::from).collect();
        words::word_made_clues(&mut grid, &self.stage, &mut dress);
        Ok(Made { answer: key.table(&grid), puzzle: grid, grade, arrangement: None })
    }

    /// Drafts until one is in the band. A miss on either side leans the next mix the other way.
    fn draft_in_band(
        &self,
        orders: &[u8],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Draft, Error> {
        let (frame, level) = (self.frame, self.level);
        let mut firmness = self.first_firmness();
        let mut too_hard = 0;
        let tries = (2_000_000 / frame.item_count().pow(2)).min(20_000);
        for _ in 0..tries {
            let key = deal::answer(frame, rng);
            let dealer = Dealer { frame, orders, key: &key, rng };
            let rules = self.draft(dealer, &Mix::new(level, firmness), budget)?;
            if !is_mixed(&rules, frame) {
                firmness -= firmness.signum();
                continue;
            }
            let worked = work_out(frame, &rules, &key, levels::patience(level), budget)?;
            let fit = levels::compare(worked.as_ref(), &rules, level);
            if std::env::var_os("TRIES").is_some() {
                eprintln!("T {firmness} {fit:?} {}", rules.len());
            }
            if let (Ordering::Equal, Some(worked)) = (fit, worked) {
                return Ok(Draft { key, rules, worked });
            }
            too_hard += usize::from(fit.is_gt());
            firmness = (firmness + fit as i32).clamp(Mix::LOOSEST, Mix::FIRMEST);
        }
        Err(self.advice(orders, too_hard > tries / 2).into())
    }

    fn first_firmness(&self) -> i32 {
        let size = (self.frame.item_count() as i32 - 20).max(0) / 12;
        size + if self.level == Level::Fiendish { -2 } else { 0 }
    }

    /// Clues with one answer and none to spare, in a random order.
    fn draft(
        &self,
        mut dealer: Dealer,
        mix: &Mix,
        budget: &mut Budget,
    ) -> Result<Vec<Rule>, GaveUp> {
        let frame = self.frame;
        let hardest = levels::patience(self.level).hardest.min(Technique::Chain);
        let mut rules = Vec::with_capacity(frame.item_count() + 8);
        add_until_solved(&mut rules, hardest, &mut dealer, mix, budget)?;
        dealer.rng.shuffle(&mut rules);
        if hardest < Technique::Chain || frame.item_count() > SMALL {
            let needed = needed_to_solve(frame, &rules, hardest, budget)?;
            rules = search::only(rules, &needed);
        }
        let needed = search::needed(frame, &rules, budget)?;
        rules = search::only(rules, &needed);
        dealer.rng.shuffle(&mut rules);
        Ok(rules)
    }

    fn advice(&self, orders: &[u8], too_hard: bool) -> Invalid {
        let Self { level, frame: Frame { people, categories }, .. } = *self;
        let usual = levels::size(level);
        let change = match (too_hard, orders.is_empty() && level == Level::Easy) {
            (true, _) => "a harder --level, or fewer --people or --categories",
            (_, true) => "a --theme with an ordered category, or another --level",
            _ => "an easier --level, or more --people or --categories",
        };
        Invalid::new(format!(
            "found no {level} grid of {people} people and {categories} categories: that level \
             needs {}, and is usually {} × {}; try {change}",
            levels::needs(level),
            usual.people,
            usual.categories
        ))
    }
}

/// Adds clues that each make a new mark, until techniques up to `hardest` fill the sheet.
pub(super) fn add_until_solved(
    rules: &mut Vec<Rule>,
    hardest: Technique,
    dealer: &mut Dealer,
    mix: &Mix,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    let frame = dealer.frame;
    let mut pencil = Pencil::new(frame);
    pencil.finish(rules, hardest);
    while !pencil.sheet.is_full() {
        budget.tick()?;
        let category = dealer.rng.below(frame.categories.into()) as u8;
        let item = Item { category, value: dealer.rng.below(frame.people.into()) as u8 };
        if pencil.sheet.blank(item).is_empty() {
            continue;
        }
        let clue_type = mix.pick(dealer.rng);
        let Some(rule) = dealer.clue(clue_type, item) else { continue };
        let marks = pencil.sheet.marks().len();
        rules.push(rule);
        pencil.finish(rules, hardest);
        if pencil.sheet.marks().len() == marks {
            rules.pop();
            pencil.put_down_last_clue();
        }
    }
    Ok(())
}

/// Tries to drop each clue in turn, and says which must stay for techniques up to `hardest` to
/// fill the sheet. Some of those may yet be spare to a stronger solver.
pub(super) fn needed_to_solve(
    frame: Frame,
    rules: &[Rule],
    hardest: Technique,
    budget: &mut Budget,
) -> Result<Vec<bool>, GaveUp> {
    let mut needed = vec![true; rules.len()];
    for clue in 0..rules.len() {
        budget.tick()?;
        needed[clue] = false;
        let mut pencil = Pencil::new(frame);
        pencil.finish(&search::only(rules.iter().cloned(), &needed), hardest);
        needed[clue] = !pencil.sheet.is_full();
    }
    Ok(needed)
}

/// Whether the clues are of several types, none with more than two thirds of them.
fn is_mixed(rules: &[Rule], frame: Frame) -> bool {
    let mut counts = [0; 11];
    rules.iter().for_each(|rule| counts[rule.clue_type() as usize] += 1);
    let types = counts.iter().filter(|&&count| count > 0).count();
    let commonest = counts.into_iter().max().unwrap_or(0);
    match rules.len() {
        // Two people leave too little to say.
        clues if clues < 2 || frame.people == 2 => true,
        clues => types >= if clues < 6 { 2 } else { 3 } && 3 * commonest <= 2 * clues,
    }
}
