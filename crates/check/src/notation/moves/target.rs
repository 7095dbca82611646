//! Finds the square that a line of a log is about.

use engine::Square;
use serde::{Deserialize, Serialize};

use crate::notation::numerals::{Numeral, Numerals};
use crate::notation::text::{entries, innermost_brackets, integer, offset_in};
use crate::notation::vocabulary::{self, BOARD, COLUMN, ROW, Words, words};

/// A square as a log writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    /// A row and a column, from 0 or from 1.
    Numbers(usize, usize),
    Name(Square),
}

/// What a line's verb acts on.
#[derive(Clone, Copy)]
pub enum Argument {
    Square(Target),
    /// A list of numbers or of pairs, which a later pass reads.
    Board,
    /// A move that cannot be parsed, such as "place 1 2 3".
    Unclear,
    /// No square, as in "Backtracking from row 2", which is only a comment.
    None,
}

pub fn of(line: &str, from_verb: &str) -> Argument {
    let square_in = |text| named_square(text).or_else(|| row_and_column(text));
    // The resulting board may follow the move: "place 2 1: [0, 3, 1]".
    let before_a_list = from_verb.split_once(['[', '{']).and_then(|(head, _)| square_in(head));
    if let Some(target) = before_a_list {
        Argument::Square(target)
    } else if lists_a_board(from_verb) {
        Argument::Board
    } else if let Some(target) = square_in(from_verb).or_else(|| row_and_column(line)) {
        Argument::Square(target)
    } else if Numerals::new(from_verb).skip(1).any(|numeral| is_joined(&numeral))
        && words(from_verb).count() <= 3
    {
        Argument::Unclear
    } else {
        Argument::None
    }
}

/// Whether the text has a list of three or more numbers, or three or more pairs: `[0, 3, 1]` or
/// `[(0, 0), (1, 3), (2, 1)]`. A shorter list may be a single square.
fn lists_a_board(text: &str) -> bool {
    let mut lengths = innermost_brackets(text)
        .filter(|(_, list)| entries(list).all(|entry| integer(entry).is_some()))
        .map(|(_, list)| entries(list).count());
    match lengths.next() {
        Some(2) => lengths.take_while(|&length| length == 2).count() > 1,
        length => length > Some(2),
    }
}

/// The square in "place b4" or in "place Q2 on b4".
fn named_square(text: &str) -> Option<Target> {
    let mut names = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.ends_with(|c: char| c.is_ascii_digit()))
        .filter_map(|word| Some((word, word.parse().ok()?)));
    let (name, square) = names.next_back()?;
    let after = &text[offset_in(text, name) + name.len()..];
    // In "Q1 in column 3" and "x1 = 3", the name is a queen or a variable and not a square.
    let is_assigned_a_number = Numerals::new(after).next().is_some_and(|numeral| {
        ROW.any_in(numeral.gap)
            || COLUMN.any_in(numeral.gap)
            || words(numeral.gap).all(|word| word.len() <= 4)
    });
    (!is_assigned_a_number && names.all(|(other, _)| other.starts_with(['Q', 'q'])))
        .then_some(Target::Name(square))
}

/// Whether a number directly follows the previous one, as in `1 2`, `1, 2` or `[1][2]`.
fn is_joined(numeral: &Numeral) -> bool {
    matches!(numeral.gap.trim(), "," | "" | "][")
}

/// The two numbers that are labelled as row and column, or else a pair in brackets, or else the
/// first two.
fn row_and_column(text: &str) -> Option<Target> {
    const MAX_NUMBERS: usize = 8;
    let all: Vec<_> = Numerals::new(text).take(MAX_NUMBERS).collect();
    let labelled = |kind: Words| {
        all.iter().find(|numeral| vocabulary::label(numeral.gap).is_some_and(|word| kind.has(word)))
    };
    let opens = |numeral: &Numeral| numeral.gap.trim_end().ends_with(['(', '[']);
    // "(1, 2)" or "board[1][2]", but not "(1, 2, 3)".
    let bracketed = || {
        let at = all.iter().position(opens)?;
        (is_joined(all.get(at + 1)?) && !all.get(at + 2).is_some_and(is_joined))
            .then(|| (&all[at], &all[at + 1]))
    };
    // Other numbers may follow if they have labels of their own: "place 1 2 depth 3".
    let leading = || match all.as_slice() {
        [first, second, others @ ..] if others.iter().all(|other| !is_joined(other)) => {
            // "queen 1 in column 3".
            let is_queen_and_line =
                vocabulary::label(second.gap).is_some_and(|word| ROW.has(word) || COLUMN.has(word));
            // "place 1 2" or "place 1 at 2", but not "4x4" or "1 of 4".
            let is_one_phrase = words(second.gap).all(|word| word.len() <= 2)
                && !matches!(second.gap.trim(), "x" | "X" | "×" | "*" | "by" | "of" | "/");
            (is_queen_and_line || is_one_phrase && labelled(ROW).or(labelled(COLUMN)).is_none())
                .then(|| {
                    if vocabulary::is_column_first(first.gap, second.gap) {
                        (second, first)
                    } else {
                        (first, second)
                    }
                })
        }
        // "queen 1 at 0,0".
        [queen, row, column] if BOARD.any_in(queen.gap) && !is_joined(row) => Some((row, column)),
        _ => None,
    };
    // "from row 2 to row 1" has two rows and no column.
    let has_same_label_twice = all.len() == 2
        && [ROW, COLUMN].into_iter().any(|kind| all.iter().all(|numeral| kind.any_in(numeral.gap)));
    let (row, column) = labelled(ROW)
        .zip(labelled(COLUMN))
        .or_else(bracketed)
        .or_else(|| leading().filter(|_| !has_same_label_twice))?;
    Some(Target::Numbers(usize::try_from(row.value?).ok()?, usize::try_from(column.value?).ok()?))
}
