//! Text helpers that all the passes share: normalising, splitting and parsing numbers.

use std::borrow::Cow;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Cause, NotationError, abbreviations};

/// The length of the longest text that a board is read from: 1 MB.
pub const MAX_BYTES: usize = 1_000_000;

/// Checks a text's length, which can be done before the text is loaded.
///
/// # Errors
/// If it is over [`MAX_BYTES`].
pub fn check_length(bytes: usize) -> Result<(), NotationError> {
    limit_length(bytes, MAX_BYTES)
}

pub fn limit_length(bytes: usize, limit: usize) -> Result<(), NotationError> {
    if bytes > limit {
        Err(Cause::TooManyBytes { megabytes: limit / 1_000_000 }.into())
    } else {
        Ok(())
    }
}

/// Undoes what editors, word processors and terminals do to plain text. Lines keep their numbers.
pub fn normalise(text: &str) -> String {
    let is_plain =
        |byte: u8| byte.is_ascii() && !matches!(byte, b'\r' | b'\'' | b'`' | 0x1a | 0x1b);
    let normalised = if text.bytes().all(is_plain) {
        text.into()
    } else {
        with_plain_characters(&without_colours(text))
    };
    abbreviations::spell_out(without_numpy_types(normalised))
}

/// NumPy prints each number of a list as `np.int64(3)`.
fn without_numpy_types(text: String) -> String {
    if !text.contains("np.int") {
        return text;
    }
    let mut parts = text.split("np.int");
    let unwrapped = |part: &str| match part.split_once('(') {
        Some((bits, rest)) if bits.len() <= 2 => rest.replacen(')', "", 1),
        _ => part.into(),
    };
    parts.next().into_iter().map(String::from).chain(parts.map(unwrapped)).collect()
}

/// Removes a terminal's escape codes. `strip_ansi_escapes` would remove tabs and carriage returns
/// too, so it is given only the text between them.
fn without_colours(text: &str) -> Cow<'_, str> {
    const ESCAPE: char = '\u{1b}';
    const KEPT: [char; 3] = ['\t', '\r', '\n'];
    if !text.contains(ESCAPE) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for piece in text.split_inclusive(KEPT) {
        let content = piece.trim_end_matches(KEPT);
        plain += &strip_ansi_escapes::strip_str(content);
        plain += &piece[content.len()..];
    }
    plain.into()
}

fn with_plain_characters(text: &str) -> String {
    let mut normalised = String::with_capacity(text.len());
    let mut previous = '\n';
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}' => {}
            '\r' => normalised.push('\n'),
            '−' | '–' | '—' => normalised.push('-'),
            '“' | '”' | '‘' | '’' | '\'' => normalised.push('"'),
            '│' | '┃' | '║' => normalised.push('|'),
            '`' | '\u{a0}' | '\u{202f}' | '\u{3000}' => normalised.push(' '),
            '…' => normalised.push_str("..."),
            '、' => normalised.push(','),
            // The full-width forms of ASCII, which are in the same order.
            '！'..='～' => {
                normalised.extend(char::from_u32(character as u32 - '！' as u32 + 0x21))
            }
            other => normalised.push(other),
        }
        previous = character;
    }
    normalised
}

/// Removes the `2026-12-30 08:41:01,123` with which a logging library starts each line.
pub fn without_timestamps(text: String) -> String {
    let is_dated = |line: &str| {
        matches!(
            line.as_bytes(),
            [b'2', b'0', _, _, b'-', _, _, b'-', _, _, b' ' | b'T', _, _, b':', ..]
        )
    };
    if !text.contains(':') || !split_lines(&text).any(is_dated) {
        return text;
    }
    let is_in_time = |c: char| c.is_ascii_digit() || ":,.".contains(c);
    let lines = split_lines(&text)
        .map(|line| if is_dated(line) { line[11..].trim_start_matches(is_in_time) } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

/// The lines that are not blank, each with its line number, from 1.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut rest, mut number) = (text, 0);
    // Most lines are empty after a pass has consumed them, so runs of them are skipped at once.
    let next = move || {
        let empty = rest.bytes().position(|byte| byte != b'\n')?;
        let line = split_lines(&rest[empty..]).next()?;
        rest = rest.get(empty + line.len() + 1..).unwrap_or("");
        number += empty + 1;
        Some((number, line))
    };
    std::iter::from_fn(next).filter(|(_, line)| !line.trim_start().is_empty())
}

/// The lines, unless none can have a word. Megabytes of bare boards need not be split to learn that.
pub fn lines_if_worded(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let has_letters = text.bytes().any(|byte| byte >= b'A' && !matches!(byte, b'Q' | b'[' | b']'));
    lines(if has_letters { text } else { "" })
}

/// Equivalent to `split('\n')`, whose setup cost is high for lines as short as a board's.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    text.as_bytes().split(|&byte| byte == b'\n').map(move |line| {
        let line = &text[start..start + line.len()];
        start += line.len() + 1;
        line
    })
}

/// The byte offset of `slice` in `text`, which it must be a part of.
pub fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// The words just before `slice` on its line. They are cut short, since a line may be megabytes long.
pub fn words_before<'a>(text: &'a str, slice: &str) -> &'a str {
    const MAX_BYTES: usize = 80;
    let end = offset_in(text, slice);
    let near = &text[text.ceil_char_boundary(end.saturating_sub(MAX_BYTES))..end];
    near.rsplit('\n').next().unwrap_or(near)
}

pub fn count_newlines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// Splits sorted items wherever two neighbours are further apart than the closest two. Lines 1, 2,
/// 4 and 5 make two paragraphs, but the double-spaced lines 1, 3, 5 and 7 make one.
pub fn paragraphs<T>(items: &[T], position: impl Fn(&T) -> usize) -> impl Iterator<Item = &[T]> {
    let closest = items.windows(2).map(|pair| position(&pair[1]) - position(&pair[0])).min();
    items.chunk_by(move |one, other| Some(position(other) - position(one)) == closest)
}

/// Groups items by key. The groups are in the order of their first items.
pub fn grouped<T, Key: Eq + Hash>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> Key,
) -> Vec<Vec<T>> {
    let (mut groups, mut indices) = (Vec::<Vec<_>>::new(), FxHashMap::default());
    for item in items {
        let index = *indices.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(index + 1), Vec::new);
        groups[index].push(item);
    }
    groups
}

/// The first `max_kinds` different items, with their counts. The commonest comes first.
pub fn tally<T: PartialEq>(items: impl Iterator<Item = T>, max_kinds: usize) -> Vec<(T, usize)> {
    let mut tally: Vec<(T, usize)> = vec![];
    for item in items {
        match tally.iter().position(|(other, _)| *other == item) {
            Some(kind) => tally[kind].1 += 1,
            None if tally.len() < max_kinds => tally.push((item, 1)),
            None => {}
        }
    }
    tally.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    tally
}

/// Whether a character is one of those that draw a table's lines, such as `┼`.
pub fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

/// The contents of each innermost pair of brackets, with the line that the pair starts on.
pub fn innermost_brackets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut line, mut open) = (1, None);
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        match byte {
            b'\n' => line += 1,
            b'[' | b'(' | b'{' => open = Some((line, at + 1)),
            b']' | b')' | b'}' => {
                return open.take().map(|(line, start)| (line, &text[start..at]));
            }
            _ => {}
        }
        None
    })
}

/// The entries of a list, whatever separates them.
pub fn entries(list: &str) -> impl DoubleEndedIterator<Item = &str> {
    let is_separator = |c: char| {
        c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '[' | ']' | '(' | ')' | '{' | '}')
    };
    list.split(is_separator)
        .map(|entry| entry.trim_end_matches('.'))
        .filter(|entry| !entry.is_empty())
}

/// A whole number, perhaps written as a spreadsheet or NumPy would: `3.0`, or `3.000e+00`.
pub fn integer(entry: &str) -> Option<i64> {
    if let Ok(plain) = entry.parse() {
        return Some(plain);
    }
    let (mantissa, exponent) = entry.split_once(['e', 'E']).unwrap_or((entry, "+0"));
    let shift: u8 = exponent.strip_prefix('+')?.parse().ok()?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let sign = if whole.starts_with('-') { -1 } else { 1 };
    let mut digits = fraction.chars().map(|digit| Some(sign * i64::from(digit.to_digit(10)?)));
    let mut number: i64 = whole.parse().ok()?;
    for _ in 0..shift {
        number = number.checked_mul(10)?.checked_add(digits.next().unwrap_or(Some(0))?)?;
    }
    digits.all(|digit| digit == Some(0)).then_some(number)
}

/// Whether the numbers count up from 0 or 1, as labels do: `0 1 2 3`.
pub fn is_numbering(numbers: &[i32]) -> bool {
    matches!(numbers, [first @ (0 | 1), ..] if numbers.iter().copied().eq((*first..).take(numbers.len())))
}
