//! The words of Watch. Those of each solver and each step are in `algorithms::solvers`.

mod compare;
mod figures;
mod growth;
mod predict;
mod race;
mod textbook;
mod tree;

pub use compare::*;
use engine::{Algorithm, Run, Size, Square};
pub use figures::*;
pub use growth::*;
pub use predict::*;
pub use race::*;
pub use textbook::*;
pub use tree::*;

use crate::Tone;
use crate::algorithms::solvers::{Explanation, Role};
use crate::text::format::{counted, grouped};
use crate::text::{Direction, Labels, Names, Narration};

pub const THE_PUZZLE: &str = "Place eight queens so that none attacks another.";
pub const WAY_TO_LEARN: [&str; 2] =
    ["Learn how it works", "Start the first of eight short lessons."];
pub const WAY_TO_DEBUG: [&str; 2] = ["Debug my program", "See which line of your Python is wrong."];
pub const WAY_TO_TEACH: [&str; 2] = ["Teach", "A lecture, worksheets and marking."];
pub const WAY_TO_PLAY: [&str; 2] = ["Today’s puzzle", "Place queens on coloured regions."];
pub const SHOW_TREE: &str = "Show tree";
pub const SHOW_TREE_HINT: &str = "Show the search tree beside the board";
pub const SHOW_CODE: &str = "Show code";
pub const SHOW_CODE_HINT: &str = "Show the code and the call stack beside the board";
pub const THE_RUN: &str = "The run";
pub const OTHER_WAYS: &str = "Guess the moves, or race another solver";
pub const SEARCH_TREE: &str = "Search tree";
pub const DEPTHS: &str = "Depths";
pub const COMPARE: &str = "Compare";
pub const COMPLEXITY: &str = "Complexity";
pub const CODE: &str = "Code";
pub const CALL_STACK: &str = "Call stack";
pub const NESTED_LOOPS: &str = "Nested loops";
pub const GALLERY: &str = "Gallery";
pub const CLEAR_LOG: &str = "Clear log";
pub const EMPTY_LOG: &str = "Steps are listed here as they play. Click one to go back to it.";
pub const LOG: &str = "Log";
pub const SHRINK: &str = "Shrink";
pub const ENLARGE: &str = "Enlarge";
pub const ENLARGE_HINT: &str = "Enlarge or shrink this panel";
pub const CANNOT_FIX: &str = "Watch cannot start from these queens.";
pub const FIXED_QUEENS: &str = "Fixed queens: ";
pub const FIXED_QUEENS_SET_ASIDE: &str =
    "This algorithm always starts from an empty board. It ignores these queens: ";
pub const BITWISE_BENCHMARK: &str = "Bitwise benchmark";
pub const FIRST_SOLUTION_ONLY_HINT: &str = "Stop at the first solution";
pub const REMOVE_FIXED_QUEENS: &str = "Remove fixed queens";
pub const NEXT_EMPTY_ROW: &str = "next empty $row";
pub const LEAST_CONSTRAINING_FIRST: &str = "lcv_order(left[$row])";
pub const LEAST_CONSTRAINING: &str = "Least-constraining values";
pub const LEAST_CONSTRAINING_HINT: &str = "LCV: try first the square that rules out the fewest others. For forward checking and arc consistency";
pub const SQUARES_ARE_TRIED: &str = "Squares are tried ";
pub const IN_LCV_ORDER: &str = "least constraining first (LCV)";
pub const IN_ORDER: &str = "In order";
pub const CANNOT_ORDER: &str = "only forward checking and arc consistency order their values";
pub const DIRECTION: &str = "Direction";
pub const IN_THE_PANEL: &str = "Beside the board";
pub const PYTHON: &str = "Python";
pub const COPY_PYTHON_HINT: &str = "Copy the whole program, which runs as it is";
pub const THE_PROGRAM: &str = "Program";
pub const RECORD_SOLUTION: &str = "record solution";

/// Replaces the narration in very fast playback, where a step's own sentence would be out of date
/// by the next frame.
pub fn too_fast_to_narrate() -> Narration {
    Narration::new(
        Tone::Neutral,
        "Searching.",
        "At this speed only the queens are drawn. Pause to read a step.",
    )
}

pub fn ready(intro: String) -> Narration {
    Narration::new(Tone::Neutral, "Ready.", intro)
}

/// `conclusion` says why the run is over.
pub fn finished(run: &Run, solutions: u64, conclusion: &str) -> Narration {
    let (tone, lead, found) = match solutions {
        0 => (Tone::Conflict, "No solution.", "no solution".into()),
        _ => (Tone::Solution, "Finished.", counted(solutions, "solution")),
    };
    let condition = match run.fixed().queen_count() {
        0 => "",
        1 => " with the fixed queen",
        _ => " with the fixed queens",
    };
    Narration::new(tone, lead, format!("{conclusion}: {} has {found}{condition}.", run.size()))
}

pub fn timeline_ends(steps: u64, solutions: u64) -> Narration {
    let (steps, solutions) = (grouped(steps), counted(solutions, "solution"));
    let sentence =
        format!("It has the first {steps} steps and {solutions}. The whole search is longer.");
    Narration::new(Tone::Neutral, "The timeline ends here.", sentence)
}

pub fn placed_for_solution(queen: &str, number: u64) -> String {
    format!("Placed {queen}: solution {}", grouped(number))
}

pub fn call_has_placed(queen: &str) -> String {
    format!("placed {queen}")
}

/// What the innermost call is doing.
pub fn call_is_at(step: &Explanation, names: Names) -> String {
    match (step.role, step.square.map(|square| names.square(square))) {
        (Role::Solution, _) => "solution".into(),
        (Role::Place, _) | (_, None) => String::new(),
        (Role::Backtrack | Role::Jump, Some(queen)) => format!("took back {queen}"),
        (_, Some(square)) => format!("trying {square}"),
    }
}

/// The loop of one row, when backtracking is written with no recursion.
pub fn loop_over(row: usize, size: Size, direction: Direction) -> String {
    let n = size.get();
    match direction {
        Direction::ByRow => format!("for c{row} in 0..{n} if safe({row}, c{row}):"),
        Direction::ByColumn => format!("for r{row} in 0..{n} if safe(r{row}, {row}):"),
    }
}

pub fn loop_value(square: Square, names: Names) -> String {
    let (value, name) = (square.column(), names.square(square));
    if names.labels == Labels::Chess {
        format!("{value} ({name})")
    } else {
        format!("{value}: {name}")
    }
}

pub fn solution(number: u64) -> String {
    format!("Solution {}", grouped(number))
}

pub fn found(solutions: usize) -> String {
    format!("{} found", grouped(solutions as u64))
}

pub fn needs_empty_board(algorithm: Algorithm) -> String {
    format!("{} starts from an empty board only. Choose another algorithm first.", algorithm.name())
}
