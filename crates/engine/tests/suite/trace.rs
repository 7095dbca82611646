use engine::{Algorithm, Board, Cursor, Extent, Run, Step, Trace};
use proptest::prelude::*;
use test_support::{any_run, full_trace, quick_size, seeded, size};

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

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn seeking_equals_stepping(run in any_run(Algorithm::ALL, 10), draw: u64) {
        let trace = full_trace(run);
        let k = draw % trace.known_steps();
        let sought = trace.seek(k).unwrap();

        let mut stepped = run.start();
        for _ in 0..k {
            stepped.next().unwrap();
        }
        prop_assert_eq!(&sought, &stepped);
        prop_assert_eq!(sought.board(), board_before(&trace.seek(k + 1).unwrap()));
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
