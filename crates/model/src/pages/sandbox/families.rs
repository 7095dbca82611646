//! The families of solutions that the player has found by hand.

use engine::{Board, Size, Symmetry};
use serde_json::{Value, json};

use super::record::{read, written};
use crate::store::record::Record;

const VERSION: u64 = 1;

/// What changed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    OwnMove,
    Hint,
    /// Undo, Redo, a paste or Clear board.
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Families {
    /// As it was last seen or written.
    pub record: Record,
    /// The board on show, if it was the first of its family.
    pub discovery: Option<Board>,
    /// The boards of this visit that were built by hand, any of which Undo may bring back.
    by_hand: Vec<Board>,
}

impl Families {
    pub const STORAGE_KEY: &str = "n-queens.families";

    /// One solution of each family that has been found.
    pub fn found(&self, size: Size) -> Vec<String> {
        self.known().and_then(|record| record.get(&size.get().to_string())).unwrap_or_default()
    }

    /// Hears of a change of the board, and gives what to store, if anything. A move of the player's
    /// own carries on a board that was built by hand. Any other change can only lead back to one.
    pub fn note(&mut self, before: Board, after: Board, cause: Cause) -> Option<Record> {
        self.discovery = None;
        if cause == Cause::Hint {
            // Undo cannot make the player forget it.
            self.by_hand.clear();
            return Some(self.keep(json!({ "version": VERSION, "by_hand": null })));
        }
        // The stored one lets a game be finished on another visit, or in another tab.
        let stored = self.known().and_then(|record| read(record.get("by_hand")?));
        self.by_hand.extend(stored.filter(|board| !self.by_hand.contains(board)));
        let is_by_hand = |board: Board| board.queen_count() == 0 || self.by_hand.contains(&board);
        // A larger board may bring back queens from anywhere.
        let is_own_move = cause == Cause::OwnMove
            && (before.size() == after.size() || before.resized(after.size()) == after);
        if !(is_by_hand(after) || is_own_move && is_by_hand(before)) {
            return None;
        }
        self.by_hand.push(after);

        let mut found = self.found(after.size());
        let is_found =
            |&symmetry: &Symmetry| found.contains(&after.transformed(symmetry).to_string());
        self.discovery =
            (after.is_solution() && !Symmetry::ALL.iter().any(is_found)).then_some(after);
        found.extend(self.discovery.map(|solution| solution.to_string()));
        Some(self.keep(json!({
            "version": VERSION,
            "by_hand": written(&after),
            after.size().get().to_string(): (!found.is_empty()).then_some(found),
        })))
    }

    fn keep(&mut self, fields: Value) -> Record {
        let changed = Record::of(fields);
        self.record = changed.clone().over(self.record.clone()).unwrap_or_default();
        changed
    }

    fn known(&self) -> Option<&Record> {
        (self.record.version() == Some(VERSION)).then_some(&self.record)
    }
}
