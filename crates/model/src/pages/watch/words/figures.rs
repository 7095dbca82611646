//! The words of the figures.

use crate::text::{Figure, format};

pub const OVER_THE_LIMIT: &str = "Over 2³⁰";
pub const ALL_BUT: &str = ": all but";

pub const CALLS: Figure = Figure {
    id: "calls",
    label: "Recursive calls",
    meaning: "How often the solve function was called: once at the start, and once after each \
        placement. Each call is a node of the search tree.",
};

pub const CHECKS: Figure = Figure {
    id: "checks",
    label: "Constraint checks",
    meaning: "How many squares were tested for attacks. One test can take several comparisons. For \
        bitwise, one check tests a whole row or column. For generate and test, it tests a whole \
        board.",
};

pub const BACKTRACKS: Figure = Figure {
    id: "backtracks",
    label: "Backtracks",
    meaning: "Queens taken back, after a dead end or a full board.",
};

pub const SOLUTIONS: Figure = Figure {
    id: "solutions",
    label: "Solutions",
    meaning: "Solutions found so far. Rotations and mirror images count separately.",
};

pub const DEPTH: Figure = Figure {
    id: "depth",
    label: "Depth",
    meaning: "How many queens the search has placed, and how many it needs. Fixed queens do not count.",
};

pub const PRUNED: Figure = Figure {
    id: "pruned",
    label: "Pruned",
    meaning: "The share of full boards that the search has skipped so far. A full board has one \
        queen in each row (or column, in a run by column). One early conflict skips every board \
        that starts that way. A check for the last queen looks at one board. “1 in …” is the share \
        that it looked at.",
};

pub const STEP: Figure = Figure {
    id: "step",
    label: "Step",
    meaning: "The position in the run. Each line of the log, such as a check, a conflict or a placement, is one step.",
};

pub const TOTAL_STEPS: Figure = Figure {
    id: "total-steps",
    label: "Total steps",
    meaning: "How many steps the whole run has.",
};

pub const COMPARISONS: Figure = Figure {
    id: "comparisons",
    label: "Comparisons",
    meaning: "The work inside the checks. A check stops at the first attacker. Backtracking and \
        backjumping compare the square with each queen. Branch and bound looks in up to three \
        arrays. Forward checking compares a square with the new queen. Arc consistency also \
        compares it with other squares. Generate and test compares pairs of queens. Bitwise \
        compares nothing.",
};

pub const CONFLICTS: Figure = Figure {
    id: "conflicts",
    label: "Conflicts",
    meaning: "How many checks failed: an attacked square, a wrong board, or a row or column with \
        no square left. Bitwise never tries an attacked square.",
};

pub const PLACEMENTS: Figure =
    Figure { id: "placements", label: "Placements", meaning: "Queens put on the board." };

pub const MOVES: Figure = Figure {
    id: "moves",
    label: "Moves",
    meaning: "Placements plus backtracks. You would make these moves by hand on a real board.",
};

pub fn one_in(ratio: f64) -> String {
    format!("1 in {}", format::scientific(ratio))
}
