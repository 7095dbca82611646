//! The words of Predict.

use crate::engine::{Algorithm, Square};
use crate::model::algorithms::solvers::{Description, describe};
use crate::model::text::{Figure, Narration};
use crate::model::{Reply, Tone};

pub const PREDICT: &str = "Predict";
pub const PREDICT_HINT: &str = "Say what a backtracking solver does next, and keep a score";
pub const STOP_PREDICTING: &str = "Stop predicting";
pub const SHOW_THE_MOVE: &str = "Show the move";
pub const CANNOT_PREDICT: &str =
    "it needs one solver, and one that backtracks as soon as two queens would attack";
pub const NO_MOVE_LEFT: &str = "The search makes no more moves.";

pub const RIGHT_GUESSES: Figure = Figure {
    id: "predicted",
    label: "Right first time",
    meaning: "The moves of this run that you got at the first try.",
};

pub const QUESTIONS: Figure = Figure {
    id: "asked",
    label: "Questions",
    meaning: "The moves of this run that you have guessed at, or been shown. Each counts once.",
};

pub fn how_it_moves(algorithm: Algorithm) -> String {
    let Description { row_order, gives_up, .. } = describe(algorithm);
    format!(
        "{} {row_order}, and tries safe squares from the left. \
         The newest queen comes off {gives_up}. An arrow marks a square already tried.",
        algorithm.name()
    )
}

pub fn what_is_next() -> Narration {
    let sentence = "Choose the square that gets a queen, or the queen that comes off.";
    Narration::new(Tone::Trying, "What happens next?", sentence)
}

pub fn after_a_guess(reply: &Reply, is_over: bool) -> Narration {
    let mut narration = reply.narration();
    narration.sentence += match (reply.is_right, is_over) {
        (false, _) => " Try again.",
        (true, false) => " What next?",
        (true, true) => " That was the last move.",
    };
    narration
}

pub fn after_showing(reply: &Reply, is_over: bool) -> Narration {
    Narration::new(Tone::Neutral, "The move.", after_a_guess(reply, is_over).sentence)
}

pub fn goes_on(square: Square) -> String {
    format!("{square} is the first safe square left to try in row {}.", square.rank())
}

pub fn completes(square: Square) -> String {
    format!("A queen on {square} makes a solution.")
}

pub fn comes_off(queen: Square, rank: usize) -> String {
    format!("Row {rank} has no safe square left to try, so {queen} comes off.")
}

pub fn leaves_a_solution(queen: Square) -> String {
    format!("The board was full, so {queen} comes off and the search goes on.")
}

pub fn nothing_to_predict() -> Narration {
    Narration::new(Tone::Neutral, "Finished.", NO_MOVE_LEFT)
}

pub fn already_tried(square: Square) -> String {
    format!("{square} is safe, but it has been tried already.")
}

pub fn is_fixed(queen: Square) -> String {
    format!("The queen on {queen} is fixed, so it never comes off.")
}

pub fn too_soon(queen: Square) -> String {
    format!("{queen} stays for now: there is still a safe square to try.")
}

pub fn not_the_newest(queen: Square) -> String {
    format!("Only the newest queen can come off, and that is not {queen}.")
}

pub fn not_the_first(square: Square) -> String {
    format!("{square} is safe, but a safe square further left comes first.")
}

pub fn row_is_used_up(square: Square, rank: usize) -> String {
    format!("{square} is safe, but row {rank} needs a queen and has no square left to try.")
}

pub fn row_is_unfinished(square: Square, rank: usize) -> String {
    format!("{square} is safe, but row {rank} still has a square to try.")
}

pub fn row_is_dead(square: Square, rank: usize) -> String {
    format!("{square} is safe, but row {rank} needs a queen and has no safe square.")
}

pub fn row_comes_first(square: Square, rank: usize, row_order: &str) -> String {
    format!("{square} is safe, but row {rank} comes first: the solver {row_order}.")
}
