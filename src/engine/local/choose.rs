//! How each algorithm chooses its next move.

use super::dice::Dice;
use super::{Event, Schedule};
use crate::engine::{Columns, Scores, Square};

/// Steepest ascent: one of the moves that leave the fewest attacking pairs, if that is an
/// improvement, or is no worse and `may_go_sideways`.
pub fn steepest(scores: &Scores, may_go_sideways: bool, dice: &mut Dice) -> Option<Event> {
    let (pairs, best) = scores.best_moves();
    let is_taken = pairs < scores.pairs() || (pairs == scores.pairs() && may_go_sideways);
    is_taken.then(|| moved(scores.queens(), dice.pick(&best), best.len()))
}

/// Min-conflicts: an attacked queen goes to a square of its column with the fewest attackers,
/// which may be its own. There is nothing to do if every one of them would stay.
pub fn min_conflicts(scores: &Scores, dice: &mut Dice) -> Option<Event> {
    let attacked: Vec<_> =
        scores.queens().iter().filter(|&queen| scores.threat(queen) > 0).collect();
    attacked.iter().find(|&&queen| scores.safest_in(queen.column()) != [queen])?;
    let safest = scores.safest_in(dice.pick(&attacked).column());
    Some(moved(scores.queens(), dice.pick(&safest), safest.len()))
}

/// Simulated annealing: any move at random. A worse one is taken with the chance e^(−worse / T).
pub fn anneal(scores: &Scores, schedule: Schedule, steps: u32, dice: &mut Dice) -> Event {
    let size = scores.queens().size();
    let from = scores.queens().queen(dice.below(size.get()));
    let row = (size.row_of(from) + 1 + dice.below(size.get() - 1)) % size.get();
    let to = size.square(row, from.column());
    let worse_by = scores.pairs_after(to).saturating_sub(scores.pairs());
    if worse_by == 0 || dice.happens(schedule.chance(steps, worse_by)) {
        Event::Move { from, to, ties: 1 }
    } else {
        Event::Refuse { from, to }
    }
}

fn moved(queens: &Columns, to: Square, ties: usize) -> Event {
    match queens.queen(to.column()) {
        from if from == to => Event::Stay(from),
        from => Event::Move { from, to, ties },
    }
}
