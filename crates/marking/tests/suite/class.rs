//! A class from its files to its table, its CSV, its reports and its storage.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use check::{Goal, Grade};
use jobs::Job;
use marking::{MarkJob, ReportsJob, unpack};
use model::pages::Link;
use model::pages::class::{
    Class, Column, Decision, Decisions, Filter, Kind, Setup, Sort, Standing,
};
use model::store::{NoStorage, SaveError, Storage};
use zip::ZipArchive;

use crate::intake::upload;

const BOTH: &str = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n";

pub fn setup(query: &str) -> Setup {
    let (Link::Class(link), problems) = Link::read(&format!("#/class?{query}")) else {
        panic!("{query}")
    };
    assert_eq!(problems, [""; 0]);
    link.setup
}

fn add(class: &mut Class, files: &[(&str, &str)]) -> usize {
    let uploads = files.iter().map(|(name, text)| upload(name, text.as_bytes())).collect();
    let repeats = class.add(unpack(uploads).unwrap()).unwrap();
    judge(class);
    repeats
}

fn judge(class: &mut Class) {
    let outputs = class.waiting(Kind::Output).map(|(index, row)| (index, row.text.clone()));
    let mut job = MarkJob::new(outputs.collect(), class.setup().task);
    while !job.is_done() {
        job.advance();
    }
    job.report().into_iter().for_each(|(index, assessment)| class.assess(index, assessment));
}

fn sample() -> Class {
    let mut class = Class::new(setup("task=all&n=4"));
    let files = [
        ("s10.txt", BOTH),
        ("S2.txt", "[1, 3, 0, 2]"),
        ("s3.py", "print('é')"),
        ("s4.png", "PNG"),
        ("s5.txt", "[2, 0, 3, 1]"),
        ("s6.txt", "[1, 3, 5, 0, 2, 4]"),
    ];
    add(&mut class, &files);
    class
}

fn table(class: &Class, sort: Sort, filter: &Filter, decisions: &Decisions) -> String {
    let rows = class.shown(sort, filter, decisions).into_iter().map(|index| &class.rows()[index]);
    rows.map(|row| format!("{} {}", row.name, row.standing(&decisions.of(row)).id()))
        .collect::<Vec<_>>()
        .join(", ")
}

fn whole_table(class: &Class) -> String {
    table(class, Sort::default(), &Filter::default(), &Decisions::default())
}

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), SaveError> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

fn overruled(note: &str) -> Decision {
    Decision { result: Some(Grade::Pass), note: note.into() }
}

#[test]
fn the_table_puts_first_those_that_need_a_person_and_sums_up_the_mistakes() {
    let (class, mut decisions) = (sample(), Decisions::default());
    assert_eq!(
        whole_table(&class),
        "s4.png review, s3.py waiting, S2.txt fail, s5.txt fail, s6.txt fail, s10.txt pass"
    );
    assert_eq!(
        class.mistakes(),
        [("Stops at the first solution".into(), 2), ("Wrong size".into(), 1)]
    );

    assert_eq!(
        decisions.set(&class.rows()[3], overruled("Seen"), &NoStorage),
        Err(SaveError::Blocked)
    );
    let by_name = Sort::default().by(Column::Name).by(Column::Name);
    let shown = |filter| table(&class, by_name, &filter, &decisions);
    let with = |grade| Filter { standing: Some(Standing::Graded(grade)), ..Filter::default() };
    assert_eq!(shown(with(Grade::Pass)), "s10.txt pass, s4.png pass");
    assert_eq!(shown(with(Grade::Review)), "");
    assert_eq!(shown(Filter { overruled: vec![3], ..with(Grade::Review) }), "s4.png pass");
    assert_eq!(shown(Filter { text: " SEEN".into(), ..Filter::default() }), "s4.png pass");
    assert_eq!(
        shown(Filter { mistake: Some("Wrong size".into()), ..Filter::default() }),
        "s6.txt fail"
    );
    assert_eq!(class.counts(&decisions).iter().map(|it| it.1).collect::<Vec<_>>(), [0, 1, 3, 2]);
}

#[test]
fn another_task_marks_the_same_files_again() {
    let mut class = sample();
    class.set_up(class.setup().with_task(Some(Goal::One), 6, None).unwrap());
    judge(&mut class);
    assert_eq!(
        whole_table(&class),
        "s4.png review, s3.py waiting, S2.txt fail, s5.txt fail, s10.txt fail, s6.txt pass"
    );
    class.set_up(Setup::default());
    judge(&mut class);
    assert_eq!(
        whole_table(&class),
        "s4.png unreadable, s3.py waiting, S2.txt valid, s5.txt valid, s6.txt valid, s10.txt complete"
    );
}

#[test]
fn a_programs_result_comes_back_with_its_task() {
    let mut class = sample();
    let (first, result) = (class.setup().clone(), class.rows()[0].assessment.clone());
    class.assess(2, result.clone().unwrap());
    class.set_up(setup("task=count&n=4"));
    assert_eq!(class.rows()[2].assessment, None);
    class.set_up(first);
    assert_eq!(class.rows()[2].assessment, result);
}

#[test]
fn a_time_out_does_not_come_back_once_programs_have_more_time() {
    let mut class = sample();
    let mut result = class.rows()[0].assessment.clone().unwrap();
    result.timed_out = true;
    class.set_up(setup("task=all&n=4"));
    class.assess(2, result);
    for query in ["task=count&n=4", "task=count&n=4&seconds=60", "task=all&n=4&seconds=60"] {
        class.set_up(setup(query));
    }
    assert_eq!(class.rows()[2].assessment, None);
}

#[test]
fn a_file_never_replaces_another_of_its_name() {
    let mut class = Class::new(setup("task=all&n=4"));
    assert_eq!(add(&mut class, &[("out", BOTH), ("out", BOTH)]), 0);
    assert_eq!(add(&mut class, &[("out", BOTH), ("out", "[1, 3, 0, 2]")]), 1);
    assert_eq!(add(&mut class, &[("out", "[1, 3, 0, 2]")]), 1);
    assert_eq!(whole_table(&class), "out (3) fail, out pass, out (2) pass");
}

#[test]
fn names_and_notes_stay_text_in_the_csv_and_in_the_reports() {
    let (mut class, mut decisions) = (Class::new(setup("task=one&n=4")), Decisions::default());
    add(&mut class, &[("=cmd|x.txt", "[0, 1, 2, 3]"), ("../../a\n.txt", BOTH), ("/A_.txt", BOTH)]);
    _ = decisions.set(&class.rows()[0], overruled("@late, \"ok\""), &NoStorage);
    let csv = class.csv(&decisions);
    assert!(csv.starts_with("\u{feff}submission,result,automatic,verdict,reason,mistake,note\n\"../../a\n.txt\",pass,pass,complete,"));
    assert!(csv.ends_with("'=cmd|x.txt,pass,fail,faulty,Your answer is not a solution of 4×4.,Queens attack each other,\"'@late, \"\"ok\"\"\"\n"), "{csv}");

    let mut zip =
        ZipArchive::new(Cursor::new(ReportsJob(class.reports(&decisions)).report().unwrap()))
            .unwrap();
    let names: Vec<_> = zip.file_names().map(|name| name.unwrap().into_owned()).collect();
    assert_eq!(names, ["a_.txt.report.txt", "A_.txt.report-2.txt", "=cmd_x.txt.report.txt"]);
    let mut report = String::new();
    zip.by_index(2).unwrap().read_to_string(&mut report).unwrap();
    for line in [
        "Task: Find one solution of 4×4.",
        "Result: Pass. Your marker decided this.",
        "Note from your marker: @late, \"ok\"",
    ] {
        assert!(report.lines().any(|it| it == line), "{report}");
    }
}

#[test]
fn a_class_and_its_marks_open_from_storage() {
    let (class, storage) = (sample(), Memory::default());
    let stored: String = class.stored().iter().map(|part| part.as_str()).collect();
    assert_eq!(Class::from_stored(stored.as_bytes()).as_ref(), Some(&class));
    assert_eq!(Class::from_stored(&stored.as_bytes()[..stored.len() - 1]), None);

    // Two tabs each decide on a row, and neither loses the other's.
    let (mut one, mut other) = (Decisions::load(&storage), Decisions::load(&storage));
    one.set(&class.rows()[1], overruled("a"), &storage).unwrap();
    other.set(&class.rows()[3], overruled("b"), &storage).unwrap();
    assert_eq!(Decisions::load(&storage).count(), 2);
    one.set(&class.rows()[1], Decision::default(), &storage).unwrap();
    assert_eq!(Decisions::load(&storage), other);
}

#[test]
fn version_1_of_a_class_and_of_its_marks_opens() {
    let class =
        Class::from_stored(include_bytes!("../../../../tests/fixtures/class-v1.txt")).unwrap();
    let storage = Memory::default();
    storage.set(Decisions::KEY, include_str!("../../../../tests/fixtures/marks-v1.json")).unwrap();
    let decisions = Decisions::load(&storage);
    assert_eq!(*class.setup(), setup("task=all&n=4&seconds=5"));
    assert_eq!(
        table(&class, Sort::default(), &Filter::default(), &decisions),
        "b.pdf pass, c.py waiting, a.txt fail"
    );
    assert_eq!(
        (class.rows()[2].text.as_str(), class.litter()),
        ("print('é')\n", &[".DS_Store".to_owned()][..])
    );
    assert_eq!(
        (decisions.of(&class.rows()[1]), decisions.revision),
        (overruled("Read it"), Some(1_798_700_000_000))
    );
}

#[test]
fn a_task_in_a_link_reads_back_on_each_page_and_a_bad_one_is_named() {
    for page in ["check", "program", "class"] {
        let fragment = format!("#/{page}?task=count&n=9&queens=b4,d5");
        let (link, problems) = Link::read(&fragment);
        assert_eq!((link.fragment(), problems.len()), (fragment, 0));
        for (query, named) in [
            ("task=some", "task"),
            ("task=all&n=27", "n"),
            ("task=all&n=15&queens=a1", "queens"),
            ("task=one&n=4&queens=h8", "queens"),
        ] {
            let (_, problems) = Link::read(&format!("#/{page}?{query}"));
            assert!(
                problems.len() == 1 && problems[0].contains(&format!("“{named}=")),
                "{problems:?}"
            );
        }
    }
}
