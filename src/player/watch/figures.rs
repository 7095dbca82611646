use super::Moment;
use crate::engine::{Extent, Pruning};
use crate::player::figure::{Figure, Reading};
use crate::player::format;

pub type ReadFigure = fn(&Moment) -> Reading;

const fn figure(id: &'static str, label: &'static str, meaning: &'static str) -> Figure {
    Figure { id, label, meaning }
}

pub const MAIN_FIGURES: [(Figure, ReadFigure); 7] = [
    (
        figure(
            "step",
            "Step",
            "The position in the run. Each check, conflict, placement, backtrack and solution is one step.",
        ),
        |at| Reading::count(at.cursor.counters().steps),
    ),
    (
        figure(
            "calls",
            "Recursive calls",
            "Calls of the solving function: one to start, and one after each placement. They are the nodes of the search tree.",
        ),
        |at| Reading::count(at.cursor.counters().calls()),
    ),
    (
        figure(
            "checks",
            "Constraint checks",
            "Squares tested for attacks. Each test counts once, however many comparisons it takes.",
        ),
        |at| Reading::count(at.cursor.counters().checks),
    ),
    (
        figure(
            "backtracks",
            "Backtracks",
            "Queens taken back, after a dead end or after a solution.",
        ),
        |at| Reading::count(at.cursor.counters().backtracks),
    ),
    (
        figure(
            "solutions",
            "Solutions",
            "Full boards found so far. Rotations and mirror images count separately.",
        ),
        |at| Reading::count(at.cursor.counters().solutions),
    ),
    (
        figure(
            "depth",
            "Depth",
            "Queens that the search has on the board, out of those that it needs. Fixed queens do not count.",
        ),
        |at| {
            let depth = at.cursor.counters().depth();
            Reading::new(&depth, format!("{depth} / {}", at.run.fixed().empty_rows().count_ones()))
        },
    ),
    (
        figure(
            "pruned",
            "Pruned",
            "Of the boards with one queen in each row that are settled so far, the share that was never examined. A check in the last free row examines one board; a conflict higher up rules out all the boards below it at once. Other sites count other things, so their figures differ. “1 in …” is the share examined.",
        ),
        |at| at.cursor.pruning().map_or_else(Reading::unknown, pruned),
    ),
];

pub const MORE_FIGURES: [(Figure, ReadFigure); 5] = [
    (figure("total-steps", "Total steps", "The run’s last position, once it is known."), |at| {
        match (at.extent, at.last_position) {
            (Extent::Complete, Some(last)) => Reading::count(last),
            (Extent::Truncated, _) => Reading::new(&"", "Over 2³⁰"),
            _ => Reading::unknown(),
        }
    }),
    (
        figure(
            "comparisons",
            "Comparisons",
            "The work inside the checks, up to the first attacker. Classical backtracking compares the square with each queen; branch and bound looks in three arrays at most.",
        ),
        |at| Reading::count(at.cursor.counters().comparisons),
    ),
    (figure("conflicts", "Conflicts", "Checks that found the square attacked."), |at| {
        Reading::count(at.cursor.counters().conflicts)
    }),
    (figure("placements", "Placements", "Queens put on the board."), |at| {
        Reading::count(at.cursor.counters().placements)
    }),
    (
        figure(
            "moves",
            "Moves",
            "Placements and backtracks together: what a hand on a real board would do.",
        ),
        |at| Reading::count(at.cursor.counters().moves()),
    ),
];

/// Something is always examined, so this never reads 100%.
fn pruned(pruning: Pruning) -> Reading {
    match format!("{:.3}", pruning.per_cent()) {
        rounded if rounded == "100.000" => {
            let examined = format!("1 in {}", format::scientific(pruning.ratio()));
            Reading { qualifier: ": all but", ..Reading::new(&pruning.per_cent(), examined) }
        }
        rounded => Reading::new(&rounded, format!("{rounded}%")),
    }
}
