//! Hill climbing: three rules for choosing a move that makes the board no worse.

use crate::local::{Event, Searcher, Verdict};

const STUCK: Event = Event::GiveUp(Verdict::Stuck);

/// Makes a best move if it is an improvement, or if it is a sideways move within the limit.
pub fn steepest(searcher: &mut Searcher) -> Event {
    searcher.count_evaluations(searcher.landscape.move_count());
    let (now, (lowest, mut best)) = (searcher.landscape.score(), searcher.landscape.best_moves());
    let may_go_sideways = searcher.counts.sideways < searcher.setup.tuning.max_sideways;
    if lowest > now || (lowest == now && !may_go_sideways) {
        return STUCK;
    }
    let change = searcher.break_tie(&mut best);
    searcher.make(change, best.len())
}

/// Draws one of the moves that are an improvement.
pub fn stochastic(searcher: &mut Searcher) -> Event {
    searcher.count_evaluations(searcher.landscape.move_count());
    let improving = searcher.landscape.improving_moves();
    if improving.is_empty() {
        return STUCK;
    }
    let change = searcher.rng.pick(&improving);
    searcher.make(change, improving.len())
}

/// Tries moves at random, each once at most, and makes the first that is an improvement.
pub fn first_choice(searcher: &mut Searcher) -> Event {
    let mut untried = searcher.landscape.moves();
    for tries in 1..=untried.len() {
        let change = untried.swap_remove(searcher.rng.below(untried.len()));
        searcher.count_evaluations(1);
        if searcher.landscape.score_after(change) < searcher.landscape.score() {
            return searcher.make(change, tries);
        }
    }
    STUCK
}
