use super::{Description, Moment, common};
use crate::engine::Square;
use crate::engine::local::MOST_SIDEWAYS;
use crate::model::Tone;
use crate::model::text::format::grouped;
use crate::model::text::{Figure, Narration, Reading};

pub const STEEPEST: Description = Description {
    id: "hill-climbing",
    name: "Hill climbing",
    reason,
    cause: common::stuck_or_at_limit,
    annotate: common::score_every_move,
    legend: "Each number is the attacking pairs left if that column’s queen moved there. The best are framed: green if they help, amber if not.",
    figure: common::STEPS,
    reading: common::steps,
    cools: false,
};

pub const WITH_SIDEWAYS_MOVES: Description = Description {
    id: "sideways",
    name: "With sideways moves",
    cause: |at, verdict| match at.frame.sideways {
        MOST_SIDEWAYS.. => format!("{MOST_SIDEWAYS} sideways moves found no way down"),
        _ => common::stuck_or_at_limit(at, verdict),
    },
    figure: Figure {
        id: "sideways",
        label: "Sideways in a row",
        meaning: "Moves in a row that left the attacking pairs as they were. The limit is 100.",
    },
    reading: |at| Reading::count(at.frame.sideways.into()),
    ..STEEPEST
};

pub const WITH_RESTARTS: Description = Description {
    id: "random-restart",
    name: "Random restarts",
    figure: Figure {
        id: "restarts",
        label: "Restarts",
        meaning: "Times that the climb was stuck, and began again from a random board.",
    },
    reading: |at| Reading::count(at.frame.restarts.into()),
    ..STEEPEST
};

pub fn restart(at: &Moment) -> Narration {
    if at.frame.pairs == 0 {
        return common::solved("The new random board happens to be a solution.");
    }
    let pairs = common::pairs(at.frame.pairs);
    let sentence = format!("No move helped, so here is a new random board, with {pairs}.");
    Narration::new(
        Tone::Backtrack,
        format!("Restart {}.", grouped(at.frame.restarts.into())),
        sentence,
    )
}

fn reason(at: &Moment, from: Square, to: Square, ties: usize) -> String {
    let (before, now, draw) = (at.pairs_before, at.frame.pairs, common::drawn_from(ties));
    let (from, to) = (at.name(from), at.name(to));
    if now == before {
        format!("No move helps, so {from} goes sideways to {to}{draw}.")
    } else {
        format!("{from} to {to} cuts the pairs from {before} to {now}. It is a best move{draw}.")
    }
}
