use n_queens::engine::{Algorithm, Board, Cursor, Extent, Run, Step, Trace};
use n_queens::model::playback::{Command, Player, StopAt};
use proptest::prelude::*;

use crate::support::{any_run, full_trace, peaceful_board, quick_size, seeded, size};

/// The board before a cursor's last step, found by undoing that step.
fn board_before(cursor: &Cursor) -> Board {
    let mut queens: Vec<_> = cursor.board().queens().collect();
    match cursor.last_step() {
        Some(Step::Place(square)) => queens.retain(|&queen| queen != square),
        Some(Step::Backtrack(square)) => queens.push(square),
        _ => {}
    }
    Board::with_queens(cursor.board().size(), queens).unwrap()
}

/// The solvers that can pass over steps.
const SKIPPERS: &[Algorithm] = &[
    Algorithm::Backtracking,
    Algorithm::BranchAndBound,
    Algorithm::Backjumping,
    Algorithm::ArcConsistency,
    Algorithm::ArcConsistencyMrv,
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn seeking_equals_stepping_forward_and_stepping_back(run in any_run(Algorithm::ALL, 10), draw: u64) {
        let trace = full_trace(run);
        let k = draw % trace.known_steps();
        let sought = trace.seek(k).unwrap();

        let mut stepped = run.start();
        for _ in 0..k {
            stepped.next().unwrap();
        }
        prop_assert_eq!(&sought, &stepped);
        prop_assert_eq!(sought.board(), board_before(&trace.seek(k + 1).unwrap()));

        let mut player = Player::new(trace);
        player.apply(Command::Seek(k + 1), StopAt::Step);
        player.apply(Command::StepBack, StopAt::Step);
        prop_assert_eq!(player.timeline().seek(player.position()), Some(stepped));
    }

    /// An index and a seek count a run of checks and conflicts at once, where a cursor takes each.
    #[test]
    fn skipping_counts_what_stepping_does_on_any_board(fixed in peaceful_board(26, 12), algorithm in prop::sample::select(SKIPPERS), steps in 1..20_000_u64) {
        let run = Run::with_fixed(algorithm, fixed).unwrap();
        let mut trace = Trace::new(run);
        trace.extend(steps);
        let (mut stepped, mut at_last_move) = (run.start(), run.start());
        for _ in 0..steps {
            let is_stop = matches!(stepped.next(), Some(Step::Place(_) | Step::Backtrack(_) | Step::Solution));
            if is_stop && stepped.counters().moves() > 0 {
                at_last_move = stepped.clone();
            }
        }
        prop_assert_eq!(trace.seek(trace.known_steps()), Some(stepped));
        // The move that completes a solution stops at the next step, which may not be indexed yet.
        let is_ahead = matches!(at_last_move.last_step(), Some(Step::Place(_))) && at_last_move.board().is_solution();
        let found = StopAt::Move.seek(&trace, at_last_move.counters().moves(), None);
        prop_assert_eq!(found, (!is_ahead).then_some(at_last_move));
    }
}

#[test]
fn seeks_are_right_all_through_a_trace_that_was_indexed_in_pieces() {
    for &algorithm in Algorithm::ALL {
        let run = Run::new(algorithm, size(quick_size(algorithm, 10)));
        let mut trace = Trace::new(run);
        while trace.extent() == Extent::Growing {
            trace.extend(9_973);
        }
        let (mut cursor, mut solutions) = (run.start(), vec![]);
        while let Some(step) = cursor.next() {
            let position = cursor.counters().steps;
            if (position + 1) % 4_096 < 3 {
                assert_eq!(trace.seek(position).as_ref(), Some(&cursor));
            }
            solutions.extend((step == Step::Solution).then_some(position));
        }
        assert_eq!(trace.solution_positions(), solutions);
    }
}

#[test]
fn a_growing_trace_reaches_only_what_it_has_indexed() {
    let mut trace = Trace::new(Run::new(Algorithm::Backtracking, size(8)));
    trace.extend(100);
    assert_eq!((trace.extent(), trace.known_steps()), (Extent::Growing, 100));
    assert!(trace.seek(100).is_some() && trace.seek(101).is_none());
}
