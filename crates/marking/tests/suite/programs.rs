//! Students' programs, run as the Class page runs them.

use jobs::Job;
use marking::{RunJob, RunOutcome};
use model::Choice;
use model::pages::class::Assessment;
use program::{Interruption, Request};
use test_support::python::{record, sample};

use crate::class::setup;

const SOLVER: &str = "from itertools import permutations
def solve(n):
    return [p for p in permutations(range(n)) if len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n]
";

fn assess(request: &Request) -> Assessment {
    let record =
        record(request, if request.code.contains("while True") { 50_000 } else { 3_000_000 });
    match (RunJob {
        request: request.clone(),
        seconds: 10,
        interruption: Some(Interruption::TimedOut),
        record,
    })
    .report()
    {
        RunOutcome::Assessed(assessment) => assessment,
        RunOutcome::NeedsCall(call) => assess(&Request { call, ..request.clone() }),
    }
}

fn grade(query: &str, code: &str) -> &'static str {
    assess(&setup(query).request(code)).grade.unwrap().id()
}

#[test]
fn a_program_gets_n_however_it_asks_unless_the_marker_sets_something_else() {
    let ways = [
        "int(input('N? '))",
        "int(input()) and int(input())",
        "int(sys.argv[1])",
        "int(sys.stdin.read())",
        "int(list(sys.stdin)[-1])",
    ];
    for way in ways {
        assert_eq!(
            grade("task=all&n=5", &format!("import sys\n{SOLVER}print(solve({way}))")),
            "pass",
            "{way}"
        );
    }
    assert_eq!(assess(&setup("task=all&n=5").request(SOLVER)).call.as_deref(), Some("solve(5)"));
    let menu = format!("{SOLVER}if input() == 'go': print(solve(int(input())))");
    assert_eq!(grade("task=all&n=5&input=go%0A5", &menu), "pass");
    assert_eq!(grade("task=all&n=5&input=go", &menu), "review");
    assert_eq!(grade("task=all&n=5", &format!("{SOLVER}print(solve(4))")), "fail");
}

#[test]
fn only_a_program_that_finishes_can_pass_and_only_a_wrong_one_fails() {
    let right = "print([1, 3, 0, 2])\n";
    for (rest, expected) in [
        ("", "pass"),
        ("1 / 0", "fail"),
        ("while True: pass", "review"),
        ("import tkinter", "review"),
        ("while input(): pass", "review"),
        ("print([0, 1, 2, 3])\nprint([2, 0, 3, 1])\nwhile True: pass", "fail"),
    ] {
        assert_eq!(grade("task=one&n=4", &format!("{right}{rest}")), expected, "{rest}");
    }
    let endless = assess(&setup("").request(&format!("{right}while True: pass")));
    assert_eq!(
        (endless.verdict.id(), endless.mistake.as_deref()),
        ("unreadable", Some("Does not finish"))
    );
}

#[test]
fn a_wrong_program_is_told_its_line_and_a_right_one_with_given_queens_is_not_accused() {
    let wrong = assess(&setup("task=all&n=5").request(&sample("one_diagonal.py")));
    assert!(
        wrong.sentence.ends_with("Look at line 7.")
            && wrong.details[0].starts_with("Line 7: allowed(cols, 2, 3)"),
        "{wrong:?}"
    );
    assert_eq!(wrong.mistake.as_deref(), Some("Checks only one diagonal"));
    let kept = format!(
        "{SOLVER}found = [p for p in solve(5) if p[0] == 0]\nprint(found)\nprint('Total:', len(found))"
    );
    let right = assess(&setup("task=all&n=5&queens=a5").request(&kept));
    assert_eq!(right.sentence, "You found all 2 solutions of 5×5 with the given queens.");
}
