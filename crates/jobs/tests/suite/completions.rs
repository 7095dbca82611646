use engine::{Algorithm, Board, Run};
use jobs::{Completions, CompletionsJob, Hint, HintJob};
use proptest::prelude::*;
use test_support::{
    any_board, board, non_attacking_board, published, reference, reports, seeded, size, solutions,
};

fn completions(board: &Board) -> Completions {
    reports(CompletionsJob::new(board)).pop().unwrap()
}

fn hint(board: &Board) -> Hint {
    reports(HintJob::new(board)).pop().unwrap().unwrap()
}

fn kept(board: &Board, solution: &Board) -> usize {
    board.queens().filter(|&queen| solution.has_queen(queen)).count()
}

#[test]
fn counts_match_the_reference_and_the_published_totals() {
    for row in reference("completions") {
        let fixed = board(
            usize::try_from(row["n"].as_u64().unwrap()).unwrap(),
            row["queens"].as_str().unwrap(),
        );
        let found = completions(&fixed);
        assert_eq!(
            (found.count, found.is_exact),
            (row["solutions"].as_array().unwrap().len() as u64, true)
        );
    }
    for (size, total) in published("solutions", 13) {
        assert_eq!(completions(&Board::empty(size)).count, total);
    }
}

#[test]
fn a_count_that_cannot_finish_grows_and_then_rests_as_a_lower_bound() {
    let reports = reports(CompletionsJob::new(&Board::empty(size(26))));
    assert!(reports[0].count > 0 && reports.is_sorted_by_key(|report| report.count));
    assert!(reports.iter().all(|report| !report.is_exact));
}

#[test]
fn a_hint_tells_a_dead_end_from_a_size_with_no_solution() {
    assert!(
        matches!(hint(&board(8, "a1 b3")), Hint::TakeOff { queens, is_fewest: true } if queens.len() == 1)
    );
    assert_eq!(hint(&board(3, "a1")), Hint::Unsolvable);
    assert_eq!(hint(&board(2, "")), Hint::Unsolvable);
    assert_eq!(hint(&board(4, "a2 b4 c1 d3")), Hint::AlreadySolved);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn counts_through_each_square_agree_with_backtracking(board in any_board(9, 3)) {
        let mut keeping = solutions(Run::new(Algorithm::BranchAndBound, board.size()));
        keeping.retain(|solution| kept(&board, solution) == board.queen_count());
        let through = |square| keeping.iter().filter(|solution| solution.has_queen(square)).count() as u64;
        let through = board.size().squares().map(through).collect();
        prop_assert_eq!(completions(&board), Completions { count: keeping.len() as u64, is_exact: true, per_square: through });
    }

    #[test]
    fn a_dead_end_hint_takes_off_the_fewest_queens(board in any_board(9, 20)) {
        let all = solutions(Run::new(Algorithm::BranchAndBound, board.size()));
        let fewest = all.iter().map(|solution| board.queen_count() - kept(&board, solution)).min();
        match hint(&board) {
            Hint::TakeOff { queens, is_fewest } => prop_assert_eq!((Some(queens.len()), is_fewest), (fewest, true)),
            Hint::Place(_) | Hint::AlreadySolved => prop_assert_eq!(fewest, Some(0)),
            Hint::Unsolvable => prop_assert_eq!(fewest, None),
        }
    }

    #[test]
    fn following_hints_ends_in_a_solution_with_one_dead_end_at_most(
        start in prop_oneof![non_attacking_board(26, 8), non_attacking_board(26, 60), any_board(26, 200)],
    ) {
        prop_assume!(!matches!(start.size().get(), 2 | 3));
        let mut queens: Vec<_> = start.queens().collect();
        let board = |queens: &[_]| Board::with_queens(start.size(), queens.iter().copied()).unwrap();
        if let Hint::TakeOff { queens: blockers, .. } = hint(&start) {
            queens.retain(|queen| !blockers.contains(queen));
        }
        while queens.len() < start.size().get() {
            let Hint::Place(queen) = hint(&board(&queens)) else { panic!("a hint led to {queens:?}") };
            queens.push(queen);
        }
        prop_assert!(board(&queens).is_solution());
    }
}
