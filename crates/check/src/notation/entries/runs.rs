//! Finds entries by repetition. `Q_3 = 8, Q_6 = 3` and `queen(3,1) queen(4,3)` have nothing in
//! common but that the same two gaps come round again between their numbers.

use std::collections::VecDeque;
use std::hash::Hasher;

use rustc_hash::FxHasher;

use crate::notation::numerals::{Numeral, Numerals};
use crate::notation::vocabulary::COLUMN;

/// Entries that are not pairs in brackets must be this many to show a pattern.
const FEWEST_ENTRIES: usize = 3;

#[derive(Clone, Copy)]
pub struct Entry {
    pub line: usize,
    pub key: i32,
    pub value: i32,
}

/// Entries of one shape, one after another.
pub struct Run<'a> {
    /// The text before the first key.
    pub lead: &'a str,
    /// From a key to its value.
    pub inside: &'a str,
    /// From one entry to the next.
    pub between: &'a str,
    pub is_bracketed: bool,
    /// The same for all runs that a program prints alike.
    pub shape: u64,
    pub entries: Box<[Entry]>,
    pub last_line: usize,
}

/// The runs in a text, in order.
pub struct Runs<'a> {
    numerals: Numerals<'a>,
    /// The next few numbers, each with the signature of its gap.
    ahead: VecDeque<(Numeral<'a>, u64)>,
}

impl<'a> Runs<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { numerals: Numerals::new(text), ahead: VecDeque::new() }
    }

    fn peek(&mut self, offset: usize) -> Option<(Numeral<'a>, u64)> {
        while self.ahead.len() <= offset {
            let numeral = self.numerals.next()?;
            self.ahead.push_back((numeral, signature(numeral.gap)));
        }
        Some(self.ahead[offset])
    }

    fn signature(&mut self, offset: usize) -> Option<u64> {
        self.peek(offset).map(|(_, signature)| signature)
    }

    fn gap(&mut self, offset: usize) -> &'a str {
        self.peek(offset).map_or(self.numerals.rest(), |(numeral, _)| numeral.gap)
    }

    /// Whether entries of so many numbers start here.
    fn repeats(&mut self, period: usize) -> bool {
        let last = FEWEST_ENTRIES * period - 1;
        let comes_round = self.signature(1) != self.signature(2)
            && (period == 2 || (1..=2).all(|at| self.signature(at) != self.signature(period)))
            && (period + 1..=last).all(|at| self.signature(at) == self.signature(at - period))
            && self.signature(last).is_some();
        if !comes_round {
            return false;
        }
        // An entry does not go on to another line, unless every one starts a line too.
        let is_broken = self.gap(1).contains('\n') && !self.gap(period).contains('\n');
        // Nor does it go from one atom to the next, as after the last of `n(4) q(1,2) q(2,4)`.
        let straddles = self.gap(period).trim() == ","
            && self.gap(1).starts_with(')')
            && self.gap(1).ends_with('(');
        !is_broken && !straddles
    }

    /// How many pairs there are, if it is one or two in brackets within brackets.
    fn few_pairs(&mut self) -> Option<usize> {
        let is_mark = |c: char| !c.is_whitespace();
        let opens = self
            .gap(0)
            .chars()
            .rev()
            .filter(|&c| is_mark(c))
            .take(2)
            .filter(|c| "[({".contains(*c))
            .count()
            == 2;
        if !opens || !matches!(self.peek(1)?.0.gap.trim(), "," | "") {
            return None;
        }
        let closes = |gap: &str| {
            gap.chars().filter(|&c| is_mark(c)).take(2).filter(|c| "])}".contains(*c)).count()
        };
        match closes(self.gap(2)) {
            2 => Some(1),
            1 if self.signature(3) == self.signature(1) && closes(self.gap(4)) == 2 => Some(2),
            _ => None,
        }
    }

    /// Whether two entries are all of a 2×2 board: `0: 1, 1: 0`.
    fn is_two_rows(&mut self) -> bool {
        let mut value = |offset| self.peek(offset).and_then(|(numeral, _)| numeral.value);
        matches!([value(0), value(1), value(2), value(3)], [Some(key @ 0..=1), Some(-1..=2), Some(next), Some(-1..=2)] if next == key + 1)
            && self.gap(1).contains([':', '='])
            && self.signature(1) == self.signature(3)
            && self.signature(1) != self.signature(2)
    }

    /// Takes entries for as long as they repeat. `None` if they are not all whole numbers.
    fn take(&mut self, period: usize, most: usize) -> Option<Run<'a>> {
        let gaps: Vec<_> = (0..=period).map(|offset| self.gap(offset)).collect();
        let pattern: Vec<_> = (1..=period).map(|offset| self.signature(offset)).collect();
        let (mut rows, mut are_whole, mut last_line) = (vec![], true, 0);
        loop {
            let mut numbers = [0; 3];
            let line = self.peek(0)?.0.line;
            for number in &mut numbers[..period] {
                self.peek(0);
                let (numeral, _) = self.ahead.pop_front()?;
                let value = numeral.value.and_then(|value| i32::try_from(value).ok());
                are_whole &= value.is_some();
                (*number, last_line) = (value.unwrap_or(0), numeral.line.max(last_line));
            }
            rows.push((line, numbers));
            if rows.len() == most
                || (0..period).any(|at| self.signature(at) != pattern[(at + period - 1) % period])
            {
                break;
            }
        }
        // Pairs that are the ends of longer lists are none.
        let is_in_a_list = |gap: &str| {
            period == 2 && signature(gap) == signature(gaps[1]) && gaps[2].contains(['[', '('])
        };
        if is_in_a_list(gaps[0]) || self.peek(0).is_some_and(|(next, _)| is_in_a_list(next.gap)) {
            return None;
        }
        let is_of_lines = period == 2 && gaps[1] == " " && gaps[2].trim_matches(' ') == "\n";
        if is_of_lines && self.peek(0).is_some_and(|(next, _)| next.gap == " ") {
            return None;
        }
        // A third number is whether the square has a queen, or else the first only counts the queens.
        let is_truth = period == 3
            && rows.iter().all(|(_, numbers)| matches!(numbers[2], 0 | 1))
            && !matches!(gaps[2].trim(), "," | "")
            && !COLUMN.are_in(gaps[2]);
        let first = usize::from(period == 3 && !is_truth);
        let entry = |&(line, numbers): &(usize, [i32; 3])| Entry {
            line,
            key: numbers[first],
            value: numbers[first + 1],
        };
        let entries: Box<[_]> =
            rows.iter().filter(|(_, numbers)| !is_truth || numbers[2] == 1).map(entry).collect();
        (are_whole && !entries.is_empty()).then(|| Run {
            lead: gaps[first],
            inside: gaps[first + 1],
            between: if most == 1 { "" } else { gaps[period] },
            is_bracketed: gaps[first].trim_end().ends_with(['(', '[', '{'])
                && matches!(gaps[first + 1].trim(), "," | "" | "."),
            shape: pattern
                .iter()
                .flatten()
                .fold(0, |shape, signature| shape.rotate_left(1) ^ signature),
            entries,
            last_line,
        })
    }
}

impl<'a> Iterator for Runs<'a> {
    type Item = Run<'a>;

    fn next(&mut self) -> Option<Run<'a>> {
        while self.peek(0).is_some() {
            // Within a plain list, which is far the commonest case, no entry starts.
            if self.signature(1) == self.signature(2) {
                self.ahead.pop_front();
                continue;
            }
            let few = self.few_pairs().map(|pairs| (2, pairs));
            let many = few.or_else(|| {
                Some(([2, 3].into_iter().find(|&period| self.repeats(period))?, usize::MAX))
            });
            let found = many.or_else(|| self.is_two_rows().then_some((2, 2)));
            match found {
                Some((period, most)) => {
                    if let Some(run) = self.take(period, most) {
                        return Some(run);
                    }
                }
                None => _ = self.ahead.pop_front(),
            }
        }
        None
    }
}

/// The same for two gaps that differ only in spacing, in case, or in where a long line was wrapped.
fn signature(gap: &str) -> u64 {
    let (mut hasher, mut line_ends, mut is_blank) = (FxHasher::default(), 0, true);
    // The last entry of a sentence has "and" in place of its comma.
    let parts = Some(gap)
        .filter(|gap| gap.len() > 4 && gap.contains(" and "))
        .and_then(|gap| gap.split_once(" and "))
        .map_or([gap, "", ""], |(before, after)| [before.trim_end_matches(','), ",", after]);
    for byte in parts.into_iter().flat_map(str::bytes) {
        if byte.is_ascii_whitespace() {
            line_ends += u8::from(byte == b'\n' && line_ends < 2);
        } else {
            hasher.write_u8(byte.to_ascii_lowercase());
            is_blank = false;
        }
    }
    hasher.write_u8(if is_blank || line_ends == 2 { line_ends } else { 0 });
    hasher.finish()
}
