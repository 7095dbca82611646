//! Whether a line's words say that a queen was placed or removed.

use crate::notation::text::offset_in;
use crate::notation::vocabulary::{Words, words};

const PLACING: Words = Words::of(&[
    "place", "placing", "placed", "put", "putting", "add", "adding", "added", "set", "push",
    "assign",
]);
const REMOVING: Words = Words::of(&[
    "remove", "removing", "removed", "undo", "undoing", "unplace", "unset", "unassign", "pop",
    "take", "taking", "lift", "delete",
]);
/// These remove only at the start of a line, since a square that "is clear" is a safe one.
const CLEARING: Words = Words::of(&["clear", "reset"]);
const TRYING: Words = Words::of(&["try", "trying"]);
const BACKTRACKING: Words = Words::of(&["backtrack", "backtracking", "backtracked"]);
/// Anywhere in a line, unless "no" comes just before, one of these says that a move was not made.
const REJECTING: Words = Words::of(&[
    "not",
    "cannot",
    "couldn",
    "unable",
    "fail",
    "fails",
    "failed",
    "rejected",
    "conflict",
    "conflicts",
    "unsafe",
    "invalid",
    "illegal",
    "attacked",
    "blocked",
    "skip",
    "skipped",
    "skipping",
]);
/// Before the verb in its clause, one of these says that it is not made yet.
const TENTATIVE: Words = Words::of(&[
    "no",
    "can",
    "could",
    "if",
    "try",
    "tried",
    "trying",
    "attempt",
    "attempted",
    "attempting",
    "check",
    "checking",
]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    Placing,
    /// It places, unless the log has other lines for that.
    Trying,
    Removing,
    /// It removes, unless the log has other lines for that.
    Backtracking,
    /// "Conflict at (1, 0), backtracking" removes only a queen that is there.
    GivingUp,
    /// "Backtracking to (0, 0)" names a queen that may stay.
    Returning,
}

pub fn is_verb(word: &str) -> bool {
    word.len() > 2 && [PLACING, REMOVING, BACKTRACKING].iter().any(|verbs| verbs.has(word))
}

/// The sense of a line, and its text from the first verb on.
pub fn of(line: &str) -> Option<(Sense, &str)> {
    if CLEARING.has(stems(line).next()?) && !PLACING.are_in(line) {
        return Some((Sense::Removing, line));
    }
    let verb = stems(line).find(|word| is_verb(word) || TRYING.has(word))?;
    let verb = if TRYING.has(verb) {
        stems(line).find(|word| is_verb(word)).unwrap_or(verb)
    } else {
        verb
    };
    let (before, from_verb) = line.split_at(offset_in(line, verb));
    let says = |verbs: Words| stems(from_verb).any(|word| verbs.has(word));
    let clause = before.rsplit([',', '.', ':', ';', '!', '>']).next()?;
    let sense = if says(REMOVING) || empties_a_square(from_verb) {
        Sense::Removing
    } else if says(BACKTRACKING) && names_a_destination(from_verb) {
        Sense::Returning
    } else if says(BACKTRACKING) {
        if is_rejected(line) { Sense::GivingUp } else { Sense::Backtracking }
    } else if is_rejected(line) {
        return None;
    } else if TRYING.has(verb) || TENTATIVE.are_in(clause) {
        Sense::Trying
    } else {
        Sense::Placing
    };
    Some((sense, from_verb))
}

/// The words, with "placeQueen" as "place".
fn stems(text: &str) -> impl Iterator<Item = &str> {
    words(text).map(|word| word.strip_suffix("Queen").unwrap_or(word))
}

/// As `set board[1][2] = 0` does.
fn empties_a_square(text: &str) -> bool {
    const EMPTY: Words = Words::of(&["0", "false", "\".\"", "."]);
    text.rsplit_once(']').is_some_and(|(square, value)| {
        square.contains("][")
            && EMPTY.has(value.trim_matches([' ', '=', ';']).trim_start_matches("to "))
    })
}

fn names_a_destination(from_verb: &str) -> bool {
    let (head, _) = from_verb.split_once(|c: char| c.is_ascii_digit()).unwrap_or_default();
    Words::of(&["to"]).are_in(head) && !Words::of(&["from", "at", "due"]).are_in(from_verb)
}

/// As in "Place (1, 0)? False".
fn is_answered_no(line: &str) -> bool {
    line.rsplit_once(['?', ')', '>']).is_some_and(|(_, answer)| {
        Words::of(&["false", "no"]).has(answer.trim_matches([' ', ':', '.']))
    })
}

fn is_rejected(line: &str) -> bool {
    let before = std::iter::once("").chain(words(line));
    is_answered_no(line)
        || before
            .zip(words(line))
            .any(|(before, word)| REJECTING.has(word) && !before.eq_ignore_ascii_case("no"))
}
