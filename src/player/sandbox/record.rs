//! The sandbox as it is kept between visits.

use crate::engine::{Board, Size};
use crate::player::format;
use crate::player::record::Record;

pub const STORAGE_KEY: &str = "n-queens.sandbox";
const VERSION: u64 = 1;

pub fn to_record(board: &Board) -> String {
    format!(r#"{{"n":{},"queens":"{board}","version":{VERSION}}}"#, board.size().get())
}

pub fn from_record(record: &Record) -> Option<Board> {
    record.number("version").filter(|&version| version == VERSION)?;
    let size = Size::new(format::index(record.number("n")?)).ok()?;
    let queens = record.text("queens")?.split_whitespace().map(str::parse);
    Board::with_queens(size, queens.collect::<Result<Vec<_>, _>>().ok()?).ok()
}
