//! One verdict for the whole text, and the user's corrections to it.

use check::notation::Ambiguity;
use check::{Answers, Corrections, Judge, Report, Runs, Verdict, judge};
use serde_json::Value;
use test_support::size;

fn corrected(text: &str, corrections: Corrections) -> Report {
    let mut judge = Judge::new(text.into(), corrections, check::AnswerKey::default());
    std::iter::repeat_with(|| judge.advance()).flatten().next().unwrap()
}

#[test]
fn every_text_gets_one_of_its_verdicts() {
    let samples: Vec<Value> =
        serde_json::from_str(include_str!("../../../../../tests/fixtures/verdicts.json")).unwrap();
    let mut wrong = vec![];
    for sample in samples {
        let clean = sample["text"].as_str().unwrap();
        for text in [clean.into(), format!("\u{feff}{}\r\n", clean.replace('\n', "\r\n"))] {
            let report = judge(&text);
            if !sample["verdicts"].as_array().unwrap().contains(&report.verdict().id().into()) {
                wrong.push(format!(
                    "{}: {:?} {:?}",
                    sample["form"],
                    report.verdict(),
                    report.error()
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn runs_are_counted_with_or_without_headings() {
    let (stuck, solved) = ("[0, 3, 0, 0]\n[0, 3, 0, 2]\n", "[1, 3, 0, 0]\n[1, 3, 0, 2]\n");
    for (text, count, solved) in [
        (format!("Trial 1\n{stuck}Trial 2\n{solved}Trial 3\n{stuck}"), 3, 1),
        (format!("Start: {solved}Start: {solved}"), 2, 2),
        (format!("Hill climbing\n{stuck}Simulated annealing\n{solved}"), 2, 1),
        ("Generation 1\n[1, 3, 0, 2] fitness 6\n[0, 3, 0, 2] fitness 5".into(), 1, 1),
    ] {
        assert_eq!(judge(&text).runs, Runs { count, solved }, "{text}");
    }
}

#[test]
fn a_crash_has_its_lines_in_the_output_and_in_the_program() {
    for (trace, line, source_line) in [
        (
            "Traceback (most recent call last):\n  File \"q.py\", line 20, in <module>\n    solve()\n  File \"q.py\", line 9, in solve\n    cols[row] = [0, 0, 0, 0]\nIndexError: list index out of range",
            7,
            Some(9),
        ),
        (
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Q.solve(Q.java:12)\n\tat Q.main(Q.java:3)",
            2,
            Some(12),
        ),
        ("Process finished with exit code 139 (interrupted by signal 11)", 2, None),
    ] {
        let crash = judge(&format!("[1, 3, 0, 2]\n{trace}")).crash.unwrap();
        assert_eq!((crash.line, crash.source_line), (line, source_line));
    }
    for ending in [
        "Process finished with exit code 0",
        "Error: no more memory for plots",
        "Aborted after 9 tries",
    ] {
        assert_eq!(judge(&format!("[1, 3, 0, 2]\n{ending}")).crash, None, "{ending}");
    }
}

#[test]
fn the_user_may_ignore_lines_and_the_others_keep_their_numbers() {
    let text = "[1, 3, 0, 2]\r\n[9, 9, 9, 9]\r\n[2, 0, 3, 1]\r\nTotal: 3";
    let ignoring = |ignored| corrected(text, Corrections { ignored, ..Corrections::default() });
    assert_eq!(judge(text).verdict(), Verdict::Unreadable);
    assert_eq!(ignoring(vec![2..=2]).wrong_totals(), [4]);
    assert_eq!(ignoring(vec![2..=2, 4..=9]).verdict(), Verdict::Complete);
}

#[test]
fn the_user_may_choose_which_boards_are_answers() {
    let verdicts = |text| {
        [Answers::AsShown, Answers::Every, Answers::LastOfEachRun].map(|answers| {
            corrected(text, Corrections { answers, ..Corrections::default() }).verdict()
        })
    };
    let climbs = "Run 1\n[1, 3, 0, 1]\n[1, 3, 0, 2]\nRun 2\n[1, 3, 1, 2]\n[1, 3, 0, 2]";
    assert_eq!(verdicts(climbs), [Verdict::EndsSolved, Verdict::Faulty, Verdict::Valid]);
    assert_eq!(
        verdicts("[0, 3, 0, 0]\n[0, 3, 0, 2]"),
        [Verdict::EndsUnsolved, Verdict::Faulty, Verdict::Faulty]
    );
}

#[test]
fn the_user_chooses_between_the_readings_that_differ() {
    // The heading is the first ambiguity, but the text is right only if the count is no total too.
    let text = "1,2,3,4\n2,4,1,3\n3,1,4,2\ncount = 17";
    assert_eq!(judge(text).ambiguity, Some(Ambiguity::BareCount));
    let verdicts = [false, true].map(|is_other| {
        corrected(text, Corrections { is_other_reading: Some(is_other), ..Corrections::default() })
            .verdict()
    });
    assert_eq!(verdicts, [Verdict::Faulty, Verdict::Complete]);
}

#[test]
fn a_bare_result_is_judged_by_the_size_that_is_set() {
    for (text, n, verdict) in [
        ("92", 8, Verdict::Valid),
        ("91", 8, Verdict::Faulty),
        ("How many queens? 8\n92", 8, Verdict::Valid),
        ("[]", 8, Verdict::Faulty),
        ("[]", 3, Verdict::Valid),
    ] {
        let report = corrected(text, Corrections { n: Some(size(n)), ..Corrections::default() });
        assert_eq!(report.verdict(), verdict, "{text} for {n}");
    }
}

#[test]
fn the_user_may_set_n_whatever_the_text_says() {
    let with_n = |text, n| {
        corrected(text, Corrections { n: Some(size(n)), ..Corrections::default() }).verdict()
    };
    for text in
        ["n = 5\n[1, 3, 0, 2]", "8-queens problem\n.Q..\n...Q\nQ...\n..Q.", "Total solutions: 2"]
    {
        assert_eq!([4, 6].map(|n| with_n(text, n)), [Verdict::Valid, Verdict::Faulty], "{text}");
    }
}
