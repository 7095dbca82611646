use engine::local::Event;
use engine::{Scores, Square};

use super::{Description, Moment, Setting, common};
use crate::Tone;
use crate::drawing::scene::Scene;
use crate::text::Narration;
use crate::text::format::counted;

pub const DESCRIPTION: Description = Description {
    name: "Min-conflicts",
    reason,
    cause: common::stuck_or_at_limit,
    annotate,
    legend: "The next queen to move is in the blue frame. Each number counts the attackers of a square in its column, and it goes to one with the fewest: green if that helps, amber if not. A step in which it stays is no move.",
    figure: common::STEPS,
    reading: common::steps,
    has_temperature: false,
    has_population: false,
    has_ties: true,
    settings: &[Setting::Steps],
};

pub fn stay(at: &Moment, queen: Square) -> Narration {
    let sentence =
        format!("No square of its column has fewer attackers, and {} stays.", at.name(queen));
    Narration::new(Tone::Neutral, "No move.", with_next(at, sentence))
}

fn reason(at: &Moment, from: Square, to: Square, ties: usize) -> String {
    let attackers = Scores::of(at.frame.queens).threat(to);
    let had = counted((attackers + at.pairs_before - at.frame.pairs).into(), "attacker");
    let tie_note = common::tie_break_note(at, ties);
    let (from, to) = (at.name(from), at.name(to));
    with_next(
        at,
        format!("{from} had {had}. {to} has {attackers}, the fewest in its column{tie_note}."),
    )
}

/// Appends the name of the next queen to move, because the board frames that queen and not the one
/// that has just moved.
fn with_next(at: &Moment, sentence: String) -> String {
    match next_queen(at) {
        Some(queen) => format!("{sentence} Next is {}.", at.name(queen)),
        None => sentence,
    }
}

const fn next_queen(at: &Moment) -> Option<Square> {
    if let Some(Event::Move { from: queen, .. } | Event::Stay(queen)) = at.next {
        Some(queen)
    } else {
        None
    }
}

fn annotate(at: &Moment, scores: &Scores, scene: &mut Scene) {
    let drawn = next_queen(at).filter(|_| *scores.queens() == at.frame.queens);
    scene.frames.extend(drawn.map(|queen| (queen, Tone::Trying)));
    let mut safest = drawn.map(|queen| scores.safest_in(queen.column())).unwrap_or_default();
    safest.retain(|&square| Some(square) != drawn);
    common::frame_choices(at, scores, safest, scene);
    common::write_numbers(scene, |square| scores.threat(square));
    scene.scores.retain(|heat| drawn.is_none_or(|queen| queen.column() == heat.square.column()));
}
