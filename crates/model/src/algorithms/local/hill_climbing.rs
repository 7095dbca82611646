use engine::local::{Move, Verdict};

use super::{Description, Moment, Setting, common};
use crate::text::format::counted;
use crate::text::{Figure, Reading};

pub const STEEPEST: Description = Description {
    name: "Hill climbing",
    reason,
    cause: common::stuck_or_at_limit,
    annotate: common::show_best_moves,
    legend: "Each best move has a frame: green if it helps, and amber if it does not.",
    figure: common::STEPS,
    reading: common::steps,
    has_temperature: false,
    has_population: false,
    has_ties: true,
    settings: &[Setting::Steps],
};

pub const FIRST_CHOICE: Description = Description {
    name: "First-choice climbing",
    reason: |at, change, tries| {
        let draws = counted(tries as u64, "random pick");
        format!("{}. It took {draws} to find.", common::improvement(at, change))
    },
    annotate: |at, landscape, scene| {
        let improving = landscape.improving_moves();
        common::frame_choices(at, landscape, improving, scene);
        common::write_scores(at, landscape, scene);
    },
    legend: "It tries random moves until one lowers the score. Those moves are green.",
    has_ties: false,
    ..STEEPEST
};

pub const STOCHASTIC: Description = Description {
    name: "Stochastic climbing",
    reason: |at, change, improving| match (common::improvement(at, change), improving) {
        (improvement, 1) => format!("{improvement}. It is the only move that helps."),
        (improvement, _) => {
            format!("{improvement}. It was picked from the {improving} moves that help.")
        }
    },
    legend: "The moves that help are green. The search picks one of them at random.",
    ..FIRST_CHOICE
};

pub const WITH_SIDEWAYS_MOVES: Description = Description {
    name: "With sideways moves",
    cause: |at, verdict| match at.plan.tuning.max_sideways {
        limit @ 1.. if verdict == Verdict::Stuck && limit == at.frame.counts.sideways => {
            format!("{} did not lower the score", counted(limit.into(), "sideways move"))
        }
        _ => common::stuck_or_at_limit(at, verdict),
    },
    figure: Figure {
        id: "sideways",
        label: "Sideways in a row",
        meaning: "How many moves in a row have not changed the score. The limit is 100. You can \
            change it under Options.",
    },
    reading: |at| Reading::count(at.frame.counts.sideways.into()),
    settings: &[Setting::Sideways, Setting::Steps],
    ..STEEPEST
};

pub const WITH_RESTARTS: Description = Description {
    name: "Random restarts",
    figure: common::RESTARTS,
    reading: |at| Reading::count(at.frame.counts.restarts.into()),
    ..STEEPEST
};

pub const WITH_BOTH: Description = Description {
    name: "Restarts and sideways",
    settings: &[Setting::Sideways, Setting::Steps],
    ..WITH_RESTARTS
};

fn reason(at: &Moment, change: Move, ties: usize) -> String {
    let tie_note = common::tie_break_note(at, ties);
    let [from, to] = change.squares(at.plan.size).map(|square| at.name(square));
    if at.frame.score < at.score_before {
        let rank = if ties == 1 { ". It is the best move" } else { &tie_note };
        format!("{}{rank}.", common::improvement(at, change))
    } else if change.partner.is_some() {
        format!("No move helps. {} is a sideways move{tie_note}.", at.move_name(change))
    } else {
        format!("No move helps, so {from} goes sideways to {to}{tie_note}.")
    }
}
