//! The site's clock.

use hapax_model::{Invalid, refuse};
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

/// The system's clock, or one that started at another moment and runs at the same rate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    ahead: SignedDuration,
}

impl Clock {
    /// A clock that reads `moment` now.
    pub fn starting_at(moment: Timestamp) -> Result<Self, Invalid> {
        // Stored dates are compared as text, which needs years of four digits.
        if !(1970..9000).contains(&date_at(moment, 0).year()) {
            refuse!("the clock must be in the years 1970 to 8999, not at {moment}");
        }
        Ok(Self { ahead: moment.duration_since(Timestamp::now()) })
    }

    pub(crate) fn now(self) -> Timestamp {
        Timestamp::now() + self.ahead
    }

    /// The date in UTC.
    pub fn today(self) -> Date {
        date_at(self.now(), 0)
    }
}

/// The oldest date that has not yet ended everywhere: the date at UTC−12.
pub(crate) fn oldest_current(now: Timestamp) -> Date {
    date_at(now, -12)
}

/// The date so many days later, or earlier if `days` is negative.
pub(crate) fn shifted(date: Date, days: i32) -> Date {
    date.saturating_add(SignedDuration::from_hours(24 * i64::from(days)))
}

fn date_at(moment: Timestamp, hours_from_utc: i8) -> Date {
    Offset::constant(hours_from_utc).to_datetime(moment).date()
}
