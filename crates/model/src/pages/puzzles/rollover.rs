//! When an open daily puzzle gives way to the next day's.

use super::{Day, Entry, PuzzleId};

/// How long the result of a game that ran past midnight stays in view.
const RESULT_MINUTES: i64 = 10;

/// How the open puzzle stands in relation to today's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rollover {
    /// The player chose another puzzle than today's, so it stays.
    Chosen,
    Todays,
    /// Its day is over, but the game is under way and can still count for the streak.
    Overtime,
    /// It was solved in overtime. Its result is in view, but the address is that of today's.
    Finished,
    /// Today's puzzle should take its place.
    Superseded,
}

impl Rollover {
    /// The state now, `idle_minutes` after the player's last move.
    pub fn updated(self, entry: &Entry, today: Day, idle_minutes: i64) -> Self {
        let PuzzleId::Daily(_, day) = entry.id else { return Self::Chosen };
        match self {
            _ if day == today => Self::Todays,
            Self::Chosen if day > today => Self::Chosen,
            _ if entry.can_finish_on_time(today) => Self::Overtime,
            Self::Chosen => Self::Chosen,
            Self::Overtime | Self::Finished if entry.is_solved && idle_minutes < RESULT_MINUTES => {
                Self::Finished
            }
            _ => Self::Superseded,
        }
    }

    /// Whether a reload, or a return to the page, should open today's puzzle.
    pub const fn leads_to_today(self) -> bool {
        !matches!(self, Self::Chosen | Self::Overtime)
    }
}
