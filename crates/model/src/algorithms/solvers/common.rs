//! Explanations of the steps that several solvers take, and parts that their descriptions share.

use engine::{Line, Square};

use super::{Explanation, Role, Rule, RunState};
use crate::Tone;
use crate::drawing::scene::{Mark, Ray, Scene};
use crate::text::format::{counted, grouped};

pub const RULE: Rule = Rule {
    row_order: "fills the $rows from the $top",
    backtracks_when: "when a $row has no square left to try",
};

pub fn place(at: RunState, square: Square) -> Explanation {
    let (sentence, log_line) =
        ((at.description().placement_reason)(at, square), format!("Placed {}", at.name(square)));
    let mut step =
        Explanation::new(Role::Place, "Placed.", sentence, log_line).on_square(at, square);
    if at.description().space.is_some() {
        // Generate and test places a queen unchecked, so the square is not known to be safe.
        (step.narration.tone, step.frames) = (Tone::Neutral, vec![(square, Tone::Trying)]);
    }
    step
}

pub fn backtrack(at: RunState, square: Square) -> Explanation {
    let (sentence, log_line) =
        ((at.description().backtrack_reason)(at, square), format!("Took back {}", at.name(square)));
    Explanation::new(Role::Backtrack, "Backtrack.", sentence, log_line).on_square(at, square)
}

pub fn solution(at: RunState) -> Explanation {
    let name = format!("Solution {}", grouped(at.cursor.counters().solutions));
    let sentence = "Every $row has a queen, and none attacks another.".into();
    Explanation::new(Role::Solution, format!("{name}."), sentence, name)
        .framing(at.cursor.board().queens())
}

pub fn check(at: RunState, square: Square) -> Explanation {
    let question = at.description().question.map(|ask| ask(at, square)).unwrap_or_default();
    let lines = [Line::Column, Line::MainDiagonal, Line::AntiDiagonal];
    Explanation {
        rays: lines.map(|line| Ray::Probe { through: square, line }).into(),
        ..Explanation::new(Role::Test, "Check.", question, format!("Check {}", at.name(square)))
            .on_square(at, square)
    }
}

pub fn conflict(at: RunState, square: Square, attacker: Square, line: Line) -> Explanation {
    explain_attack(at, "Conflict.", square, attacker, line)
        .on_square(at, square)
        .with_attack(square, attacker)
}

/// Explains that `square` and `attacker` share a line. The result draws nothing on the board.
pub fn explain_attack(
    at: RunState,
    lead: &str,
    square: Square,
    attacker: Square,
    line: Line,
) -> Explanation {
    let (square, attacker) = (at.name(square), at.name(attacker));
    let sentence = match line {
        Line::Row => format!("{square} shares a $row with the queen on {attacker}."),
        Line::Column => format!("{square} shares a $column with the queen on {attacker}."),
        Line::MainDiagonal | Line::AntiDiagonal => {
            format!("{square} shares a diagonal with the queen on {attacker}.")
        }
    };
    Explanation::new(Role::Refuse, lead, sentence, format!("{square} attacked by {attacker}"))
}

pub fn call_with_row(at: RunState, level: usize) -> String {
    format!("solve({})", at.free_rows().nth(level).unwrap_or(at.size().get()))
}

pub fn intro(at: RunState) -> String {
    let (n, fixed) = (at.size().get() as u64, at.run.fixed().queen_count() as u64);
    match (n - fixed, fixed) {
        (1, 0) => "Press Play to place the one queen that this board needs.".into(),
        (_, 0) => format!("Press Play to place {n} queens so that none attacks another."),
        (0, _) => "The fixed queens fill the board, so there is nothing to search for.".into(),
        (free, _) => format!("Press Play to add {} to the {fixed} fixed.", counted(free, "queen")),
    }
}

/// The sentence for a placement that fills the board, or `None` for any other placement.
pub fn last_placement(at: RunState, square: Square) -> Option<String> {
    (at.cursor.board().empty_rows() == 0)
        .then(|| format!("Nothing attacks {}. All the queens are now placed.", at.name(square)))
}

pub fn checked_placement(at: RunState, square: Square) -> String {
    last_placement(at, square)
        .unwrap_or_else(|| format!("Nothing attacks {}, so a queen goes there.", at.name(square)))
}

/// The sentence for a backtrack from a full board, or `None` for any other backtrack.
pub fn backtrack_from_solution(at: RunState, square: Square) -> Option<String> {
    (at.cursor.board().queen_count() + 1 == at.size().get())
        .then(|| format!("The queen on {} comes off, to look for more solutions.", at.name(square)))
}

/// The sentence for a backtrack, for a solver that fills the rows from the top.
pub fn backtrack_from_row(at: RunState, square: Square) -> String {
    backtrack_from_solution(at, square).unwrap_or_else(|| {
        let row = at.capitalised_row(at.free_row_below(square).unwrap_or(0));
        format!("{row} has no square left to try, so {} comes off.", at.name(square))
    })
}

pub fn every_branch_tried(_: RunState) -> String {
    "Every branch was tried".into()
}

/// Marks the squares to the left of the current one, for a solver that tries a row from the left.
pub fn tried_squares(at: RunState, step: Option<&Explanation>, scene: &mut Scene) {
    let current = step.and_then(|step| step.square).map_or(0, Square::column);
    row_marks(at, step, scene);
    scene.marks.retain(|(square, _)| square.column() < current);
}

/// Marks every attacked square of the current row as refused, and the safe squares to the left of
/// the current one as explored.
pub fn row_marks(at: RunState, step: Option<&Explanation>, scene: &mut Scene) {
    let Some(&Explanation { band: Some(row), square: current, .. }) = step else { return };
    let board = at.cursor.board();
    let mark = |square: Square| {
        if board.attackers(square).any(|attacker| Some(attacker) != current) {
            Some((square, Mark::Refused))
        } else {
            (square.column() < current?.column()).then_some((square, Mark::Explored))
        }
    };
    scene.marks.extend(at.squares_in(row).filter_map(mark));
}
