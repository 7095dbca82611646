//! All the player's games, and the streaks and best times that are computed from them.

use engine::puzzle::{Kind, Recipe};

use super::record::VERSION;
use super::{Day, Entry, Now, PuzzleId};
use crate::Choice;
use crate::store::record::Record;

/// A flight that moves the clock forward by this many minutes can skip a whole date.
const DATE_SKIPPING_SHIFT: i64 = 12 * 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games(pub(super) Vec<Entry>);

impl Games {
    pub fn from_record(record: &Record) -> Self {
        if record.version() != Some(VERSION) {
            return Self::default();
        }
        let entry = |key: &str| Some(Entry::read(PuzzleId::from_key(key)?, &record.part(key)));
        Self(record.names().filter_map(entry).collect())
    }

    pub fn get(&self, id: PuzzleId) -> Entry {
        self.0.iter().find(|entry| entry.id == id).cloned().unwrap_or_else(|| Entry::new(id))
    }

    pub fn set(&mut self, entry: Entry) {
        self.0.retain(|other| other.id != entry.id);
        self.0.push(entry);
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(|entry| !entry.is_solved && !entry.marks.is_empty())
    }

    pub fn has_solved(&self, kind: Kind) -> bool {
        self.0.iter().any(|entry| entry.id.kind() == kind && entry.is_solved)
    }

    fn has_played(&self, kind: Kind) -> bool {
        self.0.iter().any(|entry| entry.id.kind() == kind && entry.has_moves())
    }

    /// The daily puzzle to offer to someone who has played before. Of those that are unsolved, it
    /// is the one with the longest streak, or else one of a kind that they know.
    pub fn invitation(&self, now: Now) -> Option<Kind> {
        let kinds = || Kind::ALL.iter().copied();
        let unsolved =
            kinds().filter(|&kind| !self.get(PuzzleId::Daily(kind, now.today)).is_solved);
        let best = unsolved.max_by_key(|&kind| (self.streak(kind, now), self.has_played(kind)));
        best.filter(|_| kinds().any(|kind| self.has_played(kind)))
    }

    /// The fastest time of this kind, size and level, among the games solved without hints.
    pub fn best_ms(&self, Recipe { kind, size, level, .. }: Recipe) -> Option<u64> {
        let is_alike = |other: Recipe| (other.kind, other.size, other.level) == (kind, size, level);
        let unaided = self.0.iter().filter(|entry| entry.is_solved && entry.hints == 0);
        unaided.filter(|entry| is_alike(entry.id.recipe())).map(|entry| entry.ms).min()
    }

    /// The number of consecutive daily puzzles that were solved on time. The streak is not broken
    /// if today's puzzle is still unsolved.
    pub fn streak(&self, kind: Kind, now: Now) -> u64 {
        let zone_on = |day: Day| {
            Some(self.get(PuzzleId::Daily(kind, day))).filter(|entry| entry.is_solved)?.zone
        };
        // A puzzle that is dated after today counts only after a flight west, which turns the date
        // back.
        let counts = |&days: &i64| {
            zone_on(now.today.plus(days)).is_some_and(|zone| days == 0 || zone > now.zone)
        };
        let mut streak = (0..=2).take_while(counts).count() as u64;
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
