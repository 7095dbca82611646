use engine::{Algorithm, Board, Counters, Line, Run, Step};
use proptest::prelude::*;
use test_support::{
    SQUARE_BY_SQUARE_SOLVERS, any_run, board, non_attacking_board, published, quick_size,
    reference, seeded, size, solutions,
};

#[test]
fn totals_match_the_published_sequences() {
    for &algorithm in SQUARE_BY_SQUARE_SOLVERS {
        let counters_at_end = |run: Run| {
            let mut cursor = run.start();
            cursor.by_ref().for_each(drop);
            cursor.counters()
        };
        for (size, total) in published("solutions", 11) {
            assert_eq!(counters_at_end(Run::new(algorithm, size)).solutions, total);
        }
        for (size, calls) in published("calls, all solutions", 11) {
            assert_eq!(counters_at_end(Run::new(algorithm, size)).calls(), calls);
        }
        for (size, checks) in published("checks to the first solution", 12) {
            assert_eq!(counters_at_end(Run::new(algorithm, size).first_only(true)).checks, checks);
        }
    }
}

#[test]
fn fixed_queens_give_the_reference_completions_in_order() {
    for row in reference("completions") {
        let n = usize::try_from(row["n"].as_u64().unwrap()).unwrap();
        let fixed = board(n, row["queens"].as_str().unwrap());
        for &algorithm in SQUARE_BY_SQUARE_SOLVERS {
            let found = solutions(Run::with_fixed(algorithm, fixed).unwrap());
            let labels: serde_json::Value = found.iter().map(Board::to_string).collect();
            assert_eq!(labels, row["solutions"]);
        }
    }
}

#[test]
fn each_solver_names_the_attacker_that_it_meets_first() {
    let conflict = |algorithm| match Run::new(algorithm, size(8)).start().nth(2_975) {
        Some(Step::Conflict { square, attacker, line }) => (format!("{square} {attacker}"), line),
        other => panic!("{other:?}"),
    };
    assert_eq!(conflict(Algorithm::Backtracking), ("B3 E6".into(), Line::AntiDiagonal));
    assert_eq!(conflict(Algorithm::BranchAndBound), ("B3 B5".into(), Line::Column));
}

#[test]
fn fixed_queens_that_attack_each_other_are_refused_by_name() {
    let error = Run::with_fixed(Algorithm::Backtracking, board(8, "a1 b5 c3")).unwrap_err();
    assert_eq!(error.to_string(), "the fixed queens on A1 and C3 attack each other");
}

#[test]
fn a_board_that_the_fixed_queens_fill_has_one_step() {
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.takes_fixed_queens()) {
        let run = Run::with_fixed(algorithm, board(4, "a2 b4 c1 d3")).unwrap();
        assert_eq!(run.start().collect::<Vec<_>>(), [Step::Solution]);
    }
}

fn end_of(algorithm: Algorithm, n: usize) -> Counters {
    let mut cursor = Run::new(algorithm, size(n)).start();
    cursor.by_ref().for_each(drop);
    cursor.counters()
}

#[test]
fn every_solver_finds_the_published_number_of_solutions() {
    for &algorithm in Algorithm::ALL {
        for (size, total) in published("solutions", quick_size(algorithm, 10)) {
            assert_eq!(end_of(algorithm, size.get()).solutions, total, "{algorithm:?} on {size}");
        }
    }
}

#[test]
fn generate_and_test_tests_every_board_of_its_space() {
    let boards =
        [(Algorithm::BruteForce, 4), (Algorithm::OnePerRow, 8), (Algorithm::Permutations, 8)];
    assert_eq!(
        boards.map(|(algorithm, n)| end_of(algorithm, n).checks),
        [1_820, 16_777_216, 40_320]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_solver_finds_the_same_set_of_solutions(fixed in non_attacking_board(8, 3)) {
        let set_of = |run| {
            let mut labels: Vec<_> = solutions(run).iter().map(Board::to_string).collect();
            labels.sort();
            labels
        };
        for board in [fixed, Board::empty(fixed.size())] {
            let expected = set_of(Run::with_fixed(Algorithm::Backtracking, board).unwrap());
            for &algorithm in Algorithm::ALL.iter().filter(|&&algorithm| quick_size(algorithm, 8) >= board.size().get()) {
                match Run::with_fixed(algorithm, board) {
                    Ok(run) => prop_assert_eq!(&set_of(run), &expected, "{:?}", algorithm),
                    Err(error) => prop_assert!(!algorithm.takes_fixed_queens() && board.queen_count() > 0, "{}", error),
                }
            }
        }
    }

    #[test]
    fn bitwise_walks_the_same_tree_as_backtracking(fixed in non_attacking_board(8, 3)) {
        let moves = |algorithm| {
            let steps = Run::with_fixed(algorithm, fixed).unwrap().start();
            steps.filter(|step| matches!(step, Step::Place(_) | Step::Backtrack(_) | Step::Solution)).collect::<Vec<_>>()
        };
        prop_assert_eq!(moves(Algorithm::Bitwise), moves(Algorithm::Backtracking));
    }

    #[test]
    fn a_run_finds_just_the_solutions_that_keep_its_fixed_queens(run in any_run(SQUARE_BY_SQUARE_SOLVERS, 8)) {
        let mut expected = solutions(Run::new(Algorithm::Backtracking, run.size()));
        expected.retain(|solution| run.fixed().queens().all(|queen| solution.has_queen(queen)));
        expected.truncate(if run.is_first_only() { 1 } else { usize::MAX });
        prop_assert!(expected.iter().all(Board::is_solution));
        prop_assert_eq!(solutions(run), expected);
    }

    #[test]
    fn every_step_tells_the_truth_about_the_board(run in any_run(SQUARE_BY_SQUARE_SOLVERS, 7)) {
        let mut cursor = run.start();
        loop {
            let (before, previous, was_finished) = (cursor.board(), cursor.last_step(), cursor.is_finished());
            let step = cursor.next();
            prop_assert_eq!(was_finished, step.is_none());
            let checked = if let Some(Step::Check { square, .. }) = previous { Some(square) } else { None };
            match step {
                None => break,
                Some(Step::Conflict { square, attacker, line }) => {
                    prop_assert_eq!(checked, Some(square));
                    prop_assert!(before.has_queen(attacker));
                    prop_assert_eq!(attacker.line_to(square), Some(line));
                }
                Some(Step::Place(square)) => {
                    prop_assert_eq!(checked, Some(square));
                    prop_assert_eq!(before.threat(square), 0);
                }
                Some(Step::Backtrack(square)) => {
                    prop_assert!(checked.is_none() && before.has_queen(square) && !run.fixed().has_queen(square));
                }
                Some(Step::Solution) => prop_assert!(before.is_solution()),
                Some(_) => prop_assert_eq!(checked, None),
            }
        }
    }

    /// The engine works `covered` out from its path. This adds it up, conflict by conflict.
    #[test]
    fn pruning_agrees_with_its_definition_at_every_step(run in any_run(SQUARE_BY_SQUARE_SOLVERS, 7)) {
        let n = run.size().get();
        let (mut examined, mut covered) = (0, 0);
        let mut cursor = run.start();
        while let Some(step) = cursor.next() {
            let empty_rows = u32::try_from(n - cursor.board().queen_count()).unwrap();
            match (step, empty_rows) {
                (Step::Place(_), 0) | (Step::Conflict { .. }, 1) => (examined, covered) = (examined + 1, covered + 1),
                (Step::Conflict { .. }, _) => covered += (n as u128).pow(empty_rows - 1),
                _ => {}
            }
            let pruning = cursor.pruning().map(|pruning| (pruning.examined, pruning.covered));
            prop_assert_eq!(pruning, (examined > 0).then_some((examined, covered)));
        }
    }
}
