//! The words of Check. This file has its controls, and the submodules have what it says of a text.

mod advice;
mod boards;
mod log;
mod log_programs;
mod reading;
mod task;
mod verdict;

pub use advice::changes_the_board;
pub use log::*;
pub use log_programs::*;
pub use reading::*;
pub use task::*;
pub use verdict::*;

use crate::text::Figure;
use crate::text::format::{decimal, grouped, quoted};

pub const TITLE: &str = "Is your program right?";
pub const INVITATION: &str = "Paste everything it prints: boards in any form, totals, or a log of its search. The text never leaves your browser.";
pub const PROGRAM_OUTPUT: &str = "Program output";
pub const PLACEHOLDER: &str = "Paste or type here, or drop a file on the page";
pub const CHECK: &str = "Check";
pub const CHECK_HINT: &str = "Check the text (Ctrl + Enter)";
pub const CLEAR: &str = "Clear";
pub const CHECKING: &str = "Checking…";
pub const CANCELLED: &str = "Cancelled. Press Check to start again.";
pub const NOT_CHECKED: &str = "The text was not checked.";
pub const NOTHING_TO_CHECK: &str = "Paste or type your program’s output first.";
pub const NO_LONGER_KEPT: &str =
    "That text was too long to keep in the page’s address. Paste it or open its file again.";
pub const ONLY_IN_MEMORY: &str =
    "Your browser cannot store this text. Keep your own copy, since a reload will lose it.";
pub const OUT_OF_DATE: &str = "The text has changed. Press Check to check it again.";
pub const TRY_AN_EXAMPLE: &str = "Or try an example";
pub const EXAMPLE: &str = "Example";
pub const EXAMPLE_RIGHT: &str = "A right program";
pub const EXAMPLE_DIAGONAL: &str = "Too many boards";
pub const EXAMPLE_REPEATS: &str = "Repeats";
pub const EXAMPLE_LOG: &str = "A log with a mistake";
pub const EXAMPLE_SOLVER: &str = "A constraint solver";
pub const EXAMPLE_TOTALS: &str = "A table of totals";
pub const VERDICT: &str = "Verdict";
pub const SELECTED_SIZE: &str = "Size to show";
pub const THE_TEXT: &str = "The text";
pub const THE_BOARDS: &str = "The boards";
pub const IN_ORDER: &str = "In order";
pub const FAULTY_FIRST: &str = "Faulty first";
pub const MISSING_SOLUTIONS: &str = "Missing";
pub const PREVIOUS_BOARD: &str = "Previous board";
pub const NEXT_BOARD: &str = "Next board";
pub const NONE_REACHED: &str = "The log reaches no solution.";
pub const REPORT: &str = "Report";
pub const REPORT_HINT: &str = "Copy or save the verdict";
pub const REPORT_TEXT: &str = "Report as Markdown";
pub const COPY_MARKDOWN: &str = "Copy Markdown";
pub const CSV_NOTE: &str = "The CSV has a row for every board.";
pub const QUEEN: &str = "queen";

pub const BOARDS: Figure = Figure {
    id: "boards",
    label: "Boards",
    meaning: "All boards of this size in the text, including those that only show progress. A \
        board that is printed twice in a row, in two forms, counts once.",
};
pub const VALID: Figure = Figure {
    id: "valid",
    label: "Valid",
    meaning: "Boards with N queens and no attack, including repeats. For a log, this counts the \
        solutions that it reaches.",
};
pub const REPEATS: Figure = Figure {
    id: "repeats",
    label: "Repeats",
    meaning: "Solutions that came earlier in the same list. A rotation or a mirror image is not a repeat.",
};
pub const MISSING: Figure = Figure {
    id: "missing",
    label: "Missing",
    meaning: "The solutions of this size that are not in the text. They are counted up to N = 14.",
};
pub const MOVES: Figure = Figure {
    id: "moves",
    label: "Moves",
    meaning: "The queens that the log places, and those that it takes back.",
};
pub const FIRST_MISTAKE: Figure = Figure {
    id: "first-mistake",
    label: "First mistake",
    meaning: "The first wrong line of the log. There are four mistakes: placing a queen on an \
        attacked square, taking back a queen that is not there, repeating a position, and skipping \
        a solution.",
};

/// The message in the text box when the text is too long to display there.
pub fn too_long_to_show(file_name: Option<&str>, bytes: usize) -> String {
    let name = file_name.map_or_else(|| "The text".into(), quoted);
    format!(
        "{name} ({} MB) is loaded. Type or paste here to replace it.",
        decimal(bytes as f64 / 1e6, 1)
    )
}

pub fn report_title(file_name: Option<&str>) -> String {
    format!("N-Queens check{}", file_name.map(|name| format!(": {name}")).unwrap_or_default())
}

pub fn faulty_of(n: usize) -> String {
    format!("Faulty boards of {}", dimensions(n))
}

pub fn missing_of(n: usize) -> String {
    format!("Missing solutions of {}", dimensions(n))
}

pub fn and_more(count: usize) -> String {
    format!("and {} more", number(count))
}

fn number(count: usize) -> String {
    grouped(count as u64)
}

/// A board's dimensions, such as `8×8`.
fn dimensions(n: usize) -> String {
    format!("{0}×{0}", number(n))
}

/// Returns `one` if `count` is 1, and otherwise `other`.
const fn singular_or_plural(count: usize, one: &'static str, other: &'static str) -> &'static str {
    if count == 1 { one } else { other }
}
