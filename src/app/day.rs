//! Days of the calendar.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

pub(crate) const MILLIS_PER_DAY: u64 = 86_400_000;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// A date, in no time zone, counted from 1 January 1970. Displays as `25 December 2026`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Day(pub(crate) u32);

impl Day {
    /// From `2026-12-25`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
        (date.to_julian_day() - JULIAN_DAY_OF_1970).try_into().ok().map(Self)
    }

    pub(crate) fn date(self) -> Date {
        Date::from_julian_day(JULIAN_DAY_OF_1970.saturating_add_unsigned(self.0)).unwrap_or(Date::MAX)
    }

    pub(crate) fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add_signed(days))
    }

    pub(crate) fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.date().day()))
    }

    pub(crate) fn first_of_next_month(self) -> Self {
        self.first_of_month().plus(self.date().month().length(self.date().year()).into())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.date().to_calendar_date();
        write!(f, "{day} {month} {year}")
    }
}

/// The moment of an event.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Now {
    /// Since 1970.
    pub(crate) millis: u64,
    /// The date where the player is.
    pub(crate) today: Day,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_from_1970_and_know_their_month() {
        let dates = [0, 11_016, 20_812].map(|day| Day(day).to_string());
        assert_eq!(dates, ["1 January 1970", "29 February 2000", "25 December 2026"]);
        assert_eq!([Day(11_000).first_of_month(), Day(11_000).first_of_next_month()], [Day(10_988), Day(11_017)]);
        assert_eq!(["2026-12-25", "2026-02-30", "1969-12-31"].map(Day::parse), [Some(Day(20_812)), None, None]);
        assert_eq!(Day(u32::MAX).date(), Date::MAX);
    }
}
