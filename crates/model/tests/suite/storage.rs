//! Records and texts in a storage that tabs share, and that may be full.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use engine::puzzle::Kind;
use model::pages::puzzles::{self, Day, Entry, Games, Marks, PuzzleId};
use model::store::database::Database;
use model::store::record::Record;
use model::store::settings::{self, Settings};
use model::store::{NoStorage, SaveError, Storage, texts};
use test_support::board;

/// Its clones share their contents.
#[derive(Clone)]
struct FakeStorage {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<usize>>,
}

impl FakeStorage {
    fn with(items: &[(&str, &str)]) -> Self {
        let items = items.iter().map(|&(key, text)| (key.into(), text.into())).collect();
        Self { items: Rc::new(RefCell::new(items)), quota: Rc::new(Cell::new(usize::MAX)) }
    }
}

impl Storage for FakeStorage {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().rev().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), SaveError> {
        let mut items = self.items.borrow_mut();
        let others = items.iter().filter(|item| item.0 != key).map(|item| item.1.len());
        if others.sum::<usize>() + text.len() > self.quota.get() {
            return Err(SaveError::Full);
        }
        items.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

fn game(date: u8, crosses: &str) -> Entry {
    let day = Day::parse(&format!("2026-12-{date}")).unwrap();
    let n = day.recipe(Kind::Classic).size.get();
    let marks = Marks { queens: board(n, ""), crosses: board(n, crosses) };
    Entry { marks, ..Entry::new(PuzzleId::Daily(Kind::Classic, day)) }
}

fn play(database: &mut Database, game: &Entry) -> Result<(), SaveError> {
    database.write(&puzzles::SCHEMA, game.to_record())
}

fn unfinished(database: &Database) -> Vec<Entry> {
    Games::from_record(&database.read(&puzzles::SCHEMA)).unfinished().cloned().collect()
}

#[test]
fn tabs_that_have_not_seen_each_others_writes_keep_each_others_games() {
    let games = [1, 2, 3, 4, 5].map(|date| game(date, "a1"));
    let shared = FakeStorage::with(&[]);
    for game in &games {
        let cache = FakeStorage::with(&[]);
        play(&mut Database::new(cache.clone()), game).unwrap();
        shared.items.borrow_mut().extend(cache.items.take());
    }
    assert_eq!(unfinished(&Database::new(shared)), games);
}

#[test]
fn a_games_own_key_overrides_it_in_the_whole_record_and_leaves_the_others() {
    let whole: Record = [game(1, "a1"), game(2, "a1")].iter().map(Entry::to_record).collect();
    let storage = FakeStorage::with(&[("n-queens.puzzles", &whole.text())]);
    play(&mut Database::new(storage.clone()), &game(2, "b2")).unwrap();
    assert_eq!(storage.keys(), ["n-queens.puzzles/2026-12-02", "n-queens.puzzles"]);
    assert_eq!(unfinished(&Database::new(storage)), [game(1, "a1"), game(2, "b2")]);
}

#[test]
fn work_that_does_not_fit_stays_in_memory_until_there_is_room() {
    let storage = FakeStorage::with(&[]);
    let (mut database, other_tab) =
        (Database::new(storage.clone()), Database::new(storage.clone()));
    play(&mut database, &game(1, "a1")).unwrap();
    storage.quota.set(0);
    assert_eq!(play(&mut database, &game(1, "b2")), Err(SaveError::Full));
    assert_eq!(play(&mut database, &game(2, "c3")), Err(SaveError::Full));
    assert_eq!(unfinished(&database), [game(1, "b2"), game(2, "c3")]);
    assert_eq!(unfinished(&other_tab), [game(1, "a1")]);

    storage.quota.set(usize::MAX);
    assert_eq!(database.write(&settings::SCHEMA, Settings::default().to_record()), Ok(()));
    assert_eq!(unfinished(&other_tab), [game(1, "b2"), game(2, "c3")]);
}

#[test]
fn blocked_storage_is_an_error_only_once_there_is_work_to_lose() {
    let mut database = Database::new(NoStorage);
    assert_eq!(database.write(&settings::SCHEMA, Settings::default().to_record()), Ok(()));
    assert_eq!(play(&mut database, &game(1, "")), Ok(()));
    assert_eq!(play(&mut database, &game(1, "a1")), Err(SaveError::Blocked));
}

#[test]
fn nothing_is_written_beside_a_record_of_a_later_version() {
    let storage = FakeStorage::with(&[("n-queens.puzzles", r#"{"version":2}"#)]);
    let mut database = Database::new(storage.clone());
    assert_eq!(play(&mut database, &game(1, "a1")), Err(SaveError::NewerVersion));
    assert_eq!((storage.keys().len(), unfinished(&database)), (1, vec![game(1, "a1")]));
}

#[test]
fn a_version_1_text_opens() {
    let text = include_str!("../../../../tests/fixtures/text-v1.json");
    let storage = FakeStorage::with(&[("n-queens.text/7", text)]);
    assert_eq!(texts::load(&storage, 7), Some(("2 4 1 3\n".into(), Some("out.txt".into()))));
    assert_eq!(texts::load(&storage, 1), None);
}

#[test]
fn the_oldest_texts_make_room_for_a_new_one_that_can_fit() {
    let storage = FakeStorage::with(&[("n-queens.parting", "")]);
    storage.quota.set(2_500);
    for number in [9, 10, 11] {
        texts::save(&storage, number, &"Q".repeat(1_000), None).unwrap();
    }
    assert_eq!(texts::save(&storage, 12, &"Q".repeat(6_000_000), None), Err(SaveError::Full));
    assert_eq!(storage.keys(), ["n-queens.text/11", "n-queens.text/10", "n-queens.parting"]);
}
