use std::fmt;

const MONTHS: &str = "January February March April May June July August September October November December";

/// A day of the calendar. Displays as `25 December 2026`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Date {
    pub(crate) year: u64,
    pub(crate) month: &'static str,
    /// From 1.
    pub(crate) day: u32,
    pub(crate) days_in_month: u32,
}

impl Date {
    /// Of a day counted from 1 January 1970.
    pub(crate) fn of(day: u64) -> Self {
        // The calendar repeats every 400 years, so no day is far to walk to.
        let (mut year, mut day) = (1970 + 400 * (day / 146_097), (day % 146_097) as u32);
        loop {
            let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
            let lengths = [31, 28 + u32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
            for (month, days_in_month) in MONTHS.split(' ').zip(lengths) {
                if day < days_in_month {
                    return Self { year, month, day: day + 1, days_in_month };
                }
                day -= days_in_month;
            }
            year += 1;
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.day, self.month, self.year)
    }
}
