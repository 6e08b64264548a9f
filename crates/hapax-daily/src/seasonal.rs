//! What a season asks of each kind, beyond one answer, the band and no repeats.

use hapax_engine::Error;
use hapax_model::bridges::Bridges;
use hapax_model::path::Yard;
use hapax_model::web::Web;
use hapax_model::{Level, Options, Record, Variant};
use jiff::civil::Date;

use crate::audit::{Day, Report};
use crate::pick::Drafts;

/// A kind's week, and its own rules for picking and auditing days.
pub(crate) trait Seasonal: Variant {
    /// The levels, Monday to Sunday.
    const WEEK: [Level; 7] = Level::WEEK;

    /// Picks one of the drafts. `others` are nearby days on either side, in date order.
    fn pick(drafts: &mut Drafts, _others: &[Neighbour<Self>]) -> Result<Record, Error> {
        drafts.draw(Options::default())
    }

    /// Checks the kind's own rules over its days, which are in date order and may have gaps.
    fn audit(_days: &[(&Day, &Self)], _report: &mut Report) {}
}

/// Another day of the season. A site's record has no answer and no grade.
pub(crate) struct Neighbour<'a, K> {
    pub date: Date,
    pub puzzle: &'a K,
    pub record: &'a Record,
}

impl Seasonal for Yard {
    const WEEK: [Level; 7] = {
        let mut week = [Level::Steady; 7];
        week[6] = Level::Tough;
        week
    };
}

impl Seasonal for Web {}

impl Seasonal for Bridges {}
