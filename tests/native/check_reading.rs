//! Outputs as programs print them, and what Check makes of each.

use n_queens::engine::check::{self, MAX_BYTES, Report, Verdict, judge};
use n_queens::engine::notation::{self, ErrorKind};
use n_queens::model::pages::solutions::Listing;
use serde_json::Value;

use crate::support::{catalogue, size};

const FOUR: &str = "A2 B4 C1 D3";

fn first_board(text: &str) -> Result<String, String> {
    notation::read(text, size(8))
        .map(|reading| reading.board.to_string())
        .map_err(|error| error.to_string())
}

/// The verdict, and the boards of each size.
fn summary(report: &Report) -> (Verdict, Vec<(usize, usize)>) {
    (report.verdict(), report.figures().iter().map(|size| (size.n, size.boards)).collect())
}

#[track_caller]
fn assert_all(texts: &[&str], verdict: Verdict, sizes: &[(usize, usize)], first: Option<&str>) {
    let wrong = |text: &&str| {
        let (report, board) = (judge(text), first_board(text));
        let is_right = summary(&report) == (verdict, sizes.to_vec())
            && first.is_none_or(|first| board.as_deref() == Ok(first));
        (!is_right)
            .then(|| format!("{text:?}\n    {:?} {board:?} {:?}", summary(&report), report.error()))
    };
    let wrong: Vec<_> = texts.iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_sample_gets_its_verdict_and_its_figures() {
    let samples: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/outputs.json")).unwrap();
    let mut wrong = vec![];
    for sample in samples {
        let clean = sample["text"].as_str().unwrap();
        for text in [clean.into(), format!("\u{feff}{}\r\n", clean.replace('\n', "\r\n"))] {
            let report = judge(&text);
            let figures = report.figures().first().copied();
            let found = serde_json::json!({
                "verdict": report.verdict().id(),
                "first": first_board(&text).ok(),
                "boards": figures.map(|size| size.boards),
                "valid": figures.map(|size| size.valid),
                "repeats": figures.map(|size| size.repeats),
                "missing": figures.map(|size| size.missing),
                "first-mistake": report.first_mistake(),
            });
            let differs = |(name, value): (&String, &Value)| {
                sample.get(name).is_some_and(|wanted| wanted != value)
            };
            if found.as_object().unwrap().iter().any(differs) {
                wrong.push(format!("{}: {found} {:?}", sample["form"], report.error()));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn one_solution_is_read_however_a_language_or_a_solver_prints_it() {
    let texts = [
        "?- queens(4, Qs).\nQs = [2, 4, 1, 3] ;\nfalse.",
        "S = [1/2, 2/4, 3/1, 4/3] .",
        "[1-2,2-4,3-1,4-3]",
        "[q(1,2),q(2,4),q(3,1),q(4,3)]",
        "((1 . 2) (2 . 4) (3 . 1) (4 . 3))",
        "#(1 3 0 2)",
        "Enter N: 2 4 1 3",
        "id,q1,q2,q3,q4,conflicts\n1,2,4,1,3,0",
        "Solution: [1, 3, 0, 2]\nConflicts per queen: [0, 0, 0, 0]\nExplored 3142 states",
        "rows = [0, 1, 2, 3]\ncols = [1, 3, 0, 2]",
        "num(1) num(2) num(3) num(4) queen(1,2) queen(2,4) queen(3,1) queen(4,3)",
        "x_0_1 = 1.0\nx_1_3 = 1.0\nx_2_0 = 1.0\nx_3_2 = 1.0",
        "-1 1 -1 -1\n-1 -1 -1 1\n1 -1 -1 -1\n-1 -1 1 -1",
        ". 1 . .\n. . . 2\n3 . . .\n. . 4 .",
        "q1,q2,q3,q4\n2,4,1,3",
        "row,column\n0,1,\n1,3,\n2,0,\n3,2,",
        "row;column\n0;1\n1;3\n;\n2;0\n3;2",
        "0E+00,1\n1E+00,3\n2E+00,0\n3E+00,2",
        "#2A((0 1 0 0) (0 0 0 1) (1 0 0 0) (0 0 1 0))",
        "[|1; 3; 0; 2|]",
        "{0=1, 1=3, 2=0, 3=2}",
        "{0=>1, 1=>3, 2=>0, 3=>2}",
        "map[0:1 1:3 2:0 3:2]",
        "fromList [(0,1),(1,3),(2,0),(3,2)]",
        "{'Q1': 2, 'Q2': 4, 'Q3': 1, 'Q4': 3}",
        "{(1, 3), (0, 1), (3, 2), (2, 0)}",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
        "Array\n(\n    [0] => 1\n    [1] => 3\n    [2] => 0\n    [3] => 2\n)",
        "[1] 2 4 1 3",
        "     [,1] [,2] [,3] [,4]\n[1,]    0    1    0    0\n[2,]    0    0    0    1\n[3,]    1    0    0    0\n[4,]    0    0    1    0",
        r#"[{"row":0,"col":1},{"row":1,"col":3},{"row":2,"col":0},{"row":3,"col":2}]"#,
        r#"[{"col":1,"row":0},{"col":3,"row":1},{"col":0,"row":2},{"col":2,"row":3}]"#,
        "Column 1: row 3\nColumn 2: row 1\nColumn 3: row 4\nColumn 4: row 2",
        "Queen 1: (0, 1)\nQueen 2: (1, 3)\nQueen 3: (2, 0)\nQueen 4: (3, 2)",
        "Queen 1 is at row 0, column 1\nQueen 2 is at row 1, column 3\nQueen 3 is at row 2, column 0\nQueen 4 is at row 3, column 2",
        "Queen placed at (0, 1)\nQueen placed at (1, 3)\nQueen placed at (2, 0)\nQueen placed at (3, 2)",
        "Solution 1\nRow 0: 1\nRow 1: 3\nRow 2: 0\nRow 3: 2",
        "Queens at (0,1), (1,3), (2,0) and (3,2).",
        "sat\n(model\n  (define-fun q2 () Int\n    0)\n  (define-fun q0 () Int\n    1)\n  (define-fun q3 () Int\n    2)\n  (define-fun q1 () Int\n    3)\n)",
        "sat\n((q0 1)\n (q1 3)\n (q2 0)\n (q3 2))",
        "[x_0_1 = True, x_0_0 = False, x_1_3 = True, x_2_2 = False, x_2_0 = True, x_3_2 = True]",
        "Status: Optimal\nx_0_1 = 1.0\nx_1_3 = 1.0\nx_2_0 = 1.0\nx_3_2 = 1.0",
        "q = array1d(1..4, [2, 4, 1, 3]);\n----------",
        "q = [1: 2, 2: 4, 3: 1, 4: 3];\n----------\n==========",
        "b = \n[| false,  true, false, false\n | false, false, false,  true\n |  true, false, false, false\n | false, false,  true, false\n |];",
        "c parsed 80 clauses\ns SATISFIABLE\nv -1 2 -3 -4 -5 -6 -7 8 9\nv -10 -11 -12 -13 -14 15 -16 0",
        "-1 2 -3 -4 -5 -6 -7 8 9 -10 -11 -12 -13 -14 15 -16",
        "n = 4\n[-1, 2, -3, -4, -5, -6, -7, 8, 9, -10, -11, -12, -13, -14, 15, -16, 17, -18, 19]",
        "clingo version 5.6.2\nReading from queens.lp\nSolving...\nAnswer: 1\nq(1,2) q(2,4) q(3,1) q(4,3)\nSATISFIABLE\n\nModels       : 1+\nCalls        : 1\nTime         : 0.004s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)",
        "Solution 0, time = 0.003 s\n_ Q _ _\n_ _ _ Q\nQ _ _ _\n_ _ Q _\n\nStatistics\n  conflicts      : 4\n  branches       : 101\n  wall time      : 0.01 s",
        "No. 1\n-----\n Q .\n. .Q\nQ. .\n. Q ",
        "|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
        "┌───┬───┬───┬───┐\n│   │ ♛ │   │   │\n├───┼───┼───┼───┤\n│   │   │   │ ♛ │\n├───┼───┼───┼───┤\n│ ♛ │   │   │   │\n├───┼───┼───┼───┤\n│   │   │ ♛ │   │\n└───┴───┴───┴───┘",
        "\u{1b}[2J. \u{1b}[1;31mQ\u{1b}[0m . .\n. . . \u{1b}[31mQ\u{1b}[0m\n\u{1b}[31mQ\u{1b}[0m . . .\n. . \u{1b}[31mQ\u{1b}[0m .",
        "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
        "_ Q1 _ _\n_ _ _ Q2\nQ3 _ _ _\n_ _ Q4 _",
        "OXOO\nOOOX\nXOOO\nOOXO",
        ".Q.. ...Q Q... ..Q.",
        "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.",
        "0-based: [1, 3, 0, 2]\nfrom one: [2, 4, 1, 3]",
        "Solution: 2 4 1 3\nfitness = [6, 5, 5, 3]\n2026-12-25 10:30:01",
        "Enter the number of queens: 4\n2 4 1 3",
        "https://lichess.org/editor/1Q2/3Q/Q3/2Q1_w_-_-_0_1?color=white",
        "https://lichess.org/analysis?fen=1Q2%2F3Q%2FQ3%2F2Q1%20w%20-%20-%200%201",
        "My board,,,\n,,,\n,Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,",
        "\"\";\"Q\";\"\";\"\"\n\"\";\"\";\"\";\"Q\"\n\"Q\";\"\";\"\";\"\"\n\"\";\"\";\"Q\";\"\"",
        ",,X,,,\n,,,,X,\n,X,,,,\n,,,X,,\n,,,,,",
        "0Q00\n000Q\nQ000\n00Q0",
        "1\n3\n0\n2",
        "Q1\na2 b4 c1 d3",
        "$ python3 q8.py\na2\nb4\nc1\nd3",
        "Task 2\t\t\t\n0\t1\t0\t0\n\t\t\t\n0\t0\t0\t1\n1\t0\t0\t0\n0\t0\t1\t0",
        ",a,b,c,d\n4,,Q,,\n3,,,,Q\n2,Q,,,\n1,,,Q,",
        "A,B,C,D\n\"0\",\"1\",\"0\",\"0\"\n\"0\",\"0\",\"0\",\"1\"\n\"1\",\"0\",\"0\",\"0\"\n\"0\",\"0\",\"1\",\"0\"",
    ];
    assert_all(&texts, Verdict::Valid, &[(4, 1)], Some(FOUR));
}

#[test]
fn boards_are_told_apart_however_they_follow_each_other() {
    let texts = [
        "[2 4 1 3 ] [3 1 4 2 ]",
        "2 4 1 3 3 1 4 2",
        "[2, 4, 1, 3]\n3142",
        "Solution 1 - 2 4 1 3\nSolution 2 - 3 1 4 2",
        "2-4-1-3\n3 -> 1 -> 4 -> 2",
        "Q = [1/2, 2/4, 3/1, 4/3] ;\nQ = [1/3, 2/1, 3/4, 4/2] ;",
        "Backtracking, 4x4 board\n[1, 3, 0, 2]\n[2, 0, 3, 1]\nBacktracking finished for 4x4 board",
        "Queens placed at: [(0, 1), (1, 3), (2, 0), (3, 2)]\nQueens placed at: [(0, 2), (1, 0), (2, 3), (3, 1)]",
        "[1, 3, 0, 2]\n[2, 0, 3, 1]\nRun 1: 0.01\nRun 2: 0.01\nRun 3: 0.01\nRun 4: 0.01",
        "[[2,4,1,3],[3,1,4,2]]\n(0.02 secs, 1,234,567 bytes)",
        "[1, 3, 0, 2]\n[2, 0, 3, 1]\nSolutions by first column: [0, 1, 1, 0]",
        "Solution 1 2 4 1 3\nSolution 2 3 1 4 2",
        "#1 2 4 1 3\n#2 3 1 4 2",
        "1) 2 4 1 3\n2) 3 1 4 2",
        "Solution 1: 2413\nSolution 2: 3142",
        "2\n4\n1\n3\n\n3\n1\n4\n2",
        "(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0) (2,3) (3,1)",
        "0 1\n1 3\n2 0\n3 2\n0 2\n1 0\n2 3\n3 1",
        "[[\"a2\",\"b4\",\"c1\",\"d3\"],[\"a3\",\"b1\",\"c4\",\"d2\"]]",
        "a2\nb4\nc1\nd3\n\na3\nb1\nc4\nd2",
        ". Q . .    . . Q .\n. . . Q    Q . . .\nQ . . .    . . . Q\n. . Q .    . Q . .",
        "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----",
        "1\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n2\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
        "[\n  [\n    \".Q..\",\n    \"...Q\",\n    \"Q...\",\n    \"..Q.\"\n  ],\n  [\n    \"..Q.\",\n    \"Q...\",\n    \"...Q\",\n    \".Q..\"\n  ]\n]",
        // The vectors are by column.
        "[2, 0, 3, 1]\n.Q..\n...Q\nQ...\n..Q.\n\n[1, 3, 0, 2]\n..Q.\nQ...\n...Q\n.Q..",
    ];
    assert_all(&texts, Verdict::Complete, &[(4, 2)], Some(FOUR));
}

#[test]
fn a_board_that_the_program_calls_wrong_is_judged_too() {
    let text = "Board with conflicts: [0, 1, 2, 3]\nBoard: [1, 3, 0, 2]\nBoard: [2, 0, 3, 1]";
    assert_all(&[text], Verdict::Faulty, &[(4, 3)], None);
}

#[test]
fn the_number_of_a_board_is_no_board_however_large_it_grows() {
    for board in [".Q..\n...Q\nQ...\n..Q.", "2 4 1 3", "[1, 3, 0, 2]", "2413"] {
        let text: Vec<_> =
            (1..=3_200).map(|number| format!("Solution {number}:\n{board}")).collect();
        assert_eq!(
            summary(&judge(&text.join("\n\n"))),
            (Verdict::Faulty, vec![(4, 3_200)]),
            "{board}"
        );
    }
}

#[test]
fn our_own_exports_are_complete() {
    for n in [1, 4, 5, 8, 10] {
        let catalogue = catalogue(size(n));
        let [csv, json] = [Listing::Csv, Listing::Json]
            .map(|listing| listing.parts(&catalogue).collect::<String>());
        let value: Value = serde_json::from_str(&json).unwrap();
        let minified = if n == 1 { json.replace('\n', "") } else { value.to_string() };
        let texts = [csv.replace(',', ";"), csv, json, minified, format!("{value:#}")];
        assert_all(
            &texts.each_ref().map(String::as_str),
            Verdict::Complete,
            &[(n, catalogue.solution_count())],
            None,
        );
        assert!(texts.iter().all(|text| judge(text).wrong_totals().is_empty()));
    }
}

#[test]
fn each_size_has_its_own_figures() {
    let texts = [
        "N = 1\nQ\nN = 4\n[1, 3, 0, 2]\n[2, 0, 3, 1]\nN = 5\n[0, 2, 4, 1, 3]",
        "n=1\n[0]\nn=4\n.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\nn=5\nQ....\n..Q..\n....Q\n.Q...\n...Q.",
    ];
    assert_all(&texts, Verdict::Valid, &[(1, 1), (4, 2), (5, 1)], Some("A1"));
    let verdicts: Vec<_> = judge(texts[0]).figures().iter().map(|size| size.verdict).collect();
    assert_eq!(verdicts, [Verdict::Complete, Verdict::Complete, Verdict::Valid]);
    assert_all(&["[[\"Q\"]]"], Verdict::Complete, &[(1, 1)], Some("A1"));
}

#[test]
fn what_is_no_board_or_only_part_of_one_gets_no_verdict() {
    let texts = [
        "",
        "92",
        "14200",
        "Solving 8x8 board\n[0, 2, 4, 1, 3]",
        "[\n  [1, 3, 0, 2],\n  ... 1 more item\n]",
        "Trying (0, 0)\nTrying (1, 0)\nTrying (1, 1)\nTrying (1, 2)",
        "0,1,0,\n0,0,0,\n1,0,0,\n0,0,1,",
        "Q1",
        "[0]",
        "b4 d5",
        "Best: 3211",
        "0 0 0\n0 0 0\n0 0 0",
        "4 ----\n3 ----\n2 ----\n1 ----",
        "No solution exists for n = 3",
        "Step 1: h = 3\nStep 2: h = 2\nStep 3: h = 1\nStep 4: h = 0",
        "Run 1: 3\nRun 2: 1\nRun 3: 4\nRun 4: 2",
        "conflicts: [3, 2, 1, 0]",
        "1 1\n2 0\n3 0\n4 2",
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
fn totals_are_compared_with_the_truth() {
    for (text, wrong) in [
        ("[1,3,0,2]\n[2,0,3,1]\nTotal solutions: 3", &[3][..]),
        ("Found 3 solutions\n[1,3,0,2]\nTotal time: 7\nTotal nodes = 17", &[1]),
        ("count = 1\n[1,3,0,2]\ncount = 2\n[2,0,3,1]", &[]),
        ("The 8x8 board has 91 solutions.", &[1]),
        ("Number of solutions for 12 queens: 14,200", &[]),
        ("Number of solutions for 12 queens: 14,201", &[1]),
        ("n = 8\n92 solutions, 12 unique solutions", &[]),
        ("n = 8\n92 solutions\n13 unique solutions", &[3]),
        (
            "n = 8\nFound 92 solutions out of 40320 possible arrangements\nChecked 40320 arrangements",
            &[],
        ),
        ("n = 8\n92 solutions (12 solutions up to symmetry)", &[]),
        ("N = 3\nNo solution exists\nN = 6\nSolution does not exist", &[4]),
        ("n = 4\nNo solution found\n[1, 3, 0, 2]", &[]),
        ("Enter n: 8\n91", &[2]),
        ("4 2\n5 10\n6 5\n7 40\n8 96", &[3, 5]),
        ("4 7\n5 23\n6 83", &[1, 2, 3]),
        ("N  Unique  Total  Time\n6  1  4  0.01\n7  6  40  0.02\n8  12  90  0.05", &[4]),
        ("N=4: 2\nN=5: 10\nN=6: 3", &[3]),
        ("| N | solutions |\n|---|---|\n| 11 | 2,680 |\n| 12 | 14,200 |\n| 13 | 73,713 |", &[5]),
    ] {
        assert_eq!(judge(text).wrong_totals(), wrong, "{text}");
    }
}

#[test]
fn a_vector_or_pairs_may_have_a_million_queens_and_no_more() {
    // For an even N that leaves 0 or 4 over 6, the odd columns and then the even ones are a solution.
    let columns = |n: usize| (1..n).step_by(2).chain((0..n).step_by(2));
    let vector = |n| format!("{:?}", columns(n).collect::<Vec<_>>());
    let pairs = format!("{:?}", columns(1_000_000).enumerate().collect::<Vec<_>>());
    let column: String = columns(1_000_000).map(|column| (column + 1).to_string() + "\n").collect();
    for text in [vector(1_000_000), pairs, column] {
        let figures = judge(&text).figures()[0];
        assert_eq!(
            (figures.n, figures.verdict, figures.missing),
            (1_000_000, Verdict::Valid, None)
        );
    }
    assert_eq!(judge(&vector(999_998)).verdict(), Verdict::Faulty);
    assert_eq!(judge(&vector(1_000_002)).error().unwrap().kind(), ErrorKind::BadSize);
}

#[test]
fn a_text_may_have_a_million_boards_and_32_megabytes() {
    assert_eq!(judge(&"2 4 1 3\n".repeat(1_000_000)).figures()[0].repeats, 999_999);
    for text in [
        "2 4 1 3\n".repeat(1_000_001),
        "place 0 0\nundo 0 0\n".repeat(500_001),
        "place 0 0\n".repeat(1_000_001),
        "Q\n".repeat(8_000_001),
        "[[1,2]]".repeat(2_000_001),
        " ".repeat(MAX_BYTES + 1),
    ] {
        assert_eq!(judge(&text).error().unwrap().kind(), ErrorKind::TooLong);
    }
    assert!(check::decode(&vec![b' '; MAX_BYTES + 1]).is_err());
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
fn a_board_that_may_be_only_for_show_is_asked_about() {
    for (text, readings) in [
        (
            "Step 1: [1, 1, 3, 2]\nStep 2: [2, 4, 1, 3]\nBest: [2, 4, 1, 3]",
            "faulty and as ends-solved",
        ),
        ("[[1, 3, 0, 2], [2, 0, 3, 1]]\nFirst:\n.Q..\n...Q\nQ...\n..Q.", "faulty and as complete"),
        (
            "Start:\n....\n....\n....\n....\nSolution:\n.Q..\n...Q\nQ...\n..Q.",
            "ends-solved and as valid",
        ),
    ] {
        let error = judge(text).error().expect(text).to_string();
        assert!(error.ends_with(readings), "{text}: {error}");
    }
    assert_all(&["[1, 3, 0, 2]\n[2, 0, 3, 1]\n[2, 0, 3, 1]"], Verdict::Faulty, &[(4, 3)], None);
}

#[test]
fn grids_of_another_size_than_the_stated_one_get_no_verdict() {
    let error = judge("Enter N: 5\n.Q..\n...Q\nQ...\n..Q.").error().unwrap();
    assert_eq!(error.to_string(), "the text says that N is 5, but this board is 4×4");
}

#[test]
fn lists_of_other_things_are_no_boards() {
    let texts = [
        "Solution: [1, 3, 0, 2]\nCost history: [3, 2, 1, 0]",
        "Variables: [0, 1, 2, 3]\nDomain: [0, 1, 2, 3]\nSolution: {0: 1, 1: 3, 2: 0, 3: 2}",
    ];
    assert_all(&texts, Verdict::Valid, &[(4, 1)], Some(FOUR));
}

#[test]
fn a_rule_between_two_unfinished_grids_costs_neither_a_row() {
    let text = ".Q..\n...Q\nQ...\n....\n----\n..Q.\nQ...\n...Q\n....";
    assert_all(&[text], Verdict::Faulty, &[(4, 2)], None);
}

#[test]
fn a_file_in_an_old_encoding_is_read_or_told_so() {
    let judged = |bytes: &[u8]| judge(&check::decode(bytes).unwrap());
    let dotted = b"\xb7 Q \xb7 \xb7\n\xb7 \xb7 \xb7 Q\nQ \xb7 \xb7 \xb7\n\xb7 \xb7 Q \xb7";
    assert_eq!(judged(dotted).verdict(), Verdict::Valid);
    assert!(judged(b"\xda\xc4\xc4\xbf").error().unwrap().to_string().contains("UTF-8"));
}

#[test]
fn a_total_may_have_spaces_in_it_or_another_figure_after_it() {
    for (right, wrong) in [
        ("N = 12: 14 200 solutions", "N = 12: 14 201 solutions"),
        ("N=8 solutions=92 time=3ms", "N=8 solutions=96 time=3ms"),
    ] {
        assert_eq!((judge(right).wrong_totals(), judge(wrong).wrong_totals()), (vec![], vec![1]));
        assert_eq!(judge(right).error().unwrap().kind(), ErrorKind::NoBoard, "{right}");
    }
}

#[test]
fn headings_and_ordinals_are_no_part_of_a_faulty_set() {
    let texts = [
        "0,1,2,3\n1,3,0,2\n2,0,3,1\n3,1,0,2",
        "   0  1  2  3\n0  1  3  2  0\n1  2  0  1  3\n2  3  1  0  2",
        "1 2 4 3 1\n2 3 1 2 4\n3 4 2 1 3",
    ];
    assert_all(&texts, Verdict::Faulty, &[(4, 3)], None);
    let permutations = "0,1,2,3\n0,1,3,2\n0,2,1,3\n0,2,3,1";
    assert_all(&[permutations], Verdict::Faulty, &[(4, 4)], None);
}
