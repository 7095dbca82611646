//! Finds the lines of a log. Each has a verb for placing or removing a queen, and a square.

mod action;
mod target;

use std::hash::Hasher;

use action::Action;
pub use action::is_verb;
use rustc_hash::{FxHashSet, FxHasher};
use target::Argument;
pub use target::Target;

use super::cache::ParseCache;
use super::findings::{Findings, MAX_BOARDS, MIN_CONFIDENT_N};
use super::text::{lines, lines_if_worded, split_lines};
use super::vocabulary::{Words, words};
use super::{Cause, NotationError, Quote, crash};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub line: usize,
    pub is_placing: bool,
    pub target: Target,
}

/// More than the limit on moves, since a log may comment on each move and each square that it
/// tries.
const MAX_CANDIDATES: usize = 4 * MAX_BOARDS;

/// A line that may be a move.
struct Candidate {
    line: usize,
    action: Action,
    target: Target,
    /// A hash of the line's words, which is the same for all lines from one print statement.
    wording: u64,
}

pub fn find(text: &str, findings: &mut Findings) {
    let (mut candidates, mut board_wordings, mut problem) = (vec![], FxHashSet::default(), None);
    let mut cache = ParseCache::new();
    for (line, text) in lines_if_worded(text).filter(|(_, text)| has_a_word(text)) {
        let Some((action, argument, wording)) = cache.get_or_insert_with(text, || parse_line(text))
        else {
            continue;
        };
        match argument {
            Argument::Square(target) => {
                candidates.push(Candidate { line, action, target, wording })
            }
            Argument::Board => _ = board_wordings.insert(wording),
            Argument::Unclear if action != Action::Trying => {
                _ = problem.get_or_insert((line, text))
            }
            Argument::Unclear | Argument::None => {}
        }
        if candidates.len() > MAX_CANDIDATES {
            findings.has_overflowed = true;
            return;
        }
    }
    // In a log of partial boards, "place [0, 2]" looks just like a square. It is recognised by
    // having the same wording as "place [0, 3, 1]".
    candidates.retain(|candidate| !board_wordings.contains(&candidate.wording));
    let has = |action| candidates.iter().any(|candidate| candidate.action == action);
    let are_attempts = has(Action::Trying) && !has(Action::Placing);
    let listings = solution_listing_wordings(&candidates);
    candidates.retain(|candidate| !listings.contains(&candidate.wording));
    let mut move_lines: Vec<_> = candidates.iter().map(|candidate| candidate.line).collect();
    let moves = moves_among(candidates);
    if moves.len() < 2 || lists_whole_boards(text, &moves, findings) {
        return;
    }
    findings.problem_in_moves = problem_in(&moves, problem);
    // A crash message may follow the last move on its line. That line is left for its own pass.
    move_lines.pop_if(|last| split_lines(text).nth(*last - 1).is_some_and(crash::is_crash));
    for line in move_lines {
        findings.consume(line..=line);
    }
    (findings.moves, findings.moves_are_attempts) = (moves, are_attempts);
}

fn has_a_word(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

fn parse_line(line: &str) -> Option<(Action, Argument, u64)> {
    let (action, from_verb) = action::of(line)?;
    Some((action, target::of(line, from_verb), wording(line)))
}

fn wording(line: &str) -> u64 {
    let mut hasher = FxHasher::default();
    for word in words(line).filter(|word| word.len() > 1) {
        hasher.write(word.as_bytes());
    }
    hasher.finish()
}

/// The wordings that list a solution's queens instead of making moves. A log may print each
/// solution as "Queen placed at…" lines. Such lines come only in blocks of four or more, and never
/// make the first placement.
fn solution_listing_wordings(candidates: &[Candidate]) -> FxHashSet<u64> {
    let blocks = || candidates.chunk_by(|one, next| one.wording == next.wording);
    let placings = || blocks().filter(|block| block[0].action == Action::Placing);
    let mut listings: FxHashSet<_> = placings().map(|block| block[0].wording).collect();
    for (index, block) in placings().enumerate() {
        if index == 0 || block.len() < MIN_CONFIDENT_N {
            listings.remove(&block[0].wording);
        }
    }
    listings
}

/// Turns candidates into moves, leaving out lines that only comment on another line's move.
fn moves_among(mut candidates: Vec<Candidate>) -> Vec<Move> {
    let mut prefer = |explicit, vague: &[Action]| {
        if candidates.iter().any(|candidate| candidate.action == explicit) {
            candidates.retain(|candidate| !vague.contains(&candidate.action));
        }
    };
    prefer(Action::Placing, &[Action::Trying]);
    prefer(Action::Removing, &[Action::Backtracking, Action::GivingUp]);
    let mut on_board = FxHashSet::default();
    candidates.retain(|&Candidate { action, target, .. }| {
        let was_there = match action {
            Action::Returning => return false,
            Action::Placing | Action::Trying => !on_board.insert(target),
            Action::Removing | Action::Backtracking | Action::GivingUp => on_board.remove(&target),
        };
        was_there || action != Action::GivingUp
    });
    // In a log that has "assign x1 = 3", the x1 of "unassign x1" is a variable and not a square.
    // Variables are recognised by all having the same letter.
    if candidates.iter().any(|candidate| matches!(candidate.target, Target::Numbers(..))) {
        let file = |candidate: &Candidate| match candidate.target {
            Target::Name(square) => Some(square.column()),
            Target::Numbers(..) => None,
        };
        if candidates.iter().filter_map(file).collect::<FxHashSet<_>>().len() == 1 {
            candidates.retain(|candidate| file(candidate).is_none());
        }
    }
    // "Placing queen at (0, 1)" followed by "Queen placed at (0, 1)" is one move.
    candidates.dedup_by(|next, before| {
        (next.action, next.target) == (before.action, before.target)
            && next.wording != before.wording
    });
    let to_move = |Candidate { line, action, target, .. }| Move {
        line,
        is_placing: matches!(action, Action::Placing | Action::Trying),
        target,
    };
    candidates.into_iter().map(to_move).collect()
}

/// Why a log cannot be judged, if it cannot. `unclear` is its first line whose numbers are unclear.
fn problem_in(moves: &[Move], unclear: Option<(usize, &str)>) -> Option<NotationError> {
    match unclear {
        Some((line, text)) => {
            Some(Cause::UnclearMove { text: Quote::of(text.trim()) }.on_line(line))
        }
        None if moves.iter().any(|mv| mv.is_placing) => None,
        None => Some(Cause::NoPlacements.on_line(moves[0].line)),
    }
}

/// Whether the moves are not a log, but finished boards with a "Queen placed at…" line per queen.
fn lists_whole_boards(text: &str, moves: &[Move], findings: &Findings) -> bool {
    let places = moves.iter().map(|mv| match mv.target {
        Target::Numbers(row, column) => (row, column),
        Target::Name(square) => (square.rank(), square.column() + 1),
    });
    let (rows, columns): (Vec<_>, Vec<_>) = places.unzip();
    let numbers = || rows.iter().chain(&columns).copied();
    let n = (numbers().max().unwrap_or(0) - numbers().min().unwrap_or(0).min(1)).saturating_add(1);
    // Queens may come in any order only if other lines separate one board from the next.
    let are_separated =
        moves.chunk_by(|one, next| one.line + 1 == next.line).all(|board| board.len() == n);
    let covers_every_line = |lines: &[usize]| {
        lines.chunks(n).all(|board| {
            board.iter().collect::<FxHashSet<_>>().len() == n
                && (are_separated || board.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1))
        })
    };
    // Exactly N lines are a board if they say "placed". If they say "place", they are a log that
    // has not had to backtrack yet.
    let is_past_tense = || {
        lines(text).any(|(line, text)| line == moves[0].line && Words::of(&["placed"]).any_in(text))
    };
    moves.iter().all(|mv| mv.is_placing)
        && n > 1
        && (moves.len() > n || n >= MIN_CONFIDENT_N && is_past_tense())
        && findings.sizes.conflicting_with(n, moves[0].line).is_none()
        && (covers_every_line(&rows) || covers_every_line(&columns))
}
