//! Dates, and the puzzle of each.

use std::fmt::{self, Display};

use engine::Size;
use engine::puzzle::{Level, Recipe};
use time::{Date, Month};

/// From Monday on.
const WEEK: [(Size, Level); 7] = [
    (Size::of::<8>(), Level::Easy),
    (Size::of::<9>(), Level::Easy),
    (Size::of::<8>(), Level::Medium),
    (Size::of::<9>(), Level::Medium),
    (Size::of::<10>(), Level::Medium),
    (Size::of::<9>(), Level::Hard),
    (Size::of::<10>(), Level::Hard),
];

/// A date of the calendar, in no time zone. It is written as `2026-12-29`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub(super) Date);

/// The date where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub today: Day,
    /// The minutes by which their clock is ahead of UTC.
    pub zone: i64,
}

impl Now {
    /// At so many minutes after the start of 1970 in UTC.
    pub fn at(minutes: i64, zone: i64) -> Self {
        const FIRST_OF_1970: i32 = 2_440_588;
        let days = i32::try_from((minutes + zone).div_euclid(24 * 60)).unwrap_or(0);
        Self { today: Day::numbered(FIRST_OF_1970 + days), zone }
    }
}

impl Day {
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-').map(str::parse::<u64>);
        let mut part = || parts.next()?.ok();
        let year = part().filter(|year| (1970..=9999).contains(year))?.try_into().ok()?;
        let month = Month::try_from(u8::try_from(part()?).ok()?).ok()?;
        Date::from_calendar_date(year, month, part()?.try_into().ok()?).ok().map(Self)
    }

    pub fn plus(self, days: i32) -> Self {
        Self::numbered(self.0.to_julian_day() + days)
    }

    pub const fn days_since(self, earlier: Self) -> i32 {
        self.0.to_julian_day() - earlier.0.to_julian_day()
    }

    /// The seed is the date's digits.
    pub fn recipe(self) -> Recipe {
        let (size, level) = WEEK[usize::from(self.0.weekday().number_days_from_monday())];
        let (year, month, day) = self.0.to_calendar_date();
        let seed = 10_000 * year.unsigned_abs() + 100 * month as u32 + u32::from(day);
        Recipe { size, level, seed }
    }

    fn numbered(julian_day: i32) -> Self {
        Self(Date::from_julian_day(julian_day).unwrap_or(Date::MAX))
    }
}

impl Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(formatter, "{year}-{:02}-{day:02}", month as u8)
    }
}
