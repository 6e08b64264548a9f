//! Runs of days.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::Serialize;

/// Runs of dates on which a puzzle was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Streak {
    /// The run that reaches today or yesterday.
    pub current: u32,
    /// The longest run.
    pub longest: u32,
}

impl Streak {
    /// The runs in these dates, which may repeat and come in any order.
    pub fn of(dates: impl IntoIterator<Item = Date>, today: Date) -> Self {
        let (mut run, mut longest, mut next) = (0, 0, None);
        for date in dates.into_iter().collect::<BTreeSet<_>>() {
            run = if next == Some(date) { run + 1 } else { 1 };
            longest = longest.max(run);
            next = date.tomorrow().ok();
        }
        Self { current: if next >= Some(today) { run } else { 0 }, longest }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_run_crosses_a_leap_day_and_ends_at_a_missed_day() {
        let dates = [date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1), date(2028, 3, 3)];
        assert_eq!(Streak::of(dates, date(2028, 3, 4)), Streak { current: 1, longest: 3 });
        assert_eq!(Streak::of(dates, date(2028, 3, 5)), Streak { current: 0, longest: 3 });
        assert_eq!(Streak::of([], date(2028, 3, 5)), Streak::default());
    }
}
