//! Cuts a text at its line ends and brackets, so that each row of a nested list stands alone.

use super::cells;
use crate::notation::text::{entries, line_ends_in};

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub line: usize,
    pub last_line: usize,
    /// Goes up by one for each line end and each closing bracket, so it shows how far apart two are.
    pub distance: usize,
    /// It shares its line with brackets, or lies within some.
    pub is_listed: bool,
}

const fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}')
}

/// The pieces that have something in them.
pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let (mut at, mut line, mut distance) = (0, 1, 0);
    let bytes = text.as_bytes();
    let next = move || {
        let line_ends = bytes.get(at..)?.iter().position(|&byte| byte != b'\n')?;
        // A list may start with a line end, and still be one row.
        if at == 0 || bytes[at - 1] == b'\n' {
            (at, line, distance) = (at + line_ends, line + line_ends, distance + line_ends);
        }
        let rest = &bytes[at..];
        let until =
            |stops: fn(u8) -> bool| rest.iter().position(|&byte| stops(byte)).unwrap_or(rest.len());
        let before = at.checked_sub(1).map_or(b'\n', |before| bytes[before]);
        let mut length = until(|byte| byte == b'\n' || is_bracket(byte));
        match (before, rest.get(length)) {
            (b'\n', Some(b'[' | b'(')) => {
                let whole = until(|byte| byte == b'\n');
                length = if cells::is_boxed(&text[at..at + whole]) { whole } else { length };
            }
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
        let wraps = if after == b'\n' { 0 } else { line_ends_in(inside) };
        // What comes just before a list is its caption.
        let is_caption = matches!(after, b'[' | b'(' | b'{')
            && (before != b'\n'
                || !inside.contains(cells::is_queen)
                || inside.trim_end().ends_with(['=', ':']));
        let piece = Piece {
            text: if is_caption { "" } else { inside },
            line,
            last_line: line + wraps,
            distance,
            is_listed: before != b'\n' || after != b'\n',
        };
        at += length + 1;
        line += wraps + usize::from(after == b'\n');
        distance += usize::from(matches!(after, b'\n' | b']' | b')' | b'}'));
        Some(piece)
    };
    std::iter::from_fn(next).filter(|piece| {
        let is_filler =
            |c: char| c == ' ' || piece.is_listed && matches!(c, ',' | ';' | '|' | '\t');
        !piece.text.chars().all(is_filler)
    })
}

/// Whether a list of several lines is one row: indented JSON gives each cell a line, and NumPy wraps.
fn is_one_row(list: &str, is_nested: bool) -> bool {
    let is_one_cell = |line: &str| {
        entries(line).nth(1).is_none()
            && cells::mark(line.trim().trim_matches([',', '"'])).is_some()
    };
    list.lines().all(is_one_cell) || is_nested && !list.contains(['|', '"'])
}
