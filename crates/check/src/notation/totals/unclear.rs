//! Totals that are written in words, or that count "boards" and not solutions.

use super::{FAMILIES, TOTAL, TotalKind};
use crate::notation::text::offset_in;
use crate::notation::vocabulary::{SOLUTIONS, Words, words};

#[rustfmt::skip]
const UNITS: [&str; 20] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// The line as a plain total would be worded, and its kind if the wording leaves a doubt.
pub fn reworded(line: &str) -> Option<(String, Option<TotalKind>)> {
    if let Some((renamed, kind)) = with_boards_as_solutions(line) {
        return Some((with_digits(&renamed).unwrap_or(renamed), Some(kind)));
    }
    // Programs print their results in digits, so "Three solutions:" is probably a fixed heading.
    let reworded = with_digits(line)?;
    let is_a_statement = (TOTAL.any_in(line) || Words::of(&["there", "number"]).any_in(line))
        && words(&reworded).all(|word| value(word).is_none());
    Some((reworded, (!is_a_statement).then_some(TotalKind::Unclear)))
}

/// Turns "Safe boards: 92" into "solutions: 92".
fn with_boards_as_solutions(line: &str) -> Option<(String, TotalKind)> {
    const BOARDS: Words = Words::of(&["placements", "boards", "configurations", "layouts"]);
    const VALID: Words = Words::of(&["valid", "safe", "correct", "legal", "solved", "possible"]);
    let noun = words(line).find(|word| BOARDS.has(word))?;
    let adjective = words(&line[..offset_in(line, noun)]).next_back().filter(|it| VALID.has(it));
    let kind = if adjective.is_some() { TotalKind::Unclear } else { TotalKind::PossibleWork };
    Some((replaced(line, adjective.unwrap_or(noun), noun, "solutions"), kind))
}

/// Turns "ninety-two solutions" into "92 solutions". It reads English numbers below 100.
fn with_digits(line: &str) -> Option<String> {
    const ADJECTIVES: Words = Words::of(&["valid", "possible", "different"]);
    const LARGE: Words = Words::of(&["hundred", "thousand", "million"]);
    if !SOLUTIONS.any_in(line) || LARGE.any_in(line) {
        return None;
    }
    let mut words = words(line).peekable();
    while let Some(first) = words.next() {
        let Some(mut number) = value(first) else { continue };
        let units = words.next_if(|word| number >= 20 && matches!(value(word), Some(1..10)));
        number += units.and_then(value).unwrap_or(0);
        // Other numbers are not totals, as in "solutions for eight queens".
        let is_before_the_noun = words
            .peek()
            .is_some_and(|next| [SOLUTIONS, FAMILIES, ADJECTIVES].iter().any(|it| it.has(next)));
        let before = line[..offset_in(line, first)].trim_end();
        if is_before_the_noun || before.ends_with([':', '=']) || before.ends_with(" is") {
            return Some(replaced(line, first, units.unwrap_or(first), &number.to_string()));
        }
    }
    None
}

fn value(word: &str) -> Option<usize> {
    let index_in = |names: &[&str]| names.iter().position(|name| name.eq_ignore_ascii_case(word));
    index_in(&UNITS).or_else(|| Some(20 + 10 * index_in(&TENS)?))
}

/// Replaces a line's words from `first` to `last`, which are slices of it.
fn replaced(line: &str, first: &str, last: &str, with: &str) -> String {
    [&line[..offset_in(line, first)], with, &line[offset_in(line, last) + last.len()..]].concat()
}
