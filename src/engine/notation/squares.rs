//! Squares by name: `a1 B5, Qc8`, perhaps after `n=8`.

use super::text::{find_size, lines, quoted, stated_size};
use super::{Attempt, ErrorKind, Form, NotationError, Reading, refuse};
use crate::engine::{Board, Size, Square};

/// Fewer queens than this never set the size by their number.
const FEWEST_TO_SET_THE_SIZE: usize = 4;

/// The part of a line that names squares, with the line's number.
type Listing<'a> = (usize, &'a str);

pub fn read(text: &str, current: Size) -> Attempt {
    let listings: Vec<_> =
        lines(text).filter_map(|(number, line)| Some((number, names_in(line)?))).collect();
    (!listings.is_empty()).then(|| {
        let (own, boards) = first_board(text, &listings);
        let queens = queens(own)?;
        let size = match stated_size(text) {
            Some(size) => size?,
            None => own_size(&queens).unwrap_or_else(|| extent(&queens).max(current)),
        };
        let board = Board::with_queens(size, queens.queens())
            .map_err(|error| NotationError::new(ErrorKind::OffBoard, error.to_string()))?;
        Ok(Reading::new(board, Form::Squares, boards))
    })
}

/// `n=8` and no queens.
pub fn read_size_alone(text: &str) -> Attempt {
    let (_, after) = find_size(text)?;
    let size = stated_size(text).filter(|_| words(after).next().is_none())?;
    Some(size.map(|size| Reading::new(Board::empty(size), Form::Squares, 1)))
}

/// The listings of the first board, and the number of boards. One board may be spread over many
/// lines, so there are several only if each line is a whole one, or each states a size.
fn first_board<'a>(text: &str, listings: &'a [Listing<'a>]) -> (&'a [Listing<'a>], usize) {
    let whole_size =
        |listing: &Listing| queens(&[*listing]).ok().and_then(|queens| own_size(&queens));
    let are_whole = listings.iter().take(3).all(|listing| whole_size(listing).is_some());
    let sized_lines: Vec<_> = lines(text)
        .filter(|(_, line)| find_size(line).is_some())
        .map(|(number, _)| number)
        .collect();
    let own = listings
        .partition_point(|&(line, _)| sized_lines.get(1).is_none_or(|&second| line < second));
    match own {
        _ if are_whole => (&listings[..1], listings.len()),
        0 => (listings, 1),
        _ if own == listings.len() => (listings, 1),
        _ => (&listings[..own], sized_lines.len()),
    }
}

/// The end of a line, from its first square on. `None` for a title, even one with a word like "v2".
fn names_in(line: &str) -> Option<&str> {
    let line = find_size(line).map_or(line, |(_, after)| after_size(line, after));
    let labelled = line.rsplit_once(':').map(|(_, rest)| rest);
    let line = labelled.filter(|rest| words(rest).any(is_name)).unwrap_or(line);
    let is_prose = words(line).any(|word| word.len() > 2 && word.chars().all(char::is_alphabetic));
    if words(line).filter(|word| is_name(word)).take(2).count() < if is_prose { 2 } else { 1 } {
        return None;
    }
    // Before the first square there may be a caption or a number, but not a mistyped square.
    let is_start = |word: &&str| {
        word.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(char::is_alphabetic)
    };
    let first = words(line).find(is_start)?;
    Some(&line[first.as_ptr().addr() - line.as_ptr().addr()..])
}

/// A line without its `n=8`, which may come before the squares or after them.
fn after_size<'a>(line: &'a str, after: &'a str) -> &'a str {
    let before = &line[..line.len() - after.len()];
    if words(after).any(is_name) {
        after
    } else {
        before.rfind(['n', 'N']).map_or(before, |at| &before[..at])
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && *word != "and")
}

/// The name without the Q of `Qc8`. In `Q8` the Q is a file.
fn without_piece(word: &str) -> &str {
    word.strip_prefix(['Q', 'q'])
        .filter(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()))
        .unwrap_or(word)
}

fn is_name(word: &str) -> bool {
    matches!(without_piece(word).as_bytes(), [file, rank @ ..]
        if file.is_ascii_alphabetic() && !rank.is_empty() && rank.iter().all(u8::is_ascii_digit))
}

/// The queens, on the largest board.
fn queens(listings: &[Listing]) -> Result<Board, NotationError> {
    let mut named =
        listings.iter().flat_map(|&(line, names)| words(names).map(move |word| (line, word)));
    named.try_fold(Board::empty(Size::of::<26>()), |board, (line, word)| {
        let place = || format!("{} on line {line}", quoted(word));
        match without_piece(word).parse::<Square>() {
            Ok(square) => Ok(board.with(square)),
            Err(_) if !is_name(word) => refuse!(Malformed, "{} is not a square", place()),
            Err(_) => match without_piece(word)[1..].parse::<u64>() {
                Ok(0) => refuse!(OffBoard, "{} has rank 0, but ranks start at 1", place()),
                Ok(rank) => {
                    refuse!(
                        OffBoard,
                        "rank {rank} is past the largest board, {}: {}",
                        Size::MAX,
                        place()
                    )
                }
                Err(_) => refuse!(OffBoard, "{} is past the largest board, {}", place(), Size::MAX),
            },
        }
    })
}

/// The smallest board that has all the queens.
fn extent(queens: &Board) -> Size {
    let reach = queens.queens().map(|queen| queen.rank().max(queen.column() + 1)).max();
    reach.and_then(|n| Size::new(n).ok()).unwrap_or(Size::of::<1>())
}

/// The size that queens set by being as many as the highest file or rank among them.
fn own_size(queens: &Board) -> Option<Size> {
    Some(extent(queens))
        .filter(|size| size.get() == queens.queen_count() && size.get() >= FEWEST_TO_SET_THE_SIZE)
}

pub fn write(board: &Board) -> String {
    if own_size(board) == Some(board.size()) {
        board.to_string()
    } else {
        format!("n={} {board}", board.size().get()).trim_end().into()
    }
}
