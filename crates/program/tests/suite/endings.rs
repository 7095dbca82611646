//! How a run ends, and what a program gets from the terminal.

use check::Verdict;
use program::{Analysis, Ending, Interruption, Obstacle, Request};
use test_support::python::{record, request, run, run_code, sample};

fn with_input(code: &str, lines: &[&str]) -> Analysis {
    run(&Request { input: lines.iter().map(|&line| line.into()).collect(), ..request(code) })
}

#[test]
fn input_is_asked_for_even_by_a_program_that_catches_everything() {
    let code = "for _ in range(5):\n    try:\n        n = int(input('N? '))\n        break\n    except:\n        print('Again')\nprint(n)";
    let waiting = with_input(code, &["x"]);
    assert_eq!(
        (&waiting.ending, waiting.output.as_str()),
        (&Ending::WantsInput, "N? x\nAgain\nN? ")
    );
    assert_eq!(*with_input(code, &["x", "4"]).output, "N? x\nAgain\nN? 4\n4\n");
}

#[test]
fn all_of_standard_input_is_the_lines_that_were_given() {
    for code in [
        "import sys\nprint(sys.stdin.read().split())",
        "print(open(0).read().split())",
        "import sys\nprint([line.strip() for line in sys.stdin])",
    ] {
        assert_eq!(with_input(code, &[]).ending, Ending::WantsInput);
        assert_eq!(*with_input(code, &["4", "5"]).output, "4\n5\n['4', '5']\n");
    }
}

#[test]
fn buffered_output_is_kept_however_the_program_ends() {
    for ending in ["", "sys.exit(0)", "1 / 0"] {
        let rewrap = "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')";
        let analysis = run_code(&format!("import io, sys\n{rewrap}\nprint('♛')\n{ending}"));
        assert_eq!(*analysis.output, "♛\n", "{ending}");
    }
}

#[test]
fn a_syntax_warning_is_not_output() {
    assert_eq!(*run_code("n = 4\nif n is 4: print('\\ ')").output, "\\ \n");
}

#[test]
fn a_seed_fixes_every_kind_of_random_number() {
    let code = "import random, time, numpy\ntime.sleep(999)\nprint(random.random(), random.Random().random(), numpy.random.rand(), numpy.random.default_rng().random(), {'a', 'b', 'c'})";
    let output = |seed| run(&Request { seed, ..request(code) }).output;
    assert_eq!(output(7), output(7));
    assert!(
        output(7).split(' ').zip(output(8).split(' ')).take(4).all(|(one, other)| one != other)
    );
}

#[test]
fn an_exception_is_faulty_and_names_its_line() {
    let cases = [
        ("x = 1\nif x\n    pass", "SyntaxError", 2),
        ("print('[1, 3, 0, 2]')\nprint(y)", "NameError", 2),
        ("def down(n):\n    n += 1\n    return down(n)\ndown(0)", "RecursionError", 3),
        ("import json\ndef read():\n    return json.loads('?')\nread()", "JSONDecodeError", 3),
        ("total = sum(\n    1 // k\n    for k in range(3))", "ZeroDivisionError", 2),
    ];
    for (code, name, line) in cases {
        let analysis = run_code(code);
        assert!(
            matches!(&analysis.ending, Ending::Crashed(crash) if crash.name == name),
            "{:?}",
            analysis.ending
        );
        assert_eq!(
            (analysis.verdict(), analysis.suspect_line()),
            (Verdict::Faulty, Some(line)),
            "{code}"
        );
    }
}

#[test]
fn what_cannot_run_here_is_not_called_faulty() {
    let python_2 = |old: &str, new: &str| Obstacle::Python2 { old: old.into(), new: new.into() };
    let cases = [
        ("print 'hello'", python_2("print x", "print(x)")),
        ("for k in xrange(4): pass", python_2("xrange", "range")),
        ("import matplotlib.pyplot as plt", Obstacle::MissingModule("matplotlib".into())),
        ("from tkinter import *", Obstacle::WindowToolkit("tkinter".into())),
        ("class Queens {\n  int n = 8;\n}", Obstacle::OtherLanguage),
        (r#"{"cells": [{"cell_type": "code", "execution_count": null}]}"#, Obstacle::Notebook),
        ("import pygame", Obstacle::WindowToolkit("pygame".into())),
        ("open('input.txt')", Obstacle::MissingFile),
        ("import threading\nthreading.Thread().start()", Obstacle::Threads),
        ("import multiprocessing\nmultiprocessing.Pool(2)", Obstacle::Threads),
        ("import sys\nn = int(sys.argv[1])", Obstacle::MissingArguments),
    ];
    for (code, obstacle) in cases {
        let analysis = run_code(code);
        assert!(
            matches!(&analysis.ending, Ending::CannotRunHere(_, found) if *found == obstacle),
            "{:?}",
            analysis.ending
        );
        assert_eq!((analysis.verdict(), analysis.finding), (Verdict::Unreadable, None));
    }
}

#[test]
fn a_file_of_functions_gets_a_call_and_the_usual_names() {
    let suggested = |code: &str| run_code(code).suggested_call;
    assert_eq!(suggested(&sample("method_only.py")).unwrap(), "Solution().solveNQueens(6)");
    assert_eq!(suggested("def ok(b): pass\ndef total(n): ok(n)").unwrap(), "total(6)");
    assert_eq!(
        suggested("class Game:\n    def __init__(self, n): pass\n    def play(self): pass")
            .unwrap(),
        "Game(6).play()"
    );
    assert_eq!(suggested(&sample("generator.py")), None);

    let code = "def total(n):\n    found: List[int] = list(deque([4]))\n    return cast(int, found[0]) if n == 6 else 5";
    let verdict = |call: &str| run(&Request { call: call.into(), ..request(code) }).verdict();
    assert_eq!([verdict("total(6)"), verdict("total(7)")], [Verdict::Valid, Verdict::Faulty]);
    assert!(matches!(
        run(&Request { call: "totl(6)".into(), ..request(code) }).ending,
        Ending::CannotRunHere(_, Obstacle::BadCall)
    ));
    assert!(matches!(run_code(&format!("{code}\ntotal(6)")).ending, Ending::Crashed(_)));
}

#[test]
fn a_loop_on_one_line_keeps_what_came_before_it() {
    let request = request("print('before')\nwhile True: pass");
    let analysis = Analysis::of(&request, &record(&request, 25_000), Some(Interruption::Stopped));
    assert_eq!(
        (&analysis.ending, analysis.output.as_str(), analysis.recording.line_at(2)),
        (&Ending::Stopped, "before\n", 2)
    );
}

#[test]
fn a_board_that_is_cut_short_by_a_stop_is_not_a_fault() {
    for cut in ["0 0 1 0\\n1 0 0 0\\n", "0 0 1 0\\n1 0 0 0\\n0 0 0 1\\n0 ", "0 0"] {
        let request = request(&format!(
            "print('0 1 0 0\\n0 0 0 1\\n1 0 0 0\\n0 0 1 0\\n\\n{cut}', end='')\nwhile True: pass"
        ));
        let analysis =
            Analysis::of(&request, &record(&request, 15_000), Some(Interruption::Stopped));
        assert_eq!(analysis.verdict(), Verdict::Valid, "{cut}");
    }
}

#[test]
fn output_past_the_last_recorded_step_is_judged() {
    let request =
        request("for k in range(600_000):\n    pass\nprint([1, 3, 0, 2], [2, 0, 3, 1], sep='\\n')");
    let analysis = Analysis::of(&request, &record(&request, usize::MAX >> 12), None);
    assert_eq!(
        (analysis.recording.step_count(), analysis.recording.is_truncated),
        (1_000_000, true)
    );
    assert_eq!((&analysis.ending, analysis.verdict()), (&Ending::Finished, Verdict::Complete));
}

#[test]
fn input_that_a_program_never_reads_is_not_its_n() {
    let verdict = |code| run(&Request { input: vec!["6".into()], ..request(code) }).verdict().id();
    assert_eq!(verdict("print('Solutions:', 10)"), "unreadable");
    assert_eq!(verdict("input()\nprint('Solutions:', 10)"), "faulty");
}
