//! What every form needs done to a text first.

use super::{NotationError, refuse};
use crate::engine::Size;

/// The most text that is read: 1 MB.
pub const MAX_BYTES: usize = 1_000_000;

/// Checks a length before the text is fetched.
///
/// # Errors
/// If it is over [`MAX_BYTES`].
pub(crate) fn check_length(bytes: usize) -> Result<(), NotationError> {
    if bytes > MAX_BYTES { refuse!(TooLong, "it is over the limit of 1 MB") } else { Ok(()) }
}

/// The text of a file: UTF-8, or the UTF-16 that Windows tools write.
///
/// # Errors
/// If it is over [`MAX_BYTES`], or is not text.
///
/// ```
/// assert_eq!(n_queens::engine::notation::decode(b"a\x001\x00")?, "a1");
/// # Ok::<(), n_queens::engine::notation::NotationError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String, NotationError> {
    check_length(bytes.len())?;
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    if text.contains('\0') { refuse!(NotText, "it is not a text file") } else { Ok(text) }
}

/// Undoes what editors and word processors do to plain text. Lines keep their numbers.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut previous = '\n';
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}' => {}
            '\r' => tidied.push('\n'),
            '−' | '–' | '—' => tidied.push('-'),
            '“' | '”' | '‘' | '’' | '\'' => tidied.push('"'),
            '│' | '┃' | '║' => tidied.push('|'),
            '`' | '\u{a0}' | '\u{202f}' | '\u{3000}' => tidied.push(' '),
            '…' => tidied.push_str("..."),
            other => tidied.push(other),
        }
        previous = character;
    }
    tidied
}

/// The lines that have something in them, each with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}

/// The first `n = 8` in a text, as its digits and the text that follows them.
pub fn find_size(text: &str) -> Option<(&str, &str)> {
    text.match_indices(['n', 'N']).find_map(|(at, _)| {
        if text[..at].ends_with(char::is_alphanumeric) {
            return None;
        }
        let rest = text[at + 1..].trim_start_matches([' ', '\t', '"']);
        let rest = rest
            .strip_prefix(['=', ':'])
            .or_else(|| rest.strip_prefix("be "))?
            .trim_start_matches([' ', '\t']);
        let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        (!digits.is_empty()).then_some((digits, after))
    })
}

/// The size that a text states, if it states one.
pub fn stated_size(text: &str) -> Option<Result<Size, NotationError>> {
    let (digits, _) = find_size(text)?;
    let size = digits.parse().ok().and_then(|n| Size::new(n).ok());
    Some(size.map_or_else(
        || refuse!(BadSize, "n must be from 1 to {}, not {}", Size::MAX, quoted(digits)),
        Ok,
    ))
}

/// What is inside each pair of brackets that has no others in it, with the line that it starts on.
pub fn innermost_brackets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut line, mut open) = (1, None);
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        match byte {
            b'\n' => line += 1,
            b'[' | b'(' | b'{' | b'<' => open = Some((line, at + 1)),
            b']' | b')' | b'}' | b'>' => {
                return open.take().map(|(line, start)| (line, &text[start..at]));
            }
            _ => {}
        }
        None
    })
}

/// The entries of a list, whatever separates them.
pub fn entries(list: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |c: char| {
        c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '[' | ']' | '(' | ')' | '{' | '}')
    };
    list.split(is_separator)
        .map(|entry| entry.trim_end_matches('.'))
        .filter(|entry| !entry.is_empty())
}

/// A whole number, perhaps written as a spreadsheet or NumPy would: `3.0`, or `3.000e+00`.
pub fn integer(entry: &str) -> Option<i64> {
    let (mantissa, exponent) = entry.split_once(['e', 'E']).unwrap_or((entry, "+0"));
    let shift: u8 = exponent.strip_prefix('+')?.parse().ok()?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let mut digits = fraction.chars().map(|digit| digit.to_digit(10).map(i64::from));
    let mut number: i64 = whole.parse().ok()?;
    for _ in 0..shift {
        number = number.checked_mul(10)?.checked_add(digits.next().unwrap_or(Some(0))?)?;
    }
    digits.all(|digit| digit == Some(0)).then_some(number)
}

/// Whether numbers go up one at a time from 0 or 1, as labels do.
pub fn is_numbering(mut numbers: impl Iterator<Item = Option<i64>>) -> bool {
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
}

/// What the user typed, in quotation marks, and cut short if it would swamp the message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}
