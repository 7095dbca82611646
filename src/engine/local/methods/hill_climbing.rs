//! Steepest ascent: one of the moves that leave the fewest attacking pairs.

use crate::engine::Scores;
use crate::engine::local::{Event, Verdict, Walk};

pub const MOST_SIDEWAYS: u32 = 100;
const MOST_STEPS_WITH_RESTARTS: u32 = 10_000;

pub fn steepest(walk: &mut Walk) -> Event {
    climb(walk, false).unwrap_or(Event::GiveUp(Verdict::Stuck))
}

pub fn with_sideways_moves(walk: &mut Walk) -> Event {
    climb(walk, walk.frame.sideways < MOST_SIDEWAYS).unwrap_or(Event::GiveUp(Verdict::Stuck))
}

pub fn with_restarts(walk: &mut Walk) -> Event {
    if walk.frame.steps == MOST_STEPS_WITH_RESTARTS {
        return Event::GiveUp(Verdict::OutOfMoves);
    }
    climb(walk, false).unwrap_or_else(|| walk.restart())
}

/// Makes a best move if that is an improvement, or is no worse and `may_go_sideways`.
fn climb(walk: &mut Walk, may_go_sideways: bool) -> Option<Event> {
    let scores = Scores::of(walk.frame.queens);
    let (pairs, best) = scores.best_moves();
    let is_taken = pairs < scores.pairs() || (pairs == scores.pairs() && may_go_sideways);
    is_taken.then(|| {
        let to = walk.dice.pick(&best);
        walk.move_to(to, &scores, best.len())
    })
}
