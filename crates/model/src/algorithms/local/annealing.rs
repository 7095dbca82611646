use engine::local::{Event, Landscape, Move, Score, Verdict};

use super::{Description, Moment, Setting, common};
use crate::Tone;
use crate::drawing::scene::Scene;
use crate::text::format::{counted, decimal};
use crate::text::{Figure, Narration, Reading};

pub const DESCRIPTION: Description = Description {
    name: "Simulated annealing",
    reason,
    cause: |at, verdict| match at.plan.rules().max_steps {
        limit if verdict == Verdict::Stuck || limit == at.frame.steps_taken() && limit > 0 => {
            common::stuck_or_at_limit(at, verdict)
        }
        _ => "The temperature is too low".into(),
    },
    annotate,
    legend: "The best moves are green or amber, but annealing picks a random move, in the blue \
        frame. It makes the move if it is no worse. If the move is worse by d, the chance of making \
        it is e^(−d / T). T is the temperature.",
    figure: Figure {
        id: "temperature",
        label: "Temperature",
        meaning: "At a high temperature, the search accepts more bad moves. The run ends when it is below 0.05.",
    },
    reading: |at| {
        let temperature =
            decimal(at.plan.schedule.temperature(at.frame.counts.steps_since_restart), 3);
        Reading::new(&temperature, &temperature)
    },
    has_temperature: true,
    has_population: false,
    has_ties: false,
    settings: &[Setting::Steps],
};

pub fn refusal(at: &Moment, change: Move) -> Narration {
    let worse_by = at.landscape_of(&at.frame.queens).score_after(change) - at.frame.score;
    let sentence = format!("{} {}.", at.move_name(change), odds(at, worse_by));
    Narration::new(Tone::Neutral, "Rejected.", sentence)
}

fn reason(at: &Moment, change: Move, _: usize) -> String {
    let (before, now, name) = (at.score_before, at.frame.score, at.move_name(change));
    if now > before {
        format!("{name} {}, and it was taken.", odds(at, now - before))
    } else {
        format!("{name} was picked, and is no worse: it leaves {}.", common::score_now(at))
    }
}

fn odds(at: &Moment, worse_by: u32) -> String {
    let steps = at.frame.counts.steps_since_restart - 1;
    let chance = match 100.0 * at.plan.schedule.chance(steps, worse_by) {
        ..0.05 => "under 0.1".into(),
        per_cent => decimal(per_cent, 1),
    };
    let unit =
        if at.plan.rules().score == Score::Pairs { "pair" } else { common::unit(Score::Queens) };
    format!("adds {}. Its chance was {chance}%", counted(worse_by.into(), unit))
}

fn annotate(at: &Moment, landscape: &mut Landscape, scene: &mut Scene) {
    common::show_best_moves(at, landscape, scene);
    // Frame the move that the sentence under the board describes.
    if let Event::Move { change, .. } | Event::Reject(change) = at.frame.event
        && landscape.scores.rows() == at.frame.queens.rows()
    {
        scene.frames.extend(change.targets(at.plan.size).map(|square| (square, Tone::Trying)));
    }
}
