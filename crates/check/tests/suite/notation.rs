use check::notation::{self, Cause, Form, NotationError, Quote, Reading};
use proptest::prelude::*;
use serde_json::Value;
use test_support::{any_board, board, non_attacking_board, seeded, size};

const FORMS: [Form; 6] =
    [Form::Squares, Form::Vector, Form::Grid, Form::Fen, Form::CspLib, Form::Latex];
const FOUR: &str = "A2 B4 C1 D3";

fn read(text: &str) -> Result<Reading, NotationError> {
    notation::read(text, size(8))
}

fn samples() -> Vec<Value> {
    serde_json::from_str(include_str!("../../../../tests/fixtures/boards.json")).unwrap()
}

fn sample_board(sample: &Value) -> Option<engine::Board> {
    Some(board(usize::try_from(sample["n"].as_u64()?).ok()?, sample["queens"].as_str()?))
}

#[test]
fn every_sample_is_read_or_refused_as_it_says() {
    for sample in samples() {
        let outcome = read(sample["text"].as_str().unwrap());
        if let Some(cause) = sample["refused"].as_str() {
            let message = outcome.unwrap_err().to_string().replace('×', "x");
            assert!(message.contains(cause), "{message}");
        } else {
            let boards = if sample["note"].is_null() { 1 } else { 2 };
            let outcome = outcome.map(|reading| (reading.board, reading.boards));
            assert_eq!(outcome, Ok((sample_board(&sample).unwrap(), boards)), "{}", sample["form"]);
        }
    }
}

#[test]
fn what_surrounds_a_board_makes_no_difference() {
    let dressings: [fn(&str) -> String; 9] = [
        |text| format!("```text\n{text}\n```\n"),
        |text| format!("My answer to question 2 (run v2, 12/25/2026)\n\n{text}"),
        |text| format!("Solution 1:\n{text}\nTime: 0.25 s\n"),
        |text| format!("\u{feff}\n\n{text}\n\n\n"),
        |text| format!("==========\n{text}\n=========="),
        |text| text.replace("\r\n", "\n").replace('\n', "\r"),
        |text| text.replace('\n', "\n\n"),
        |text| text.lines().map(|line| ["    ", line, "  \n"].concat()).collect(),
        str::to_uppercase,
    ];
    let mut wrong = vec![];
    for sample in samples() {
        let Some(expected) = sample_board(&sample) else { continue };
        for text in dressings.map(|dress| dress(sample["text"].as_str().unwrap())) {
            let outcome = read(&text).map(|reading| reading.board);
            wrong.extend((outcome != Ok(expected)).then(|| format!("{text:?}: {outcome:?}")));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn the_ways_that_programs_print_a_board_are_read() {
    let wrong: Vec<_> = [
        "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
        "array([[False,  True, False, False],\n [False, False, False,  True],\n [ True, False, False, False],\n [False, False,  True, False]])",
        "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']",
        "{\"board\": [\".Q..\", \"...Q\", \"Q...\", \"..Q.\"]}",
        "int board[4][4] = {{0,1,0,0},{0,0,0,1},{1,0,0,0},{0,0,1,0}};",
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
        "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q |\n+---+---+---+---+\n| Q |   |   |   |\n+---+---+---+---+\n|   |   | Q |   |\n+---+---+---+---+",
        "| | a | b | c | d |\n|---|---|---|---|---|\n| 4 | | ♕ | | |\n| 3 | | | | ♕ |\n| 2 | ♕ | | | |\n| 1 | | | ♕ | |",
        "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
        "4 .Q.. 4\n3 ...Q 3\n2 Q... 2\n1 ..Q. 1",
        "Row 1: x Q x x\nRow 2: x x x Q\nRow 3: Q x x x\nRow 4: x x Q x",
        "----\n-Q--\n---Q\nQ---\n--Q-\n----",
        "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t",
        ",Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n,,,",
        " Q\n   Q\nQ\n  Q",
        "  Q    \n      Q\nQ      \n    Q  ",
        "0,1,0,0,\n0,0,0,1,\n1,0,0,0,\n0,0,1,0,",
        ";Q;;;\n;;;Q;\nQ;;;;\n;;Q;;",
        "2.000e+00\n4.000e+00\n1.000e+00\n3.000e+00",
        &serde_json::to_string_pretty(&[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]).unwrap(),
        "0100\n0001\n1000\n0010",
        "int queens[4] = {1, 3, 0, 2};",
        "4\n2 4 1 3",
        "{0: 1, 1: 3, 2: 0, 3: 2}",
        "N = 4\n(2, 4, 1, 3)",
        "row,column\n1,2\n2,4\n3,1\n4,3",
        "[(0, 1), (1, 3), (2, 0), (3, 2)]",
        "n = 4\n[[2, 0], [0, 1], [3, 2], [1, 3]]",
        "row 1: 2\nrow 2: 4\nrow 3: 1\nrow 4: 3",
        "2.0\t4.0\t1.0\t3.0",
        "[\n  1,\n  3,\n  0,\n  2\n]",
        "[FEN \"1q2/3q/q3/2q1 b - - 0 1\"]",
        "Queens at ♛a2, ♛b4, ♛c1 and ♛d3",
        "1. a2\n2. b4\n3. c1\n4. d3",
        "[\"a2\", \"b4\", \"c1\", \"d3\"]",
        "a2 b4\nc1 d3 (n = 4)",
    ]
    .into_iter()
    .map(|text| (text.to_owned(), read(text).map(|reading| (reading.board, reading.boards))))
    .filter(|(_, outcome)| *outcome != Ok((board(4, FOUR), 1)))
    .collect();
    assert_eq!(wrong, []);
}

#[test]
fn of_several_boards_the_first_is_read_and_all_are_counted() {
    for text in [
        "A2 B4 C1 D3\nA3 B1 C4 D2",
        "solution,family,queens\n1,1,A2 B4 C1 D3\n2,1,A3 B1 C4 D2\n",
        "n=4 a2 b4\nc1 d3\nn=5 a1",
        "[[1,3,0,2],[2,0,3,1]]",
        "Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\nTotal: 2",
        "2413\n3142",
        "1 2 4 1 3\n2 3 1 4 2",
        ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..",
        "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2",
    ] {
        assert_eq!(
            read(text).map(|reading| (reading.board, reading.boards)),
            Ok((board(4, FOUR), 2)),
            "{text}"
        );
    }
}

#[test]
fn look_alikes_are_told_apart() {
    for (text, n, queens) in [
        ("0 0 0 0", 4, "a1 a2 a3 a4"),
        ("[1, 1, 1]", 3, "a1 a2 a3"),
        ("q1 Qq2 n8", 17, "q1 q2 n8"),
        ("b4 j2", 10, "b4 j2"),
        ("n=5", 5, ""),
        ("1 0 0\n0 0 1\n0 0 0", 3, "a3 c2"),
        ("1\n3\n5\n7\n9\n11\n2\n4\n6\n8\n10", 11, "a11 c10 e9 g8 i7 k6 b5 d4 f3 h2 j1"),
    ] {
        assert_eq!(read(text).map(|reading| reading.board), Ok(board(n, queens)), "{text}");
    }
}

#[track_caller]
fn assert_read_as(form: Form, cases: &[(&str, usize, &str)]) {
    for &(text, n, queens) in cases {
        let outcome = read(text).map(|reading| (reading.board, reading.form));
        assert_eq!(outcome, Ok((board(n, queens), form)), "{text}");
    }
}

#[test]
fn a_small_or_empty_grid_is_not_read_as_vectors() {
    assert_read_as(
        Form::Grid,
        &[
            ("[[1]]", 1, "a1"),
            ("n = 2\n0 0\n1 0", 2, "a1"),
            ("2 Q . 2\n1 . Q 1", 2, "a2 b1"),
            (",0,1\n0,Q,.\n1,.,.", 2, "a2"),
            ("0 0 0\n0 0 0\n0 0 0", 3, ""),
            (",1,2,3\nA,.,.,.\nB,.,.,.\nC,.,.,.", 3, ""),
            ("4 ----\n3 ----\n2 ----\n1 ----", 4, ""),
        ],
    );
}

#[test]
fn a_title_or_a_rule_as_wide_as_a_grid_is_no_row() {
    assert_read_as(
        Form::Grid,
        &[
            ("```text\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n```", 4, ""),
            ("```text\n.Q..\n....\n....\n....\n```", 4, "b4"),
            ("- - - -\n- - - -\n- - - -\n- Q - -\n----\n====", 4, "b1"),
            ("****\n....\n....\n....\n....\n****", 4, ""),
        ],
    );
}

#[test]
fn strings_may_have_spaces_for_empty_squares() {
    assert_read_as(
        Form::Grid,
        &[
            (r#"[" Q  ", "   Q", "Q   ", "  Q "]"#, 4, FOUR),
            ("[\n  ' Q  ',\n  '   Q',\n  'Q   ',\n  '  Q '\n]", 4, FOUR),
            ("[' Q  ', '    ', '    ', '    ']", 4, "b4"),
        ],
    );
}

#[test]
fn rows_are_told_from_their_labels() {
    assert_read_as(
        Form::Grid,
        &[
            (".Q.. A\n...Q B\nQ... C\n..Q. D", 4, FOUR),
            ("0100 4\n0001 3\n1000 2\n0010 1", 4, FOUR),
            ("4 .1..\n3 ...1\n2 1...\n1 ..1.", 4, FOUR),
            ("1: = Q = =\n2: = = = Q\n3: Q = = =\n4: = = Q =", 4, FOUR),
            ("3 | ..Q | 3\n2 | .Q. | 2\n1 | ... | 1", 3, "b2 c3"),
        ],
    );
    let diagonal: Vec<_> =
        ('a'..='r').zip((1..=18).rev()).map(|(file, rank)| format!("{file}{rank}")).collect();
    let rows = ('A'..='R')
        .enumerate()
        .map(|(row, letter)| format!("{letter}: {}1{}", "0,".repeat(row), ",0".repeat(17 - row)));
    assert_read_as(Form::Grid, &[(&rows.collect::<Vec<_>>().join("\n"), 18, &diagonal.join(" "))]);
}

#[test]
fn a_spreadsheet_keeps_its_blank_squares_and_loses_a_last_separator() {
    assert_read_as(
        Form::Grid,
        &[
            (";;Q;;\nQ;;;;\n;;;;\n;;;;", 4, "a3 c4"),
            (",Q,,,,\n,,,Q,,\n,,,,,\n,,Q,,,\n,,,,Q,", 5, "b5 d4 c2 e1"),
            (",a,b,c,d\n4,Q,Q,,\n3,,,,\n2,,,Q,\n1,,,,", 4, "a4 b4 c2"),
            (",,,1\n,,,\n,,,\n,1,1,1", 4, "d4 b1 c1 d1"),
        ],
    );
}

#[test]
fn a_short_vector_is_read_under_any_name() {
    assert_read_as(
        Form::Vector,
        &[
            ("Best: 3211", 4, "c4 b3 a2 a1"),
            ("cols = 201", 3, "c3 a2 b1"),
            ("010", 3, "a3 b2 a1"),
            ("x = [0]", 1, "a1"),
            ("[\n  0\n]", 1, "a1"),
            ("-1. -1. -1.", 3, ""),
            ("  2,4,1,3.  ", 4, FOUR),
        ],
    );
}

#[test]
fn squares_may_be_numbered() {
    assert_read_as(Form::Squares, &[("1. c5\n2. c4\n3. c3\n4. e2\n5. a1", 5, "c5 c4 c3 e2 a1")]);
}

#[test]
fn an_error_has_its_cause_as_data_and_the_place_in_its_message() {
    let error = read("\n[1, 3, x, 2]").unwrap_err();
    assert_eq!(error.cause(), &Cause::EntryNotANumber { word: Quote::of("x"), entry: 3, line: 2 });
    assert_eq!(error.to_string(), "bad number “x” in entry 3 on line 2");
}

#[test]
fn colour_codes_go_and_tabs_and_line_numbers_stay() {
    let text = "\t\x1b[1;31mQ\x1b(B\x1b[m\t\t\r\t\t\t\x1b[38:5:9mQ\x1b[0m\rQ\t\t\t\r\t\tQ\t";
    assert_eq!(read(text).map(|reading| reading.board), Ok(board(4, FOUR)));
    let after_an_unfinished_title = read("\x1b]0;title\n\n[1, 3, x, 2]").unwrap_err();
    assert_eq!(after_an_unfinished_title.line(), Some(3));
}

#[test]
fn the_other_reading_of_a_vector_is_its_transpose() {
    let reading = read("[1, 3, -1, -1]").unwrap();
    assert_eq!((reading.is_one_based, reading.transposed()), (false, Some(board(4, "a3 b1"))));
    assert_eq!(read(FOUR).unwrap().transposed(), None);
}

#[test]
fn a_file_is_utf_8_unless_a_byte_order_mark_says_otherwise() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    let marked = "\u{feff}♛a2";
    for file in [marked.into(), utf16(marked, u16::to_le_bytes), utf16(marked, u16::to_be_bytes)] {
        assert_eq!(check::decode(&file), Ok("♛a2".into()));
    }
    for file in [utf16("a2 b4", u16::to_le_bytes), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into()] {
        assert_eq!(check::decode(&file), Err(Cause::NotText.into()));
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn a_board_written_in_any_form_that_holds_it_reads_back(
        board in prop_oneof![any_board(3, 9), any_board(6, 8), any_board(26, 30), any_board(12, 600), non_attacking_board(26, 200)],
        current in 1..=26_usize,
    ) {
        let ranks: std::collections::HashSet<_> = board.queens().map(engine::Square::rank).collect();
        for form in FORMS {
            let Ok(text) = notation::write(&board, form) else {
                prop_assert!(form == Form::Vector && ranks.len() < board.queen_count());
                continue;
            };
            let outcome = notation::read(&text, size(current)).map(|reading| (reading.board, reading.boards));
            prop_assert_eq!(outcome, Ok((board, 1)), "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(30_000))]

    /// Mangled samples get much further into the readers than noise does.
    #[test]
    fn no_text_makes_the_reader_panic(
        sample in prop::sample::select(samples()),
        edits in prop::collection::vec(
            (any::<usize>(), 0..12_usize, "([-.,;:|/=\"\\[\\](){}Qqn♛é0-9 \t\n]|[0-9]{19,21}|init|n=|\\\\chessboard\\[setwhite=\\{|maxfield=|.){0,6}"),
            0..5,
        ),
    ) {
        let mut text: Vec<char> = sample["text"].as_str().unwrap().chars().collect();
        for (place, cut, insert) in edits {
            let start = place % (text.len() + 1);
            text.splice(start..(start + cut).min(text.len()), insert.chars());
        }
        match read(&String::from_iter(text)) {
            Ok(reading) => prop_assert!(reading.boards > 0),
            Err(error) => prop_assert!((10..250).contains(&error.to_string().chars().count()), "{}", error),
        }
    }
}
