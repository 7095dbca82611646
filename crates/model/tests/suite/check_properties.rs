//! Random boards in random forms are read back, and no text makes the judge panic or hang.

use std::collections::HashSet;

use check::{Answers, Corrections, Verdict, judge, notation};
use engine::{Algorithm, Board, Run, SizeIndex};
use model::pages::check::{BoardList, Selection, words};
use model::text::Labels;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;
use test_support::{seeded, size, solutions};

use crate::support::{checked, checked_with};

/// The column of each row's queen.
type Columns = Vec<usize>;

#[derive(Clone, Debug)]
enum Form {
    Vector {
        base: usize,
        around: (&'static str, &'static str),
        gap: &'static str,
    },
    /// `R` and `C` stand for the row and the column.
    Entries {
        bases: (usize, usize),
        entry: &'static str,
        gap: &'static str,
        around: (&'static str, &'static str),
        turn: usize,
    },
    Grid {
        marks: [&'static str; 3],
        gap: &'static str,
        around: (&'static str, &'static str),
        has_labels: bool,
    },
    Literals,
    Own(notation::Form),
}

fn any_form() -> impl Strategy<Value = Form> {
    let brackets =
        || select(&[("", ""), ("[", "]"), ("(", ")"), ("{", "};"), ("Qs = [", "] ;")][..]);
    let entries = [
        "(R, C)",
        "R: C",
        "queen(R,C)",
        "Q_R = C",
        "R/C",
        "[R,C]",
        "row R -> column C",
        "(R . C)",
        "{\"row\": R, \"col\": C}",
    ];
    let marks = [
        ["Q", ".", "."],
        ["1", "0", "0"],
        ["X", "-", "-"],
        ["♛", "□", "■"],
        ["*", "o", "o"],
        ["True", "False", "False"],
        ["q", "_", "#"],
    ];
    let rows = select(&[("", ""), ("[", "]"), ("| ", " |"), ("  ", " ")][..]);
    let own = [
        notation::Form::Squares,
        notation::Form::Fen,
        notation::Form::Latex,
        notation::Form::CspLib,
    ];
    prop_oneof![
        3 => (0..2_usize, brackets(), select(&[" ", ", ", ",", "\t", "; "][..])).prop_map(|(base, around, gap)| Form::Vector { base, around, gap }),
        3 => ((0..2_usize, 0..2_usize), select(entries.to_vec()), select(&[", ", "\n", ",\n "][..]), brackets(), 0..9_usize)
            .prop_map(|(bases, entry, gap, around, turn)| Form::Entries { bases, entry, gap, around, turn }),
        4 => (select(marks.to_vec()), select(&["", " ", ", ", ";", "\t", " | "][..]), rows, any::<bool>())
            .prop_map(|(marks, gap, around, has_labels)| Form::Grid { marks, gap: if marks[0].len() > 3 && gap.is_empty() { " " } else { gap }, around, has_labels }),
        1 => Just(Form::Literals),
        1 => select(own.to_vec()).prop_map(Form::Own),
    ]
}

fn board_of(columns: &[usize]) -> Board {
    let size = size(columns.len());
    Board::with_queens(
        size,
        columns.iter().enumerate().map(|(row, &column)| size.square_at(row, column)),
    )
    .unwrap()
}

fn write(columns: &[usize], form: &Form) -> String {
    let n = columns.len();
    let list = |items: Vec<String>, gap: &str, (open, close): (&str, &str)| {
        format!("{open}{}{close}", items.join(gap))
    };
    match *form {
        Form::Vector { base, around, gap } => {
            list(columns.iter().map(|column| (column + base).to_string()).collect(), gap, around)
        }
        Form::Entries { bases, entry, gap, around, turn } => {
            let filled = |row: usize| {
                entry
                    .replace('R', &(row + bases.0).to_string())
                    .replace('C', &(columns[row] + bases.1).to_string())
            };
            list((0..n).map(|index| filled((index + turn) % n)).collect(), gap, around)
        }
        Form::Grid { marks, gap, around, has_labels } => {
            let cell = |row: usize, column: usize| {
                marks[if columns[row] == column { 0 } else { 1 + (row + column) % 2 }].to_owned()
            };
            let label = |row: usize| {
                if has_labels {
                    format!(
                        "{}{}",
                        n - row,
                        if gap.is_empty() || around.0 == "| " { " " } else { gap }
                    )
                } else {
                    String::new()
                }
            };
            (0..n)
                .map(|row| {
                    label(row)
                        + &list((0..n).map(|column| cell(row, column)).collect(), gap, around)
                })
                .collect::<Vec<_>>()
                .join("\n")
        }
        Form::Literals => {
            let literal = |square: usize| {
                format!(
                    "{}{}",
                    if columns[square / n] == square % n { "" } else { "-" },
                    square + 1
                )
            };
            list((0..n * n).map(literal).collect(), " ", ("v ", " 0"))
        }
        Form::Own(form) => notation::write(&board_of(columns), form).unwrap(),
    }
}

/// Some boards of one size. Each has its first and its last column, which shows what it counts
/// from.
fn any_boards() -> impl Strategy<Value = Vec<Columns>> {
    (4..=12_usize).prop_flat_map(|n| {
        let columns = |board: &Board| {
            (0..n)
                .map(|row| {
                    board.queens().find(|&queen| size(n).row_index(queen) == row).unwrap().column()
                })
                .collect()
        };
        let right: Vec<Columns> = engine::completion::solutions(&Board::empty(size(n)))
            .take(6)
            .map(|board| columns(&board))
            .collect();
        let wrong = prop::collection::vec(0..n, n - 2)
            .prop_flat_map(move |some| Just([some, vec![0, n - 1]].concat()).prop_shuffle());
        prop::collection::vec(prop_oneof![select(right), wrong], 1..6)
    })
}

fn samples() -> Vec<String> {
    let all = [
        include_str!("../../../../tests/fixtures/outputs.json"),
        include_str!("../../../../tests/fixtures/boards.json"),
    ]
    .map(|json| serde_json::from_str::<Vec<Value>>(json).unwrap());
    all.concat().iter().map(|sample| sample["text"].as_str().unwrap().into()).collect()
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn random_boards_in_a_random_form_are_read_back(
        boards in any_boards(),
        form in any_form(),
        title in select(&["\n", "Solution #:\n", "\n--- Board # ---\n", "\nAnswer: #\n"][..]),
        (header, footer) in select(&[("", ""), ("$ python3 q8.py\n", "Time: 0.25 s\n"), ("```\n", "Nodes: 2057\n```")][..]),
        line_end in select(&["\n", "\r\n"][..]),
    ) {
        let each = boards.iter().zip(1..).map(|(board, number)| title.replace('#', &format!("{number}")) + &write(board, &form) + "\n");
        let text = format!("{header}{}{footer}", each.collect::<String>()).replace('\n', line_end);
        let checked = checked_with(&text, Corrections { answers: Answers::Every, ..Corrections::default() });
        let entry = |position| checked.entry(Selection { size: None, list: BoardList::InOrder, position });
        let read: Vec<_> = (0..).map_while(entry).map(|entry| entry.label(Labels::Chess)).collect();
        let boards: Vec<_> = boards.iter().map(|columns| board_of(columns)).collect();
        let has_two_readings = matches!(checked.report.outcome, check::Outcome::Ambiguous(_));
        prop_assume!(!has_two_readings);
        prop_assert_eq!(read, boards.iter().map(Board::to_string).collect::<Vec<_>>(), "{}\n{:?}", text, checked.report.error());

        let valid: Vec<_> = boards.iter().filter(|board| board.is_solution()).collect();
        let (figures, distinct) = (checked.figures(None).unwrap(), valid.iter().collect::<HashSet<_>>().len());
        prop_assert_eq!((checked.sets().len(), figures.valid, figures.repeats), (1, valid.len(), valid.len() - distinct));
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    /// Mangled samples get much further into the reader than noise does.
    #[test]
    fn no_text_makes_the_judge_or_its_report_panic(
        parts in prop::collection::vec(select(samples()), 1..3),
        edits in prop::collection::vec(
            (any::<usize>(), 0..12_usize, "([-.,;:|/=#\"\\[\\](){}Qqn♛é0-9 \t\r\n]|[0-9]{9,21}|init|n=|place |undo |Total |true|np.int|\u{1b}|\\\\chessboard\\[setwhite=\\{|maxfield=|.){0,6}"),
            0..6,
        ),
    ) {
        let mut text: Vec<char> = parts.join("\n").chars().collect();
        for (position, cut, insert) in edits {
            let start = position % (text.len() + 1);
            text.splice(start..(start + cut).min(text.len()), insert.chars());
        }
        let checked = checked(&String::from_iter(text));
        prop_assert_eq!(checked.report.error().is_some(), checked.report.verdict() == Verdict::Unreadable);
        prop_assert!(checked.markdown().contains(&words::headline(&checked.report).lead));
        prop_assert!(checked.csv().take(50).all(|row| row.lines().count() == 1));
    }
}

/// Work that grew with the square of the length would take hours on these.
#[test]
fn a_megabyte_of_any_one_thing_is_judged() {
    let units = [
        "[",
        "]",
        "[(",
        "[1,",
        "[\n",
        "(0,1) ",
        "[[0,1]]",
        "[1]\n",
        "[1,2,3,9]\n",
        "1 ",
        "1 3 0 2 ",
        "Run 1: [0,0,0,0] h=6\n",
        "Solution 1:\n2413\nTotal: 1\n",
        "n=4 [0,3,1]\n[1,3,0,2]\n[1,3,0,2]\n",
        "  File \"q.py\", line 1\nKeyError\n",
        "1\n",
        "1 2\n",
        "-1 ",
        "Q",
        "Q\n",
        " Q\nQ\n",
        "Q.\n",
        "Q. ",
        ",\n",
        ",Q\n",
        "\"Q.\",",
        "a1 ",
        "a1\n",
        "a1 b2 ",
        "n=1\n",
        "n=9 a1 b3\n",
        "1/",
        "Q/",
        "place 0 0\n",
        "place ",
        "Total 1\n",
        "x1=1 y2=2 ",
        "init [",
        "n=4 init=[[",
        "\\chessboard[",
        "np.int",
        "\u{1b}[",
    ];
    for unit in units {
        let report = judge(&unit.repeat(1_000_000 / unit.len()));
        let wanted: &[_] = if unit.starts_with("Run") {
            &[Verdict::EndsUnsolved]
        } else {
            &[Verdict::Unreadable, Verdict::Faulty]
        };
        assert!(wanted.contains(&report.verdict()), "{unit:?}");
    }
}

#[test]
fn what_is_missing_is_listed() {
    let all = solutions(Run::new(Algorithm::Backtracking, size(8)));
    let labels =
        |start| all.iter().skip(start).step_by(2).map(Board::to_string).collect::<Vec<_>>();
    let checked = checked(&labels(0).join("\n"));
    let entry =
        |position| checked.entry(Selection { size: None, list: BoardList::Missing, position });
    assert_eq!(
        (0..).map_while(entry).map(|entry| entry.label(Labels::Chess)).collect::<Vec<_>>(),
        labels(1)
    );
}
