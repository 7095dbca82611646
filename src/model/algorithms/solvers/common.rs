//! The steps that several solvers take, and the parts that several descriptions have.

use super::{At, Explanation, Role};
use crate::engine::{Line, Square};
use crate::model::Tone;
use crate::model::drawing::scene::{Mark, Ray};
use crate::model::text::format::{counted, grouped};

pub const FROM_THE_TOP: &str = "fills the rows from the top";
pub const WHEN_THE_ROW_IS_USED_UP: &str = "when a row has no square left to try";

pub fn place(at: At, square: Square) -> Explanation {
    let (sentence, log_line) =
        ((at.description().placement)(at, square), format!("Placed {square}"));
    let mut step =
        Explanation::new(Role::Place, "Placed.", sentence, log_line).on_square(at, square);
    if at.description().space.is_some() {
        // Nobody knows yet whether the square is safe.
        (step.narration.tone, step.frames) = (Tone::Neutral, vec![(square, Tone::Trying)]);
    }
    step
}

pub fn backtrack(at: At, square: Square) -> Explanation {
    let (sentence, log_line) =
        ((at.description().retreat)(at, square), format!("Took back {square}"));
    Explanation::new(Role::Backtrack, "Backtrack.", sentence, log_line).on_square(at, square)
}

pub fn solution(at: At) -> Explanation {
    let name = format!("Solution {}", grouped(at.cursor.counters().solutions));
    let sentence = "Every row has a queen, and none attacks another.".into();
    Explanation::new(Role::Solution, format!("{name}."), sentence, name)
        .framing(at.cursor.board().queens())
}

pub fn check(at: At, square: Square) -> Explanation {
    let question = at.description().question.map(|ask| ask(at, square)).unwrap_or_default();
    let lines = [Line::Column, Line::MainDiagonal, Line::AntiDiagonal];
    Explanation {
        rays: lines.map(|line| Ray::Probe { through: square, line }).into(),
        ..Explanation::new(Role::Test, "Check.", question, format!("Check {square}"))
            .on_square(at, square)
    }
}

pub fn conflict(at: At, square: Square, attacker: Square, line: Line) -> Explanation {
    clash("Conflict.", square, attacker, line).on_square(at, square).with_attack(square, attacker)
}

/// The words for two squares on one line.
pub fn clash(lead: &str, square: Square, attacker: Square, line: Line) -> Explanation {
    let sentence = match line {
        Line::Row => format!("{square} shares a row with the queen on {attacker}."),
        Line::Column => format!("{square} shares a column with the queen on {attacker}."),
        Line::MainDiagonal | Line::AntiDiagonal => {
            format!("{square} shares a diagonal with the queen on {attacker}.")
        }
    };
    Explanation::new(Role::Refuse, lead, sentence, format!("{square} attacked by {attacker}"))
}

pub fn call_with_row(at: At, level: usize) -> String {
    format!("solve({})", at.free_rows().nth(level).unwrap_or(at.size().get()))
}

pub fn invitation(at: At) -> String {
    let (n, fixed) = (at.size().get() as u64, at.run.fixed().queen_count() as u64);
    match (n - fixed, fixed) {
        (1, 0) => "Press Play to place the one queen that this board needs.".into(),
        (_, 0) => format!("Press Play to place {n} queens so that none attacks another."),
        (0, _) => "The fixed queens fill the board, so there is nothing to search for.".into(),
        (free, _) => format!("Press Play to add {} to the {fixed} fixed.", counted(free, "queen")),
    }
}

/// The sentence for a placement, if it is the last that the board needs.
pub fn last_placement(at: At, square: Square) -> Option<String> {
    (at.cursor.board().empty_rows() == 0)
        .then(|| format!("Nothing attacks {square}, and its queen fills the board."))
}

pub fn checked_placement(at: At, square: Square) -> String {
    last_placement(at, square)
        .unwrap_or_else(|| format!("Nothing attacks {square}, so a queen goes there."))
}

/// The sentence for a backtrack, if the board was full.
pub fn retreat_from_solution(at: At, square: Square) -> Option<String> {
    (at.cursor.board().queen_count() + 1 == at.size().get())
        .then(|| format!("The queen on {square} comes off, to look for more solutions."))
}

/// For a solver that fills the rows from the top.
pub fn retreat_from_row(at: At, square: Square) -> String {
    retreat_from_solution(at, square).unwrap_or_else(|| {
        let rank = at.free_row_below(square).map_or(0, |row| at.rank(row));
        format!("Row {rank} has no square left to try, so {square} comes off.")
    })
}

pub fn every_branch_tried(_: At) -> String {
    "Every branch was tried".into()
}

/// For a solver that tries a row from the left: marks the squares before the one in question.
pub fn tried_squares(at: At, step: Option<&Explanation>) -> Vec<(Square, Mark)> {
    let current = step.and_then(|step| step.square);
    let mut marks = row_marks(at, step);
    marks.retain(|(square, _)| current.is_some_and(|current| square.column() < current.column()));
    marks
}

/// The same, and the attacked squares to its right too.
pub fn row_marks(at: At, step: Option<&Explanation>) -> Vec<(Square, Mark)> {
    let Some(&Explanation { band: Some(row), square: current, .. }) = step else { return vec![] };
    let board = at.cursor.board();
    let mark = |square: Square| {
        if board.attackers(square).any(|attacker| Some(attacker) != current) {
            Some((square, Mark::Refused))
        } else {
            (square.column() < current?.column()).then_some((square, Mark::Explored))
        }
    };
    at.squares_in(row).filter_map(mark).collect()
}
