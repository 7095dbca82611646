//! LaTeX, with the `chessboard` package: `\chessboard[maxfield=d4, setwhite={Qa2,Qb4}]`.

use super::{Attempt, Form, Reading, refuse, squares};
use crate::engine::{Board, Size};

const COMMAND: &str = "\\chessboard[";

pub fn read(text: &str) -> Attempt {
    let (_, options) = text.split_once(COMMAND)?;
    let options = options.split(']').next()?;
    let (_, queens) = options.split_once("setwhite={")?;
    let n = match options.split_once("maxfield=") {
        Some((_, field)) => field.get(1..)?.split(|c: char| !c.is_ascii_digit()).next()?,
        None => "8",
    };
    if let Some(piece) = queens
        .split('}')
        .next()?
        .split(',')
        .find(|piece| !piece.trim().is_empty() && !piece.trim().starts_with(['Q', 'q']))
    {
        return Some(refuse!(
            OtherPiece,
            "only queens are allowed, but the board has {}",
            super::quoted(piece.trim())
        ));
    }
    let plain = format!("n={n} {}", queens.split('}').next()?);
    let reading =
        squares::read(&plain, Size::of::<8>()).or_else(|| squares::read_size_alone(&plain))?;
    Some(
        reading
            .map(|reading| Reading::new(reading.board, Form::Latex, text.matches(COMMAND).count())),
    )
}

pub fn write(board: &Board) -> String {
    let size = board.size();
    let last = size.square(0, size.get() - 1).to_string().to_ascii_lowercase();
    let queens: Vec<_> = board
        .queens()
        .map(|queen| format!("Q{}", queen.to_string().to_ascii_lowercase()))
        .collect();
    format!(
        "% \\usepackage{{chessboard}}\n{COMMAND}maxfield={last}, showmover=false, setwhite={{{}}}]",
        queens.join(",")
    )
}
