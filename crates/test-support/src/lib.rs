//! Boards, runs and reference answers that several crates' tests share.

#![expect(clippy::missing_panics_doc, reason = "a helper fails its test by panicking")]

pub mod python;

use std::sync::LazyLock;

use engine::completion::Catalogue;
use engine::{Algorithm, Board, Run, Size, SizeIndex, Step, Trace};
use jobs::{CatalogueJob, Clock, Dispatch, IndexJob, IndexRequest, Reply, Request};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::Value;

/// Right answers, from the OEIS and from an independent program.
static REFERENCE: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../tests/fixtures/reference.json")).unwrap()
});

/// The two solvers that check one square at a time.
pub const SQUARE_BY_SQUARE_SOLVERS: &[Algorithm] =
    &[Algorithm::Backtracking, Algorithm::BranchAndBound];

pub fn reference(table: &str) -> &'static [Value] {
    REFERENCE[table].as_array().filter(|rows| !rows.is_empty()).unwrap()
}

/// A published sequence as (size, value) pairs, for sizes up to `largest`.
pub fn published(what: &str, largest: usize) -> Vec<(Size, u64)> {
    let sequence = reference("published").iter().find(|row| row["what"] == what).unwrap();
    let first = usize::try_from(sequence["from_n"].as_u64().unwrap()).unwrap();
    let values = sequence["values"].as_array().unwrap().iter().map(|value| value.as_u64().unwrap());
    (first..=largest).map(size).zip(values).collect()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(92),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn size(n: usize) -> Size {
    Size::new(n).unwrap()
}

pub fn board(n: usize, queens: &str) -> Board {
    let names = queens.split([' ', ',']).filter(|name| !name.is_empty());
    Board::with_queens(size(n), names.map(|name| name.parse().unwrap())).unwrap()
}

pub fn full_trace(run: Run) -> Trace {
    let mut trace = Trace::new(run);
    trace.extend(u64::MAX);
    trace
}

/// Generates boards with up to `max_queens` queens, which may attack each other.
pub fn any_board(largest: usize, max_queens: usize) -> impl Strategy<Value = Board> {
    (1..=largest).prop_flat_map(move |n| {
        prop::collection::vec((0..n, 0..n), 0..=max_queens).prop_map(move |places| {
            let queens = places.into_iter().map(|(row, column)| size(n).square_at(row, column));
            Board::with_queens(size(n), queens).unwrap()
        })
    })
}

/// Generates boards on which no queen attacks another.
pub fn non_attacking_board(largest: usize, max_queens: usize) -> impl Strategy<Value = Board> {
    any_board(largest, max_queens).prop_map(|board| {
        let mut kept = vec![];
        for queen in board.queens() {
            if kept.iter().all(|&other| !queen.attacks(other)) {
                kept.push(queen);
            }
        }
        Board::with_queens(board.size(), kept).unwrap()
    })
}

/// The largest N, up to `largest`, for which an algorithm finishes quickly.
pub fn quick_size(algorithm: Algorithm, largest: usize) -> usize {
    match algorithm {
        Algorithm::BruteForce => largest.min(5),
        Algorithm::OnePerRow => largest.min(6),
        Algorithm::Permutations => largest.min(8),
        _ => largest,
    }
}

pub fn any_run(algorithms: &'static [Algorithm], largest: usize) -> impl Strategy<Value = Run> {
    (select(algorithms), prop::bool::weighted(0.25), any::<bool>()).prop_flat_map(
        move |(algorithm, first_only, is_least_constraining)| {
            let fixed = non_attacking_board(
                quick_size(algorithm, largest),
                if algorithm.takes_fixed_queens() { 3 } else { 0 },
            );
            fixed.prop_map(move |fixed| {
                Run::with_fixed(algorithm, fixed)
                    .unwrap()
                    .first_only(first_only)
                    .least_constraining(is_least_constraining)
            })
        },
    )
}

/// Runs a job as a worker does, through its encoded messages and in the shortest possible time
/// slices, and returns every report.
pub fn reports<J: Dispatch>(job: J) -> Vec<J::Report> {
    let (program, request) = job.dispatch(false);
    if program == IndexJob::PROGRAM {
        serve::<J, _>(jobs::decode(&request).unwrap(), IndexRequest::work)
    } else {
        serve::<J, _>(jobs::decode(&request).unwrap(), Request::work)
    }
}

fn serve<J: Dispatch, R>(mut request: R, work: fn(&mut R, Clock, f64) -> Reply) -> Vec<J::Report> {
    let mut reports = vec![];
    loop {
        // The clock is read to set the deadline, then before each piece of work.
        let mut clock = [0.0, 0.0].into_iter();
        let reply = work(&mut request, &mut || clock.next().unwrap_or(1.0), 1.0);
        let Reply::Report { bytes, is_last } = reply else { panic!("{reply:?}") };
        reports.push(jobs::decode(&bytes).unwrap());
        if is_last {
            return reports;
        }
    }
}

pub fn catalogue(size: Size) -> Catalogue {
    let mut catalogue = Catalogue::empty(size);
    for part in reports(CatalogueJob::new(size)) {
        catalogue.append(part);
    }
    catalogue
}

/// A run's solutions, found by the Watch page's solver, which shares no code with the other
/// searches.
pub fn solutions(run: Run) -> Vec<Board> {
    let mut cursor = run.start();
    std::iter::from_fn(|| cursor.find(|&step| step == Step::Solution).map(|_| cursor.board()))
        .collect()
}
