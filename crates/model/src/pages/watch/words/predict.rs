//! The words of Predict.

use engine::Algorithm;

use crate::algorithms::solvers::{Rule, describe};
use crate::text::format::capitalised;
use crate::text::{Direction, Figure, Narration};
use crate::{Reply, Tone};

pub const PREDICT: &str = "Predict";
pub const PREDICT_HINT: &str = "Guess the solver’s next move, and get a score. This works for backtracking and forward checking";
pub const STOP_PREDICTING: &str = "Stop predicting";
pub const SHOW_THE_MOVE: &str = "Show the move";
pub const CANNOT_PREDICT: &str = "it needs one simple solver. It does not work with backjumping, \
    arc consistency, least-constraining values, or generate and test";
pub const NO_MOVE_LEFT: &str = "The search makes no more moves.";

pub const RIGHT_GUESSES: Figure = Figure {
    id: "predicted",
    label: "Right first time",
    meaning: "How many moves you guessed right on the first try.",
};

pub const QUESTIONS: Figure = Figure {
    id: "asked",
    label: "Questions",
    meaning: "How many moves you have guessed or been shown. Each move counts once.",
};

pub fn how_it_moves(algorithm: Algorithm, direction: Direction) -> String {
    let Some(Rule { row_order, backtracks_when }) = describe(algorithm).rule else {
        return String::new();
    };
    direction.words(&format!(
        "{} {row_order}, and tries safe squares from the $left. \
         The newest queen comes off {backtracks_when}. An arrow marks a square already tried.",
        algorithm.name()
    ))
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

pub fn goes_on(square: &str, row: &str) -> String {
    format!("{square} is the first safe square left to try in {row}.")
}

pub fn completes(square: &str) -> String {
    format!("A queen on {square} makes a solution.")
}

pub fn comes_off(queen: &str, row: &str) -> String {
    format!("{} has no safe square left to try, so {queen} comes off.", capitalised(row))
}

pub fn leaves_a_solution(queen: &str) -> String {
    format!("The board was full, so {queen} comes off and the search goes on.")
}

pub fn nothing_to_predict() -> Narration {
    Narration::new(Tone::Neutral, "Finished.", NO_MOVE_LEFT)
}

pub fn already_tried(square: &str) -> String {
    format!("{square} is safe, but it has been tried already.")
}

pub fn is_fixed(queen: &str) -> String {
    format!("The queen on {queen} is fixed, so it never comes off.")
}

pub fn too_soon(queen: &str) -> String {
    format!("{queen} stays for now: there is still a safe square to try.")
}

pub fn not_the_newest(queen: &str) -> String {
    format!("Only the newest queen can come off, and that is not {queen}.")
}

pub fn not_the_first(square: &str) -> String {
    format!("{square} is safe, but a safe square $further left comes first.")
}

pub fn row_is_used_up(square: &str, row: &str) -> String {
    format!("{square} is safe, but {row} needs a queen and has no square left to try.")
}

pub fn row_is_unfinished(square: &str, row: &str) -> String {
    format!("{square} is safe, but {row} still has a square to try.")
}

pub fn row_is_dead(square: &str, row: &str) -> String {
    format!("{square} is safe, but {row} needs a queen and has no safe square.")
}

pub fn row_comes_first(square: &str, row: &str, row_order: &str) -> String {
    format!("{square} is safe, but {row} comes first: the solver {row_order}.")
}
