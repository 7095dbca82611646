//! How far the user has got in each lesson, and the record that it is stored as.

use serde_json::json;

use super::{LearnLink, Lesson, lessons};
use crate::store::record::Record;

pub const STORAGE_KEY: &str = "n-queens.lessons";
const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The index of the screen that was shown last.
    pub screen: usize,
    pub is_finished: bool,
}

impl Progress {
    /// Reads a lesson's progress. If the stored screen no longer exists, the lesson starts again.
    pub fn of(lesson: &Lesson, record: &Record) -> Self {
        if record.version() != Some(VERSION) {
            return Self::default();
        }
        let own = record.part(&lesson.id);
        let number =
            own.get::<usize>("screen").filter(|number| (1..=lesson.screens.len()).contains(number));
        Self {
            screen: number.map_or(0, |number| number - 1),
            is_finished: own.get("finished").unwrap_or(false),
        }
    }

    /// A record that holds only this lesson's progress. A finished lesson stays finished.
    pub fn to_record(self, lesson: &Lesson, stored: &Record) -> Record {
        let is_finished = self.is_finished || Self::of(lesson, stored).is_finished;
        Record::of(json!({
            "version": VERSION,
            &lesson.id: { "screen": self.screen + 1, "finished": is_finished },
        }))
    }

    /// The screen to resume at.
    pub const fn resume_at(self) -> usize {
        if self.is_finished { 0 } else { self.screen }
    }
}

/// A link to a lesson, at the screen to resume at.
pub fn resume_link(index: usize, record: &Record) -> LearnLink {
    LearnLink {
        screen: Progress::of(&lessons()[index], record).resume_at(),
        ..LearnLink::to(index)
    }
}

/// The lesson to offer: the first that is not finished.
pub fn next_lesson(record: &Record) -> Option<usize> {
    lessons().iter().position(|lesson| !Progress::of(lesson, record).is_finished)
}
