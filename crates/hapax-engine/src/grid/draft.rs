//! Adding clues until they settle an answer, and stripping the spare ones.

use std::cmp::Ordering;

use hapax_model::grid::{Item, Rule, Technique};
use hapax_model::{Budget, GaveUp, Level};

use super::deal::{Dealer, Mix};
use super::frame::Frame;
use super::techniques::Pencil;
use super::{levels, search};

/// Above this many items, a grid stripped at random is far too hard for any level.
const SMALL: usize = 36;

/// Drafts clues for one level and size, and learns from each miss.
pub(super) struct Drafter {
    frame: Frame,
    level: Level,
    /// The technique that added clues are sure to be enough for.
    hardest: Technique,
    firmness: i32,
}

impl Drafter {
    pub fn new(frame: Frame, level: Level) -> Self {
        let hardest = levels::patience(level).hardest.min(Technique::Chain);
        let for_size = frame.item_count().saturating_sub(20) as i32 / 12;
        let for_level = if (Level::Tricky..=Level::Fiendish).contains(&level) { -2 } else { 0 };
        Self { frame, level, hardest, firmness: for_size + for_level }
    }

    /// Leans the mix of clues away from a draft that was too easy or too hard.
    pub fn lean(&mut self, miss: Ordering) {
        self.firmness = (self.firmness + miss as i32).clamp(Mix::LOOSEST, Mix::FIRMEST);
    }

    /// Leans the mix of clues back towards even shares.
    pub fn relax(&mut self) {
        self.firmness -= self.firmness.signum();
    }

    /// Adds clues that each make a new mark, until the sheet is full.
    pub fn add_clues(
        &self,
        rules: &mut Vec<Rule>,
        dealer: &mut Dealer,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let (frame, mix) = (self.frame, Mix::new(self.level, self.firmness));
        let mut pencil = Pencil::new(frame);
        pencil.finish(rules, self.hardest);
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
            pencil.finish(rules, self.hardest);
            if pencil.sheet.marks().len() == marks {
                rules.pop();
                pencil.put_down_last_clue();
            }
        }
        Ok(())
    }

    /// Says which clues of a grid with one answer to keep, so that none is spare. Earlier clues are
    /// dropped sooner.
    pub fn strip(&self, rules: &[Rule], budget: &mut Budget) -> Result<Vec<bool>, GaveUp> {
        let mut kept = vec![true; rules.len()];
        // Dropping first what the easy techniques can do without keeps the grid easy.
        if self.hardest < Technique::Chain || self.frame.item_count() > SMALL {
            for clue in 0..rules.len() {
                budget.poll()?;
                kept[clue] = false;
                let mut pencil = Pencil::new(self.frame);
                pencil.finish(&search::only(rules.iter().cloned(), &kept), self.hardest);
                kept[clue] = !pencil.sheet.is_full();
            }
        }
        search::drop_spare(self.frame, rules, &mut kept, budget)?;
        Ok(kept)
    }
}
