//! Which square a line of a log is about.

use engine::Square;
use serde::{Deserialize, Serialize};

use crate::notation::numerals::{Numeral, Numerals};
use crate::notation::text::{entries, innermost_brackets, integer, offset_in};
use crate::notation::vocabulary::{self, BOARD, COLUMN, ROW, Words, words};

/// A square as a log gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    /// A row and a column, from 0 or from 1.
    Numbers(usize, usize),
    Name(Square),
}

/// What a line's verb acts on.
#[derive(Clone, Copy)]
pub enum Object {
    Square(Target),
    /// A list of numbers or of pairs, which a later pass reads.
    Board,
    /// "place 1 2 3" is a move that cannot be read.
    Unclear,
    /// "Backtracking from row 2" is only a remark.
    None,
}

pub fn of(line: &str, from_verb: &str) -> Object {
    let square_in = |text| named_square(text).or_else(|| numbers(text));
    // The board that the move makes may follow it: "place 2 1: [0, 3, 1]".
    let before_a_list = from_verb.split_once(['[', '{']).and_then(|(head, _)| square_in(head));
    if let Some(target) = before_a_list {
        Object::Square(target)
    } else if lists_a_board(from_verb) {
        Object::Board
    } else if let Some(target) = square_in(from_verb).or_else(|| numbers(line)) {
        Object::Square(target)
    } else if Numerals::new(from_verb).skip(1).any(|numeral| is_joined(&numeral))
        && words(from_verb).count() <= 3
    {
        Object::Unclear
    } else {
        Object::None
    }
}

fn lists_a_board(text: &str) -> bool {
    let mut lengths = innermost_brackets(text)
        .filter(|(_, list)| entries(list).all(|entry| integer(entry).is_some()))
        .map(|(_, list)| entries(list).count());
    match lengths.next() {
        Some(2) => lengths.take_while(|&length| length == 2).count() > 1,
        length => length > Some(2),
    }
}

/// The square in "place b4" and in "place Q2 on b4". The Q1 of "Q1 in column 3" is a queen.
fn named_square(text: &str) -> Option<Target> {
    let mut names = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.ends_with(|c: char| c.is_ascii_digit()))
        .filter_map(|word| Some((word, word.parse().ok()?)));
    let (name, square) = names.next_back()?;
    let after = &text[offset_in(text, name) + name.len()..];
    let is_given_a_number = Numerals::new(after).next().is_some_and(|numeral| {
        ROW.are_in(numeral.gap)
            || COLUMN.are_in(numeral.gap)
            || words(numeral.gap).all(|word| word.len() <= 4)
    });
    (!is_given_a_number && names.all(|(other, _)| other.starts_with(['Q', 'q'])))
        .then_some(Target::Name(square))
}

fn is_joined(numeral: &Numeral) -> bool {
    matches!(numeral.gap.trim(), "," | "" | "][")
}

/// The two numbers that are called row and column, or are in brackets, or are all that there are.
fn numbers(text: &str) -> Option<Target> {
    const MOST_NUMBERS: usize = 8;
    let all: Vec<_> = Numerals::new(text).take(MOST_NUMBERS).collect();
    let called = |kind: Words| {
        all.iter().find(|numeral| vocabulary::label(numeral.gap).is_some_and(|word| kind.has(word)))
    };
    let opens = |numeral: &Numeral| numeral.gap.trim_end().ends_with(['(', '[']);
    let bracketed = || {
        let at = all.iter().position(opens)?;
        (is_joined(all.get(at + 1)?) && !all.get(at + 2).is_some_and(is_joined))
            .then(|| (&all[at], &all[at + 1]))
    };
    // Others may follow with names of their own: "place 1 2 depth 3".
    let leading = || match all.as_slice() {
        [first, second, others @ ..] if others.iter().all(|other| !is_joined(other)) => {
            let is_queen_and_line =
                vocabulary::label(second.gap).is_some_and(|word| ROW.has(word) || COLUMN.has(word));
            let is_one_phrase = words(second.gap).all(|word| word.len() <= 2)
                && !matches!(second.gap.trim(), "x" | "X" | "×" | "*" | "by" | "of" | "/");
            (is_queen_and_line || is_one_phrase && called(ROW).or(called(COLUMN)).is_none()).then(
                || {
                    if vocabulary::is_column_first(first.gap, second.gap) {
                        (second, first)
                    } else {
                        (first, second)
                    }
                },
            )
        }
        // "queen 1 at 0,0".
        [queen, row, column] if BOARD.are_in(queen.gap) && !is_joined(row) => Some((row, column)),
        _ => None,
    };
    let is_one_line_named = all.len() == 2
        && [ROW, COLUMN].into_iter().any(|kind| all.iter().all(|numeral| kind.are_in(numeral.gap)));
    let (row, column) = called(ROW)
        .zip(called(COLUMN))
        .or_else(bracketed)
        .or_else(|| leading().filter(|_| !is_one_line_named))?;
    Some(Target::Numbers(usize::try_from(row.value?).ok()?, usize::try_from(column.value?).ok()?))
}
