//! The words of the figures.

use crate::text::{Figure, format};

pub const OVER_THE_LIMIT: &str = "Over 2³⁰";
pub const ALL_BUT: &str = ": all but";

pub const CALLS: Figure = Figure {
    id: "calls",
    label: "Recursive calls",
    meaning: "Calls of the solving function: one to start, and one after each placement. They are the nodes of the search tree.",
};

pub const CHECKS: Figure = Figure {
    id: "checks",
    label: "Constraint checks",
    meaning: "Squares tested for attacks. Each test counts once, however many comparisons it takes. Bitwise tests a whole row or column at once, and generate and test a whole board: each of those counts as one.",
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
    meaning: "Queens that the search has on the board, out of those that it needs. Fixed queens do not count.",
};

pub const PRUNED: Figure = Figure {
    id: "pruned",
    label: "Pruned",
    meaning: "Of the boards with one queen in each row (or column, in a run by column) that are settled so far, the share that was never examined. A check for the last queen examines one board; an earlier conflict rules out all the boards that follow from it at once. It is a dash until the search first tries that last queen. Other sites count other things, so their figures differ. “1 in …” is the share examined. Only classical backtracking and branch and bound have this figure.",
};

pub const STEP: Figure = Figure {
    id: "step",
    label: "Step",
    meaning: "The position in the run. Each line of the log, such as a check, a conflict or a placement, is one step.",
};

pub const TOTAL_STEPS: Figure = Figure {
    id: "total-steps",
    label: "Total steps",
    meaning: "The run’s last position, once it is known.",
};

pub const COMPARISONS: Figure = Figure {
    id: "comparisons",
    label: "Comparisons",
    meaning: "The work inside the checks, up to the first attacker. Classical backtracking and backjumping compare the square with each queen; branch and bound looks in three arrays at most; forward checking compares a square with the new queen, and arc consistency also with other squares until one supports it; generate and test compares pairs of queens. Bitwise compares nothing.",
};

pub const CONFLICTS: Figure = Figure {
    id: "conflicts",
    label: "Conflicts",
    meaning: "Squares found to be attacked, boards rejected, or rows or columns wiped out. Bitwise never tries an attacked square.",
};

pub const PLACEMENTS: Figure =
    Figure { id: "placements", label: "Placements", meaning: "Queens put on the board." };

pub const MOVES: Figure = Figure {
    id: "moves",
    label: "Moves",
    meaning: "Placements and backtracks together: what a hand on a real board would do.",
};

pub fn one_in(ratio: f64) -> String {
    format!("1 in {}", format::scientific(ratio))
}
