//! The steps that several solvers take, and the parts that several descriptions have.

use engine::{Line, Square};

use super::{At, Explanation, Role, Rule};
use crate::Tone;
use crate::drawing::scene::{Mark, Ray, Scene};
use crate::text::format::{counted, grouped};

pub const RULE: Rule = Rule {
    row_order: "fills the $rows from the $top",
    gives_up: "when a $row has no square left to try",
};

pub fn place(at: At, square: Square) -> Explanation {
    let (sentence, log_line) =
        ((at.description().placement)(at, square), format!("Placed {}", at.name(square)));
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
        ((at.description().retreat)(at, square), format!("Took back {}", at.name(square)));
    Explanation::new(Role::Backtrack, "Backtrack.", sentence, log_line).on_square(at, square)
}

pub fn solution(at: At) -> Explanation {
    let name = format!("Solution {}", grouped(at.cursor.counters().solutions));
    let sentence = "Every $row has a queen, and none attacks another.".into();
    Explanation::new(Role::Solution, format!("{name}."), sentence, name)
        .framing(at.cursor.board().queens())
}

pub fn check(at: At, square: Square) -> Explanation {
    let question = at.description().question.map(|ask| ask(at, square)).unwrap_or_default();
    let lines = [Line::Column, Line::MainDiagonal, Line::AntiDiagonal];
    Explanation {
        rays: lines.map(|line| Ray::Probe { through: square, line }).into(),
        ..Explanation::new(Role::Test, "Check.", question, format!("Check {}", at.name(square)))
            .on_square(at, square)
    }
}

pub fn conflict(at: At, square: Square, attacker: Square, line: Line) -> Explanation {
    clash(at, "Conflict.", square, attacker, line)
        .on_square(at, square)
        .with_attack(square, attacker)
}

/// The words for two squares on one line.
pub fn clash(at: At, lead: &str, square: Square, attacker: Square, line: Line) -> Explanation {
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
        .then(|| format!("Nothing attacks {}, and its queen fills the board.", at.name(square)))
}

pub fn checked_placement(at: At, square: Square) -> String {
    last_placement(at, square)
        .unwrap_or_else(|| format!("Nothing attacks {}, so a queen goes there.", at.name(square)))
}

/// The sentence for a backtrack, if the board was full.
pub fn retreat_from_solution(at: At, square: Square) -> Option<String> {
    (at.cursor.board().queen_count() + 1 == at.size().get())
        .then(|| format!("The queen on {} comes off, to look for more solutions.", at.name(square)))
}

/// For a solver that fills the rows from the top.
pub fn retreat_from_row(at: At, square: Square) -> String {
    retreat_from_solution(at, square).unwrap_or_else(|| {
        let row = at.row_first(at.free_row_below(square).unwrap_or(0));
        format!("{row} has no square left to try, so {} comes off.", at.name(square))
    })
}

pub fn every_branch_tried(_: At) -> String {
    "Every branch was tried".into()
}

/// For a solver that tries a row from the left: marks the squares before the one in question.
pub fn tried_squares(at: At, step: Option<&Explanation>, scene: &mut Scene) {
    let current = step.and_then(|step| step.square).map_or(0, Square::column);
    row_marks(at, step, scene);
    scene.marks.retain(|(square, _)| square.column() < current);
}

/// The same, and the attacked squares to its right too.
pub fn row_marks(at: At, step: Option<&Explanation>, scene: &mut Scene) {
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
