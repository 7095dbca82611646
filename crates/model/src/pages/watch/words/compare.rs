//! The words of Compare and Complexity.

use engine::Size;

use crate::pages::watch::compare::{Amount, Measure, Missing};
use crate::text::Direction;
use crate::text::format::counted;

pub const ANY_N_SQUARES: &str = "Any N squares";
pub const ONE_IN_EACH_ROW: &str = "One in each $row";
pub const AND_IN_EACH_COLUMN: &str = "And in each $column";
pub const BACKTRACKING: &str = "Backtracking";
pub const PARTLY_FILLED: &str = "partly filled ones too";
pub const COMPLEXITY_LADDER: &str = "Complexity ladder";
pub const BOARDS: &str = "Boards";
pub const TIME: &str = "Time";
pub const BOARDS_A_SECOND: &str = "Boards a second";
pub const MEASURE_AGAIN: &str = "Measure again";
pub const MEASURING_CANCELLED: &str = "Cancelled: some figures are partial.";
pub const MEASURING_FAILED: &str = "Measuring failed: some figures are partial.";
pub const WORK_OF_EACH_SOLVER: &str = "Work of each solver";
pub const MEASURE: &str = "Measure";
pub const TO_THE_FIRST: &str = "To the first";
pub const TO_ALL: &str = "To all";
pub const FORMULA_NOTE: &str = "† This comes from a formula. It is too large to run. ";
pub const WITHOUT_FIXED_QUEENS: &str = "These are for the empty board, without the fixed queens.";
pub const CHART_TITLE: &str = "The same, on a log scale";
pub const NOT_ALL_MEASURED: &str = "The solvers were not all measured.";

pub const fn missing(reason: Missing) -> &'static str {
    match reason {
        Missing::NotApplicable => "n/a",
        Missing::Pending => "…",
        Missing::NotRun => "not run",
        Missing::NoSolution => "none",
        Missing::TooLarge => "too large",
    }
}

pub fn over(amount: &str) -> String {
    format!("over {amount}")
}

pub fn queens_on(size: Size) -> String {
    format!("Queens on {size}")
}

pub fn backtracking_checks(checks: &Amount) -> String {
    format!(
        "For backtracking, each placed queen makes one board. It also checks {} single squares.",
        checks.exact_text()
    )
}

/// HTML.
pub const BOUNDS: &str = "\
    <li>N nested loops take <strong>O(N<sup>N</sup>)</strong> time: N $columns for each $row.</li>\
    <li>Backtracking takes <strong>O(N!)</strong>: each $row has one $column fewer.</li>\
    <li>Both need <strong>O(N)</strong> space: one queen for each $row.</li>";

pub fn measuring(runs: usize) -> String {
    format!("Measuring: {} to go…", counted(runs as u64, "run"))
}

pub fn unit(measure: Measure, direction: Direction) -> String {
    direction.words(match measure {
        Measure::Placements => {
            "For every solver, each placed queen is one node of the search tree."
        }
        Measure::Checks => {
            "A check tests one square. Bitwise checks a whole $row at once. Generate and test checks a whole board."
        }
        Measure::Comparisons => "A comparison looks at one queen, or at one entry of an array.",
    })
}

pub fn board_is_empty(size: Size) -> String {
    format!(" The board is {size}, and empty.")
}

pub const GOALS: [&str; 2] = ["first", "all"];
