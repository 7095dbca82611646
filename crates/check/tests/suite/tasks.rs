//! Texts marked against tasks.

use check::{AnswerKey, Corrections, Goal, Grade, Judge, Reason, Report, Task, TaskError, Verdict};
use engine::{Algorithm, Board, Run};
use proptest::prelude::*;
use test_support::{board, seeded, size, solutions};

fn task(goal: Goal, n: usize, givens: &str) -> Task {
    Task::with_givens(goal, board(n, givens)).unwrap()
}

#[expect(clippy::large_types_passed_by_value, reason = "it keeps the cases short")]
fn judged(task: Task, text: &str) -> Report {
    Judge::new(text.into(), Corrections::default(), AnswerKey::of(Some(task))).finish()
}

fn grid(board: &Board) -> String {
    let row = |row| {
        let squares =
            (0..board.size().get()).map(|column| board.size().square(row, column).unwrap());
        squares.map(|it| if board.has_queen(it) { "Q " } else { ". " }).collect::<String>() + "\n"
    };
    (0..board.size().get()).map(row).collect::<String>() + "\n"
}

#[expect(clippy::large_types_passed_by_value, reason = "it keeps the cases short")]
fn assert_reasons(task: Task, cases: &[(&str, Reason)]) {
    let reason = |text| judged(task, text).mark.unwrap().reason;
    let wrong = cases
        .iter()
        .map(|&(text, expected)| (text, expected, reason(text)))
        .filter(|it| it.1 != it.2);
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

const BOTH: &str = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";
const SIX: &str = "[1, 3, 5, 0, 2, 4]\n";

#[test]
fn one_solution_is_enough_unless_something_is_wrong() {
    assert_reasons(
        task(Goal::One, 4, ""),
        &[
            ("[1, 3, 0, 2]", Reason::HasASolution),
            (BOTH, Reason::HasASolution),
            (
                "[3, 2, 1, 2] h=4\n[1, 2, 1, 2] h=5\n[1, 3, 1, 2] h=2\n[1, 3, 0, 2] h=0",
                Reason::HasASolution,
            ),
            ("[0, 0, 0, 0] h=6\n[1, 0, 0, 0] h=4\n[1, 3, 0, 0] h=1\nStuck", Reason::Unsolved),
            ("[1, 3, 0, 2]\n[0, 1, 2, 3]\n[2, 0, 3, 1]", Reason::Faulty),
            ("[1, 3, 0, 2]\nSegmentation fault", Reason::Faulty),
            ("No solution exists", Reason::Faulty),
            ("How many queens? 6\n[2, 4, 1, 3]", Reason::Faulty),
            (
                "is_valid([1, 3, 0, 2]) = True\nSolution: [1, 3, 5, 0, 2, 4]",
                Reason::OtherSize { n: 6 },
            ),
            ("Total solutions: 2", Reason::NoBoard),
            ("hello", Reason::Unreadable),
            ("", Reason::Unreadable),
        ],
    );
}

#[test]
fn every_solution_and_the_count_are_different_tasks() {
    assert_reasons(
        task(Goal::All, 4, ""),
        &[
            (BOTH, Reason::HasEverySolution { total: 2 }),
            ("[1, 3, 0, 2]", Reason::TooFew { found: 1, total: 2 }),
            ("[1, 3, 0, 2]\n[2, 0, 3, 1]\nTotal solutions: 3", Reason::Faulty),
            ("Total solutions: 2", Reason::NoBoard),
        ],
    );
    assert_reasons(
        task(Goal::Count, 8, ""),
        &[
            ("92", Reason::HasTheTotal { total: 92 }),
            ("Enter N: Total solutions: 92", Reason::HasTheTotal { total: 92 }),
            ("Found 92 solutions in 0.3 s", Reason::HasTheTotal { total: 92 }),
            ("n = 7: 40 solutions\nn = 8: 92 solutions", Reason::HasTheTotal { total: 92 }),
            ("Enter N: 92", Reason::HasTheTotal { total: 92 }),
            ("Enter N (4-12): 92 solutions", Reason::HasTheTotal { total: 92 }),
            ("CS 201 - Lab 3\nTotal solutions: 92", Reason::HasTheTotal { total: 92 }),
            ("count(8) = 92", Reason::HasTheTotal { total: 92 }),
            ("Result: 92", Reason::HasTheTotal { total: 92 }),
            ("8-queens has 92 solutions.\nMy program found 64", Reason::Unreadable),
            ("Enter N: 8", Reason::Unreadable),
            ("Enter N: 88", Reason::Faulty),
            ("91", Reason::Faulty),
            ("Total: 96", Reason::Faulty),
            ("[0, 4, 7, 5, 2, 6, 1, 3]\nRatkaisuja yhteensä 92", Reason::UnclearTotal),
            ("12 unique solutions", Reason::CountsFamilies),
            ("[0, 4, 7, 5, 2, 6, 1, 3]", Reason::NoTotal),
            ("[0, 4, 7, 5, 2, 6, 1, 3]\nSolutions: 1", Reason::NoTotal),
        ],
    );
    assert_reasons(
        task(Goal::Count, 4, ""),
        &[(BOTH, Reason::BoardsForTotal), ("2", Reason::HasTheTotal { total: 2 })],
    );
}

#[test]
fn a_right_answer_to_another_size_fails() {
    let four = grid(&board(4, "a2 b4 c1 d3"));
    let texts = [
        BOTH,
        &four,
        "n = 4\n[1, 3, 0, 2]",
        "(0, 1) (1, 3) (2, 0) (3, 2)",
        "n = 4: 2 solutions",
        "4-Queens\nTotal solutions: 2",
        "N = 3\nNo solution exists",
    ];
    for goal in [Goal::One, Goal::All, Goal::Count] {
        let grades =
            texts.map(|text| (text, judged(task(goal, 8, ""), text).mark.unwrap().grade()));
        assert_eq!(grades, texts.map(|text| (text, Grade::Fail)));
    }
    assert_reasons(task(Goal::All, 8, ""), &[(BOTH, Reason::OtherSize { n: 4 })]);
    assert_reasons(
        task(Goal::One, 3, ""),
        &[("N = 2\nNo solution exists", Reason::OtherSize { n: 2 })],
    );
    assert_reasons(
        task(Goal::One, 4, ""),
        &[("(0, 1) (1, 3) (2, 5) (3, 0) (4, 2) (5, 4)", Reason::OtherSize { n: 6 })],
    );
    let several = format!("{four}{}", grid(&board(5, "a5 b2 c4 d1 e3")));
    assert_reasons(task(Goal::One, 5, ""), &[(&several, Reason::HasASolution)]);
}

#[test]
fn where_there_is_no_solution_saying_so_passes() {
    for goal in [Goal::One, Goal::All, Goal::Count] {
        let said = ["No solution exists", "No solution", "Total solutions: 0", "0"]
            .map(|it| (it, Reason::SaysThereIsNone));
        for impossible in [task(goal, 3, ""), task(goal, 4, "a4"), task(goal, 8, "a1 b2")] {
            assert_reasons(impossible, &said);
        }
        assert_eq!(
            judged(task(goal, 4, "a4"), &grid(&board(4, "a2 b4 c1 d3"))).mark.unwrap().grade(),
            Grade::Fail
        );
    }
    let echoes = [
        "Enter N: None",
        "Queen fixed at (0, 0)\nNo solution exists",
        "Initial board:\nQ . . .\n. . . .\n. . . .\n. . . .\nNo solution exists",
    ];
    assert_reasons(task(Goal::One, 4, "a4"), &echoes.map(|it| (it, Reason::SaysThereIsNone)));
    assert_reasons(task(Goal::One, 20, "a1"), &[("No solution exists", Reason::Faulty)]);
}

#[test]
fn answers_must_keep_the_given_queens() {
    let (kept, lost) = (grid(&board(6, "b6 d5 f4 a3 c2 e1")), grid(&board(6, "c6 f5 b4 e3 a2 d1")));
    let lacks = |line| Reason::LacksGiven { line, square: "b6".parse().unwrap() };
    assert_reasons(
        task(Goal::One, 6, "b6"),
        &[
            (&kept, Reason::HasASolution),
            (SIX, Reason::HasASolution),
            (&lost, lacks(1)),
            (&(kept.clone() + &lost), lacks(8)),
            ("[2, 5, 1, 4, 0, 3]", Reason::GivensByColumn),
            ("[3, 0, 4, 1, 5, 2]", Reason::GivensByColumn),
        ],
    );
    assert_reasons(
        task(Goal::One, 8, "a1"),
        &[(
            "[3, 1, 6, 2, 5, 7, 0, 4]",
            Reason::LacksGiven { line: 1, square: "a1".parse().unwrap() },
        )],
    );
    assert_reasons(
        task(Goal::Count, 8, "a1"),
        &[("4 solutions", Reason::HasTheTotal { total: 4 }), ("92 solutions", Reason::Faulty)],
    );
    assert_eq!(judged(task(Goal::All, 6, "b6"), &(kept + "Total: 1")).verdict(), Verdict::Complete);
}

#[test]
fn a_task_that_could_not_be_marked_is_refused() {
    assert_eq!(Task::new(Goal::Count, Some(27)), Err(TaskError::TooLarge { largest: 26 }));
    assert_eq!(
        Task::with_givens(Goal::All, board(15, "a1")),
        Err(TaskError::TooLargeWithGivens { largest: 14 })
    );
    let large: Vec<_> = (0..100).map(|row| (2 * row + 1) % 101).collect();
    let one_of = |n| Task::new(Goal::One, n).unwrap();
    assert_reasons(
        one_of(Some(100)),
        &[(&format!("{large:?}"), Reason::HasASolution), (SIX, Reason::OtherSize { n: 6 })],
    );
    assert_reasons(one_of(None), &[(SIX, Reason::HasASolution)]);
}

proptest! {
    #![proptest_config(seeded(120))]

    /// The right answers come from Watch's solver, which shares no code with the answer key.
    #[test]
    fn a_list_passes_exactly_when_it_does_what_was_asked(n in 5_usize..=8, given in 0_usize..64, dropped in 0_usize..3, has_stranger: bool) {
        let given = size(n).square(given / 8 % n, given % n).unwrap();
        let (right, others): (Vec<_>, Vec<_>) =
            solutions(Run::new(Algorithm::Backtracking, size(n))).into_iter().partition(|it| it.has_queen(given));
        prop_assume!(right.len() > dropped);
        let stranger = others.first().filter(|_| has_stranger);
        let text: String = right[dropped..].iter().chain(stranger).map(grid).collect();
        let grade = |goal, text: &str| judged(task(goal, n, &given.to_string()), text).mark.unwrap().grade();
        let passes_if = |is_right| if is_right { Grade::Pass } else { Grade::Fail };
        prop_assert_eq!(grade(Goal::One, &text), passes_if(!has_stranger));
        prop_assert_eq!(grade(Goal::All, &text), passes_if(!has_stranger && dropped == 0));
        prop_assert_eq!(grade(Goal::Count, &format!("Total solutions: {}", right.len() + dropped)), passes_if(dropped == 0));
    }
}
