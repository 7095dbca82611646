//! The library, as a program outside the workspace sees it.

#![cfg(not(target_arch = "wasm32"))]

mod documented;

use n_queens::engine::completion::{self, CompletionError};
use n_queens::engine::count::{self, CountError};
use n_queens::engine::local::{self, Method, Verdict};
use n_queens::engine::notation::{self, ErrorKind, Form, MAX_BYTES};
use n_queens::engine::search::{self, MoveRule, NoPath, Strategy};
use n_queens::engine::{
    Algorithm, Board, BoardError, Counters, Run, Size, Square, StartError, Step, Symmetry, check,
};
use proptest::prelude::{prop_assert_eq, proptest};
use serde_json::{from_value, json};
use strum::VariantArray;
use test_support::{any_board, board, published, seeded, size, solutions};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn counts_equal_the_published_totals_and_a_size_past_them_is_refused() {
    for (size, total) in published("solutions", 14) {
        assert_eq!(count::solutions(size), Ok(total), "{size}");
    }
    assert_eq!(count::solutions(size(21)), Err(CountError::TooLarge(size(21))));
}

#[test]
fn a_board_that_cannot_be_completed_says_why() {
    let attack = CompletionError::QueensAttack(square("a1"), square("c3"));
    assert_eq!(completion::complete(&board(8, "a1 c3")), Err(attack));
    assert_eq!(completion::complete(&board(8, "a1 b3")), Err(CompletionError::NoSolution));
    assert_eq!(completion::complete(&board(3, "")), Err(CompletionError::NoSolution));
    assert!(completion::complete(&board(26, "m13")).unwrap().is_solution());
}

#[test]
fn a_search_says_why_it_cannot_start_or_has_no_path() {
    let crowded = StartError::NotOneInColumn { file: 'A', queens: 2 };
    assert_eq!(local::Search::from_board(Method::Annealing, &board(2, "a1 a2")), Err(crowded));
    for &strategy in Strategy::VARIANTS {
        assert_eq!(search::Search::from_board(strategy, &board(2, "a1 a2")), Err(crowded));
        assert_eq!(
            search::Search::new(strategy, size(17)),
            Err(StartError::TooLarge { largest: 16 })
        );
        let run =
            |n, moves| search::Search::new(strategy, size(n)).unwrap().moves(moves).run().path;
        assert_eq!(run(1, MoveRule::Safer), Ok(vec![board(1, "a1")]));
        assert_eq!(
            [run(2, MoveRule::Safer), run(3, MoveRule::Any)],
            [Err(NoPath::Unreachable), Err(NoPath::Unreachable)]
        );
    }
    for (strategy, n) in [(Strategy::Bfs, 9), (Strategy::Bfs, 16), (Strategy::AStar, 16)] {
        let search = search::Search::new(strategy, size(n)).unwrap().memory_limit(0);
        assert_eq!(search.run().path, Err(NoPath::MemoryLimit));
    }
    assert!(
        search::Search::new(Strategy::Bfs, size(4))
            .unwrap()
            .memory_limit(usize::MAX)
            .run()
            .path
            .is_ok()
    );
}

#[test]
fn every_local_search_ends_with_a_true_verdict_at_the_smallest_and_largest_sizes() {
    for (&method, n) in
        Method::VARIANTS.iter().flat_map(|method| [1, 2, 3, 26].map(|n| (method, n)))
    {
        let outcome = local::Search::new(method, size(n)).seed(u32::MAX).run();
        assert_eq!(
            outcome.verdict == Verdict::Solved,
            outcome.board.is_solution(),
            "{method:?} {n}"
        );
    }
}

#[test]
fn an_edit_that_cannot_be_made_says_why_and_changes_nothing() {
    let (mut edited, [a1, b3, c2, e1]) = (board(4, "a1 b3"), ["a1", "b3", "c2", "e1"].map(square));
    assert_eq!(edited.place(e1), Err(BoardError::OffBoard(e1, size(4))));
    assert_eq!(edited.remove(c2), Err(BoardError::NoQueen(c2)));
    assert_eq!(edited.move_queen(a1, b3), Err(BoardError::Occupied(b3)));
    assert_eq!(edited.move_queen(a1, e1), Err(BoardError::OffBoard(e1, size(4))));
    assert_eq!((edited.move_queen(a1, a1), edited), (Ok(()), board(4, "a1 b3")));
}

#[test]
fn what_is_off_the_board_or_out_of_range_has_an_answer() {
    let (size, far) = (size(4), square("z26"));
    assert_eq!((size.square(usize::MAX, 9), size.square(0, 4)), (None, None));
    assert_eq!((size.row_of(far), size.row_of(square("e1"))), (None, None));
    assert_eq!(Symmetry::QuarterTurn.apply(size, far), None);
    assert_eq!(Symmetry::QuarterTurn.apply(size, square("b4")), size.square(1, 3));
    let mut counters = Counters::default();
    (counters.placements, counters.backtracks) = (u64::MAX - 1, u64::MAX);
    assert_eq!((counters.moves(), counters.calls(), counters.depth()), (u64::MAX, u64::MAX, 0));
}

#[test]
fn a_value_that_could_not_have_been_made_is_not_deserialised() {
    for (column, rank) in [(26, 1), (0, 0), (0, 27), (255, 255)] {
        let square = json!({"column": column, "rank": rank});
        assert!(from_value::<Square>(square.clone()).is_err());
        assert!(from_value::<Step>(json!({"Place": square})).is_err());
    }
    for (n, column, rows) in [(0, 0, 0), (27, 0, 0), (4, 0, 16), (4, 4, 1), (26, 25, 1 << 26)] {
        let mut columns = [0; Size::MAX];
        columns[column] = rows;
        assert!(
            from_value::<Board>(json!({"size": n, "columns": columns})).is_err(),
            "{n} {column} {rows}"
        );
    }
}

#[test]
fn each_fault_in_a_text_has_its_kind() {
    let kind = |text: &str| notation::read(text, size(8)).unwrap_err().kind();
    for (text, expected) in [
        (&*"a1 ".repeat(MAX_BYTES), ErrorKind::TooLong),
        ("hello", ErrorKind::NoBoard),
        ("n = 40 a1", ErrorKind::BadSize),
        ("Q . .\n. . Q", ErrorKind::Misshapen),
        ("[1, 3, 0.5, 2]", ErrorKind::Malformed),
        ("n=4 a1 e5", ErrorKind::OffBoard),
        ("1Q2/3K/Q3/2Q1", ErrorKind::OtherPiece),
        ("[0, 4, 1, 3]", ErrorKind::Ambiguous),
    ] {
        assert_eq!(kind(text), expected, "{text:.20}");
    }
    assert_eq!(check::decode(&[0; 8]).unwrap_err().kind(), ErrorKind::NotText);
    assert_eq!(
        notation::write(&board(2, "a1 b1"), Form::Vector).unwrap_err().kind(),
        ErrorKind::Unwritable
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_completions_of_any_board_are_those_that_backtracking_finds(board in any_board(8, 3)) {
        let mut expected = Run::with_fixed(Algorithm::Backtracking, board).map(solutions).unwrap_or_default();
        let mut found: Vec<_> = completion::solutions(&board).collect();
        prop_assert_eq!(completion::complete(&board).ok(), found.first().copied());
        for boards in [&mut expected, &mut found] {
            boards.sort_by_key(Board::to_string);
        }
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn any_board_comes_back_through_serde(board in any_board(26, 40)) {
        prop_assert_eq!(from_value::<Board>(json!(board)).unwrap(), board);
    }
}
