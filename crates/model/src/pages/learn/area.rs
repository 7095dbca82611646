use engine::{Board, Square};
use serde::Deserialize;

use super::words::faults;

/// A set of squares, as a lesson names it: `row 3`, `column C`, `queens`, `empty`, `safe`, or
/// `a1 b3`.
#[derive(Debug, Deserialize)]
pub struct Area(pub String);

impl Area {
    /// # Errors
    /// If the area contains none of the board's squares.
    pub fn squares(&self, board: &Board) -> Result<Vec<Square>, String> {
        let name = self.0.to_ascii_uppercase();
        let is_in = |square: &Square| match name.split_once(' ').unwrap_or((&name, "")) {
            ("ROW", rank) => rank.parse() == Ok(square.rank()),
            ("COLUMN", file) => file.parse() == Ok(square.file()),
            ("QUEENS", "") => board.has_queen(*square),
            ("EMPTY", "") => !board.has_queen(*square),
            ("SAFE", "") => !board.has_queen(*square) && board.threat(*square) == 0,
            _ => name.split(' ').any(|named| named.parse() == Ok(*square)),
        };
        let squares: Vec<_> = board.size().squares().filter(is_in).collect();
        if squares.is_empty() { Err(faults::no_such_area(&self.0)) } else { Ok(squares) }
    }
}
