use super::Moment;
use crate::engine::{Algorithm, Extent, Pruning};
use crate::model::text::{Figure, Reading, format};

pub type ReadFigure = fn(&Moment) -> Reading;

const fn figure(id: &'static str, label: &'static str, meaning: &'static str) -> Figure {
    Figure { id, label, meaning }
}

pub const MAIN_FIGURES: [(Figure, ReadFigure); 6] = [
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
            "Squares tested for attacks. Each test counts once, however many comparisons it takes. Bitwise tests a whole row at once, and generate and test a whole board: each of those counts as one.",
        ),
        |at| Reading::count(at.cursor.counters().checks),
    ),
    (
        figure("backtracks", "Backtracks", "Queens taken back, after a dead end or a full board."),
        |at| Reading::count(at.cursor.counters().backtracks),
    ),
    (
        figure(
            "solutions",
            "Solutions",
            "Solutions found so far. Rotations and mirror images count separately.",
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
            "Of the boards with one queen in each row that are settled so far, the share that was never examined. A check in the last free row examines one board; a conflict higher up rules out all the boards below it at once. It is a dash until the search first reaches that last row. Other sites count other things, so their figures differ. “1 in …” is the share examined. Only the two solvers that check square by square have this figure.",
        ),
        |at| {
            if at.run.algorithm().checks_each_square() {
                at.cursor.pruning().map_or_else(Reading::unknown, pruned)
            } else {
                Reading::meaningless()
            }
        },
    ),
];

pub const MORE_FIGURES: [(Figure, ReadFigure); 6] = [
    (
        figure(
            "step",
            "Step",
            "The position in the run. Each line of the log, such as a check, a conflict or a placement, is one step.",
        ),
        |at| Reading::count(at.cursor.counters().steps),
    ),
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
            "The work inside the checks, up to the first attacker. Classical backtracking compares the square with each queen; branch and bound looks in three arrays at most; forward checking compares a square with the new queen; generate and test compares pairs of queens. Bitwise compares nothing.",
        ),
        |at| unless_bitwise(at, at.cursor.counters().comparisons),
    ),
    (
        figure(
            "conflicts",
            "Conflicts",
            "Squares found to be attacked, boards rejected, or rows wiped out. Bitwise never tries an attacked square.",
        ),
        |at| unless_bitwise(at, at.cursor.counters().conflicts),
    ),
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

/// The figures of one solver in a race. The rival's have ids of their own.
pub fn lane_figures(is_rival: bool) -> [(Figure, ReadFigure); 4] {
    let [step, _, _, _, placements, _] = MORE_FIGURES;
    let [_, checks, _, solutions, ..] = MAIN_FIGURES;
    [
        (step, "rival-step"),
        (placements, "rival-placements"),
        (checks, "rival-checks"),
        (solutions, "rival-solutions"),
    ]
    .map(|((figure, read), id)| (if is_rival { Figure { id, ..figure } } else { figure }, read))
}

fn unless_bitwise(at: &Moment, count: u64) -> Reading {
    if at.run.algorithm() == Algorithm::Bitwise {
        Reading::meaningless()
    } else {
        Reading::count(count)
    }
}

/// Something is always examined, so this never reads 100%.
fn pruned(pruning: Pruning) -> Reading {
    match format::decimal(pruning.per_cent(), 3) {
        rounded if rounded == "100.000" => {
            let examined = format!("1 in {}", format::scientific(pruning.ratio()));
            let under_100 = format::decimal(pruning.per_cent().min(100.0 - 1e-13), 13);
            Reading { qualifier: ": all but", ..Reading::new(&under_100, examined) }
        }
        rounded => Reading::new(&rounded, format!("{rounded}%")),
    }
}
