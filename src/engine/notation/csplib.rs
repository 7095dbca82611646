//! CSPLib problem 079: `letting n = 8`, then `letting init = [[4,1],[3,3]]`.

use super::text::{entries, innermost_brackets, integer, stated_size};
use super::{Attempt, Form, NotationError, Reading, refuse};
use crate::engine::{Board, Size, Square};

pub fn read(text: &str) -> Attempt {
    let size = stated_size(text)?;
    // Only the first list: more instances may follow.
    let lists: Vec<_> = text
        .match_indices("init")
        .map(|(at, _)| &text[at..])
        .filter(|rest| starts_list(&rest[4..]))
        .collect();
    let start = text.len() - lists.first().map_or(text.len(), |list| list.len());
    let end = text.len() - lists.get(1).map_or(0, |list| list.len());
    let lines_before = text[..start].matches('\n').count();

    let groups =
        innermost_brackets(&text[start..end]).filter(|(_, group)| entries(group).next().is_some());
    let pairs: Vec<_> = groups.map(|(line, group)| (lines_before + line, pair(group))).collect();
    let is_nested = text
        .split('[')
        .skip(1)
        .any(|after| after.trim().is_empty() || after.trim_start().starts_with('('));
    if lists.is_empty() && !(is_nested && pairs.iter().all(|(_, pair)| pair.is_some())) {
        return None;
    }
    Some(
        size.and_then(|size| board(size, &pairs))
            .map(|board| Reading::new(board, Form::CspLib, lists.len().max(1))),
    )
}

fn starts_list(text: &str) -> bool {
    text.trim_start_matches([' ', '\t', '\n', '=', ':', '"', 'b', 'e']).starts_with('[')
}

fn pair(group: &str) -> Option<(i64, i64)> {
    let mut numbers = entries(group).map(integer);
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

fn board(size: Size, pairs: &[(usize, Option<(i64, i64)>)]) -> Result<Board, NotationError> {
    let index = |number| usize::try_from(number).ok().filter(|&index| index < size.get());
    pairs.iter().try_fold(Board::empty(size), |board, &(line, pair)| {
        let Some((row, column)) = pair else {
            return refuse!(Malformed, "line {line} has an entry that is not a [row, column] pair");
        };
        match (index(row), index(column)) {
            (Some(row), Some(column)) => Ok(board.with(size.square(row, column))),
            _ => {
                refuse!(
                    OffBoard,
                    "[{row}, {column}] on line {line} is off the {size} board, counting from 0"
                )
            }
        }
    })
}

pub fn write(board: &Board) -> String {
    let pair = |queen: Square| format!("[{},{}]", board.size().row_of(queen), queen.column());
    let pairs: Vec<_> = board.queens().map(pair).collect();
    format!("letting n = {}\nletting init = [{}]", board.size().get(), pairs.join(","))
}
