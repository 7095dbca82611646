//! What the Check page says of a text, where it opens, and what its link and its report keep.

use check::{Answers, Verdict};
use model::pages::Link;
use model::pages::check::{BoardList, CorrectionForm, words};
use serde_json::Value;

use crate::support::{checked, checked_with, good_link};

#[test]
fn every_red_or_amber_verdict_says_where_to_look_and_the_report_says_all_that_the_page_does() {
    let samples: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/verdicts.json")).unwrap();
    for sample in samples {
        let checked = checked(sample["text"].as_str().unwrap());
        let (verdict, explanations) = (checked.report.verdict(), checked.explanations());
        let advises = explanations
            .iter()
            .any(|(lead, text)| format!("{lead} {text}").to_lowercase().contains("look"));
        let needs_advice =
            !matches!(verdict, Verdict::Unreadable | Verdict::Complete | Verdict::Valid);
        assert_eq!(advises, needs_advice, "{}: {explanations:?}", sample["form"]);

        let (markdown, csv) = (
            checked.markdown().replace('\\', ""),
            checked.csv().collect::<String>().replace("\"\"", "\""),
        );
        assert!(csv.lines().nth(1).unwrap().contains(&format!(",{},", verdict.id())), "{csv}");
        let said = explanations.into_iter().map(|(_, text)| text).chain(checked.notes());
        for sentence in said.chain([words::headline(&checked.report).sentence]) {
            assert!(
                markdown.contains(&sentence) && csv.contains(&sentence),
                "{sentence}\n{markdown}"
            );
        }
    }
}

#[test]
fn the_headline_says_what_is_wrong() {
    for (text, sentence) in [
        ("2413\n1234\n3142", "1 of your 3 boards is wrong."),
        ("2413\n2413\n3142", "1 of your 3 solutions is a repeat."),
        ("2413\n3142\nTotal: 3", "Your total for 4×4 is 3. It should be 2."),
        (
            "n = 8\nUnique solutions: 14",
            "Your total of unique solutions for 8×8 is 14. It should be 12.",
        ),
        ("n = 6\nNo solution exists", "You say that 6×6 has no solution, but it has 4."),
        ("n = 5\n[1, 3, 0, 2]", "N is 5, but your board is 4×4."),
        ("246135\n362514", "You found 2 of the 4 solutions of 6×6."),
        (
            "Run 1: [0, 0, 0, 0] h=6\nRun 2: [1, 3, 0, 2] h=0",
            "1 of your 2 runs reaches a solution.",
        ),
    ] {
        assert_eq!(words::headline(&checked(text).report).sentence, sentence);
    }
}

#[test]
fn a_right_total_clears_the_search() {
    for (text, advice) in [
        ("n = 8\nTotal solutions: 92\nUnique solutions: 14", "Your search is right."),
        ("246135\n362514\nTotal solutions: 4", "Your total is right, but"),
    ] {
        let explanations = checked(text).explanations();
        assert!(explanations[0].1.starts_with(advice), "{explanations:?}");
    }
}

#[test]
fn the_page_opens_on_the_proof() {
    for (text, size, list, position, line) in [
        ("2 4 1 3\n3 1 4 2\n1 3 5 2 4\n1 2 3 5 4\n1 4 2 5 3", Some(5), BoardList::InOrder, 1, None),
        ("2413\n2413\n1234", None, BoardList::InOrder, 2, None),
        ("[0, 3, 0, 0]\n[0, 3, 0, 2]", None, BoardList::InOrder, 1, None),
        ("246135\n362514", None, BoardList::Missing, 0, None),
        ("2413\n3142\nTotal: 3", None, BoardList::InOrder, 0, Some(3)),
    ] {
        let checked = checked(text);
        let proof = checked.proof();
        assert_eq!(
            (proof.size, proof.list, proof.position, checked.deciding_line()),
            (size, list, position, line),
            "{text}"
        );
    }
}

#[test]
fn nothing_is_missing_from_a_program_that_wants_one_solution() {
    for (text, wants_all) in [
        ("246135", false),
        ("123456", false),
        ("DFS: 246135\nBFS: 246135", false),
        ("246135\n362514", true),
    ] {
        let checked = checked(text);
        let offers_missing = checked.lists(checked.proof()).contains(&BoardList::Missing);
        let reports = [checked.markdown(), checked.csv().collect()]
            .map(|report| report.to_lowercase().contains("missing"));
        assert_eq!((offers_missing, reports), (wants_all, [wants_all; 2]), "{text}");
    }
}

#[test]
fn corrections_are_in_the_link_and_in_the_report() {
    let form = |n: &str, ignored: &str| CorrectionForm {
        n: n.into(),
        ignored: ignored.into(),
        answers: Answers::LastOfEachRun,
    };
    let corrections = form(" 4", "9 – 12; 1, 2 10-14").corrections().unwrap();
    let Link::Check(link) = good_link("#/check?text=2413&n=4&ignore=1-2,9-14&boards=last") else {
        panic!()
    };
    assert_eq!(link.corrections, corrections);
    let report = checked_with("\n\n2413", corrections).markdown().replace('\\', "");
    assert!(
        report.contains("N is 4; ignore lines 1-2, 9-14; judge only each run’s last board"),
        "{report}"
    );
    for (n, ignored) in [("0", ""), ("four", ""), ("", "0"), ("", "5-3"), ("", "x"), ("", "1-")] {
        assert!(form(n, ignored).corrections().is_err(), "{n} {ignored}");
    }
}

#[test]
fn a_question_about_a_count_names_its_line() {
    let question = |counts: &str| {
        checked(&format!("[1, 3, 0, 2]\n[2, 0, 3, 1]\n{counts}")).headline().sentence
    };
    assert_eq!(
        question("Valid boards: 3"),
        "Line 3 has a count of 3. Is 3 your total for the whole board?"
    );
    assert_eq!(
        question("Thread 1: 2 solutions\nThread 2: 1 solutions"),
        "The counts up to line 4 add up to 3. Is 3 your total for the whole board?"
    );
}
