//! Dates, and the puzzle of each.

use std::fmt::{self, Display};

use engine::Size;
use engine::puzzle::{Kind, Level, Recipe};
use time::macros::format_description;
use time::{Date, Duration, UtcDateTime};

/// The size and the level of a kind's daily puzzle, for each day of the week from Monday.
const fn week(kind: Kind) -> [(Size, Level); 7] {
    match kind {
        Kind::Classic => [
            (Size::of::<8>(), Level::Easy),
            (Size::of::<9>(), Level::Easy),
            (Size::of::<8>(), Level::Medium),
            (Size::of::<9>(), Level::Medium),
            (Size::of::<10>(), Level::Medium),
            (Size::of::<9>(), Level::Hard),
            (Size::of::<10>(), Level::Hard),
        ],
        Kind::Regions => [
            (Size::of::<7>(), Level::Easy),
            (Size::of::<9>(), Level::Easy),
            (Size::of::<8>(), Level::Medium),
            (Size::of::<9>(), Level::Medium),
            (Size::of::<11>(), Level::Medium),
            (Size::of::<8>(), Level::Hard),
            (Size::of::<10>(), Level::Hard),
        ],
    }
}

/// A calendar date, without a time zone. It is written as `2026-12-29`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub(super) Date);

/// The player's local date and time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub today: Day,
    /// The player's offset from UTC, in minutes. Positive means ahead of UTC.
    pub zone: i64,
}

impl Now {
    /// The local date at `minutes` after the Unix epoch, for a UTC offset of `zone` minutes.
    pub fn at(minutes: i64, zone: i64) -> Self {
        let local_time = UtcDateTime::UNIX_EPOCH.saturating_add(Duration::minutes(minutes + zone));
        Self { today: Day(local_time.date()), zone }
    }
}

impl Day {
    pub fn parse(text: &str) -> Option<Self> {
        let format = format_description!("[year]-[month padding:none]-[day padding:none]");
        Date::parse(text, format).ok().filter(|date| date.year() >= 1970).map(Self)
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0.saturating_add(Duration::days(days)))
    }

    pub fn days_since(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).whole_days()
    }

    /// The recipe of this day's puzzle. The seed is the date's digits, such as 20261229.
    pub fn recipe(self, kind: Kind) -> Recipe {
        let (size, level) = week(kind)[usize::from(self.0.weekday().number_days_from_monday())];
        let (year, month, day) = self.0.to_calendar_date();
        let seed = 10_000 * year.unsigned_abs() + 100 * month as u32 + u32::from(day);
        Recipe { kind, size, level, seed }
    }
}

impl Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
