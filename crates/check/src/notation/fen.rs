//! Forsyth–Edwards Notation: `1Q2/3Q/Q3/2Q1`, where a number is a run of empty squares.

use engine::{Board, BoardIndex, Placement, Size};

use super::findings::{Findings, MIN_CONFIDENT_N, Style};
use super::text::lines;
use super::{Cause, Form, NotationError, rows_of, size_for};

const PIECES: &str = "pnbrqkPNBRQK";

pub fn find(text: &str, findings: &mut Findings) {
    if !text.contains('/') && !text.contains('%') && !text.contains(" w - -") {
        return;
    }
    for (line, text) in lines(text) {
        if findings.is_over_the_limit() {
            return;
        }
        // A lichess URL may have its slashes percent-encoded.
        let text = text.replace("%2F", "/").replace("%2f", "/").replace("%20", " ");
        let has_other_fields = text.contains(" w - -");
        for field in fields(&text) {
            let (ranks, has_piece) =
                (field.split('/').count(), field.contains(char::is_alphabetic));
            match board(field).map(|board| Placement::of(&board)) {
                Ok(placement) if ranks >= MIN_CONFIDENT_N || has_piece => {
                    findings.add(line..=line, Style::Fen, placement)
                }
                // A few ranks with no piece, such as `3/3/3`, may not be a board at all.
                Ok(placement) => {
                    findings.add_guess(line..=line, Style::Fen, placement);
                    if has_other_fields {
                        findings.consume(line..=line);
                    }
                }
                // A date has slashes and digits too, but does not add up to a board.
                Err(error) if has_piece && ranks > 2 => findings.report_problem(line, error),
                Err(_) => {}
            }
        }
    }
}

/// The parts of a line that could be FEN's piece placement field.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_rank = |rank: &str| rank.chars().all(|c| c.is_ascii_digit() || PIECES.contains(c));
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '/').map(move |word| {
        // Skips the path of a URL, such as the `org/editor/` of `lichess.org/editor/1Q2/3Q/Q3/2Q1`.
        let path_length: usize = word
            .split_inclusive('/')
            .take_while(|part| !is_rank(part.trim_end_matches('/')))
            .map(str::len)
            .sum();
        word[path_length..].trim_matches('/')
    });
    // A 1×1 board has no slash, so it is recognised only by the fields after it: `Q w - -`.
    let single =
        line.trim().split_once(" w - -").map(|(first, _)| first).filter(|first| first.len() == 1);
    words
        .filter(|word| word.contains('/'))
        .chain(single)
        .filter(move |field| field.split('/').all(is_rank))
}

fn board(placement: &str) -> Result<Board, NotationError> {
    let ranks = placement.split('/');
    let size = size_for(ranks.clone().count(), Form::Fen)?;
    let rows = ranks.zip((1..=size.get()).rev()).map(|(text, rank)| row(text, rank, size));
    let squares = size.squares().zip(rows.collect::<Result<Vec<_>, _>>()?.concat());
    Ok(squares
        .filter(|&(_, has_queen)| has_queen)
        .map(|(square, _)| square)
        .fold(Board::empty(size), Board::with))
}

fn row(text: &str, rank: usize, size: Size) -> Result<Vec<bool>, NotationError> {
    if let Some(piece) = text.chars().find(|c| !matches!(c, 'Q' | 'q' | '0'..='9')) {
        return Err(Cause::OtherPieceInRank { piece, rank }.into());
    }
    let gap = |run: &str| if run.is_empty() { 0 } else { run.parse().unwrap_or(usize::MAX) };
    let gaps: Vec<usize> = text.split(['Q', 'q']).map(gap).collect();
    let width = gaps.iter().fold(gaps.len() - 1, |width, &gap| width.saturating_add(gap));
    if width != size.get() {
        return Err(Cause::WrongRankWidth { rank, width, n: size.get() }.into());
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
