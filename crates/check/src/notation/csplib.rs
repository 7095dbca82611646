//! CSPLib problem 079: `letting n = 8`, then `letting init = [[4,1],[3,3]]`.

use engine::{Board, BoardIndex, Placement, Size, SizeIndex, Square};

use super::findings::{Findings, Style};
use super::text::{count_newlines, entries, innermost_brackets, integer};
use super::{Cause, NotationError, sizes};

pub fn find(text: &str, findings: &mut Findings) {
    let (mut rest, mut line) = (text, 1);
    while let Some((before, after)) = rest.split_once("init") {
        line += count_newlines(before);
        rest = after;
        let Some(n) = findings.sizes.in_force_at(line) else { return };
        let Some(list) = list_at(after) else { continue };
        let groups = innermost_brackets(list).filter(|(_, group)| entries(group).next().is_some());
        let pairs: Vec<_> =
            groups.map(|(offset, group)| (line + offset - 1, pair(group))).collect();
        let outcome = sizes::to_size(n).and_then(|size| board(size, &pairs));
        let lines = line..=line + count_newlines(list);
        (rest, line) = (&after[list.len()..], *lines.end());
        findings
            .consume_and_add(lines, outcome.map(|board| (Style::CspLib, Placement::of(&board))));
    }
}

/// The start of `text`, up to the end of its list of pairs. The list may follow `=`, `:` or `be`,
/// as in `letting init be [[4,1],[3,3]]`.
fn list_at(text: &str) -> Option<&str> {
    let list =
        text.trim_start_matches([' ', '\t', '\n', '=', ':', '"', 'b', 'e']).strip_prefix('[')?;
    let mut depth = 1;
    let is_end = |c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        depth == 0
    };
    let is_nested = list.trim_start().starts_with(['[', '(', ']']);
    is_nested.then(|| {
        &text[..text.len() - list.len() + list.find(is_end).map_or(list.len(), |end| end + 1)]
    })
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
            return Err(Cause::NotAPair { line }.into());
        };
        match (index(row), index(column)) {
            (Some(row), Some(column)) => Ok(board.with(size.square_at(row, column))),
            _ => Err(Cause::PairOffBoard {
                pair: (row, column),
                line,
                n: size.get(),
                is_zero_based: true,
            }
            .into()),
        }
    })
}

pub fn write(board: &Board) -> String {
    let pair = |queen: Square| format!("[{},{}]", board.size().row_index(queen), queen.column());
    let pairs: Vec<_> = board.queens().map(pair).collect();
    format!("letting n = {}\nletting init = [{}]", board.size().get(), pairs.join(","))
}
