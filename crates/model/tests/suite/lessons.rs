//! Every screen of every lesson, with right answers and with wrong ones.

use std::collections::BTreeSet;

use engine::completion;
use model::Tone;
use model::pages::Link;
use model::pages::learn::progress::{Progress, next_lesson};
use model::pages::learn::{Attempt, Exhibit, LearnLink, Screen, Task, lessons, words};
use model::pages::sandbox::Edit;
use model::store::record::Record;
use model::text::Labels;

use crate::support::has_chess_name;

fn screens() -> impl Iterator<Item = (String, Attempt)> {
    lessons().iter().flat_map(|lesson| {
        (1..).zip(&lesson.screens).map(|(number, screen)| {
            let name = format!("{} {number}", lesson.id);
            let attempt = Attempt::open(screen, Labels::Chess)
                .unwrap_or_else(|fault| panic!("{name}: {fault}"));
            (name, attempt)
        })
    })
}

/// The attempt after each thing that could be tapped or chosen.
fn outcomes(attempt: &Attempt) -> Vec<Attempt> {
    let after = |act: &dyn Fn(&mut Attempt)| {
        let mut next = attempt.clone();
        act(&mut next);
        next
    };
    match attempt.screen.task {
        Task::Choose { .. } => {
            (0..attempt.answers.len()).map(|index| after(&|next| next.choose(index))).collect()
        }
        Task::Tap { .. } | Task::Predict(_) => attempt
            .exhibit
            .board()
            .size()
            .squares()
            .map(|square| after(&|next| next.edit(Edit::Toggle(square))))
            .collect(),
        Task::Solve | Task::Play(_) | Task::Run => vec![],
    }
}

fn is_right(attempt: &Attempt) -> bool {
    attempt.narration().unwrap().tone == Tone::Safe
}

fn finished(mut attempt: Attempt) -> Attempt {
    let (board, say) = (attempt.exhibit.board(), attempt.screen.say.as_str());
    match attempt.screen.task {
        Task::Solve => {
            for queen in completion::complete(&board)
                .expect(say)
                .queens()
                .filter(|&queen| !board.has_queen(queen))
            {
                attempt.edit(Edit::Toggle(queen));
            }
        }
        Task::Play(_) => attempt.seek(attempt.length()),
        // Its worker runs only in the site's tests.
        Task::Run => attempt.finish(),
        Task::Tap { .. } | Task::Choose { .. } | Task::Predict(_) => {
            while !attempt.is_done() {
                attempt = outcomes(&attempt).into_iter().find(is_right).expect(say);
            }
        }
    }
    attempt
}

#[test]
fn no_screen_names_a_square_as_in_chess_to_a_reader_of_another_notation() {
    for screen in lessons().iter().flat_map(|lesson| &lesson.screens) {
        let attempt = Attempt::open(screen, Labels::FromOne).unwrap();
        let replies = outcomes(&attempt).into_iter().filter_map(|next| next.narration());
        let mut texts: Vec<_> = replies.map(|narration| narration.sentence).collect();
        texts.extend(attempt.answers.iter().map(|answer| answer.label.clone()));
        texts.push(attempt.say.clone());
        texts.extend(finished(attempt).closing_text);
        assert_eq!(texts.iter().find(|text| has_chess_name(text)), None);

        let mut written = vec![&screen.say, &screen.then];
        if let Task::Choose { options, .. } = &screen.task {
            written.extend(options.iter().flat_map(|offer| [&offer.label, &offer.why]));
        }
        for text in written.into_iter().map(|text| format!(" {}", text.to_lowercase())) {
            let is_unmarked = |(at, _): (usize, &str)| text[at + 5..].starts_with(char::is_numeric);
            assert!(!text.match_indices(" row ").any(is_unmarked), "{text}");
        }
    }
}

#[test]
fn every_screen_can_be_finished_and_has_every_figure_that_it_names() {
    for (name, attempt) in screens() {
        assert!(!attempt.is_done(), "{name}");
        let done = finished(attempt);
        assert_eq!(
            done.exhibit.fill(&done.screen.then).as_ref(),
            Ok(done.closing_text.as_ref().unwrap()),
            "{name}"
        );
        for text in [&done.say, done.closing_text.as_ref().unwrap()] {
            let sentences = text.matches(". ").count() + text.matches("? ").count() + 1;
            assert!(sentences <= 3 && text.chars().count() <= 210, "{name}: {text}");
        }
    }
}

#[test]
fn a_wrong_answer_gets_a_reason_of_its_own_on_the_board_and_another_try() {
    for (name, attempt) in screens() {
        let wrong: Vec<_> = outcomes(&attempt).into_iter().filter(|next| !is_right(next)).collect();
        let mut reasons = vec![];
        for next in &wrong {
            assert!(!next.is_done() && next.scene() != attempt.scene(), "{name}");
            reasons.push(next.narration().unwrap().sentence);
            assert!(finished(next.clone()).is_done(), "{name}");
        }
        if let Task::Choose { .. } = attempt.screen.task {
            let distinct: BTreeSet<_> = reasons.iter().filter(|reason| reason.len() > 25).collect();
            assert!(!wrong.is_empty() && distinct.len() == wrong.len(), "{name}");
        }
    }
}

#[test]
fn most_screens_ask_before_they_tell() {
    for lesson in lessons() {
        let asks = |screen: &&Screen| !matches!(screen.task, Task::Play(_) | Task::Run);
        assert!(
            2 * lesson.screens.iter().filter(asks).count() > lesson.screens.len(),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn backtracking_finds_its_first_solution_of_8_by_8_in_218_moves() {
    let attempt = Attempt::open(lessons()[2].screens.last().unwrap(), Labels::Chess).unwrap();
    assert_eq!(attempt.length(), 218);
    let done = finished(attempt);
    assert!(
        done.closing_text
            .unwrap()
            .starts_with("It took 218 moves: 113 queens placed, and 105 taken back.")
    );
    assert_eq!(done.exhibit.link().fragment(), "#/watch?n=8&algo=backtracking&step=1858");
}

#[test]
fn each_lesson_ends_with_a_link_to_the_board_that_it_ends_on() {
    for lesson in lessons() {
        let done = finished(Attempt::open(lesson.screens.last().unwrap(), Labels::Chess).unwrap());
        assert_eq!(
            Exhibit::of(&done.exhibit.link().fragment(), Labels::Chess).unwrap().board(),
            done.exhibit.board(),
            "{}",
            lesson.id
        );
    }
}

#[test]
fn a_right_option_can_lead_to_a_board_that_shows_it() {
    let attempt = Attempt::open(lessons()[5].screens.last().unwrap(), Labels::Chess).unwrap();
    assert_eq!(attempt.scene().board.queen_count(), 0);
    assert!(finished(attempt).scene().board.is_solution());
}

#[test]
fn a_fault_in_an_edited_screen_is_named() {
    let fault = |board: &str, say: &str, task: &str| {
        let json = format!(r#"{{"board": "{board}", "say": "{say}", "task": {task}, "then": ""}}"#);
        Attempt::open(Box::leak(Box::new(serde_json::from_str(&json).unwrap())), Labels::Chess)
            .err()
            .unwrap()
    };
    assert!(fault("#/watch?n=99", "", r#""solve""#).contains("n=99"));
    assert!(fault("#/watch?n=20&step=end", "", r#""solve""#).contains("too far"));
    assert!(fault("#/sandbox?n=4", "{checks}", r#""solve""#).contains("no figure called “checks”"));
    assert!(
        fault("#/sandbox?n=4", "", r#"{"tap": {"target": "safe", "within": "row 5"}}"#)
            .contains("row 5")
    );
    for (board, task) in [
        ("#/sandbox?n=4", r#""run""#),
        ("#/sandbox?n=4", r#"{"predict": 1}"#),
        ("#/watch?n=4", r#"{"predict": 0}"#),
        ("#/local?n=1000", r#""solve""#),
    ] {
        assert!(fault(board, "", task).contains("cannot be done"), "{board} {task}");
    }
    let drifted = r#"{"choose": {"answer": "{solutions}", "options": [{"label": "3"}]}}"#;
    assert!(fault("#/sandbox?n=4", "", drifted).contains("labelled “2”"));
}

#[test]
fn a_lesson_is_linked_by_its_name_or_its_number() {
    let ids: Vec<_> = lessons().iter().map(|lesson| lesson.id.as_str()).collect();
    assert_eq!(
        ids,
        [
            "puzzle",
            "every-board",
            "backtracking",
            "tree",
            "checking",
            "looking-ahead",
            "search",
            "repair"
        ]
    );
    let link = Link::Learn(LearnLink { screen: 3, ..LearnLink::to(2) });
    assert_eq!(link.fragment(), "#/learn?lesson=backtracking&screen=4");
    assert_eq!(Link::read("#/learn?lesson=3&screen=4"), (link, vec![]));
    assert_eq!(Link::read("#/learn?lesson=tree&screen=99").1.len(), 1);
    assert_eq!(Link::read("#/learn?lesson=chess").0, Link::Learn(LearnLink::LIST));
}

fn label(index: usize, record: &Record) -> String {
    words::progress_label(&Progress::of(&lessons()[index], record), false)
}

#[test]
fn stored_progress_opens_and_a_finished_lesson_stays_so() {
    let stored = Record::parse(include_str!("../../../../tests/fixtures/lessons-v1.json"));
    assert_eq!([0, 2].map(|index| label(index, &stored)), ["Done", "Go on from 4 of 8"]);
    assert_eq!(next_lesson(&stored), Some(1));

    let again = Progress::of(&lessons()[0], &stored).after_screen(1, false).to_record();
    let again = again.merged_over(stored).unwrap();
    assert_eq!([0, 2].map(|index| label(index, &again)), ["Done", "Go on from 4 of 8"]);
    for damaged in [
        r#"{"version": 1, "puzzle": {"screen": 99, "done": [0, 99]}}"#,
        r#"{"version": 2, "puzzle": {"finished": true}}"#,
        "[",
    ] {
        assert_eq!(label(0, &Record::parse(damaged)), "");
    }
}

#[test]
fn a_lesson_is_done_only_once_every_question_is_answered() {
    for (index, lesson) in lessons().iter().enumerate() {
        let visit = |record: Record, screen, is_answered| {
            Progress::of(lesson, &record).after_screen(screen, is_answered).to_record()
        };
        let last = lesson.screens.len() - 1;
        let skipped = (0..last).fold(Record::default(), |record, at| visit(record, at, false));
        let mut record = visit(skipped, last, true);
        let is_question = |&at: &usize| !matches!(lesson.screens[at].task, Task::Play(_));
        let questions: Vec<_> = (0..last).filter(is_question).collect();
        assert_eq!(label(index, &record), format!("{} questions to answer", questions.len()));
        for question in questions {
            record = visit(record, last, false);
            assert_eq!(Progress::of(lesson, &record).resume_at(), question);
            assert_ne!(label(index, &record), "Done");
            record = visit(record, question, true);
        }
        assert_eq!(label(index, &record), "Done");
    }
}

#[test]
fn a_stored_list_of_screens_opens_and_is_written_back_the_same() {
    let stored = Record::parse(include_str!("../../../../tests/fixtures/lessons-v1-skipped.json"));
    assert_eq!(label(0, &stored), "2 questions to answer");
    assert_eq!(Progress::of(&lessons()[0], &stored).to_record(), stored);
}
