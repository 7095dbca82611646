//! A game, as it is stored between visits. Each game has its own field in the record, so that two
//! tabs can save different games.

use engine::Board;
use serde_json::json;

use super::{Day, Games, Hint, Hinted, Marks, Now, PuzzleId};
use crate::store::Schema;
use crate::store::record::{Record, board_from_label};
use crate::text::words::records;

pub(super) const VERSION: u64 = 1;

pub static SCHEMA: Schema = Schema {
    name: "puzzles",
    label: records::PUZZLES,
    version: VERSION,
    has_key_per_field: true,
    has_work: |record| Games::from_record(record).0.iter().any(Entry::has_moves),
    damaged_field,
    import: |own, imported| {
        let change = |imported: Entry| {
            let own = Entry::from_record(imported.id, own);
            let joined = own.with_imported(&imported);
            (joined != own).then(|| joined.to_record())
        };
        Games::from_record(imported).0.into_iter().filter_map(change).collect()
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: PuzzleId,
    pub marks: Marks,
    /// The marks that Restart or a backup file displaced, oldest first, for Undo on a later visit.
    /// The player's first finish clears them.
    pub displaced: Vec<Marks>,
    /// The time played. Both this and `hints` stop counting when the puzzle is first solved.
    pub ms: u64,
    pub hints: u64,
    pub hinted: Hinted,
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
            displaced: vec![],
            ms: 0,
            hints: 0,
            hinted: Hinted::none(id.recipe().size),
            is_solved: false,
            zone: None,
        }
    }

    /// Returns the entry after a move. A daily puzzle that was begun before midnight is still on
    /// time if it is finished during the next day. One may also be played a day early, from the link
    /// of a friend who is further east. One that was solved earlier than that is on time once it is
    /// solved again.
    pub fn after_move(&self, marks: Marks, is_solved: bool, Now { today, zone }: Now) -> Self {
        let zone = match self.id {
            _ if self.is_solved && (self.zone.is_some() || !is_solved) => self.zone,
            PuzzleId::Daily(_, day) => match day.days_since(today) {
                0 | 1 => Some(zone),
                -1 => self.zone,
                _ => None,
            },
            PuzzleId::Seeded(_) => None,
        };
        let mut entry = self.clone();
        if is_solved && !self.is_solved {
            entry.displaced.clear();
        } else if self.displaced.contains(&marks) {
            // The two boards change places, so that looking at one does not cost the other.
            entry.displace_marks();
            entry.displaced.retain(|&displaced| displaced != marks);
        }
        Self { marks, is_solved: self.is_solved || is_solved, zone, ..entry }
    }

    /// Keeps the marks for Undo on a later visit, before they are replaced.
    pub fn displace_marks(&mut self) {
        self.displaced.retain(|&displaced| displaced != self.marks);
        self.displaced.extend(Some(self.marks).filter(|marks| !marks.is_empty()));
    }

    /// Returns the entry after a hint is shown. Each hint counts once, however often it comes up.
    pub fn after_hint(&self, hint: &Hint) -> Self {
        let hinted = self.hinted.with(hint);
        if self.is_solved || hinted == self.hinted {
            return self.clone();
        }
        Self { hints: self.hints.saturating_add(1), hinted, ..self.clone() }
    }

    /// Whether this is an unsolved daily puzzle that was begun on time, and can still be finished
    /// on time.
    pub fn can_finish_on_time(&self, today: Day) -> bool {
        let is_recent = matches!(self.id, PuzzleId::Daily(_, day) if today <= day.plus(1));
        is_recent && self.zone.is_some() && !self.is_solved
    }

    pub(super) fn has_moves(&self) -> bool {
        self.is_solved || !self.marks.is_empty() || !self.displaced.is_empty()
    }

    /// Whether the game is unsolved and has really been started. A puzzle that was only glanced at
    /// is not worth storing.
    pub fn is_under_way(&self) -> bool {
        !self.is_solved && (!self.marks.is_empty() || self.ms >= 10_000)
    }

    /// Merges this entry with the stored one, which another tab may have changed. This entry's
    /// marks are kept, and a stored result is never overwritten.
    pub fn merged(self, stored: &Self) -> Self {
        if stored.is_solved {
            let zone = stored.zone.or(self.zone.filter(|_| self.is_solved));
            return Self { marks: self.marks, displaced: self.displaced, zone, ..*stored };
        }
        Self {
            ms: self.ms.max(stored.ms),
            hints: self.hints.max(stored.hints),
            hinted: self.hinted.union(stored.hinted),
            ..self
        }
    }

    /// Merges the same game from a backup file into this one. The board here stays, unless it is
    /// untouched or only the file's is solved. Undo leads to every other board of both.
    fn with_imported(&self, imported: &Self) -> Self {
        let mut game = if self.is_solved {
            imported.clone().merged(self)
        } else if imported.is_solved {
            imported.clone()
        } else {
            Self { zone: self.zone.or(imported.zone), ..self.clone() }.merged(imported)
        };
        let is_untouched = self.marks.is_empty() && self.displaced.is_empty();
        (game.marks, game.displaced) = (self.marks, self.displaced.clone());
        if is_untouched || imported.is_solved && !self.is_solved {
            game.displace_marks();
            game.marks = imported.marks;
            game.displaced.retain(|&marks| marks != imported.marks);
        }
        for &marks in imported.displaced.iter().chain([&imported.marks]).rev() {
            if !marks.is_empty() && marks != game.marks && !game.displaced.contains(&marks) {
                game.displaced.insert(0, marks);
            }
        }
        game
    }

    pub fn to_record(&self) -> Record {
        let labels = |boards: [Board; 2]| boards.map(|board| board.to_string());
        let mut game = json!({
            "queens": self.marks.queens.to_string(),
            "crosses": self.marks.crosses.to_string(),
            "ms": self.ms,
            "hints": self.hints,
            "solved": self.is_solved,
            "zone": self.zone,
        });
        if !self.displaced.is_empty() {
            let pair = |marks: &Marks| json!(labels([marks.queens, marks.crosses]));
            game["displaced"] = self.displaced.iter().map(pair).collect();
        }
        if self.hinted != Hinted::none(self.id.recipe().size) {
            game["hinted"] = json!(labels([self.hinted.rules, self.hinted.mistakes]));
        }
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

    pub(super) fn read(id: PuzzleId, game: &Record) -> Self {
        let size = id.recipe().size;
        let squares = |label: String| board_from_label(size, &label).unwrap_or(Board::empty(size));
        let pair = |labels: [String; 2]| labels.map(squares);
        let displaced = game.get::<Vec<_>>("displaced").into_iter().flatten().map(pair);
        let [queens, crosses] =
            ["queens", "crosses"].map(|name| squares(game.get(name).unwrap_or_default()));
        Self {
            id,
            marks: Marks { queens, crosses },
            displaced: displaced.map(|[queens, crosses]| Marks { queens, crosses }).collect(),
            hinted: game
                .get("hinted")
                .map(pair)
                .map_or(Hinted::none(size), |[rules, mistakes]| Hinted { rules, mistakes }),
            ms: game.get("ms").unwrap_or(0),
            hints: game.get("hints").unwrap_or(0),
            is_solved: game.get("solved").unwrap_or(false),
            zone: game.get::<i16>("zone").map(i64::from),
        }
    }
}

fn damaged_field(record: &Record) -> Option<String> {
    const REQUIRED: [&str; 5] = ["queens", "crosses", "ms", "hints", "solved"];
    record.names().find_map(|key| {
        let Some(id) = PuzzleId::from_key(key) else { return Some(key.into()) };
        let game = record.part(key);
        let fits = |label: String| board_from_label(id.recipe().size, &label).is_some();
        let both_fit = |pair: [String; 2]| pair.into_iter().all(fits);
        let field = game.invalid_field(&REQUIRED, |name| match name {
            "queens" | "crosses" => game.holds(name, fits),
            "ms" | "hints" => game.has_a::<u64>(name),
            "solved" => game.has_a::<bool>(name),
            "zone" => game.has_a::<i16>(name),
            "hinted" => game.holds(name, both_fit),
            "displaced" => game.holds(name, |pairs: Vec<_>| pairs.into_iter().all(both_fit)),
            _ => true,
        })?;
        Some(format!("{key}: {field}"))
    })
}
