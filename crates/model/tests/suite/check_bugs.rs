//! Programs that really have the classic bugs, and what Check says of what they print.

use check::Verdict;

use crate::support::checked;

type Boards = Vec<Vec<usize>>;

/// Backtracking as a student writes it, with a test of their own.
fn solve(n: usize, rows: usize, is_safe: &dyn Fn(&[usize], usize) -> bool) -> Boards {
    (0..rows).fold(vec![vec![]], |boards: Boards, _| {
        let grow = |queens: &Vec<usize>| {
            (0..n)
                .filter(|&column| is_safe(queens, column))
                .map(|column| [&queens[..], &[column]].concat())
                .collect::<Boards>()
        };
        boards.iter().flat_map(grow).collect()
    })
}

/// A test that refuses a square if `attacks(rows apart, its column, the queen's)` for any queen.
fn with_test(n: usize, attacks: fn(usize, usize, usize) -> bool) -> Boards {
    solve(n, n, &|queens, column| {
        !(1..).zip(queens.iter().rev()).any(|(apart, &queen)| attacks(apart, column, queen))
    })
}

fn attacks(apart: usize, column: usize, queen: usize) -> bool {
    column == queen || column.abs_diff(queen) == apart
}

fn right(n: usize) -> Boards {
    with_test(n, attacks)
}

fn vectors(boards: &Boards) -> String {
    boards.iter().map(|board| format!("{board:?}")).collect::<Vec<_>>().join("\n")
}

fn grids(n: usize, boards: &Boards, is_by_column: bool) -> String {
    let grid = |board: &Vec<usize>| {
        let has_queen = |row, column| {
            if is_by_column {
                board.get(column) == Some(&row)
            } else {
                board.get(row) == Some(&column)
            }
        };
        let line = |row| {
            (0..n)
                .map(|column| if has_queen(row, column) { "Q " } else { ". " })
                .collect::<String>()
                + "\n"
        };
        (0..n).map(line).collect::<String>()
    };
    boards.iter().map(grid).collect::<Vec<_>>().join("\n")
}

fn diagnosis(text: &str) -> String {
    checked(text)
        .explanations()
        .into_iter()
        .next()
        .map(|(_, sentence)| sentence)
        .unwrap_or_default()
}

/// The bug is named in any form and order, and no longer once one board is taken away or added.
#[track_caller]
fn assert_named(n: usize, boards: &Boards, cause: &str) {
    let backwards = boards.iter().rev().cloned().collect();
    for text in [vectors(boards), vectors(&backwards), grids(n, boards, false)] {
        let said = diagnosis(&text);
        assert!(said.starts_with("Your program probably") && said.contains(cause), "{n}: {said}");
    }
    let (fewer, more) = (boards[1..].to_vec(), [&boards[..], &boards[..1]].concat());
    for other in [fewer, more].iter().filter(|other| !other.is_empty()) {
        let said = diagnosis(&grids(n, other, false));
        assert!(!said.contains("probably"), "{n}: {said}");
    }
}

#[test]
fn a_test_that_leaves_something_out_is_named() {
    for n in [5, 6, 7] {
        assert_named(
            n,
            &with_test(n, |apart, column, queen| column.abs_diff(queen) == apart),
            "already has the column",
        );
        assert_named(
            n,
            &with_test(n, |apart, column, queen| column == queen || column + apart == queen),
            "top left to bottom right",
        );
        assert_named(
            n,
            &with_test(n, |apart, column, queen| column == queen || column == queen + apart),
            "bottom left to top right",
        );
        assert_named(n, &with_test(n, |_, column, queen| column == queen), "neither diagonal");
        assert_named(
            n,
            &with_test(n, |apart, column, queen| apart == 1 && attacks(apart, column, queen)),
            "only with the one in the neighbouring row",
        );
        assert_named(
            n,
            &with_test(n, |apart, column, queen| {
                column == queen || apart == 1 && attacks(apart, column, queen)
            }),
            "diagonals only as far",
        );
        assert_named(
            n,
            &with_test(n, |apart, column, queen| apart > 1 && attacks(apart, column, queen)),
            "skips the neighbouring row",
        );
    }
}

#[test]
fn with_no_column_check_8_by_8_has_48_042_boards_whichever_way_it_is_filled() {
    let boards = with_test(8, |apart, column, queen| column.abs_diff(queen) == apart);
    for (is_by_column, cause) in [(false, "already has the column"), (true, "already has the row")]
    {
        let checked = checked(&grids(8, &boards, is_by_column));
        let figures = checked.figures(None).unwrap();
        assert_eq!((figures.boards, figures.valid, figures.missing), (48_042, 92, Some(0)));
        assert!(checked.explanations()[0].1.contains(cause));
    }
}

#[test]
fn loops_that_stop_short_are_named() {
    let is_safe = |queens: &[usize], column| {
        !(1..).zip(queens.iter().rev()).any(|(apart, &queen)| attacks(apart, column, queen))
    };
    for n in [7, 8] {
        assert_named(n, &solve(n, n - 1, &is_safe), "before it has its last queen");
        assert_named(
            n,
            &solve(n, n, &|queens, column| {
                is_safe(queens, column) && (!queens.is_empty() || column < n - 1)
            }),
            "first queen’s last square",
        );
        assert_named(
            n,
            &solve(n, n, &|queens, column| {
                is_safe(queens, column) && (!queens.is_empty() || column < n / 2)
            }),
            "does not add the mirror",
        );
        assert_named(n, &right(n).split_last().unwrap().1.to_vec(), "drops the last");
        assert_eq!(diagnosis(&vectors(&right(n)[..1].to_vec())), "");
    }
}

#[test]
fn mirroring_the_middle_column_too_is_named() {
    for n in [5, 7, 9] {
        let half = right(n).into_iter().filter(|board| board[0] <= n / 2);
        let mirrored =
            |board: Vec<usize>| [board.iter().map(|column| n - 1 - column).collect(), board];
        assert_named(n, &half.flat_map(mirrored).collect(), "in the middle then appear twice");
    }
}

#[test]
fn a_board_that_is_stored_and_not_copied_is_named() {
    for n in [6, 8] {
        let count = right(n).len();
        // What the shared array holds once the search has ended: stale columns, or none.
        for last in [vec![n - 1; n], vec![0; n], right(n)[0].clone()] {
            assert_named(n, &vec![last; count], "and not a copy");
        }
        for text in
            [grids(n, &vec![vec![]; count], false), format!("{:?}", vec![vec![-1; n]; count])]
        {
            assert!(diagnosis(&text).contains("and not a copy"), "{text}");
        }
    }
}

#[test]
fn one_solution_for_each_family_is_named_but_is_no_fault() {
    let n = 8;
    let turned = |board: &Vec<usize>| {
        (0..n)
            .map(|row| n - 1 - board.iter().position(|&column| column == row).unwrap())
            .collect::<Vec<_>>()
    };
    let is_greatest = |board: &Vec<usize>| {
        let turns = std::iter::successors(Some(board.clone()), |board| Some(turned(board))).take(4);
        turns
            .flat_map(|turn| [turn.iter().rev().copied().collect(), turn])
            .all(|image| image <= *board)
    };
    let boards: Boards = right(n).into_iter().filter(is_greatest).collect();
    assert_named(n, &boards, "one solution for each family");
    assert_eq!(checked(&vectors(&boards)).report.verdict(), Verdict::Incomplete);
    assert!(diagnosis(&vectors(&right(n)[..12].to_vec())).starts_with("Look at the loop"));
}

#[test]
fn what_is_no_classic_bug_is_only_described() {
    let text = "[1, 3, 0, 2]\n[0, 0, 3, 1]\n[0, 1, 2, 3]\n[1, 3, -1, -1]\n[0, 0, 1, 2]";
    assert_eq!(
        diagnosis(text),
        "2 boards have two queens in a column. 1 board has two queens on a diagonal. 1 board has too few queens."
    );
    assert_eq!(diagnosis(&vectors(&right(8))), "");
}
