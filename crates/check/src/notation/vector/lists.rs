//! Finds the lists of numbers in a text: those in brackets, and bare lines such as `2 4 1 3`.

use std::ops::Range;

use crate::notation::findings::{MAX_BOARDS, MIN_CONFIDENT_N};
use crate::notation::text::{
    count_newlines, entries, innermost_brackets, integer, lines, offset_in, words_before,
};
use crate::notation::vocabulary::{self, BOARD, ORDINAL, STATISTIC, Words};
use crate::notation::{Cause, NotationError, Quote};

/// An entry for a row that has no queen.
pub const NO_QUEEN: i32 = -1;
const BLANKS: Words = Words::of(&["none", "null", "nil", "undefined", "_", "-"]);

#[derive(Clone)]
pub struct List<'a> {
    pub line: usize,
    pub is_bracketed: bool,
    /// The word that names the list, such as the "Solution" of `Solution: [1, 3, 0, 2]`, or "".
    pub label: &'a str,
    pub text: &'a str,
    /// The list's range in [`Lists::numbers`].
    pub numbers: Range<usize>,
    /// Every entry is a whole number or a blank, and the list is not cut short by "...".
    pub is_well_formed: bool,
}

impl List<'_> {
    pub fn lines(&self) -> std::ops::RangeInclusive<usize> {
        self.line..=self.line + count_newlines(self.text)
    }

    /// Whether its label is one that a board may have. No label at all counts too.
    pub fn has_board_label(&self) -> bool {
        self.label.is_empty() || BOARD.has(self.label) || ORDINAL.has(self.label)
    }

    /// The error for a list that is not well formed.
    pub fn parse_error<T>(&self) -> Result<T, NotationError> {
        let Some((index, entry)) =
            (1..).zip(entries(self.text)).find(|(_, entry)| number(entry).is_none())
        else {
            return Err(Cause::Truncated { line: self.line }.into());
        };
        Err(Cause::EntryNotANumber { word: Quote::of(entry), entry: index, line: self.line }.into())
    }
}

#[derive(Default)]
pub struct Lists<'a> {
    text: &'a str,
    pub all: Vec<List<'a>>,
    pub numbers: Vec<i32>,
    /// The lines that call a list valid, in order.
    called_valid: Vec<usize>,
}

impl<'a> Lists<'a> {
    /// `None` if there are too many.
    pub fn in_text(text: &'a str) -> Option<Self> {
        const MAX_LISTS: usize = 2 * MAX_BOARDS;
        let mut lists = Self { text, ..Self::default() };
        let mut bracketed_lines = vec![];
        for (line, inside) in innermost_brackets(text).filter(|(_, inside)| has_a_digit(inside)) {
            let before = &text[..offset_in(text, inside)];
            if let Some(list) = lists.push(line, vocabulary::subject(before), inside, true) {
                // The "[1]" of R's "[1] 2 4 1 3" leaves the rest of its line to be read.
                let fills_its_lines = list.numbers.len() > 1 || inside.contains('\n');
                bracketed_lines.extend(fills_its_lines.then(|| list.lines()));
            }
            if lists.all.len() > MAX_LISTS {
                return None;
            }
        }
        let mut bracketed_lines = bracketed_lines.into_iter().peekable();
        for (line, text) in lines(text).filter(|(_, text)| has_a_digit(text)) {
            while bracketed_lines.next_if(|lines| *lines.end() < line).is_some() {}
            if !bracketed_lines.peek().is_some_and(|lines| lines.contains(&line))
                && let Some((label, numbers)) = bare_list(text)
            {
                lists.push(line, label, numbers, false);
            }
            if lists.all.len() > MAX_LISTS {
                return None;
            }
        }
        lists.all.sort_by_key(|list| list.line);
        let is_a_test = |text: &str| text.contains('(') && vocabulary::calls_a_list_valid(text);
        lists.called_valid =
            lines(text).filter(|(_, text)| is_a_test(text)).map(|(line, _)| line).collect();
        Some(lists)
    }

    pub fn of(&self, list: &List) -> &[i32] {
        &self.numbers[list.numbers.clone()]
    }

    /// What stands before a list on its line, such as "Solution 1: ".
    pub fn caption(&self, list: &List) -> &'a str {
        words_before(self.text, list.text)
    }

    pub fn is_called_valid(&self, list: &List) -> bool {
        self.called_valid.binary_search(&list.line).is_ok()
    }

    /// Adds a list if its entries are mostly numbers, and returns it.
    fn push(
        &mut self,
        line: usize,
        label: Option<&'a str>,
        text: &'a str,
        is_bracketed: bool,
    ) -> Option<&List<'a>> {
        let (start, mut non_integers, mut words) = (self.numbers.len(), 0, 0);
        for entry in entries(text) {
            let number = number(entry);
            non_integers += usize::from(number.is_none());
            words += usize::from(number.is_none() && !is_fraction(entry));
            self.numbers.push(number.unwrap_or(NO_QUEEN));
        }
        let numbers = start..self.numbers.len();
        // A mistyped entry, as in `[1, 3, x, 2]`, is kept so that it can be reported. Prose, lists
        // of fractions and statistics such as `(0.02 secs, 1,234,567 bytes)` are not.
        if 4 * words > numbers.len()
            || non_integers == numbers.len()
            || !has_a_digit(text)
            || words > 0 && STATISTIC.any_in(text)
        {
            self.numbers.truncate(start);
            return None;
        }
        let is_well_formed = non_integers == 0 && !text.contains("...");
        self.all.push(List {
            line,
            is_bracketed,
            label: label.unwrap_or(""),
            text,
            numbers,
            is_well_formed,
        });
        self.all.last()
    }
}

fn has_a_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

fn is_fraction(entry: &str) -> bool {
    has_a_digit(entry)
        && entry.trim_start_matches('-').bytes().all(|c| c.is_ascii_digit() || c == b'.')
}

fn number(entry: &str) -> Option<i32> {
    match integer(entry) {
        Some(number) => Some(i32::try_from(number).unwrap_or(i32::MAX)),
        None => BLANKS.has(entry).then_some(NO_QUEEN),
    }
}

/// The label and the text of a list without brackets. The list is the part of the line that has the
/// most numbers, without the words around it: the `2 4 1 3` of `Solution 1: 2 4 1 3 (valid)`.
fn bare_list(line: &str) -> Option<(Option<&str>, &str)> {
    let offset = |part: &str| offset_in(line, part);
    let is_digit = |c: char| c.is_ascii_digit();
    let is_break = |c: char| ":=<>()[]{}".contains(c);
    let numbers_in = |part: &&str| entries(part).filter(|entry| entry.contains(is_digit)).count();
    let part =
        if line.contains(is_break) { line.split(is_break).max_by_key(numbers_in)? } else { line };
    // A leading "1." or "#1" numbers the line. But in NumPy's `1. 3. 0. 2.`, the "1." is an entry.
    let (first, others) = part.trim().split_once([' ', '\t']).unwrap_or_default();
    let is_ordinal =
        first.starts_with('#') || first.ends_with('.') && !others.trim_end().ends_with('.');
    let part = if is_ordinal { others } else { part };
    // The 1 of "Solution 1 - 2 4 1 3" numbers the line too.
    let is_numbered = |(ordinal, list): &(&str, &str)| {
        numbers_in(ordinal) <= 1 && numbers_in(list) >= MIN_CONFIDENT_N && !list.contains('-')
    };
    let part = part.split_once(" - ").filter(is_numbered).map_or(part, |(_, list)| list);

    let is_prose = |entry: &&str| {
        entry.len() > 1
            && (entry.chars().all(char::is_alphabetic) || !entry.contains(char::is_alphanumeric))
            && !BLANKS.has(entry)
    };
    let first = entries(part).find(|entry| !is_prose(entry))?;
    let last = entries(part).rfind(|entry| !is_prose(entry))?;
    let (start, end) = (offset(first), offset(last) + last.len());
    let (before, after) = line.split_at(end);
    if start == offset(last) {
        // A lone number is named by any word on its line, as in "Run 2: 17" and "92 solutions".
        let name = vocabulary::label(&line[..start]).or_else(|| vocabulary::words(line).next());
        return (!line[..start].trim_end().ends_with(['[', '(', '{']))
            .then_some((name, &before[start..]));
    }
    let is_truncated = after.trim_start_matches([' ', ',', '|']).starts_with("...");
    Some((
        vocabulary::subject(&line[..start]),
        if is_truncated { &line[start..] } else { &before[start..] },
    ))
}
