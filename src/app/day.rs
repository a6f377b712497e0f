//! Days of the calendar.

use serde::{Deserialize, Serialize};
use time::{Date, Month};

use crate::app::wording;
use crate::language::{Text, text};

pub(crate) const MILLIS_PER_DAY: u64 = 86_400_000;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// A date, in no time zone, counted from 1 January 1970.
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

    /// A Monday or a Sunday, as the page's language has it.
    pub(crate) fn first_of_week(self) -> Self {
        let weekday = self.date().weekday();
        let days = match wording::language().starts_week_on_sunday() {
            true => weekday.number_days_from_sunday(),
            false => weekday.number_days_from_monday(),
        };
        self.plus(-i32::from(days))
    }

    /// "25 December 2026"
    pub(crate) fn in_full(self) -> Text {
        text!(DateInFull { day_number: self.date().day().into(), month: self.month(), year: self.year() })
    }

    /// "25 December"
    pub(crate) fn without_year(self) -> Text {
        text!(DateWithoutYear { day_number: self.date().day().into(), month: self.month() })
    }

    /// "December 2026"
    pub(crate) fn month_and_year(self) -> Text {
        text!(DateOfMonth { month: self.month(), year: self.year() })
    }

    pub(crate) fn weekday(self) -> Text {
        static NAMES: [Text; 7] = [
            text!(WeekdayMonday),
            text!(WeekdayTuesday),
            text!(WeekdayWednesday),
            text!(WeekdayThursday),
            text!(WeekdayFriday),
            text!(WeekdaySaturday),
            text!(WeekdaySunday),
        ];
        NAMES[usize::from(self.date().weekday().number_days_from_monday())].clone()
    }

    /// A letter or two, for the head of a calendar's column.
    pub(crate) fn weekday_initial(self) -> Text {
        static INITIALS: [Text; 7] = [
            text!(InitialMonday),
            text!(InitialTuesday),
            text!(InitialWednesday),
            text!(InitialThursday),
            text!(InitialFriday),
            text!(InitialSaturday),
            text!(InitialSunday),
        ];
        INITIALS[usize::from(self.date().weekday().number_days_from_monday())].clone()
    }

    fn month(self) -> Text {
        static MONTHS: [Text; 12] = [
            text!(MonthJanuary),
            text!(MonthFebruary),
            text!(MonthMarch),
            text!(MonthApril),
            text!(MonthMay),
            text!(MonthJune),
            text!(MonthJuly),
            text!(MonthAugust),
            text!(MonthSeptember),
            text!(MonthOctober),
            text!(MonthNovember),
            text!(MonthDecember),
        ];
        MONTHS[usize::from(u8::from(self.date().month()) - 1)].clone()
    }

    fn year(self) -> Text {
        Text::verbatim(self.date().year())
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
        let dates = [0, 11_016, 20_812].map(|day| Day(day).in_full().english());
        assert_eq!(dates, ["1 January 1970", "29 February 2000", "25 December 2026"]);
        assert_eq!([Day(11_000).first_of_month(), Day(11_000).first_of_next_month()], [Day(10_988), Day(11_017)]);
        assert_eq!(["2026-12-25", "2026-02-30", "1969-12-31"].map(Day::parse), [Some(Day(20_812)), None, None]);
        assert_eq!(Day(u32::MAX).date(), Date::MAX);
    }

    #[test]
    fn the_week_starts_where_the_language_has_it() {
        let friday = Day(20_812);
        assert_eq!(friday.first_of_week().weekday().english(), "Monday");
        wording::install(crate::language::Language::from_code("ja").unwrap().catalogue().clone());
        assert_eq!(friday.first_of_week(), friday.plus(-5));
        assert_eq!(wording::word(&friday.in_full()), "2026年12月25日");
    }
}
