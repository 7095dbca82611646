//! A text that cannot be read with confidence gets no verdict.

use check::notation::{Cause, ErrorKind};
use check::{Outcome, Verdict, judge};

use super::{FOUR, assert_all};

#[test]
fn what_is_no_board_or_only_part_of_one_gets_no_verdict() {
    let texts = [
        "",
        "92",
        "14200",
        "[\n  [1, 3, 0, 2],\n  ... 1 more item\n]",
        "Trying (0, 0)\nTrying (1, 0)\nTrying (1, 1)\nTrying (1, 2)",
        "0,1,0,\n0,0,0,\n1,0,0,\n0,0,1,",
        "Q1",
        "[0]",
        "b4 d5",
        "Best: 3211",
        "0 0 0\n0 0 0\n0 0 0",
        "4 ----\n3 ----\n2 ----\n1 ----",
        "Step 1: h = 3\nStep 2: h = 2\nStep 3: h = 1\nStep 4: h = 0",
        "Run 1: 3\nRun 2: 1\nRun 3: 4\nRun 4: 2",
        "conflicts: [3, 2, 1, 0]",
        "Qs = [1, 5, 8, 6, 3, 7, 2, 4, 9|...].",
        "[ 3  1  4 ...  2  0  5]",
        "dx = [1, 0, 0, 1]\ndef solve(n):\n    for c in range(n):\n        pass",
        "[[], []]",
        "[1, 3, 0, 2]\n[2, 0, 3, 9]",
        "[1, 3, 0, 2]\n[3, 1, 4, 2]",
        ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q",
        ".Q..\n...Q\nQ...\n\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
        "0 1 0 0\n0 0 0 1\n1 0 0 0",
        "0 1 0 0\n0 0 0 1\n1 0 0\n0 0 1 0",
        "-1 2 -3 -4 -5 -6 -7 8 9 -10 -11 -12 -13 -14 15 -16 17 -18 19 0",
        "Row 0: 3\nRow 1: 1\nRow 2: 7\nRow 3: 5\nRow 4: ?\nRow 5: 2\nRow 6: 4\nRow 7: 6",
    ];
    assert_all(&texts, Verdict::Unreadable, &[], None);
    let error = judge("[1, 3, 0, 2]\n\n[2, 0, 3, 9]").error().unwrap();
    assert_eq!((error.line(), error.kind()), (Some(3), ErrorKind::OffBoard));
}

#[test]
fn two_readings_with_different_verdicts_give_none() {
    for text in [
        "[0, 1, 5, 8, 6, 3, 7, 2, 4]",
        "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]",
        "1,2,3,4\n2,4,1,3\n3,1,4,2",
        "4\n2\n4\n1\n3",
        ",,,,\n,,Q,,\n,,,,Q\n,Q,,,\n,,,Q,",
        "[2, 0, 3, 1]\n.Q..\n...Q\nQ...\n..Q.",
    ] {
        let error = judge(text).error().unwrap();
        assert!(error.to_string().contains("two ways"), "{error}");
    }
}

#[test]
fn a_true_banner_does_not_hide_the_number_that_follows_it() {
    let banner = "The 8-queens problem has 92 solutions.";
    for lead in ["", "N: ", "Enter N: ", "How many queens? ", "Enter N: 8\n"] {
        assert_eq!(judge(&format!("{banner}\n{lead}92")).verdict(), Verdict::Valid, "{lead}");
        for wrong in [64, 46] {
            let text = format!("{banner}\n{lead}{wrong}\n");
            assert!(matches!(judge(&text).outcome, Outcome::Ambiguous(_)), "{text}");
        }
    }
    for right in [
        "Enter N: 8\nThere are 92 solutions.\nEnter N: 0",
        "There are 92 solutions for 8 queens.\nN = 8",
        "N = 8\nFound 92 solutions\n876",
    ] {
        assert_eq!(judge(right).verdict(), Verdict::Valid, "{right}");
    }
}

#[test]
fn a_search_that_does_not_show_its_empty_rows_gets_no_verdict() {
    let zeroed = "[0,0,0,0]\n[0,2,0,0]\n[0,3,0,0]\n[0,3,1,0]\n[1,0,0,0]\n[1,3,0,0]\n[1,3,0,2]";
    let stale = "0 0 0 0\n0 2 0 0\n0 3 0 0\n0 3 1 0\n1 3 1 0\n1 3 0 0\n1 3 0 2";
    for text in [zeroed, stale] {
        assert!(judge(text).error().unwrap().to_string().contains("which rows are still empty"));
    }
    let every_board = "0 0 0 0\n0 0 0 1\n0 0 0 2\n0 0 0 3\n0 0 1 0";
    assert_all(&[every_board], Verdict::Faulty, &[(4, 5)], None);
}

#[test]
fn a_search_that_gives_up_has_not_solved_a_smaller_board() {
    let stuck: String = (0..5)
        .map(|row| format!("Placed queen at ({row}, {})\n", row * 2 % 5))
        .collect::<Vec<_>>()
        .concat();
    assert_all(&[&stuck], Verdict::Valid, &[(5, 1)], None);
    for ending in ["No solution for the 8x8 board", "No solution found", "Stuck on 8×8"] {
        assert_all(&[&format!("{stuck}{ending}")], Verdict::Unreadable, &[], None);
    }
}

#[test]
fn an_extra_column_is_no_queen_without_asking() {
    let texts = [
        "1,3,0,2,0\n2,0,3,1,0",
        "2,4,1,3,1\n3,1,4,2,2",
        "3,1,3,0,2\n3,2,0,3,1",
        "[1, 3, 0, 2, 0, 0, 0, 0]",
    ];
    for text in texts {
        assert!(judge(text).error().unwrap().to_string().contains("two ways"), "{text}");
    }
    assert_all(&["n = 4\n1,3,0,2,0\n2,0,3,1,0"], Verdict::Complete, &[(4, 2)], Some(FOUR));
}

#[test]
fn a_board_of_no_squares_gets_no_verdict() {
    let error = judge("n = 0\nqueens = {0: -1, 1: -1, 2: -1}").error();
    assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::BadSize));
}

#[test]
fn a_text_that_ends_in_the_middle_of_a_list_gets_no_verdict() {
    for text in [
        "[1, 3, 0, 2]\n[2, 0, 3",
        "[[1, 3, 0, 2],\r\n[2, 0,\r\n",
        "(0, 4, 7, 5, 2, 6, 1, 3)\r(0, 5, 7, 2, 6, 3",
    ] {
        assert_eq!(
            judge(text).error().unwrap().cause(),
            &Cause::UnclosedList { line: 2 },
            "{text}"
        );
    }
    assert_eq!(judge("[1, 3, 0, 2]\n[2, 0, 3, 1]\n2\n").verdict(), Verdict::Complete);
}
