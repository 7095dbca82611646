//! Splits a text at its line ends and brackets, so that each row of a nested list is a separate
//! piece.

use super::cells;
use crate::notation::text::{count_newlines, entries};

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub line: usize,
    pub last_line: usize,
    /// The number of line ends and closing brackets before the piece, not counting line ends inside
    /// pieces. Two pieces' positions show how far apart they are.
    pub position: usize,
    /// The piece starts or ends at a bracket.
    pub is_in_list: bool,
}

const fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}')
}

/// The pieces of a text that are not blank.
pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let (mut at, mut line, mut position) = (0, 1, 0);
    let bytes = text.as_bytes();
    let next = move || {
        let line_ends = bytes.get(at..)?.iter().position(|&byte| byte != b'\n')?;
        // Empty lines are skipped only at the start of a line, since a list may have a line end
        // after its opening bracket and still be one row.
        if at == 0 || bytes[at - 1] == b'\n' {
            (at, line, position) = (at + line_ends, line + line_ends, position + line_ends);
        }
        let rest = &bytes[at..];
        let until =
            |stops: fn(u8) -> bool| rest.iter().position(|&byte| stops(byte)).unwrap_or(rest.len());
        let before = at.checked_sub(1).map_or(b'\n', |before| bytes[before]);
        let mut length = until(|byte| byte == b'\n' || is_bracket(byte));
        match (before, rest.get(length)) {
            // A line such as `[Q][ ][ ]` stays in one piece.
            (b'\n', Some(b'[' | b'(')) => {
                let whole = until(|byte| byte == b'\n');
                length = if cells::is_boxed(&text[at..at + whole]) { whole } else { length };
            }
            // A list that runs over several lines stays in one piece if it is one row.
            (b'[' | b'(' | b'{', Some(b'\n')) => {
                let whole = until(is_bracket);
                let is_nested = text[..at - 1].trim_end().ends_with(['[', ']', ',']);
                let is_closed = matches!(rest.get(whole), Some(b']' | b')' | b'}'));
                length = if is_closed && is_one_row(&text[at..at + whole], is_nested) {
                    whole
                } else {
                    length
                };
            }
            _ => {}
        }
        let (inside, after) = (&text[at..at + length], rest.get(length).copied().unwrap_or(b'\n'));
        let wraps = if after == b'\n' { 0 } else { count_newlines(inside) };
        // The text before a list is its caption, as in `Q = [`, unless it is a row with a remark
        // after it, as in `. Q . . (row 0)`.
        let is_caption = matches!(after, b'[' | b'(' | b'{')
            && (before != b'\n'
                || !inside.contains(cells::is_queen)
                || inside.trim_end().ends_with(['=', ':']));
        let piece = Piece {
            text: if is_caption { "" } else { inside },
            line,
            last_line: line + wraps,
            position,
            is_in_list: before != b'\n' || after != b'\n',
        };
        at += length + 1;
        line += wraps + usize::from(after == b'\n');
        position += usize::from(matches!(after, b'\n' | b']' | b')' | b'}'));
        Some(piece)
    };
    std::iter::from_fn(next).filter(|piece| {
        let is_filler =
            |c: char| c == ' ' || piece.is_in_list && matches!(c, ',' | ';' | '|' | '\t');
        !piece.text.chars().all(is_filler)
    })
}

/// Whether a list that runs over several lines is one row. Indented JSON puts each cell on a line
/// of its own, and NumPy wraps long rows.
fn is_one_row(list: &str, is_nested: bool) -> bool {
    let is_one_cell = |line: &str| {
        entries(line).nth(1).is_none()
            && cells::mark(line.trim().trim_matches([',', '"'])).is_some()
    };
    list.lines().all(is_one_cell) || is_nested && !list.contains(['|', '"'])
}
