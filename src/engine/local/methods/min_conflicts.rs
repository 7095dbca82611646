//! Min-conflicts: an attacked queen goes to a square of its column with the fewest attackers, which
//! may be its own.

use crate::engine::Scores;
use crate::engine::local::{Event, Verdict, Walk};

const MOST_STEPS: u32 = 2_000;

pub fn step(walk: &mut Walk) -> Event {
    if walk.frame.steps == MOST_STEPS {
        return Event::GiveUp(Verdict::OutOfMoves);
    }
    let scores = Scores::of(walk.frame.queens);
    let attacked: Vec<_> =
        scores.queens().iter().filter(|&queen| scores.threat(queen) > 0).collect();
    if attacked.iter().all(|&queen| scores.safest_in(queen.column()) == [queen]) {
        return Event::GiveUp(Verdict::Stuck);
    }
    let queen = walk.dice.pick(&attacked);
    let safest = scores.safest_in(queen.column());
    match walk.dice.pick(&safest) {
        to if to == queen => Event::Stay(queen),
        to => walk.move_to(to, &scores, safest.len()),
    }
}
