//! The sandbox as it is kept between visits.

use serde_json::{Value, json};

use crate::engine::{Board, Size};
use crate::player::format;

pub const STORAGE_KEY: &str = "n-queens.sandbox";
const VERSION: u64 = 1;

pub fn to_record(board: &Board) -> String {
    json!({ "version": VERSION, "n": board.size().get(), "queens": board.to_string() }).to_string()
}

pub fn from_record(text: &str) -> Option<Board> {
    let record = serde_json::from_str::<Value>(text)
        .ok()
        .filter(|record| record["version"].as_u64() == Some(VERSION))?;
    let size = Size::new(format::index(record["n"].as_u64()?)).ok()?;
    let queens = record["queens"].as_str()?.split_whitespace().map(str::parse);
    Board::with_queens(size, queens.collect::<Result<Vec<_>, _>>().ok()?).ok()
}
