//! Cuts a text into lines of cells, whether it is a drawing, a spreadsheet or a nested list.

use super::text::{entries, innermost_brackets, integer};

/// The text with each row of a nested list on a line of its own, and no brackets or quotes.
pub fn unfold(text: &str) -> String {
    let text = &join_indented_rows(text);
    let mut unfolded = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while let Some(at) = rest.find(['[', ']', '{', '}', '(', ')', '"']) {
        let (before, mark, after) = (&rest[..at], rest.as_bytes()[at], &rest[at + 1..]);
        unfolded += before;
        rest = after;
        match (mark, after.split_at_checked(after.chars().next().map_or(0, char::len_utf8))) {
            // One cell in brackets of its own: [Q][ ][ ]
            (b'[', Some((cell, tail))) if tail.starts_with(']') && cell != "[" => {
                unfolded += if unfolded.ends_with('|') { "" } else { "|" };
                unfolded += cell;
                unfolded += "|";
                rest = tail[1..].trim_start_matches(' ');
            }
            (b'"', _) => {
                let end = after.find(['"', '\n']).unwrap_or(after.len());
                let is_closed = after[end..].starts_with('"');
                // A string of several squares is a row; any other is a cell.
                let is_row = is_closed
                    && after[..end].chars().nth(1).is_some()
                    && !after[..end].contains(|c: char| c.is_ascii_digit() && c > '1');
                if is_closed {
                    unfolded.extend(if is_row {
                        ["\n", &after[..end], "\n"]
                    } else {
                        ["", &after[..end], ""]
                    });
                    rest = &after[end + 1..];
                    if is_row {
                        rest = without_comma(rest);
                    }
                }
            }
            _ => {
                unfolded.push('\n');
                rest = without_comma(rest);
            }
        }
    }
    unfolded + rest
}

/// Puts a list back on one line if indented JSON has given each of its cells a line.
fn join_indented_rows(text: &str) -> String {
    let is_one_cell = |line: &str| {
        entries(line).nth(1).is_none() && symbol(line.trim().trim_matches([',', '"'])).is_some()
    };
    let (mut joined, mut done) = (String::with_capacity(text.len()), 0);
    for (_, list) in innermost_brackets(text)
        .filter(|(_, list)| list.contains('\n') && list.lines().all(is_one_cell))
    {
        let start = list.as_ptr().addr() - text.as_ptr().addr();
        joined += &text[done..start];
        joined += &list.replace('\n', " ");
        done = start + list.len();
    }
    joined + &text[done..]
}

fn without_comma(text: &str) -> &str {
    text.trim_start_matches(' ').strip_prefix([',', ';']).unwrap_or(text)
}

/// The cells of a line. One that is not separated at all is a single cell here.
pub fn split(line: &str) -> Vec<&str> {
    let is_single = |cell: &&str| symbol(cell).is_some() || label(cell).is_some();
    for separator in [';', '\t', ',', '|'] {
        if !line.contains(separator) {
            continue;
        }
        let mut cells: Vec<_> = line.split(separator).map(str::trim).collect();
        if separator == '|' {
            // Bars frame a row as well as dividing it.
            cells.pop_if(|cell| cell.is_empty());
            cells.drain(..usize::from(cells.first() == Some(&"")));
        }
        // Where no other cell is blank, a blank last one is only a separator too many.
        if cells.iter().position(|cell| cell.is_empty()) == Some(cells.len().saturating_sub(1))
            && cells.iter().any(|cell| !matches!(*cell, "" | "Q" | "q" | "1"))
        {
            cells.pop();
        }
        if cells.iter().all(is_single) {
            return cells;
        }
    }
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '|' | ',' | ';');
    line.split(is_gap)
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("row"))
        .collect()
}

/// The one character that a cell stands for. A blank cell is a space.
pub fn symbol(cell: &str) -> Option<char> {
    let mut characters = cell.chars();
    match (characters.next(), characters.as_str()) {
        (None, _) => Some(' '),
        (only, "") => only,
        _ if cell.contains(['.', '+']) && integer(cell) == Some(0) => Some('0'),
        _ if cell.contains(['.', '+']) && integer(cell) == Some(1) => Some('1'),
        _ if cell.eq_ignore_ascii_case("true") => Some('1'),
        _ if cell.eq_ignore_ascii_case("false") => Some('0'),
        _ => None,
    }
}

/// The value of a row's label: a number or a letter, perhaps with a colon or a full stop.
pub fn label(cell: &str) -> Option<i64> {
    match cell.trim_end_matches([':', '.']).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase().into()),
        _ => cell.trim_end_matches([':', '.']).parse().ok(),
    }
}
