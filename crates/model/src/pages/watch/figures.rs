//! The statistics that Watch shows, each with the function that computes its value.

use engine::{Extent, Pruning};

use super::{Moment, words};
use crate::text::{Figure, Reading, format};

pub type ReadFigure = fn(&Moment) -> Reading;

pub const MAIN_FIGURES: [(Figure, ReadFigure); 6] = [
    (words::CALLS, |at| Reading::count(at.cursor.counters().calls())),
    (words::CHECKS, |at| Reading::count(at.cursor.counters().checks)),
    (words::BACKTRACKS, |at| Reading::count(at.cursor.counters().backtracks)),
    (words::SOLUTIONS, |at| Reading::count(at.cursor.counters().solutions)),
    (words::DEPTH, |at| {
        let depth = at.cursor.counters().depth();
        Reading::new(&depth, format!("{depth} / {}", at.run.fixed().empty_rows().count_ones()))
    }),
    (words::PRUNED, |at| {
        if at.description().is_plain_backtracking {
            at.cursor.pruning().map_or_else(Reading::not_applicable, pruned)
        } else {
            Reading::not_applicable()
        }
    }),
];

pub const MORE_FIGURES: [(Figure, ReadFigure); 6] = [
    (words::STEP, |at| Reading::count(at.cursor.counters().steps)),
    (words::TOTAL_STEPS, |at| match (at.extent, at.last_position) {
        (Extent::Complete, Some(last)) => Reading::count(last),
        (Extent::Truncated, _) => Reading::new(&"", words::OVER_THE_LIMIT),
        _ => Reading::unknown(),
    }),
    (words::COMPARISONS, |at| count_if_applicable(at, at.cursor.counters().comparisons)),
    (words::CONFLICTS, |at| count_if_applicable(at, at.cursor.counters().conflicts)),
    (words::PLACEMENTS, |at| Reading::count(at.cursor.counters().placements)),
    (words::MOVES, |at| Reading::count(at.cursor.counters().moves())),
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

fn count_if_applicable(at: &Moment, count: u64) -> Reading {
    if at.description().counts_comparisons {
        Reading::count(count)
    } else {
        Reading::not_applicable()
    }
}

/// Formats the share that was pruned. Some board is always examined, so it never shows as 100%.
fn pruned(pruning: Pruning) -> Reading {
    let per_cent = pruning.per_cent();
    if per_cent < 99.9995 {
        let rounded = format::decimal(per_cent, 3);
        return Reading::new(&rounded, format!("{rounded}%"));
    }
    let under_100 = format!("{:.13}", per_cent.min(100.0 - 1e-13));
    Reading {
        qualifier: words::ALL_BUT,
        ..Reading::new(&under_100, words::one_in(pruning.ratio()))
    }
}
