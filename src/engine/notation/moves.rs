//! The lines of a log: a word for placing or removing a queen, and its square.

use serde::{Deserialize, Serialize};

use super::findings::{Findings, MOST_BOARDS, too_many};
use super::numerals::{Numeral, Numerals};
use super::text::{lines, quoted};
use super::vocabulary::{self, COLUMN, ROW, Words, words};
use super::{NotationError, refuse};
use crate::engine::Square;

const PLACING: Words = Words::of(&[
    "place", "placing", "placed", "put", "putting", "add", "adding", "added", "set", "push",
    "assign",
]);
const REMOVING: Words = Words::of(&[
    "remove",
    "removing",
    "removed",
    "backtrack",
    "backtracking",
    "backtracked",
    "undo",
    "undoing",
    "unplace",
    "unset",
    "unassign",
    "pop",
    "take",
    "taking",
    "lift",
    "delete",
]);
/// A line with one of these tells of a move that was not made, or not yet.
const DENYING: Words = Words::of(&[
    "not",
    "no",
    "cannot",
    "can",
    "could",
    "unable",
    "failed",
    "try",
    "trying",
    "attempting",
    "checking",
]);

/// A square as a log gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// A row and a column, from 0 or from 1.
    Numbers(usize, usize),
    Name(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub line: usize,
    pub is_placing: bool,
    pub target: Target,
}

pub fn find(text: &str, findings: &mut Findings) {
    let (mut moves, mut problem) = (vec![], None);
    for (line, text) in lines(text) {
        match read(text) {
            Ok(Some((is_placing, target))) => moves.push(Move { line, is_placing, target }),
            Ok(None) => {}
            Err(error) => _ = problem.get_or_insert((line, error)),
        }
        if moves.len() > MOST_BOARDS {
            problem = Some((line, too_many()));
            break;
        }
    }
    if moves.len() < 2 || lists_whole_boards(&moves, findings) {
        return;
    }
    findings.problem_in_moves =
        problem.map(|(line, error): (_, NotationError)| error.on_line(line));
    for made in &moves {
        findings.take(made.line..=made.line);
    }
    findings.moves = moves;
}

/// Whether these are just "Queen placed at…" for each row of one board after another.
fn lists_whole_boards(moves: &[Move], findings: &Findings) -> bool {
    let places = moves.iter().map(|made| match made.target {
        Target::Numbers(row, column) => (row, column),
        Target::Name(square) => (square.rank(), square.column() + 1),
    });
    let (rows, columns): (Vec<_>, Vec<_>) = places.unzip();
    let numbers = || rows.iter().chain(&columns).copied();
    let n = (numbers().max().unwrap_or(0) - numbers().min().unwrap_or(0).min(1)).saturating_add(1);
    let runs_through = |lines: &[usize]| {
        lines.chunks(n).all(|board| {
            board.len() == n
                && board
                    .windows(2)
                    .all(|pair| pair[0].abs_diff(pair[1]) == 1 && pair[1] != board[0])
        })
    };
    moves.iter().all(|made| made.is_placing)
        && findings.sizes.other_than(n, moves[0].line).is_none()
        && (runs_through(&rows) || runs_through(&columns))
}

fn read(line: &str) -> Result<Option<(bool, Target)>, NotationError> {
    let is_verb = |word: &&str| word.len() > 2 && (PLACING.has(word) || REMOVING.has(word));
    let has_word = line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let Some(verb) = has_word.then(|| words(line).find(is_verb)).flatten() else { return Ok(None) };
    let is_placing = !REMOVING.are_in(line);
    if is_placing && DENYING.are_in(line) {
        return Ok(None);
    }
    let after_verb = &line[verb.as_ptr().addr() - line.as_ptr().addr()..];
    let target =
        named_square(after_verb).or_else(|| [after_verb, line].into_iter().find_map(numbers));
    // "Backtracking from row 2" is a remark, where "place 1 2 3" is a move that cannot be read.
    if target.is_none()
        && Numerals::new(after_verb).nth(1).is_some()
        && words(after_verb).count() <= 3
    {
        return refuse!(
            Malformed,
            "{} does not show which numbers are the row and the column",
            quoted(line.trim())
        );
    }
    Ok(target.map(|target| (is_placing, target)))
}

/// The one square in "place b4". "Q1 at 3" has a number besides, so its Q1 is a queen.
fn named_square(text: &str) -> Option<Target> {
    let mut names = text.split(|c: char| !c.is_alphanumeric()).filter_map(|word| word.parse().ok());
    names.next().filter(|_| Numerals::new(text).nth(1).is_none()).map(Target::Name)
}

/// The two numbers that are called row and column, or are in brackets, or are all that there are.
fn numbers(text: &str) -> Option<Target> {
    const MOST_NUMBERS: usize = 8;
    let all: Vec<_> = Numerals::new(text).take(MOST_NUMBERS).collect();
    let called = |kind: Words| {
        all.iter().find(|numeral| vocabulary::label(numeral.gap).is_some_and(|word| kind.has(word)))
    };
    let opens = |numeral: &Numeral| numeral.gap.trim_end().ends_with(['(', '[']);
    let is_joined = |numeral: &Numeral| matches!(numeral.gap.trim(), "," | "" | "][");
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
            let is_one_phrase = words(second.gap).all(|word| word.len() <= 2);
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
