//! What Program says and shows of a run, and its link.

use check::Verdict;
use engine::Trace;
use jobs::AnalysisJob;
use model::algorithms::solvers::Contender;
use model::drawing::scene::Look;
use model::link::StepLink;
use model::pages::program::{
    Example, LinkedCode, ProgramLink, Replay, RunOptions, RunTimeline, words,
};
use model::pages::{Link, watch};
use model::playback::{Command, Player, StopAt};
use model::text::Naming;
use model::{Choice, Tone};
use test_support::python::{record, sample};
use test_support::{reports, size};

use crate::support::{checked, good_link};

/// As the page gets it from a worker.
fn replay(code: &str) -> Replay {
    let request = RunOptions::default().request(code, None, None);
    let job = AnalysisJob::new(request.clone(), record(&request, 20_000_000), None);
    let (analysis, lines) = reports(job).pop().flatten().unwrap();
    Replay::new(request, *analysis, lines)
}

fn finding(replay: &Replay) -> String {
    let finding = replay.analysis.finding.as_ref().unwrap();
    format!("{}: {}", finding.line.unwrap(), words::describe_finding(&replay.analysis, finding))
}

fn opening(replay: &Replay) -> usize {
    replay.opening_step().try_into().unwrap()
}

#[test]
fn a_finding_is_a_sentence_in_the_programs_own_names() {
    let sentences = [
        (
            "one_diagonal.py",
            "7: `allowed(cols, 2, 3)` returned True, but the queen at (1, 4) attacks (2, 3) along a diagonal.",
        ),
        (
            "too_strict.py",
            "9: `safe(queens, 1)` returned False, but no queen attacks (4, 1). That square leads",
        ),
        ("short_loop.py", "17: This loop never tries (0, 0)."),
        (
            "never_taken_back.py",
            "18: The queen at (4, 3) is still on the board after `place(5)` has returned. This line only compares.",
        ),
        ("stored_without_a_copy.py", "10: This saves the board itself"),
        ("index_error.py", "9: `IndexError: list index out of range`."),
    ];
    for (file, start) in sentences {
        let sentence = finding(&replay(&sample(file)));
        assert!(sentence.starts_with(start), "{sentence}");
    }
}

#[test]
fn the_missed_solution_is_drawn_at_its_step_and_at_no_other() {
    let replay = replay(&sample("too_strict.py"));
    let ghosts =
        |step| replay.moment(step).scene.unwrap().queens_with_look(Look::Ghost(Tone::Safe)).count();
    let step = opening(&replay);
    assert_eq!([step - 1, step, step + 1].map(ghosts), [0, 3, 0]);
}

#[test]
fn each_example_is_what_its_name_says() {
    use Verdict::{Complete, Faulty, Incomplete, Valid};
    let results: Vec<_> = Example::ALL
        .iter()
        .map(|it| replay(it.code()).analysis)
        .map(|it| (it.verdict(), it.suspect_line()))
        .collect();
    assert_eq!(
        results,
        [
            (Complete, None),
            (Valid, None),
            (Faulty, Some(8)),
            (Incomplete, Some(16)),
            (Faulty, Some(20))
        ]
    );
}

#[test]
fn each_of_watchs_programs_is_complete_with_its_board_found() {
    for solver in Contender::ALL.iter().filter(|solver| solver.algorithm.takes_fixed_queens()) {
        let code =
            watch::Moment::at(&Trace::new(solver.on(size(6))), 0, Naming::default()).python_text();
        let analysis = replay(&code).analysis;
        assert_eq!(
            (analysis.verdict(), analysis.tracks[0].distinct_solutions),
            (Verdict::Complete, 4),
            "{code}"
        );
    }
}

#[test]
fn each_step_has_its_sentence_its_calls_and_its_variables() {
    let replay = replay(Example::Backtracking.code());
    let sentences: Vec<_> = (0..=16)
        .map(|step| replay.moment(step).narration)
        .map(|it| format!("{} {}", it.lead, it.sentence))
        .collect();
    let expected = [
        "Start. No line has run yet.",
        "Line 1. Now `N` is `6`.",
        "Line 4. `def is_safe(board, row, col):`",
        "Line 11. `def solve(board):`",
        "Line 23. It calls `solve(board)`.",
        "Line 12. Now `row` is `0`.",
        "Line 13. The condition is false.",
        "Line 16. Now `col` is `0`.",
        "Line 17. It calls `is_safe(board, 0, 0)`.",
        "Line 5. The loop ends.",
        "Line 8. `is_safe(board, 0, 0)` returns `True`.",
        "Line 18. A queen goes on (0, 0).",
    ];
    assert_eq!(sentences[..expected.len()], expected);

    let calls = replay.calls(17);
    let texts: Vec<_> = calls.iter().map(|call| (call.text.as_str(), call.line)).collect();
    assert_eq!(
        texts,
        [
            ("is_safe(board, 1, 0)", 5),
            ("solve(board)", 17),
            ("solve(board)", 19),
            ("main program", 23)
        ]
    );
    let variables: Vec<_> = replay
        .variables(calls[0].frame, 17)
        .into_iter()
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    assert_eq!(variables, ["board=[0]", "row=1", "col=0", "r=0"]);
}

#[test]
fn playback_stops_at_lines_at_changes_or_at_solutions() {
    let replay = replay(Example::Backtracking.code());
    let stops = |stop_at| {
        let mut player = Player::new(RunTimeline(replay.clone()));
        let step_forward = || {
            player.apply(Command::StepForward, stop_at);
            (!player.status().is_at_end()).then_some(())
        };
        std::iter::from_fn(step_forward).count()
    };
    assert_eq!(
        [StopAt::Step, StopAt::Move, StopAt::Solution].map(stops),
        [replay.recording().step_count() - 1, 304, 4]
    );
}

#[test]
fn the_output_grows_with_the_steps_and_each_board_leads_back_to_its_own() {
    let replay = replay("for k in 'ab':\n    print(k, end='')\nprint()\nx = 1");
    let so_far = |step| {
        (1..=replay.output_lines(step))
            .map(|line| replay.output_line(line, step))
            .collect::<Vec<_>>()
    };
    assert_eq!([1, 2, 4, 7].map(so_far), [vec![], vec!["a"], vec!["ab"], vec!["ab"]]);

    let replay = self::replay(&sample("right/grid.py"));
    let printed: Vec<_> =
        replay.analysis.report.sets()[0].boards.iter().map(|judged| judged.found).collect();
    assert_eq!(printed.len(), 4);
    for found in printed {
        let step = replay.step_of_output(*found.lines.start()).try_into().unwrap();
        assert_eq!(Some(replay.track().unwrap().board_at(step)), found.placement.board());
        assert_eq!(replay.output_lines(step), *found.lines.end());
    }
}

#[test]
fn code_as_it_is_saved_or_copied_runs_as_clean_code_does() {
    let clean = sample("too_strict.py");
    let expected = finding(&replay(&clean));
    for saved in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.replace("    ", "\u{a0} \u{a0} "),
        clean.replace("    ", "\t"),
    ] {
        assert_eq!(finding(&replay(&saved)), expected);
    }
}

#[test]
fn a_link_carries_the_code_and_all_that_its_run_depends_on() {
    let options = RunOptions {
        input: "6\ny".into(),
        args: "-n 6".into(),
        call: "f('a&b')".into(),
        seed: 0,
        seconds: 60,
    };
    let code = LinkedCode::Short("print(1 + 1)  # 100% ♛\n".repeat(600));
    let link = Link::Program(ProgramLink {
        task: None,
        code,
        options,
        step: Some(StepLink::At(0)),
        variable: 1,
    });
    assert!(link.fragment().len() > 8_000);
    assert_eq!(good_link(&link.fragment()), link);
    assert_eq!(good_link("#/program").fragment(), "#/program");

    let (link, problems) = Link::read(&format!("#/program?code={}", "x".repeat(200_001)));
    assert_eq!(link.fragment(), "#/program");
    assert!(problems[0].contains("at most 200 KB") && problems[0].len() < 300, "{problems:?}");
}

#[test]
fn an_empty_answer_is_a_line_of_input() {
    let mut options = RunOptions::default();
    for answer in ["", "6", "", "y"] {
        options.answer(answer);
    }
    assert_eq!(options.request("", None, None).input, ["", "6", "", "y"]);
}

#[test]
fn check_offers_to_run_python_and_no_other_language() {
    assert!(Example::ALL.iter().all(|example| checked(example.code()).is_python()));
    let java = "class Queens {\n  static void solve(int row) {\n    for (int c = 0; c < 8; c++) {\n    }\n  }\n}";
    assert!(!checked(java).is_python() && !checked("for n = 4:\n[1, 3, 0, 2]").is_python());
}
