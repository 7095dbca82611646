//! Hill climbing and its variants. A step makes one of the moves that leave the fewest attacking
//! pairs or, for first choice, the first move found that reduces them.

use crate::Scores;
use crate::local::{Event, Verdict, Walk};

const STUCK: Event = Event::GiveUp(Verdict::Stuck);

pub fn steepest(walk: &mut Walk) -> Event {
    climb(walk, 0).unwrap_or(STUCK)
}

pub fn with_sideways_moves(walk: &mut Walk) -> Event {
    climb(walk, walk.plan.tuning.max_sideways).unwrap_or(STUCK)
}

pub fn with_restarts(walk: &mut Walk) -> Event {
    climb(walk, 0).unwrap_or_else(|| restart(walk))
}

pub fn with_sideways_and_restarts(walk: &mut Walk) -> Event {
    climb(walk, walk.plan.tuning.max_sideways).unwrap_or_else(|| restart(walk))
}

/// Tries moves at random, each once at most, and makes the first that reduces the attacking pairs.
pub fn first_choice(walk: &mut Walk) -> Event {
    let scores = Scores::of(walk.frame.queens);
    let mut untried: Vec<_> = scores.queens().moves().collect();
    for tries in 1..=untried.len() {
        let to = untried.swap_remove(walk.rng.below(untried.len()));
        if scores.pairs_after(to) < scores.pairs() {
            return walk.move_to(to, &scores, tries);
        }
    }
    STUCK
}

/// Makes a best move if it is an improvement, or if it is a sideways move within the limit.
fn climb(walk: &mut Walk, max_sideways: u32) -> Option<Event> {
    let scores = Scores::of(walk.frame.queens);
    let (pairs, best) = scores.best_moves();
    let may_go_sideways = walk.frame.sideways < max_sideways;
    let is_accepted = pairs < scores.pairs() || (pairs == scores.pairs() && may_go_sideways);
    is_accepted.then(|| {
        let to = walk.break_tie(&best);
        walk.move_to(to, &scores, best.len())
    })
}

fn restart(walk: &mut Walk) -> Event {
    if walk.frame.restarts < walk.plan.tuning.max_restarts { walk.restart() } else { STUCK }
}
