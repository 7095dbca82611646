//! All games, as they are stored between visits. Each game has its own field in the record, so that
//! two tabs can save different games. The streak and the best times are computed from them.

use engine::Board;
use engine::puzzle::Recipe;
use serde_json::json;

use super::{Day, Marks, Now, PuzzleId};
use crate::store::record::{Record, board_from_label};

pub const STORAGE_KEY: &str = "n-queens.puzzles";
const VERSION: u64 = 1;

/// A flight that moves the clock forward by this many minutes can skip a whole date.
const DATE_SKIPPING_SHIFT: i64 = 12 * 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub id: PuzzleId,
    pub marks: Marks,
    /// The time played. Both this and `hints` stop counting when the puzzle is first solved.
    pub ms: u64,
    pub hints: u64,
    pub is_solved: bool,
    /// The player's UTC offset in minutes, if this is a daily puzzle that was played on time (see
    /// `after_move`). Only such games count towards a streak.
    pub zone: Option<i64>,
}

impl Entry {
    pub fn new(id: PuzzleId) -> Self {
        Self {
            id,
            marks: Marks::none(id.recipe().size),
            ms: 0,
            hints: 0,
            is_solved: false,
            zone: None,
        }
    }

    /// Returns the entry after a move. A daily puzzle that was begun before midnight is still on
    /// time if it is finished during the next day. One may also be played early, from the link of a
    /// friend who is further east.
    pub fn after_move(self, marks: Marks, is_solved: bool, Now { today, zone }: Now) -> Self {
        let zone = match self.id {
            _ if self.is_solved => self.zone,
            PuzzleId::Daily(day) if day >= today => Some(zone),
            PuzzleId::Daily(day) => self.zone.filter(|_| today <= day.plus(1)),
            PuzzleId::Seeded(_) => None,
        };
        Self { marks, is_solved: self.is_solved || is_solved, zone, ..self }
    }

    /// Whether the game is unsolved and has really been started. A puzzle that was only glanced at
    /// is not worth storing.
    pub fn is_under_way(&self) -> bool {
        !self.is_solved && (!self.marks.is_empty() || self.ms >= 10_000)
    }

    /// Merges this entry with the stored one, which another tab may have changed. This entry's
    /// marks are kept, and a stored result is never overwritten.
    pub fn merged(self, stored: Self) -> Self {
        if stored.is_solved {
            return Self { marks: self.marks, ..stored };
        }
        Self { ms: self.ms.max(stored.ms), hints: self.hints.max(stored.hints), ..self }
    }

    pub fn to_record(self) -> Record {
        let game = json!({
            "queens": self.marks.queens.to_string(),
            "crosses": self.marks.crosses.to_string(),
            "ms": self.ms,
            "hints": self.hints,
            "solved": self.is_solved,
            "zone": self.zone,
        });
        Record::of(json!({ "version": VERSION, self.id.key(): game }))
    }

    /// Reads one game from the record, without parsing the others.
    pub fn from_record(id: PuzzleId, record: &Record) -> Self {
        if record.version() == Some(VERSION) {
            Self::read(id, &record.part(&id.key()))
        } else {
            Self::new(id)
        }
    }

    fn read(id: PuzzleId, game: &Record) -> Self {
        let size = id.recipe().size;
        let squares =
            |name| game.get::<String>(name).and_then(|label| board_from_label(size, &label));
        let [queens, crosses] =
            ["queens", "crosses"].map(|name| squares(name).unwrap_or(Board::empty(size)));
        Self {
            id,
            marks: Marks { queens, crosses },
            ms: game.get("ms").unwrap_or(0),
            hints: game.get("hints").unwrap_or(0),
            is_solved: game.get("solved").unwrap_or(false),
            zone: game.get("zone"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games(Vec<Entry>);

impl Games {
    pub fn from_record(record: &Record) -> Self {
        if record.version() != Some(VERSION) {
            return Self::default();
        }
        let entry = |key: &str| Some(Entry::read(PuzzleId::from_key(key)?, &record.part(key)));
        Self(record.names().filter_map(entry).collect())
    }

    pub fn get(&self, id: PuzzleId) -> Entry {
        self.0.iter().find(|entry| entry.id == id).copied().unwrap_or_else(|| Entry::new(id))
    }

    pub fn set(&mut self, entry: Entry) {
        self.0.retain(|other| other.id != entry.id);
        self.0.push(entry);
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(|entry| !entry.is_solved && !entry.marks.is_empty())
    }

    /// The fastest time at this size and level, among the games solved without hints.
    pub fn best_ms(&self, Recipe { size, level, .. }: Recipe) -> Option<u64> {
        let is_alike = |other: Recipe| (other.size, other.level) == (size, level);
        let unaided = self.0.iter().filter(|entry| entry.is_solved && entry.hints == 0);
        unaided.filter(|entry| is_alike(entry.id.recipe())).map(|entry| entry.ms).min()
    }

    /// The number of consecutive daily puzzles that were solved on time. The streak is not broken
    /// if today's puzzle is still unsolved.
    pub fn streak(&self, now: Now) -> u64 {
        let zone_on =
            |day: Day| Some(self.get(PuzzleId::Daily(day))).filter(|entry| entry.is_solved)?.zone;
        // After a flight west, the latest solved puzzle may be dated after today.
        let mut streak =
            (0..=2).take_while(|&days| zone_on(now.today.plus(days)).is_some()).count() as u64;
        let (mut day, mut zone) = (now.today, zone_on(now.today).unwrap_or(now.zone));

        loop {
            let before = |days: i64| Some((day.plus(-days), zone_on(day.plus(-days))?));
            let over_a_skipped_date =
                || before(2).filter(|earlier| zone - earlier.1 >= DATE_SKIPPING_SHIFT);
            let Some(earlier) = before(1).or_else(over_a_skipped_date) else { return streak };
            ((day, zone), streak) = (earlier, streak + 1);
        }
    }
}
