//! Splits a text into its numbers, each with the text that comes before it.

use super::text::{count_newlines, integer};

#[derive(Clone, Copy)]
pub struct Numeral<'a> {
    /// `None` for a fraction, and for a number too long to hold.
    pub value: Option<i64>,
    /// The text between the previous number and this one.
    pub gap: &'a str,
    pub line: usize,
}

/// Iterates over the numbers in a text. The words "true" and "false" count as 1 and 0.
pub struct Numerals<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Numerals<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The text after the latest number.
    pub const fn rest(&self) -> &'a str {
        self.rest
    }

    fn advance_past(&mut self, start: usize, end: usize, value: Option<i64>) -> Numeral<'a> {
        let gap = &self.rest[..start];
        self.rest = &self.rest[end..];
        self.line += count_newlines(gap);
        Numeral { value, gap, line: self.line }
    }
}

impl<'a> Iterator for Numerals<'a> {
    type Item = Numeral<'a>;

    fn next(&mut self) -> Option<Numeral<'a>> {
        let bytes = self.rest.as_bytes();
        for (at, byte) in bytes.iter().enumerate() {
            if byte.is_ascii_digit() {
                // The dash in "1-4" or "q-2" joins two things, and is not a minus sign.
                let is_signed = matches!(bytes[..at], [.., before, b'-']
                    if !before.is_ascii_alphanumeric() && !b")]-".contains(&before));
                let (start, end) =
                    (at - usize::from(is_signed), at + length_of_number(&bytes[at..]));
                return Some(self.advance_past(start, end, integer(&self.rest[start..end])));
            }
            if let Some((length, value)) = boolean_at(bytes, at) {
                return Some(self.advance_past(at, at + length, Some(value)));
            }
        }
        None
    }
}

fn length_of_number(bytes: &[u8]) -> usize {
    let digits_end =
        |from: usize| from + bytes[from..].iter().take_while(|c| c.is_ascii_digit()).count();
    let whole = digits_end(0);
    let end = match bytes[whole..] {
        [b'.', b'0'..=b'9', ..] => digits_end(whole + 1),
        _ => whole,
    };
    match bytes[end..] {
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => digits_end(end + 2),
        _ => end,
    }
}

/// The length and the value of a "true" or "false" that starts a word at byte `at`.
fn boolean_at(bytes: &[u8], at: usize) -> Option<(usize, i64)> {
    let (word, value): (&[u8], _) = match bytes[at] {
        b't' | b'T' => (b"true", 1),
        b'f' | b'F' => (b"false", 0),
        _ => return None,
    };
    let is_whole_word = bytes.get(at..at + word.len())?.eq_ignore_ascii_case(word)
        && !bytes[..at].last().is_some_and(u8::is_ascii_alphabetic);
    is_whole_word.then_some((word.len(), value))
}
