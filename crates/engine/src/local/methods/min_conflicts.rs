//! Min-conflicts: an attacked queen goes to a square of its column with the fewest attackers, which
//! may be its own.

use crate::local::{Event, Ties, Verdict, Walk};
use crate::{Scores, Square};

pub fn step(walk: &mut Walk) -> Event {
    let (scores, ties) = (Scores::of(walk.frame.queens), walk.plan.tuning.ties);
    let attacked: Vec<_> =
        scores.queens().iter().filter(|&queen| scores.threat(queen) > 0).collect();
    let must_stay = |&queen: &Square| {
        let safest = scores.safest_in(queen.column());
        safest[0] == queen && (ties == Ties::First || safest.len() == 1)
    };
    if attacked.iter().all(must_stay) {
        return Event::GiveUp(Verdict::Stuck);
    }
    let queen = match (ties, walk.frame.event) {
        (Ties::Random, _) => walk.rng.pick(&attacked),
        (Ties::First, Event::Move { from: last, .. } | Event::Stay(last)) => {
            *attacked.iter().find(|queen| queen.column() > last.column()).unwrap_or(&attacked[0])
        }
        (Ties::First, _) => attacked[0],
    };
    let safest = scores.safest_in(queen.column());
    match walk.break_tie(&safest) {
        to if to == queen => Event::Stay(queen),
        to => walk.move_to(to, &scores, safest.len()),
    }
}
