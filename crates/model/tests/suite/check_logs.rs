//! Logs of searches, right and wrong, against a plain statement of the rules.

use std::collections::HashSet;
use std::process::Command;

use check::{Verdict, judge};
use engine::{Algorithm, Board, Run, SizeIndex, Step};
use model::pages::check::LogMoment;
use model::pages::check::words::Language;
use model::text::Labels;
use proptest::prelude::*;
use test_support::{seeded, size, solutions};

use crate::support::checked;

/// Whether it places, its row and its column.
type Move = (bool, usize, usize);

fn moves_of(algorithm: Algorithm, n: usize) -> Vec<Move> {
    let made = |step| match step {
        Step::Place(square) => Some((true, size(n).row_index(square), square.column())),
        Step::Backtrack(square) => Some((false, size(n).row_index(square), square.column())),
        _ => None,
    };
    Run::new(algorithm, size(n)).start().filter_map(made).collect()
}

fn written(moves: &[Move], line: impl Fn(Move) -> String) -> String {
    moves.iter().map(|&made| line(made) + "\n").collect()
}

fn plainly((is_placing, row, column): Move) -> String {
    format!("{} {row} {column}", if is_placing { "place" } else { "remove" })
}

/// The number of the first wrong move, by the rules as the docs give them.
fn first_mistake(n: usize, moves: &[Move]) -> Option<usize> {
    let mut unreached = solutions(Run::new(Algorithm::Backtracking, size(n)));
    let (mut board, mut left) = (Board::empty(size(n)), HashSet::new());
    let (last_placing, mut is_leaving) = (moves.iter().rposition(|made| made.0), false);
    let wrong = moves.iter().enumerate().position(|(index, &(is_placing, row, column))| {
        let square = size(n).square_at(row, column);
        if is_placing {
            let is_wrong =
                board.threat(square) > 0 || board.place(square).is_err() || left.contains(&board);
            unreached.retain(|solution| *solution != board);
            is_leaving = Some(index) == last_placing && board.is_solution();
            is_wrong
        } else {
            left.insert(board);
            let skips = unreached
                .iter()
                .any(|solution| board.queens().all(|queen| solution.has_queen(queen)));
            skips && !is_leaving || board.remove(square).is_err()
        }
    });
    wrong.map(|index| index + 1)
}

type PrintBoard<'a> = &'a dyn Fn(&Vec<usize>) -> String;

#[test]
fn a_right_search_is_complete_in_any_order_and_with_any_pruning() {
    for algorithm in [Algorithm::Backtracking, Algorithm::ForwardChecking, Algorithm::Mrv] {
        let moves = moves_of(algorithm, 8);
        let by_column: Vec<_> =
            moves.iter().map(|&(is_placing, row, column)| (is_placing, 7 - column, row)).collect();
        for moves in [moves, by_column] {
            let figures = judge(&written(&moves, plainly)).figures()[0];
            assert_eq!(
                (figures.verdict, figures.n, figures.valid),
                (Verdict::Complete, 8, 92),
                "{algorithm:?}"
            );
        }
    }
}

#[test]
fn a_log_is_read_in_the_words_that_programs_use() {
    let moves = moves_of(Algorithm::Backtracking, 6);
    let either = |is_placing, placing: &str, removing: &str| {
        String::from(if is_placing { placing } else { removing })
    };
    let lines: [&dyn Fn(Move) -> String; 9] = [
        &|(is, row, column)| {
            format!(
                "{} queen at ({row}, {column})",
                either(is, "Placing", "Backtracking: removing")
            )
        },
        &|(is, row, column)| {
            format!(
                "{}{} row={} col={}",
                "  ".repeat(row),
                either(is, "PUT", "UNDO"),
                row + 1,
                column + 1
            )
        },
        &|(is, row, column)| {
            format!(
                "[12:00:07] {} column {column}, row {row}",
                either(is, "placed in", "removed from")
            )
        },
        &|(is, row, column)| {
            format!(
                "Step 9: {} queen {} at ({row},{column})",
                either(is, "place", "remove"),
                row + 1
            )
        },
        &|(is, row, column)| {
            format!("{} {}", either(is, "place", "take back"), size(6).square_at(row, column))
        },
        &|(is, row, column)| {
            format!("{} queen {} in column {column}", either(is, "Placing", "Removing"), row + 1)
        },
        &|(is, row, column)| {
            format!(
                "Cannot place at ({row}, 0)\nTrying to place at ({row}, {column})\n{}",
                plainly((is, row, column))
            )
        },
        &|(is, row, column)| {
            if is { plainly((is, row, column)) } else { format!("Backtracking from row {row}") }
        },
        &|(is, row, column)| format!("{},{row},{column}", either(is, "place", "remove")),
    ];
    for line in lines {
        let text = written(&moves, line);
        let report = judge(&text);
        assert_eq!(
            (report.verdict(), report.figures().first().map(|size| size.n)),
            (Verdict::Complete, Some(6)),
            "{:?}: {:?}",
            &text[..120],
            report.error()
        );
    }
}

#[test]
fn what_a_log_prints_beside_its_moves_is_no_move() {
    let (title, footer) = ("Backtracking on a 4x4 board", "Placed 16 queens in 3 ms");
    for (placing, removing) in [
        ("Couldn't place at (R, 0)\nNo conflict, placing at (R, C)", "Remove (R, C)"),
        (
            "Unsafe to place at (R, 0)\nplace (R, 1) rejected\nPlaced queen no. 1 at (R, C)",
            "undo R C",
        ),
        (
            "Trying (R, 0)... conflict\nTrying (R, C)... placed",
            "Backtracking to (0, 0)\nRemoved (R, C)",
        ),
        ("Placing at (R, C)\nPlaced at (R, C)", "Removing (R, C)\nRemoved (R, C)"),
        ("Trying queen at (R, C)", "Backtracking from (R, C)"),
        ("Square (R, C) is clear\nplace R C", "clear R C"),
        ("set board[R][C] = 1", "set board[R][C] = 0"),
        ("placeQueen(R, C)", "removeQueen(R, C)"),
        ("assign QR = C", "unassign QR"),
        ("Placing queen 2 at R,C", "Removing queen 2 at R,C"),
        ("place R,C -> board=[0, 3]", "remove R,C -> board=[0]"),
    ] {
        let line = |(is_placing, row, column): Move| {
            let form =
                if is_placing { placing } else { removing }.replace("Re", "re").replace("Co", "co");
            form.replace('R', &row.to_string()).replace('C', &column.to_string())
        };
        let report = judge(&format!(
            "{title}\n{}{footer}",
            written(&moves_of(Algorithm::Backtracking, 4), line)
        ));
        let size = report.figures().first().map(|figures| figures.n);
        assert_eq!(
            (report.verdict(), size),
            (Verdict::Complete, Some(4)),
            "{placing}: {:?}",
            report.error()
        );
    }
}

#[test]
fn a_square_that_is_refused_or_gone_back_to_loses_no_queen() {
    for remark in [
        "(1, 0) is not safe, backtracking",
        "Cannot place at (1, 0), backtracking...",
        "Conflict at (1, 0), backtracking",
        "Place (1, 0)? False",
        "Backtracking to (0, 0)",
    ] {
        let text = format!(
            "Placing (0, 0)\n{remark}\nPlacing (1, 2)\n(1, 2) fails, backtracking\nPlacing (1, 3)"
        );
        assert_eq!(judge(&text).verdict(), Verdict::Incomplete, "{text}");
    }
}

#[test]
fn a_log_that_may_skip_column_0_needs_its_size() {
    let one_across = |(is_placing, row, column): Move| plainly((is_placing, row, column + 1));
    let log = written(&moves_of(Algorithm::Backtracking, 4), one_across);
    let verdicts = ["", "n = 4\n", "n = 5\n"].map(|size| judge(&format!("{size}{log}")).verdict());
    assert_eq!(verdicts, [Verdict::Unreadable, Verdict::Complete, Verdict::Faulty]);
}

#[test]
fn wrong_boards_beside_a_right_log_are_what_is_shown() {
    let log = written(&moves_of(Algorithm::Backtracking, 4), plainly);
    let right = checked(&format!("{log}Solutions: [[1, 3, 0, 2], [2, 0, 3, 1]]"));
    assert_eq!((right.report.verdict(), right.log().is_some()), (Verdict::Complete, true));
    let wrong = checked(&format!("{log}Solutions: [[1, 3, 0, 2], [2, 0, 3, 3]]"));
    assert_eq!((wrong.report.verdict(), wrong.proof().position), (Verdict::Faulty, 1));
    assert!(wrong.markdown().contains("Your log has no mistake"));
}

#[test]
fn a_mistake_names_squares_as_its_log_does() {
    for (text, reason) in [
        ("n = 8\nplace 0 0\nplace 1 1", "(1, 1), which the queen on (0, 0)"),
        ("n = 8\nplace 1 1\nplace 2 2", "(2, 2), which the queen on (1, 1)"),
        ("n = 8\nplace a8\nplace b7", "B7, which the queen on A8"),
    ] {
        let said = checked(text).with_labels(Labels::FromOne).explanations().remove(0).1;
        assert!(said.replace('\u{a0}', " ").contains(reason), "{said}");
    }
}

#[test]
fn the_python_program_that_makes_a_log_runs_as_it_stands() {
    let run = |program: &str| {
        let output = Command::new("python3").args(["-c", program]).output().unwrap();
        judge(&String::from_utf8(output.stdout).unwrap()).verdict()
    };
    let program = Language::Python.program();
    assert_eq!(run(program), Verdict::Complete);
    assert_eq!(run(&program.replace("range(n)", "range(n - 1)")), Verdict::Faulty);
}

#[test]
fn a_log_may_be_its_partial_boards() {
    let mut queens = vec![];
    let mut boards = vec![];
    for (is_placing, _, column) in moves_of(Algorithm::Backtracking, 6) {
        if is_placing {
            queens.push(column)
        } else {
            _ = queens.pop()
        }
        boards.push(queens.clone());
    }
    let padded = |board: &Vec<usize>, base: usize, blank: &str| {
        (0..6)
            .map(|row| board.get(row).map_or(blank.into(), |column| (column + base).to_string()))
            .collect::<Vec<String>>()
            .join(", ")
    };
    let grid = |board: &Vec<usize>, queen: &str, empty: &str| {
        let line = |row| {
            (0..6)
                .map(|column| if board.get(row) == Some(&column) { queen } else { empty })
                .collect::<String>()
                + "\n"
        };
        (0..6).map(line).collect::<String>()
    };
    let forms: [PrintBoard; 9] = [
        &|board| format!("{} {board:?}", if board.len() % 2 == 0 { "place" } else { "backtrack" }),
        &|board| format!("{board:?}"),
        &|board| board.iter().map(|column| (column + 1).to_string() + " ").collect(),
        &|board| format!("[{}]", padded(board, 0, "-1")),
        &|board| format!("depth {}: [{}]", board.len(), padded(board, 0, "None")),
        &|board| format!("[{}]", padded(board, 1, "0")),
        &|board| grid(board, "Q", "."),
        &|board| grid(board, "1 ", "0 "),
        &|board| grid(board, "Q ", "- "),
    ];
    for form in forms {
        let text = |boards: &[Vec<usize>]| {
            boards.iter().map(|board| form(board) + "\n").collect::<String>()
        };
        let report = judge(&text(&boards));
        assert_eq!(
            report.verdict(),
            Verdict::Complete,
            "{}: {:?} {:?}",
            text(&boards[..4]),
            report.error(),
            report.figures()
        );
        let skipping: Vec<_> =
            boards.iter().filter(|board| !board.starts_with(&[1, 3])).cloned().collect();
        assert!(judge(&text(&skipping)).first_mistake().is_some(), "{}", text(&boards[..4]));
    }
}

#[test]
fn each_kind_of_mistake_has_its_reason() {
    for (text, reason) in [
        (
            "place 0 0\nplace 1 1\nplace 2 2\nplace 3 3",
            "A queen goes on B3, which the queen on A4 attacks.",
        ),
        ("n=4\nplace 0 0\nplace 1 1", "A queen goes on B3, which the queen on A4 attacks."),
        ("n=4\nplace 0 0\nplace 0 0\nremove 0 0", "A queen goes on A4, which has one already."),
        ("n=4\nplace 0 0\nremove 0 1", "A queen is taken back from B4, which has none."),
        (
            "n=4\nplace 0 0\nremove 0 0\nplace 0 0",
            "The queen on A4 makes a position that the search has already left.",
        ),
        (
            "n=4\nplace 0 1\nremove 0 1",
            "B4 is taken back too soon: it leads to the solution A2 B4 C1 D3, which has not been reached.",
        ),
    ] {
        assert_eq!(checked(text).explanations()[0].1, reason);
    }
}

#[test]
fn a_mistake_has_a_short_headline_and_the_report_has_its_details() {
    for (moves, headline) in [
        ("place 0 0\nplace 1 1", "Line 3 of your log places a queen that is attacked."),
        ("place 0 0\nremove 0 1", "Line 3 of your log takes back a queen that is not there."),
        ("place 0 0\nremove 0 0\nplace 0 0", "Line 4 of your log repeats a position."),
        ("place 0 1\nremove 0 1", "Line 3 of your log skips a solution."),
    ] {
        let checked = checked(&format!("n = 4\n{moves}"));
        assert_eq!(model::pages::check::words::headline(&checked.report).sentence, headline);
        assert_eq!(checked.explanations_beside_the_board(), checked.explanations()[1..]);
        assert!(checked.markdown().contains("The mistake."));
    }
}

#[test]
fn a_search_that_stops_at_its_first_solution_is_valid_and_two_sizes_are_refused() {
    let moves = moves_of(Algorithm::Backtracking, 8);
    let figures = judge(&written(&moves[..218], plainly)).figures()[0];
    assert_eq!((figures.verdict, figures.valid, figures.missing), (Verdict::Valid, 1, Some(91)));
    let both = [4, 5]
        .map(|n| format!("n = {n}\n{}", written(&moves_of(Algorithm::Backtracking, n), plainly)));
    assert_eq!(judge(&both.concat()).verdict(), Verdict::Unreadable);
}

#[test]
fn a_replay_has_the_board_of_each_move() {
    let moves = moves_of(Algorithm::Backtracking, 7);
    let (checked, mut board) = (checked(&written(&moves, plainly)), Board::empty(size(7)));
    for (number, &(is_placing, row, column)) in (1..).zip(&moves) {
        let square = size(7).square_at(row, column);
        if is_placing { board.place(square) } else { board.remove(square) }.unwrap();
        let moment = LogMoment::at(checked.log().unwrap(), number, Labels::Chess);
        assert_eq!((moment.scene.board, moment.line), (board, Some(number)));
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn the_first_mistake_is_where_the_rules_put_it(
        n in 4..=6_usize,
        algorithm in prop::sample::select(&[Algorithm::Backtracking, Algorithm::Mrv][..]),
        edits in prop::collection::vec((any::<usize>(), 0..30_usize, prop::option::of((any::<bool>(), 0..4_usize, 0..4_usize))), 0..3),
    ) {
        let mut moves = moves_of(algorithm, n);
        for (place, cut, insert) in edits {
            // The first moves stay, so that the log is plainly one from 0 with removals.
            let start = (8 + place % moves.len()).min(moves.len());
            moves.splice(start..(start + cut).min(moves.len()), insert);
        }
        moves.push((false, 0, 0));
        let text = format!("n = {n}\n{}", written(&moves, plainly));
        prop_assert_eq!(judge(&text).first_mistake(), first_mistake(n, &moves).map(|number| number + 1), "{}", text);
    }
}
