//! Min-conflicts: an attacked queen goes to a square of its column with the fewest attackers, which
//! may be its own.

use crate::local::{Event, Move, Searcher, Ties, Verdict};

pub fn step(searcher: &mut Searcher) -> Event {
    let (landscape, ties) = (&searcher.landscape, searcher.setup.tuning.ties);
    let (n, scores) = (landscape.n(), &landscape.scores);
    let attacked: Vec<_> =
        (0..n).filter(|&it| scores.is_attacked(it) && landscape.is_movable(it)).collect();
    let must_stay = |&column: &usize| {
        let safest = scores.safest_rows(column);
        safest[0] == scores.row(column) && (ties == Ties::First || safest.len() == 1)
    };
    if attacked.iter().all(must_stay) {
        return Event::GiveUp(Verdict::Stuck);
    }
    let column = match (ties, searcher.event) {
        (Ties::Random, _) => searcher.rng.pick(&attacked),
        (
            Ties::First,
            Event::Move { change: Move { column: last, .. }, .. } | Event::Stay(last),
        ) => *attacked.iter().find(|&&column| column > last.into()).unwrap_or(&attacked[0]),
        (Ties::First, _) => attacked[0],
    };
    let mut safest: Vec<_> =
        scores.safest_rows(column).into_iter().map(|row| landscape.move_to(column, row)).collect();
    searcher.count_evaluations(n);
    match searcher.break_tie(&mut safest) {
        change if change.from == change.to => Event::Stay(change.column),
        change => searcher.make(change, safest.len()),
    }
}
