//! The descriptions of a log.

use check::{Log, MistakeKind, Move};
use engine::Board;

use super::{dimensions, number};
use crate::Tone;
use crate::text::format::grouped;
use crate::text::{Labels, Names, Narration, Reading};

pub const GO_TO_FIRST_MISTAKE: &str = "Go to first mistake";

/// The verdict on a log with no mistake.
pub(super) fn describe_right_log(log: &Log) -> String {
    let (size, reached) = (dimensions(log.size.get()), log.solutions.valid as u64);
    let result = match (reached, log.solutions.total) {
        (_, Some(0)) => format!("{size} has no solution"),
        (0, _) => format!("It stops before it reaches a solution of {size}"),
        (1, _) | (_, None) => format!("It reaches a solution of {size}"),
        (_, Some(total)) if total == reached => {
            format!("It reaches all {} solutions of {size}", grouped(total))
        }
        (_, Some(total)) => {
            format!("It reaches {} of the {} solutions of {size}", grouped(reached), grouped(total))
        }
    };
    format!("Your search makes no mistake. {result}.")
}

/// The verdict on a log with a mistake. The sentence under the board has the details.
pub(super) fn describe_wrong_log(log: &Log) -> String {
    let Some(mistake) = log.mistake else { return String::new() };
    let action = match mistake.kind {
        MistakeKind::Attacked { .. } => "places a queen that is attacked",
        MistakeKind::Occupied => "places a queen on top of another",
        MistakeKind::NotThere => "takes back a queen that is not there",
        MistakeKind::Revisited => "repeats a position",
        MistakeKind::Skipped(_) => "skips a solution",
    };
    format!("Line {} of your log {action}.", number(mistake.line))
}

pub(super) fn describe_mistake(log: &Log, labels: Labels) -> Option<String> {
    let mistake = log.mistake?;
    Some(wrong_move(log.moves.get(mistake.number - 1)?, mistake.kind, labels.on(log.size)))
}

fn wrong_move(Move { square, .. }: Move, mistake_kind: MistakeKind, names: Names) -> String {
    let square = names.square(square);
    match mistake_kind {
        MistakeKind::Attacked { by } => {
            format!("A queen goes on {square}, which the queen on {} attacks.", names.square(by))
        }
        MistakeKind::Occupied => format!("A queen goes on {square}, which has one already."),
        MistakeKind::NotThere => format!("A queen is taken back from {square}, which has none."),
        MistakeKind::Revisited => {
            format!("The queen on {square} makes a position that the search has already left.")
        }
        MistakeKind::Skipped(solution) => format!(
            "{square} is taken back too soon: it leads to the solution {}, which has not been reached.",
            names.queens(&solution)
        ),
    }
}

pub fn line_reading(line: Option<usize>) -> Reading {
    line.map_or_else(
        || Reading::new(&"", "none"),
        |line| Reading::new(&line, format!("line {}", number(line))),
    )
}

pub fn start_of_log() -> Narration {
    Narration::new(Tone::Neutral, "The start.", "Press Play to replay the log.")
}

/// Describes one move of a log. `board` is the board after the move.
pub fn move_made(
    made: Move,
    board: &Board,
    mistake_kind: Option<MistakeKind>,
    names: Names,
) -> Narration {
    let (line, square) = (number(made.line), names.square(made.square));
    let (tone, sentence) = match (mistake_kind, board.attackers(made.square).next()) {
        (Some(mistake_kind), _) => {
            return Narration::new(
                Tone::Conflict,
                format!("First mistake, line {line}."),
                wrong_move(made, mistake_kind, names),
            );
        }
        _ if !made.is_placing => (Tone::Backtrack, format!("The queen on {square} is taken back.")),
        (_, Some(by)) => (Tone::Conflict, wrong_move(made, MistakeKind::Attacked { by }, names)),
        _ if board.is_solution() => {
            (Tone::Solution, format!("A queen goes on {square}, which makes a solution."))
        }
        _ => (Tone::Safe, format!("A queen goes on {square}.")),
    };
    Narration::new(tone, format!("Line {line} of the output."), sentence)
}
