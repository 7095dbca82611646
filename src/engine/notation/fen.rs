//! Forsyth–Edwards Notation: `1Q2/3Q/Q3/2Q1`, where a number is a run of empty squares.

use super::text::{entries, lines};
use super::{Attempt, Form, NotationError, Reading, board_of, refuse, rows_of, size_for};
use crate::engine::{Board, Size};

const PIECES: &str = "pnbrqkPNBRQK";

pub fn read(text: &str) -> Attempt {
    let mut placements = lines(text).filter_map(|(_, line)| placement(line));
    let first = placements.next()?;
    Some(board(first).map(|board| Reading::new(board, Form::Fen, 1 + placements.count())))
}

/// The field of a line that places the pieces.
fn placement(line: &str) -> Option<&str> {
    let is_fen_like =
        |word: &str| word.chars().all(|c| c == '/' || c.is_ascii_digit() || PIECES.contains(c));
    let words = entries(line).map(|word| word.rsplit([':', '=']).next().unwrap_or(word));
    if line.contains('/') {
        // A date has slashes and digits too, but does not add up to a board.
        let is_placement = |word: &str| word.contains(char::is_alphabetic) || board(word).is_ok();
        words
            .filter(|word| word.trim_matches('/').contains('/'))
            .find(|word| is_fen_like(word) && is_placement(word))
    } else {
        // A 1×1 board has no slash, so only the fields after it give it away.
        let (first, fields) = line.trim().split_once(' ')?;
        (is_fen_like(first) && fields.starts_with("w - -")).then_some(first)
    }
}

fn board(placement: &str) -> Result<Board, NotationError> {
    let ranks = placement.trim_matches('/').split('/');
    let size = size_for(ranks.clone().count(), "ranks in the FEN")?;
    let rows = ranks.zip((1..=size.get()).rev()).map(|(text, rank)| row(text, rank, size));
    Ok(board_of(size, rows.collect::<Result<Vec<_>, _>>()?.iter()))
}

fn row(text: &str, rank: usize, size: Size) -> Result<Vec<bool>, NotationError> {
    if let Some(piece) = text.chars().find(|c| !matches!(c, 'Q' | 'q' | '0'..='9')) {
        return refuse!(
            OtherPiece,
            "only queens are allowed, but rank {rank} of the FEN has “{piece}”"
        );
    }
    let gap = |run: &str| if run.is_empty() { 0 } else { run.parse().unwrap_or(usize::MAX) };
    let gaps: Vec<usize> = text.split(['Q', 'q']).map(gap).collect();
    let width = gaps.iter().fold(gaps.len() - 1, |width, &gap| width.saturating_add(gap));
    if width != size.get() {
        return refuse!(
            Misshapen,
            "rank {rank} of the FEN has {width} squares, not {}",
            size.get()
        );
    }
    let squares = gaps.into_iter().flat_map(|gap| std::iter::repeat_n(false, gap).chain([true]));
    Ok(squares.take(width).collect())
}

pub fn write(board: &Board) -> String {
    let rank = |row: Vec<bool>| {
        let run =
            |empty: &[bool]| if empty.is_empty() { String::new() } else { empty.len().to_string() };
        row.split(|&has_queen| has_queen).map(run).collect::<Vec<_>>().join("Q")
    };
    format!("{} w - - 0 1", rows_of(board).map(rank).collect::<Vec<_>>().join("/"))
}
