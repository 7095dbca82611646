//! The descriptions of a log, and the instructions for making one.

use check::{Log, MistakeKind, Move};
use engine::Board;
use engine::count::published;
use strum::{IntoStaticStr, VariantArray};

use super::{dimensions, number};
use crate::text::format::{counted, grouped};
use crate::text::{Labels, Names, Narration, Reading};
use crate::{Named, Tone};

pub const GO_TO_FIRST_MISTAKE: &str = "Go to first mistake";
pub const MAKE_A_LOG: &str = "Make a log";
pub const MAKE_A_LOG_HINT: &str = "Find the very step at which your search goes wrong";
pub const HOW_TO_LOG: &str = "Add these two lines to your search, run it on a small board, and paste what it prints. Check replays it, and stops at its first mistake.";
pub const STATE_THE_SIZE: &str = "Rows and columns may count from 0 or from 1. If the program also prints its size, as in “n = 5”, that need not be guessed.";
pub const PRINT_LINES: &str = "Print lines";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    #[strum(serialize = "javascript")]
    JavaScript,
}

impl Named for Language {
    fn label(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::JavaScript => "JavaScript",
        }
    }
}

impl Language {
    pub fn print_lines(self) -> String {
        let print = |word| match self {
            Self::Python => format!(r#"print("{word}", row, col)"#),
            Self::Java => format!(r#"System.out.println("{word} " + row + " " + col);"#),
            Self::C => format!(r#"printf("{word} %d %d\n", row, col);"#),
            Self::Cpp => format!(r#"std::cout << "{word} " << row << " " << col << "\n";"#),
            Self::JavaScript => format!(r#"console.log("{word}", row, col);"#),
        };
        let comment = if self == Self::Python { "#" } else { "//" };
        format!(
            "{comment} where a queen is put down\n{}\n\n{comment} where it is taken back\n{}",
            print("place"),
            print("remove")
        )
    }
}

pub(super) fn log_verdict(log: &Log) -> String {
    let (size, reached) = (dimensions(log.size.get()), log.solutions.valid as u64);
    let moves = counted(log.moves.len() as u64, "move");
    let reach = match published::solutions(log.size.get()).unwrap_or(0) {
        0 => format!("{size} has no solution to reach"),
        total if total == reached && total > 1 => {
            format!("it reaches all {} solutions of {size}", grouped(total))
        }
        total => format!(
            "it reaches {} of the {} of {size}",
            grouped(reached),
            counted(total, "solution")
        ),
    };
    match log.mistake {
        Some(mistake) => format!(
            "The log of {moves} first goes wrong on line {}; in all, {reach}.",
            number(mistake.line)
        ),
        None => format!("The log of {moves} has no mistake, and {reach}."),
    }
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
    Narration::new(tone, format!("Line {line}."), sentence)
}
