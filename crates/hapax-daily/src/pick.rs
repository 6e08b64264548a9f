//! Picks one day, given the others.

use std::collections::HashSet;

use hapax_engine::{Error, Maker, Rng};
use hapax_model::{
    Budget, Digest, KindName, Level, Options, Recipe, Record, Target, refuse, with_kind,
};
use jiff::civil::Date;

use crate::seasonal::{Neighbour, Seasonal};

/// The day that is wanted.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    /// The kind of puzzle.
    pub kind: KindName,
    /// Its date.
    pub date: Date,
    /// Its level.
    pub level: Level,
    /// Where to aim within the level.
    pub target: Target,
    /// The season's seed or the site's key. Only a hash of it reaches the record.
    pub key: &'a str,
}

impl Order<'_> {
    /// How many days on each side a rule of the season can depend on.
    pub const REACH: usize = 60;

    /// The seed in the day's recipe.
    pub fn seed(&self) -> String {
        Digest::new("day").bytes(self.key).bytes(self.date.to_string()).hex()
    }
}

/// Makes a day that keeps the season's rules, and has the independent checker pass it.
///
/// `others` are the days within [`Order::REACH`], which need only a date and a puzzle. `seen` has
/// the fingerprints of all other days.
pub fn pick(
    order: &Order,
    others: &[Record],
    seen: &HashSet<String>,
    budget: &mut Budget,
) -> Result<Record, Error> {
    fn run<K: Seasonal>(drafts: &mut Drafts, others: &[Record]) -> Result<Record, Error> {
        let mut others: Vec<_> = (others.iter())
            .filter_map(|record| {
                Some(Neighbour { date: record.date?, puzzle: K::of(&record.puzzle)?, record })
            })
            .filter(|other| other.date != drafts.order.date)
            .collect();
        others.sort_by_key(|other| other.date);
        K::pick(drafts, &others)
    }
    let mut drafts = Drafts { order, seen, budget, maker: None, drawn: 0 };
    let mut record = with_kind!(order.kind, K => run::<K>(&mut drafts, others))?;
    record.date = Some(order.date);
    confirmed(record, budget)
}

/// A made record, once the independent checker finds its answer and no other.
pub fn confirmed(record: Record, budget: &mut Budget) -> Result<Record, Error> {
    let verdict = hapax_check::check(&record.puzzle, budget)?;
    match verdict.answers {
        0 => Err(Error::NoAnswer),
        1 if verdict.answer == record.answer => Ok(record),
        1 => Err(Error::WrongAnswer),
        _ => Err(Error::SeveralAnswers),
    }
}

/// The day's supply of candidates. Each has a recipe that makes it again.
pub(crate) struct Drafts<'a, 'b> {
    pub order: &'a Order<'a>,
    pub budget: &'a mut Budget<'b>,
    seen: &'a HashSet<String>,
    maker: Option<(Options, Maker)>,
    drawn: u64,
}

impl Drafts<'_, '_> {
    /// A random stream for the picker's own choices on this day.
    pub fn rng(&self) -> Rng {
        Rng::new(&self.order.seed(), 0, "pick")
    }

    /// The next candidate with these options that repeats no other day.
    pub fn draw(&mut self, mut options: Options) -> Result<Record, Error> {
        const MOST_REPEATS: usize = 2000;
        let Order { kind, level, target, .. } = *self.order;
        options.target.get_or_insert(target);
        let maker = match self.maker.take() {
            Some((same, maker)) if same == options => maker,
            _ => {
                let mut recipe = Recipe::new(kind, level, self.order.seed());
                recipe.options = options.clone();
                Maker::new(&recipe, None)?
            }
        };
        let (_, maker) = self.maker.insert((options, maker));
        for _ in 0..MOST_REPEATS {
            self.budget.poll()?;
            let record = maker.make(self.drawn, self.budget)?;
            self.drawn += 1;
            if !self.seen.contains(&record.puzzle.fingerprint()) {
                return Ok(record);
            }
        }
        refuse!("every {level} {kind} puzzle found repeats an earlier day; make a shorter season")
    }
}
