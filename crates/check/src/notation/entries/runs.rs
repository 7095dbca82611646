//! Finds entries by repetition. All that `Q_3 = 8, Q_6 = 3` and `queen(3,1) queen(4,3)` have in
//! common is that two gaps alternate between their numbers. A gap is the text between two numbers,
//! and a run's period is the count of numbers in each entry.

use std::collections::VecDeque;
use std::hash::Hasher;

use rustc_hash::FxHasher;

use crate::notation::numerals::{Numeral, Numerals};
use crate::notation::vocabulary::COLUMN;

/// It takes this many entries to show a pattern, unless they are pairs in brackets.
const MIN_ENTRIES: usize = 3;

#[derive(Clone, Copy)]
pub struct Entry {
    pub line: usize,
    pub key: i32,
    pub value: i32,
}

/// Entries of one shape, one after another.
pub struct Run<'a> {
    /// The text before the first key.
    pub prefix: &'a str,
    /// The text between a key and its value: the ` = ` of `Q_3 = 8, Q_6 = 3`.
    pub key_value_gap: &'a str,
    /// The text between one entry and the next: the `, Q_` of `Q_3 = 8, Q_6 = 3`.
    pub entry_gap: &'a str,
    pub is_bracketed: bool,
    /// A hash of the gaps, which is the same for all runs that a program prints in the same way.
    pub shape: u64,
    pub entries: Box<[Entry]>,
    pub last_line: usize,
}

/// The runs in a text, in order.
pub struct Runs<'a> {
    numerals: Numerals<'a>,
    /// The next few numbers, each with the signature of its gap.
    lookahead: VecDeque<(Numeral<'a>, u64)>,
}

impl<'a> Runs<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { numerals: Numerals::new(text), lookahead: VecDeque::new() }
    }

    fn peek(&mut self, offset: usize) -> Option<(Numeral<'a>, u64)> {
        while self.lookahead.len() <= offset {
            let numeral = self.numerals.next()?;
            self.lookahead.push_back((numeral, signature(numeral.gap)));
        }
        Some(self.lookahead[offset])
    }

    fn signature(&mut self, offset: usize) -> Option<u64> {
        self.peek(offset).map(|(_, signature)| signature)
    }

    fn gap(&mut self, offset: usize) -> &'a str {
        self.peek(offset).map_or(self.numerals.rest(), |(numeral, _)| numeral.gap)
    }

    /// Whether a run of entries with `period` numbers each starts at the next number.
    fn starts_pattern(&mut self, period: usize) -> bool {
        let last = MIN_ENTRIES * period - 1;
        // The gaps of one entry all differ from each other, and repeat in the entries after it.
        let gaps_repeat = self.signature(1) != self.signature(2)
            && (period == 2 || (1..=2).all(|at| self.signature(at) != self.signature(period)))
            && (period + 1..=last).all(|at| self.signature(at) == self.signature(at - period))
            && self.signature(last).is_some();
        if !gaps_repeat {
            return false;
        }
        // An entry does not continue on another line, unless every entry also starts a new line.
        let spans_lines = self.gap(1).contains('\n') && !self.gap(period).contains('\n');
        // An entry does not span two atoms: in `n(4) q(1,2) q(2,4)`, the 4 and the 1 are not a
        // pair.
        let spans_atoms = self.gap(period).trim() == ","
            && self.gap(1).starts_with(')')
            && self.gap(1).ends_with('(');
        !spans_lines && !spans_atoms
    }

    /// The number of pairs in a list too short to show a pattern: `[[0, 1]]` or `[(0, 1), (1, 3)]`.
    fn short_pair_list(&mut self) -> Option<usize> {
        let is_visible = |c: char| !c.is_whitespace();
        let opens = self
            .gap(0)
            .chars()
            .rev()
            .filter(|&c| is_visible(c))
            .take(2)
            .filter(|c| "[({".contains(*c))
            .count()
            == 2;
        if !opens || !matches!(self.peek(1)?.0.gap.trim(), "," | "") {
            return None;
        }
        let closes = |gap: &str| {
            gap.chars().filter(|&c| is_visible(c)).take(2).filter(|c| "])}".contains(*c)).count()
        };
        match closes(self.gap(2)) {
            2 => Some(1),
            1 if self.signature(3) == self.signature(1) && closes(self.gap(4)) == 2 => Some(2),
            _ => None,
        }
    }

    /// Whether the next two entries are a whole 2×2 board: `0: 1, 1: 0`.
    fn is_two_rows(&mut self) -> bool {
        let mut value = |offset| self.peek(offset).and_then(|(numeral, _)| numeral.value);
        matches!([value(0), value(1), value(2), value(3)], [Some(key @ 0..=1), Some(-1..=2), Some(next), Some(-1..=2)] if next == key + 1)
            && self.gap(1).contains([':', '='])
            && self.signature(1) == self.signature(3)
            && self.signature(1) != self.signature(2)
    }

    /// Consumes entries for as long as their gaps repeat. `None` if they turn out not to be
    /// entries, or are not all whole numbers.
    fn take_run(&mut self, period: usize, max_entries: usize) -> Option<Run<'a>> {
        let gaps: Vec<_> = (0..=period).map(|offset| self.gap(offset)).collect();
        let pattern: Vec<_> = (1..=period).map(|offset| self.signature(offset)).collect();
        let (mut rows, mut are_integers, mut last_line) = (vec![], true, 0);
        loop {
            let mut numbers = [0; 3];
            let line = self.peek(0)?.0.line;
            for number in &mut numbers[..period] {
                self.peek(0);
                let (numeral, _) = self.lookahead.pop_front()?;
                let value = numeral.value.and_then(|value| i32::try_from(value).ok());
                are_integers &= value.is_some();
                (*number, last_line) = (value.unwrap_or(0), numeral.line.max(last_line));
            }
            rows.push((line, numbers));
            if rows.len() == max_entries
                || (0..period).any(|at| self.signature(at) != pattern[(at + period - 1) % period])
            {
                break;
            }
        }
        // The end of a longer list is not a pair, such as the `0, 2` of
        // `[1, 3, 0, 2], [0, 1], [1, 3]`.
        let is_in_a_list = |gap: &str| {
            period == 2 && signature(gap) == signature(gaps[1]) && gaps[2].contains(['[', '('])
        };
        if is_in_a_list(gaps[0]) || self.peek(0).is_some_and(|(next, _)| is_in_a_list(next.gap)) {
            return None;
        }
        // Nor is the start of a longer line, such as the `2 0` of `2 0 3 1` below lines of two
        // numbers.
        let is_pair_per_line = period == 2 && gaps[1] == " " && gaps[2].trim_matches(' ') == "\n";
        if is_pair_per_line && self.peek(0).is_some_and(|(next, _)| next.gap == " ") {
            return None;
        }
        // With three numbers, either the third says whether the square has a queen, as in
        // `x_0_1 = 1`, or the first only numbers the queens, as in `Queen 1: (0, 1)`.
        let is_third_a_flag = period == 3
            && rows.iter().all(|(_, numbers)| matches!(numbers[2], 0 | 1))
            && !matches!(gaps[2].trim(), "," | "")
            && !COLUMN.any_in(gaps[2]);
        let first = usize::from(period == 3 && !is_third_a_flag);
        let entry = |&(line, numbers): &(usize, [i32; 3])| Entry {
            line,
            key: numbers[first],
            value: numbers[first + 1],
        };
        let entries: Box<[_]> = rows
            .iter()
            .filter(|(_, numbers)| !is_third_a_flag || numbers[2] == 1)
            .map(entry)
            .collect();
        (are_integers && !entries.is_empty()).then(|| Run {
            prefix: gaps[first],
            key_value_gap: gaps[first + 1],
            entry_gap: if max_entries == 1 { "" } else { gaps[period] },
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
            // No entry starts inside a plain list, which is by far the commonest case.
            if self.signature(1) == self.signature(2) {
                self.lookahead.pop_front();
                continue;
            }
            let few = self.short_pair_list().map(|pairs| (2, pairs));
            let many = few.or_else(|| {
                Some(([2, 3].into_iter().find(|&period| self.starts_pattern(period))?, usize::MAX))
            });
            let found = many.or_else(|| self.is_two_rows().then_some((2, 2)));
            match found {
                Some((period, max_entries)) => {
                    if let Some(run) = self.take_run(period, max_entries) {
                        return Some(run);
                    }
                }
                None => _ = self.lookahead.pop_front(),
            }
        }
        None
    }
}

/// A hash of a gap that ignores spacing, case, and where a long line was wrapped.
fn signature(gap: &str) -> u64 {
    let (mut hasher, mut newlines, mut is_blank) = (FxHasher::default(), 0, true);
    // The last entry of a sentence has "and" in place of its comma.
    let parts = Some(gap)
        .filter(|gap| gap.len() > 4 && gap.contains(" and "))
        .and_then(|gap| gap.split_once(" and "))
        .map_or([gap, "", ""], |(before, after)| [before.trim_end_matches(','), ",", after]);
    for byte in parts.into_iter().flat_map(str::bytes) {
        if byte.is_ascii_whitespace() {
            newlines += u8::from(byte == b'\n' && newlines < 2);
        } else {
            hasher.write_u8(byte.to_ascii_lowercase());
            is_blank = false;
        }
    }
    hasher.write_u8(if is_blank || newlines == 2 { newlines } else { 0 });
    hasher.finish()
}
