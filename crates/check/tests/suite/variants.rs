//! Boards with obstacles or regions: reading them, and judging the answers for them.

use check::notation::{Cause, read_problem, write_problem};
use check::{
    AnswerKey, Corrections, Goal, Grade, Judge, Outcome, Reason, Report, Status, Task, Verdict,
    judge,
};
use engine::problem::{Flaw, Problem, ProblemError, Tile};
use engine::{Board, BoardIndex, SizeIndex, Square};
use proptest::prelude::*;
use test_support::{board, seeded};

const REGIONS: &str = "AAABCCC/AAABDCC/AAAADDC/EFAADDD/FFAAGGG/FFAAGAG/FFAAAAA";
const BLOCKED: &str = ".x..../....../..x.../....../....../...x..";
const WALLED: &str = "......../......../......../....w.../......../......../......../........";

fn regions() -> Problem {
    Problem::with_regions(REGIONS).unwrap()
}

fn blocked() -> Problem {
    Problem::with_obstacles(BLOCKED).unwrap()
}

fn walled() -> Problem {
    Problem::with_obstacles(WALLED).unwrap().with_count(9).unwrap()
}

fn marked(goal: Goal, problem: &Problem, text: &str) -> Report {
    let task = Task::on_board(goal, problem, Board::empty(problem.size())).unwrap();
    Judge::new(text.into(), Corrections::default(), AnswerKey::of(Some(task))).finish()
}

fn grade(goal: Goal, problem: &Problem, text: &str) -> Grade {
    marked(goal, problem, text).mark.unwrap().grade()
}

/// `marks` are those of a queen, a free square and an obstacle. A region has its letter if the
/// second is empty.
fn grid(problem: &Problem, queens: &Board, marks: [&str; 3], gap: &str) -> Vec<String> {
    let mark = |square| match problem.terrain().tile(square) {
        _ if queens.has_queen(square) => marks[0].into(),
        Tile::Region(letter) if marks[1].is_empty() => char::from(letter).to_string(),
        Tile::Free if marks[1].is_empty() => ".".into(),
        Tile::Free | Tile::Region(_) => marks[1].into(),
        Tile::Blocked | Tile::Wall => marks[2].into(),
    };
    let cells: Vec<String> = problem.size().squares().map(mark).collect();
    cells.chunks(problem.size().get()).map(|row| row.join(gap)).collect()
}

const FORMS: usize = 13;

fn written(form: usize, problem: &Problem, queens: &Board) -> String {
    let rows = |marks, gap| grid(problem, queens, marks, gap);
    let pairs = |base: usize, write: fn(usize, usize) -> String| {
        let pair =
            |queen: Square| write(problem.size().row_index(queen) + base, queen.column() + base);
        queens.queens_from_top().into_iter().map(pair).collect::<Vec<_>>()
    };
    let numbered = |rows: Vec<String>| {
        (1..).zip(rows).map(|(at, row)| format!("{at} {row}")).collect::<Vec<_>>()
    };
    match form {
        0 => format!("OK\n{}", rows(["1", "0", "2"], "").join("\n")),
        1 => rows(["#", "", "x"], "").join("\r\n"),
        2 => format!("Solution\n{}", rows(["Q", "", "X"], " ").join("\n")),
        3 => format!("[[{}]]", rows(["1", "0", "2"], ", ").join("], [")),
        4 => format!("['{}']", rows(["Q", "", "#"], "").join("', '")),
        5 => numbered(rows(["Q", ".", "w"], " ")).join("\n"),
        6 => format!("| {} |", rows(["♛", " ", "T"], " | ").join(" |\n+---+---+\n| ")),
        7 => rows(["Q", ".", "."], " ").join("\n\n"),
        8 => format!("[{}]", pairs(0, |row, column| format!("({row}, {column})")).join(", ")),
        9 => pairs(1, |row, column| format!("{row} {column}")).join("\n"),
        10 => pairs(0, |row, column| format!("Queen at row {row}, column {column}")).join("\n"),
        11 => format!("Queens: {}", pairs(1, |row, column| format!("({row},{column})")).join(" ")),
        _ => format!("[[{}]]", rows(["1.", "0.", "2."], " ").join("]\n [")),
    }
}

#[test]
fn every_form_of_a_right_answer_passes_each_task() {
    for (problem, form) in [regions(), blocked(), walled()]
        .iter()
        .flat_map(|it| (0..FORMS).map(move |form| (it, form)))
    {
        let boards: Vec<_> = problem.solutions().map(|it| written(form, problem, &it)).collect();
        let input = write_problem(problem.terrain(), &Board::empty(problem.size()));
        let one = format!("Board:\n{input}\n\n{}\nTime: 12 ms", boards[0]);
        let all = format!("{}\n\nTotal solutions: {}", boards.join("\n\n"), boards.len());
        for (goal, text) in
            [(Goal::One, &boards[0]), (Goal::One, &one), (Goal::All, &all), (Goal::Count, &all)]
        {
            let report = marked(goal, problem, text);
            assert_eq!(report.mark.unwrap().grade(), Grade::Pass, "{text}\n{:?}", report.error());
        }
        if boards.len() > 2 {
            let report = marked(Goal::All, problem, &boards[1..].join("\n\n"));
            assert_eq!(report.mark.unwrap().reason, Reason::TooFew { found: 9, total: 10 });
            assert_eq!(report.figures()[0].missing, Some(1));
        }
    }
}

#[test]
fn a_wrong_answer_has_its_reason() {
    let status = |problem: &Problem, text: &str| {
        let report = marked(Goal::One, problem, text);
        assert_eq!(report.mark.unwrap().grade(), Grade::Fail, "{text}");
        report.sets()[0].boards.get(0).unwrap().status
    };
    let square = |name: &str| name.parse().unwrap();
    let first = written(0, &walled(), &walled().solutions().next().unwrap());
    assert_eq!(status(&walled(), &first.replace('2', "0")), Status::Changes(square("e5")));
    assert!(matches!(status(&walled(), &first.replacen('0', "2", 1)), Status::Changes(_)));
    assert_eq!(status(&walled(), &first.replacen('1', "0", 1)), Status::Unfinished);
    assert_eq!(status(&walled(), &first.replace('1', "0")), Status::Unfinished);
    let usual = board(6, "b6 d5 f4 a3 c2 e1");
    assert_eq!(
        status(&blocked(), &written(2, &blocked(), &usual)),
        Status::Breaks(Flaw::OnObstacle(square("b6")))
    );
    let answer = written(1, &regions(), &regions().solutions().next().unwrap());
    assert_eq!(status(&regions(), &answer.replacen('A', "B", 1)), Status::Changes(square("a7")));
    assert!(matches!(
        status(&regions(), "[0, 2, 4, 6, 1, 3, 5]"),
        Status::Breaks(Flaw::Conflict(..))
    ));
}

#[test]
fn a_vector_is_read_by_row_and_one_by_column_goes_to_a_person() {
    for text in ["[6, 3, 5, 0, 2, 4, 1]", "7 4 6 1 3 5 2"] {
        assert_eq!(grade(Goal::One, &regions(), text), Grade::Pass, "{text}");
    }
    let report = marked(Goal::One, &regions(), "[3, 6, 4, 1, 5, 2, 0]");
    assert!(matches!(report.outcome, Outcome::Ambiguous(_)));
    assert_eq!(
        marked(Goal::One, &regions(), "[1, 3, 0, 2]").mark.unwrap().reason,
        Reason::OtherSize { n: 4 }
    );
}

#[test]
fn saying_that_there_is_none_passes_only_if_there_is_none() {
    let impossible = walled().with_count(10).unwrap();
    for text in ["FAIL", "FAIL\n", "No solution", "No solution exists.", "Tidak ada solusi."] {
        assert_eq!(grade(Goal::One, &impossible, text), Grade::Pass, "{text}");
        assert_eq!(grade(Goal::One, &walled(), text), Grade::Fail, "{text}");
    }
    assert_eq!(grade(Goal::One, &walled(), "OK"), Grade::Review);
    assert_eq!(
        ["10", "92"].map(|text| grade(Goal::Count, &walled(), text)),
        [Grade::Pass, Grade::Fail]
    );
}

#[test]
fn a_total_that_is_too_hard_to_count_goes_to_a_person() {
    let large = Problem::plain(engine::Size::of::<16>()).unwrap().with_count(15).unwrap();
    assert_eq!(marked(Goal::Count, &large, "Total: 5").mark.unwrap().reason, Reason::UnknownTotal);
}

#[test]
fn with_no_task_a_board_that_shows_its_obstacles_is_not_called_wrong() {
    for (problem, forms) in
        [(walled(), &[0, 1, 2, 5, 6, 12][..]), (blocked(), &[0, 2, 5]), (regions(), &[1, 2])]
    {
        for &form in forms {
            let boards: Vec<_> =
                problem.solutions().map(|it| written(form, &problem, &it)).collect();
            for text in
                [boards[0].clone(), format!("{}\nTotal: {}", boards.join("\n\n"), boards.len())]
            {
                assert!(
                    matches!(judge(&text).verdict(), Verdict::Unreadable | Verdict::Valid),
                    "{text}"
                );
            }
        }
    }
    let text = written(0, &walled(), &walled().solutions().next().unwrap());
    assert_eq!(judge(&text).error().unwrap().cause(), &Cause::OwnBoard);
    let attacks = judge("Q x x x\nx x Q x\nx x x x\nx . x x");
    assert!(attacks.error().is_none_or(|it| it.cause() != &Cause::OwnBoard));
    for wrong in ["Q # . #\n# Q # .\n. # . Q\n# . Q .", "[[1, 3, 0, 2], [0, 1, 2, 3]]"] {
        assert_eq!(judge(wrong).verdict(), Verdict::Faulty, "{wrong}");
    }
}

#[test]
fn a_board_with_several_queens_in_a_row_is_read_in_the_forms_that_suit_it() {
    let board = Problem::with_obstacles("..w.../....../.w..w./....../...w../......").unwrap();
    let board = board.with_count(7).unwrap();
    let rows = [".QwQ..", ".....Q", "QwQ.w.", "......", ".Q.w..", "....Q."];
    let spaced = rows.map(|row| row.split("").collect::<Vec<_>>().join(" "));
    let digits = |row: &str| row.replace('.', "0").replace('Q', "1").replace('w', "2");
    let lists = spaced.each_ref().map(|row| digits(row.trim()).replace(' ', ", "));
    let labelled = (0..).zip(&spaced).map(|(label, row)| format!("{label}{row}\n"));
    for text in [
        format!("[[{}]]", lists.join("], [")),
        format!("['{}']", rows.join("', '")),
        format!("  0 1 2 3 4 5\n{}", labelled.collect::<Vec<_>>().concat().replace('w', "#")),
        spaced.join("\n").replace('Q', "L").replace('w', "T"),
    ] {
        assert!(judge(&text).error().is_some_and(|it| it.cause() == &Cause::OwnBoard), "{text}");
        assert_eq!(grade(Goal::One, &board, &text), Grade::Pass, "{text}");
    }
    let cut_short = format!("OK\n{}", digits(&rows[..5].join("\n")));
    for (text, expected) in [
        ("[[1, 3], [5], [0, 2], [], [1], [4]]", Grade::Pass),
        ("[[2, 4], [6], [1, 3], [], [2], [5]]", Grade::Pass),
        ("[[1, 3], [5], [0, 2], [], [1], [5]]", Grade::Fail),
        ("x=0, y=1\nx=0, y=3\nx=1, y=5\nx=2, y=0\nx=2, y=2\nx=4, y=1\nx=5, y=4", Grade::Pass),
        (&cut_short, Grade::Review),
    ] {
        assert_eq!(grade(Goal::One, &board, text), expected, "{text}");
    }
}

#[test]
fn a_board_is_read_as_assignments_give_it() {
    let empty = Board::empty(walled().size());
    let digits = |gap| grid(&walled(), &empty, ["1", "0", "2"], gap).join("\r\n");
    for text in [
        format!("DFS\n8\n9\n{}\n", digits("")),
        format!("\u{feff}8 9\n\n{}", digits(" ")),
        format!("n = 8\ncount = 9\n{}", digits(",")),
        format!("8 8 9\n{WALLED}"),
    ] {
        assert_eq!(read_problem(&text), Ok((walled(), empty)), "{text}");
    }
    let rows = |marks, gap| grid(&regions(), &Board::empty(regions().size()), marks, gap);
    let numbered: String = rows([""; 3], ", ")
        .join("],\n [")
        .chars()
        .map(|c| if c.is_alphabetic() { char::from(c as u8 - 17) } else { c })
        .collect();
    for text in [
        REGIONS.to_lowercase(),
        format!("7\n{}", rows([""; 3], " ").join("\n")),
        format!("[[{numbered}]]"),
    ] {
        assert_eq!(read_problem(&text).map(|it| it.0), Ok(regions()), "{text}");
    }
    assert_eq!(read_problem("BFS\n3\n2\n100\n020\n000").unwrap().1, board(3, "a3"));

    let cause = |text| read_problem(text).unwrap_err().cause().clone();
    assert_eq!(
        cause("4\n0000\n000\n0020\n0000"),
        Cause::BadProblem(ProblemError::Ragged { row: 2, width: 3, usual: 4 })
    );
    assert_eq!(
        cause("..#/.../..."),
        Cause::BadProblem(ProblemError::BadSymbol { row: 1, column: 3, found: '#' })
    );
    assert_eq!(cause("5\n2\n000\n020\n000"), Cause::OtherSizeStated { stated: 5, n: 3, line: 1 });
    assert_eq!(cause(" \n"), Cause::BadProblem(ProblemError::Empty));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_spoiled_answer_never_passes(which in 0..3_usize, form in 0..FORMS, picks: [usize; 3]) {
        let problem = [regions(), blocked(), walled()][which];
        let solutions: Vec<_> = problem.solutions().collect();
        let right = solutions[picks[0] % solutions.len()];
        let from = right.queens().nth(picks[1] % problem.count()).unwrap();
        let to = problem.size().squares().nth(picks[2] % problem.size().get().pow(2)).unwrap();
        let moved = right.without(from).with(to);
        let text = written(form, &problem, &moved);
        prop_assert_eq!(grade(Goal::One, &problem, &text) == Grade::Pass, solutions.contains(&moved), "{}", text);
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "([012QAB#w.x♛ ,()|/\\[\\]]{0,9}\n){0,9}", n in 1..5_usize) {
        _ = read_problem(&text);
        let rows = vec!["w...."[..n].to_owned(); n].join("/");
        let report = marked(Goal::All, &Problem::with_obstacles(&rows).unwrap(), &text);
        prop_assert!(report.mark.is_some());
    }
}

#[test]
fn a_grid_whose_queens_have_a_regions_letter_goes_to_review_for_that_reason() {
    let board = Problem::with_regions("RRGGG/RQQGG/WQQGB/WWWBB/WWBBB").unwrap();
    let solution = board.solutions().next().unwrap();
    for (letter, gap, before) in [('Q', "", ""), ('Q', " ", "Solution:\n"), ('W', "", "OK\n")] {
        let rows = grid(&board, &solution, [&letter.to_string(), "", ""], gap).join("\n");
        for text in [format!("{before}{rows}"), format!("{before}{rows}\nTotal solutions: 1")] {
            let report = marked(Goal::One, &board, &text);
            assert_eq!(report.mark.unwrap().grade(), Grade::Review, "{text}");
            assert_eq!(report.error().unwrap().cause(), &Cause::QueenMarkIsARegion { letter });
        }
    }
}
