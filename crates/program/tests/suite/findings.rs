//! Each kind of cause is found, and programs that are only unusual are not accused.

use check::Verdict;
use program::diagnosis::{Cause, PassedOver};
use test_support::python::{run_code, sample};

/// The suspect line's text and the cause, after one change to a sample.
fn finding(file: &str, right: &str, wrong: &str) -> (String, Cause) {
    let code = sample(file);
    assert!(code.contains(right), "{right}");
    let analysis = run_code(&code.replace(right, wrong));
    let finding = analysis.finding.unwrap_or_else(|| panic!("no finding for {wrong}"));
    (finding.line.map_or("", |line| analysis.recording.source.text(line)).into(), finding.cause)
}

macro_rules! assert_found {
    ($found:expr, $line:expr, $cause:pat) => {
        let (line, cause) = $found;
        assert!(matches!(cause, $cause), "{cause:?}");
        assert_eq!(line, $line);
    };
}

#[test]
fn an_attack_opens_where_the_search_goes_on_from_it() {
    let analysis = run_code(&sample("one_diagonal.py"));
    let finding = analysis.finding.unwrap();
    let Cause::LetThrough { square, attacker, .. } = finding.cause else { panic!("{finding:?}") };
    let board = analysis.tracks[0].board_at(finding.step);
    assert_eq!(board.attacking_pairs().collect::<Vec<_>>(), [(square, attacker)]);
    let set = &analysis.report.sets()[0];
    let answer = set.boards.get(set.first_wrong.unwrap()).unwrap().found.placement.board().unwrap();
    assert!(board.queens().all(|queen| answer.has_queen(queen)));
}

#[test]
fn a_missed_square_is_safe_and_leads_to_a_missing_solution() {
    for file in ["too_strict.py", "short_loop.py"] {
        let analysis = run_code(&sample(file));
        let finding = analysis.finding.unwrap();
        let Cause::PassedOver { square, solution, .. } = finding.cause else {
            panic!("{finding:?}")
        };
        assert!(solution.is_solution() && solution.has_queen(square));
        assert!(
            analysis.tracks[0]
                .board_at(finding.step)
                .queens()
                .all(|queen| solution.has_queen(queen)),
            "{file}"
        );
        assert!(analysis.report.sets()[0].placements().all(|it| it.board() != Some(solution)));
    }
}

#[test]
fn of_several_tests_the_broken_one_is_named() {
    assert_found!(
        finding("right/separate_tests.py", "r + c != row + col", "r + c != row * col + 99"),
        "return all(r + c != row * col + 99 for r, c in self.queens)",
        Cause::LetThrough { .. }
    );
}

#[test]
fn a_test_that_is_asked_about_the_wrong_row_is_not_blamed() {
    assert_found!(
        finding("right/iterative.py", "elif fits(at, row)", "elif fits(at, row - 1)"),
        "elif fits(at, row - 1):",
        Cause::LetThrough { test: None, .. }
    );
}

#[test]
fn a_loop_that_is_left_early_is_named_by_its_exit() {
    assert_found!(
        finding("right/stored_grids.py", "continue", "break"),
        "break",
        Cause::PassedOver { how: PassedOver::LeftEarly, .. }
    );
}

#[test]
fn what_a_backtrack_leaves_behind_is_found() {
    assert_found!(
        finding("right/flags.py", "            up.discard(row + col)\n", ""),
        "down.discard(row - col)",
        Cause::NotUndone { .. }
    );
    assert_found!(
        finding("right/grid.py", "            board[row][col] = 0\n", ""),
        "solve(board, row + 1)",
        Cause::QueenStays { .. }
    );
    // This test reads the entries of later rows too, so they must be cleared.
    let reads_all = sample("one_diagonal.py").replace("* 5", "* 6").replace("range(row)", "range(6)").replace("if cols[earlier] == col", "if earlier == row or cols[earlier] < 0:\n            continue\n        if cols[earlier] == col").replace("col - cols[earlier] == row - earlier", "abs(col - cols[earlier]) == abs(row - earlier)");
    assert!(matches!(run_code(&reads_all).finding.unwrap().cause, Cause::QueenStays { .. }));
}

#[test]
fn a_board_that_is_made_stored_or_printed_wrongly_is_found() {
    assert_found!(
        finding("right/grid.py", "[[0] * N for _ in range(N)]", "[[0] * N] * N"),
        "solve([[0] * N] * N, 0)",
        Cause::SharedRows
    );
    assert_found!(
        finding("right/stored_grids.py", "[line[:] for line in grid]", "grid[:]"),
        "results.append(grid[:])",
        Cause::StoredWithoutCopy { only_rows: true }
    );
    assert_found!(
        finding("right/flags.py", "path[:]", "path"),
        "found.append(path)",
        Cause::StoredWithoutCopy { only_rows: false }
    );
    assert_found!(
        finding("right/flags.py", "path[:]", "sorted(path)"),
        "found.append(sorted(path))",
        Cause::StoredWrongly
    );
    assert_found!(
        finding("right/grid.py", "print(*line)", "print(*sorted(line))"),
        "print(*sorted(line))",
        Cause::PrintedWrongly { .. }
    );
    assert_found!(
        finding("right/grid.py", "row == N:", "row == N - 1:"),
        "if row == N - 1:",
        Cause::Unfinished { .. }
    );
}

#[test]
fn a_wrong_test_of_whole_boards_is_found() {
    assert_found!(
        finding("right/permutations.py", "abs(order[a] - order[b])", "order[a] - order[b]"),
        "return True",
        Cause::Accepted { .. }
    );
    let (line, cause) = finding("climber.py", "abs(state[a] - state[b])", "state[a] - state[b]");
    assert!(
        line.starts_with("return sum(") && matches!(cause, Cause::Accepted { .. }),
        "{line} {cause:?}"
    );
}

#[test]
fn a_result_that_is_lost_on_the_way_back_is_found() {
    assert_found!(
        finding(
            "right/first_by_column.py",
            "if column == n:\n        return True",
            "if column == n:\n        return"
        ),
        "return",
        Cause::SuccessLost { .. }
    );
    assert_found!(
        finding("right/stored_grids.py", "    return True", "        return True"),
        "for r in range(row):",
        Cause::NothingAllowed { .. }
    );
}

#[test]
fn a_wrong_count_of_a_right_search_names_no_line() {
    assert_found!(
        finding("right/flags.py", "len(answers),", "len(answers) + 1,"),
        "",
        Cause::Miscounted { solutions: 4 }
    );
}

#[test]
fn a_list_that_is_short_on_purpose_names_no_line() {
    let flags = sample("right/flags.py")
        .replace("queens(6)", "queens(7)")
        .replace("print(\"6 queens:\", len(answers), \"solutions\")", "");
    let changes = [
        ("in answers:", "in answers[:3]:"),
        (
            "            if col in used",
            "            if len(found) == 3:\n                break\n            if col in used",
        ),
        (
            "        if row == n:",
            "        if len(found) == 3:\n            return\n        if row == n:",
        ),
        ("if col in used", "if (row == 2) != (col == 3) or col in used"),
        ("range(n)", "range(n if row else n // 2 + 1)"),
    ];
    for (usual, short) in changes {
        let analysis = run_code(&flags.replace(usual, short));
        assert_eq!(
            (analysis.verdict(), analysis.suspect_line()),
            (Verdict::Incomplete, None),
            "{short}"
        );
    }
}

#[test]
fn a_right_search_that_prints_nothing_is_not_accused() {
    for style in ["first_by_column", "grid", "permutations", "breadth_first"] {
        let analysis =
            run_code(&sample(&format!("right/{style}.py")).replace("print(", "(lambda *_: 0)("));
        assert_eq!((analysis.output.as_str(), analysis.finding), ("", None), "{style}");
    }
}

#[test]
fn a_total_of_zero_is_explained_even_with_no_size() {
    let code = "n, queens, sums, found = 6, [], set(), []
def solve(row):
    if row == n:
        found.append(queens[:])
        return
    for col in range(n):
        if col in queens or row + col in sums or any(r - c == row - col for r, c in enumerate(queens)):
            continue
        queens.append(col)
        sums.add(row + col)
        solve(row + 1)
        queens.pop()
solve(0)
print('Total', len(found))";
    let analysis = run_code(code);
    assert_eq!(analysis.verdict(), Verdict::Unreadable);
    assert!(matches!(analysis.finding.unwrap().cause, Cause::NotUndone { .. }));
    let mended = code.replace("queens.pop()", "sums.remove(row + queens.pop())");
    let right = run_code(&mended.replace("= 6", "= 3"));
    assert_eq!((right.output.as_str(), right.finding), ("Total 0\n", None));
}
