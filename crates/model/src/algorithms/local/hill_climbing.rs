use engine::Square;
use engine::local::Verdict;

use super::{Description, Moment, Setting, common};
use crate::Tone;
use crate::text::format::{counted, grouped};
use crate::text::{Figure, Narration, Reading};

pub const STEEPEST: Description = Description {
    name: "Hill climbing",
    reason,
    cause: common::stuck_or_at_limit,
    annotate: common::score_every_move,
    legend: "Each number is the attacking pairs left if that column’s queen moved there. The best are framed: green if they help, amber if not.",
    figure: common::STEPS,
    reading: common::steps,
    has_temperature: false,
    has_population: false,
    has_ties: true,
    settings: &[Setting::Steps],
};

pub const FIRST_CHOICE: Description = Description {
    name: "First-choice climbing",
    reason: |at, from, to, tries| {
        let (from, to, before, now) = (at.name(from), at.name(to), at.pairs_before, at.frame.pairs);
        format!(
            "{from} to {to} cuts the pairs from {before} to {now}. It took {} to find.",
            counted(tries as u64, "random draw")
        )
    },
    annotate: |at, scores, scene| {
        let squares = at.plan.size.squares();
        common::frame_choices(
            at,
            scores,
            squares.filter(|&to| scores.pairs_after(to) < scores.pairs()).collect(),
            scene,
        );
        common::write_numbers(scene, |square| scores.pairs_after(square));
    },
    legend: "Each number is the attacking pairs left if that column’s queen moved there. Moves are drawn at random until one helps: any of those in green.",
    has_ties: false,
    ..STEEPEST
};

pub const WITH_SIDEWAYS_MOVES: Description = Description {
    name: "With sideways moves",
    cause: |at, verdict| match at.plan.tuning.max_sideways {
        limit @ 1.. if verdict == Verdict::Stuck && limit == at.frame.sideways => {
            format!("{} found no way down", counted(limit.into(), "sideways move"))
        }
        _ => common::stuck_or_at_limit(at, verdict),
    },
    figure: Figure {
        id: "sideways",
        label: "Sideways in a row",
        meaning: "Moves in a row that left the attacking pairs as they were. The limit is 100, unless Options sets another.",
    },
    reading: |at| Reading::count(at.frame.sideways.into()),
    settings: &[Setting::Sideways, Setting::Steps],
    ..STEEPEST
};

pub const WITH_RESTARTS: Description = Description {
    name: "Random restarts",
    figure: Figure {
        id: "restarts",
        label: "Restarts",
        meaning: "Times that the climb was stuck, and began again from a random board.",
    },
    reading: |at| Reading::count(at.frame.restarts.into()),
    cause: |at, verdict| match verdict {
        Verdict::Stuck => format!("The limit is {}", counted(at.frame.restarts.into(), "restart")),
        _ => common::stuck_or_at_limit(at, verdict),
    },
    settings: &[Setting::Restarts, Setting::Steps],
    ..STEEPEST
};

pub const WITH_BOTH: Description = Description {
    name: "Restarts and sideways",
    settings: &[Setting::Sideways, Setting::Restarts, Setting::Steps],
    ..WITH_RESTARTS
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
    let (before, now, tie_note) =
        (at.pairs_before, at.frame.pairs, common::tie_break_note(at, ties));
    let (from, to) = (at.name(from), at.name(to));
    if now == before {
        format!("No move helps, so {from} goes sideways to {to}{tie_note}.")
    } else {
        format!(
            "{from} to {to} cuts the pairs from {before} to {now}. It is a best move{tie_note}."
        )
    }
}
