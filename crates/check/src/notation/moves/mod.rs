//! The lines of a log: a word for placing or removing a queen, and its square.

mod sense;
mod target;

use std::hash::Hasher;

use rustc_hash::{FxHashSet, FxHasher};
use sense::Sense;
pub use sense::is_verb;
use target::Object;
pub use target::Target;

use super::findings::{Findings, MOST_BOARDS, SMALLEST_SURE};
use super::memo::Memo;
use super::text::lines;
use super::vocabulary::{Words, words};
use super::{Cause, NotationError, Quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub line: usize,
    pub is_placing: bool,
    pub target: Target,
}

/// A log may remark on each of its moves, and on the squares that it tries.
const MOST_CANDIDATES: usize = 4 * MOST_BOARDS;

/// A line that may be a move.
struct Candidate {
    line: usize,
    sense: Sense,
    target: Target,
    /// The same for all the lines that one print statement makes.
    wording: u64,
}

pub fn find(text: &str, findings: &mut Findings) {
    let (mut candidates, mut of_boards, mut problem) = (vec![], FxHashSet::default(), None);
    let mut meanings = Memo::new();
    for (line, text) in lines(text).filter(|(_, text)| has_a_word(text)) {
        let Some((sense, object, wording)) = meanings.get_or(text, || meaning(text)) else {
            continue;
        };
        match object {
            Object::Square(target) => candidates.push(Candidate { line, sense, target, wording }),
            Object::Board => _ = of_boards.insert(wording),
            Object::Unclear if sense != Sense::Trying => _ = problem.get_or_insert((line, text)),
            Object::Unclear | Object::None => {}
        }
        if candidates.len() > MOST_CANDIDATES {
            findings.has_overflowed = true;
            return;
        }
    }
    // In a log of partial boards, those with two queens look just like a square.
    candidates.retain(|candidate| !of_boards.contains(&candidate.wording));
    let has = |sense| candidates.iter().any(|candidate| candidate.sense == sense);
    let are_tries = has(Sense::Trying) && !has(Sense::Placing);
    let listings = wordings_of_listings(&candidates);
    candidates.retain(|candidate| !listings.contains(&candidate.wording));
    let told: Vec<_> = candidates.iter().map(|candidate| candidate.line).collect();
    let moves = moves_among(candidates);
    if moves.len() < 2 || lists_whole_boards(text, &moves, findings) {
        return;
    }
    findings.problem_in_moves = objection(&moves, problem);
    for line in told {
        findings.take(line..=line);
    }
    (findings.moves, findings.are_moves_tries) = (moves, are_tries);
}

fn has_a_word(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

fn meaning(line: &str) -> Option<(Sense, Object, u64)> {
    let (sense, from_verb) = sense::of(line)?;
    Some((sense, target::of(line, from_verb), wording(line)))
}

fn wording(line: &str) -> u64 {
    let mut hasher = FxHasher::default();
    for word in words(line).filter(|word| word.len() > 1) {
        hasher.write(word.as_bytes());
    }
    hasher.finish()
}

/// A log may print each solution as "Queen placed at…" too, which shows by coming only in blocks.
fn wordings_of_listings(candidates: &[Candidate]) -> FxHashSet<u64> {
    let blocks = || candidates.chunk_by(|one, next| one.wording == next.wording);
    let placings = || blocks().filter(|block| block[0].sense == Sense::Placing);
    let mut listings: FxHashSet<_> = placings().map(|block| block[0].wording).collect();
    for (index, block) in placings().enumerate() {
        if index == 0 || block.len() < SMALLEST_SURE {
            listings.remove(&block[0].wording);
        }
    }
    listings
}

/// Leaves out the lines that only remark on a move that another line makes.
fn moves_among(mut candidates: Vec<Candidate>) -> Vec<Move> {
    let mut prefer = |plain, vague: &[Sense]| {
        if candidates.iter().any(|candidate| candidate.sense == plain) {
            candidates.retain(|candidate| !vague.contains(&candidate.sense));
        }
    };
    prefer(Sense::Placing, &[Sense::Trying]);
    prefer(Sense::Removing, &[Sense::Backtracking, Sense::GivingUp]);
    let mut standing = FxHashSet::default();
    candidates.retain(|&Candidate { sense, target, .. }| {
        let was_there = match sense {
            Sense::Returning => return false,
            Sense::Placing | Sense::Trying => !standing.insert(target),
            Sense::Removing | Sense::Backtracking | Sense::GivingUp => standing.remove(&target),
        };
        was_there || sense != Sense::GivingUp
    });
    // Beside "assign x1 = 3", the x1 of "unassign x1" is no square.
    if candidates.iter().any(|candidate| matches!(candidate.target, Target::Numbers(..))) {
        let file = |candidate: &Candidate| match candidate.target {
            Target::Name(square) => Some(square.column()),
            Target::Numbers(..) => None,
        };
        if candidates.iter().filter_map(file).collect::<FxHashSet<_>>().len() == 1 {
            candidates.retain(|candidate| file(candidate).is_none());
        }
    }
    candidates.dedup_by(|next, before| {
        (next.sense, next.target) == (before.sense, before.target) && next.wording != before.wording
    });
    let made = |Candidate { line, sense, target, .. }| Move {
        line,
        is_placing: matches!(sense, Sense::Placing | Sense::Trying),
        target,
    };
    candidates.into_iter().map(made).collect()
}

/// Why a log cannot be judged, given its first line whose numbers are unclear.
fn objection(moves: &[Move], unclear: Option<(usize, &str)>) -> Option<NotationError> {
    match unclear {
        Some((line, text)) => {
            Some(Cause::UnclearMove { text: Quote::of(text.trim()) }.on_line(line))
        }
        None if moves.iter().any(|made| made.is_placing) => None,
        None => Some(Cause::NoPlacements.on_line(moves[0].line)),
    }
}

/// Whether these are just "Queen placed at…" for each row of one board after another.
fn lists_whole_boards(text: &str, moves: &[Move], findings: &Findings) -> bool {
    let places = moves.iter().map(|made| match made.target {
        Target::Numbers(row, column) => (row, column),
        Target::Name(square) => (square.rank(), square.column() + 1),
    });
    let (rows, columns): (Vec<_>, Vec<_>) = places.unzip();
    let numbers = || rows.iter().chain(&columns).copied();
    let n = (numbers().max().unwrap_or(0) - numbers().min().unwrap_or(0).min(1)).saturating_add(1);
    // Queens that come in any order need something between one board and the next.
    let stand_apart =
        moves.chunk_by(|one, next| one.line + 1 == next.line).all(|board| board.len() == n);
    let runs_through = |lines: &[usize]| {
        lines.chunks(n).all(|board| {
            board.iter().collect::<FxHashSet<_>>().len() == n
                && (stand_apart || board.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1))
        })
    };
    // N lines of "place…" are a log that has not had to go back yet.
    let is_in_the_past = || {
        lines(text).any(|(line, text)| line == moves[0].line && Words::of(&["placed"]).are_in(text))
    };
    moves.iter().all(|made| made.is_placing)
        && n > 1
        && (moves.len() > n || n >= SMALLEST_SURE && is_in_the_past())
        && findings.sizes.other_than(n, moves[0].line).is_none()
        && (runs_through(&rows) || runs_through(&columns))
}
