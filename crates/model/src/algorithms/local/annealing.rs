use engine::local::Event;
use engine::{Scores, Square};

use super::{Description, Moment, Setting, common};
use crate::Tone;
use crate::drawing::scene::Scene;
use crate::text::format::{counted, decimal};
use crate::text::{Figure, Narration, Reading};

pub const DESCRIPTION: Description = Description {
    name: "Simulated annealing",
    reason,
    cause: |at, verdict| match at.plan.tuning.max_steps {
        limit if limit == at.frame.steps_taken() && limit > 0 => {
            common::stuck_or_at_limit(at, verdict)
        }
        _ => "It has frozen".into(),
    },
    annotate,
    legend: "Each number is the attacking pairs left if that column’s queen moved there. Annealing draws one move, and takes it if it is no worse; otherwise with the chance e^(−worse / T). The blue frame marks its latest draw.",
    figure: Figure {
        id: "temperature",
        label: "Temperature",
        meaning: "The higher it is, the likelier a worse move is taken. The run ends once it is below 0.05.",
    },
    reading: |at| {
        let temperature = decimal(at.plan.schedule.temperature(at.frame.steps), 3);
        Reading::new(&temperature, &temperature)
    },
    has_temperature: true,
    has_population: false,
    has_ties: false,
    settings: &[Setting::Steps],
};

pub fn refusal(at: &Moment, from: Square, to: Square) -> Narration {
    let odds = odds(at, Scores::of(at.frame.queens).pairs_after(to) - at.frame.pairs);
    let (from, to) = (at.name(from), at.name(to));
    Narration::new(
        Tone::Neutral,
        "Turned down.",
        format!("{from} to {to} {odds}, and it was not taken."),
    )
}

fn reason(at: &Moment, from: Square, to: Square, _: usize) -> String {
    let (before, now) = (at.pairs_before, at.frame.pairs);
    let (from, to) = (at.name(from), at.name(to));
    if now > before {
        format!("{from} to {to} {}, and it was taken.", odds(at, now - before))
    } else {
        format!("{from} to {to} was drawn, and is no worse: it leaves {}.", common::pairs(now))
    }
}

fn odds(at: &Moment, worse_by: u32) -> String {
    let chance = match 100.0 * at.plan.schedule.chance(at.frame.steps - 1, worse_by) {
        ..0.05 => "under 0.1".into(),
        per_cent => decimal(per_cent, 1),
    };
    format!("adds {}. Its chance was {chance}%", counted(worse_by.into(), "pair"))
}

fn annotate(at: &Moment, scores: &Scores, scene: &mut Scene) {
    common::score_every_move(at, scores, scene);
    // Frame the move that the sentence under the board describes.
    if let Event::Move { to, .. } | Event::Reject { to, .. } = at.frame.event
        && *scores.queens() == at.frame.queens
    {
        scene.frames.push((to, Tone::Trying));
    }
}
