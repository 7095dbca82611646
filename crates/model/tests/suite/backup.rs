//! The file of all records.

use std::fmt::Display;

use model::pages::SCHEMAS;
use model::pages::learn::lessons;
use model::pages::learn::progress::{self, Progress};
use model::pages::puzzles::{self, Games};
use model::pages::sandbox::{self, FAMILIES_SCHEMA, Saved};
use model::store::backup::{self, BackupError};
use model::store::database::Database;
use model::store::record::Record;
use model::store::settings::{self, BoardTheme, Settings};
use model::store::{NoStorage, Schema};
use model::text::words::records;
use serde_json::{Value, json};
use test_support::board;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/records-v1.json");

/// Loads a file, and returns how many records it changed.
fn load(database: &mut Database, bytes: &[u8]) -> Result<usize, BackupError> {
    let text = check::decode(bytes).map_err(|_| BackupError::NotABackup)?;
    let changes = backup::read(&text, database, &SCHEMAS)?;
    let count = changes.len();
    for (schema, fields) in changes {
        _ = database.write(schema, fields);
    }
    Ok(count)
}

/// A record after the version 1 file is loaded over it. Loading it again must change nothing.
fn loaded_over(schema: &'static Schema, own: Value) -> Record {
    let mut database = Database::new(NoStorage);
    _ = database.write(schema, Record::of(own));
    load(&mut database, VERSION_1.as_bytes()).unwrap();
    assert_eq!(load(&mut database, VERSION_1.as_bytes()), Ok(0));
    database.read(schema)
}

#[test]
fn a_version_1_file_loads_whole_however_an_editor_has_saved_it() {
    let marked = format!("\u{feff}{VERSION_1}");
    for bytes in [
        VERSION_1.into(),
        VERSION_1.replace('\n', "\r\n").into_bytes(),
        VERSION_1.replace('\n', "").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.clone().into_bytes(),
    ] {
        let mut database = Database::new(NoStorage);
        assert_eq!(load(&mut database, &bytes), Ok(SCHEMAS.len()));
        assert_eq!(backup::write(&database, &SCHEMAS), VERSION_1);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let refusal = |text: &str| load(&mut Database::new(NoStorage), text.as_bytes()).unwrap_err();
    let with_records =
        |records: Value| json!({ "app": "n-queens", "version": 1, "records": records }).to_string();
    for (text, error) in [
        (" \n".into(), BackupError::Empty),
        ("1 3 0 2".into(), BackupError::NotABackup),
        ("PK\0\0".into(), BackupError::NotABackup),
        ("[".repeat(100_000), BackupError::NotABackup),
        (r#"{"version": 1, "n": 8, "solutions": []}"#.into(), BackupError::NotABackup),
        (VERSION_1.replacen("\"records\":", "\"records\"", 1), BackupError::Syntax { line: 3 }),
        (with_records(json!({ "lessons": 5 })), BackupError::BadRecord("lessons")),
        (with_records(json!({ "puzles": {} })), BackupError::UnknownRecord("puzles".into())),
        (with_records(json!({ "puzzles": { "version": 2 } })), BackupError::NewerVersion),
        (r#"{"app": "n-queens", "version": 2}"#.into(), BackupError::NewerVersion),
    ] {
        assert_eq!(refusal(&text), error, "{text:.80}");
    }
    for length in VERSION_1.find(',').unwrap()..VERSION_1.trim_end().len() {
        assert_eq!(refusal(&VERSION_1[..length]), BackupError::CutShort, "{length}");
    }
}

#[test]
fn loading_keeps_results_and_games_and_puts_the_other_board_under_undo() {
    let record = loaded_over(
        &puzzles::SCHEMA,
        json!({
            "version": 1,
            "2026-12-01": { "crosses": "A1" },
            "2026-12-27": { "ms": 9_000, "solved": true },
            "2026-12-28": { "crosses": "B2", "ms": 4_000 },
            "9-hard-7": { "crosses": "C3", "ms": 20_000 },
        }),
    );
    let fields = |game: &str, names: [&str; 3]| {
        json!(names.map(|name| record.part(game).get::<Value>(name)))
    };
    assert_eq!(fields("2026-12-27", ["ms", "hints", "zone"]), json!([9_000, 0, 60]));
    assert_eq!(
        fields("2026-12-28", ["solved", "ms", "displaced"]),
        json!([true, 83_000, [["", "B2"]]])
    );
    assert_eq!(
        fields("9-hard-7", ["crosses", "hints", "displaced"]),
        json!(["C3", 1, [["E5", "A1 B1"]]])
    );
    assert_eq!((record.names().count(), Games::from_record(&record).unfinished().count()), (5, 2));
}

#[test]
fn loading_keeps_the_sandboxs_board_and_counts_each_family_once() {
    let own = json!({ "version": 1, "n": 5, "queens": "C3", "others": [[7, "A1"]] });
    let saved = Saved::from_record(&loaded_over(&sandbox::SCHEMA, own)).unwrap();
    assert_eq!(saved.state.board, board(5, "c3"));
    assert!(saved.earlier_boards().eq([board(7, "a1"), board(8, "a1 h7"), board(6, "b2")]));

    let own = json!({ "version": 1, "4": ["A3 B1 C4 D2"], "by_hand": [5, "C3"] });
    assert_eq!(loaded_over(&FAMILIES_SCHEMA, own.clone()), Record::of(own));
}

#[test]
fn loading_joins_the_answers_of_a_lesson_and_keeps_chosen_settings() {
    let own = json!({ "version": 1, "backtracking": { "screen": 8, "done": [4, 5, 6, 7, 8] } });
    assert!(Progress::of(&lessons()[2], &loaded_over(&progress::SCHEMA, own)).is_finished());

    let own = json!({ "version": 1, "volume": 80, "timer": false });
    let settings = Settings::from_record(&loaded_over(&settings::SCHEMA, own));
    assert_eq!(
        (settings.volume, settings.timer, settings.board),
        (80, false, BoardTheme::Obsidian)
    );
}

#[test]
fn loading_keeps_every_board_of_a_game_on_either_side() {
    let boards = |key: &str, game: Value| {
        let game = loaded_over(&puzzles::SCHEMA, json!({ "version": 1, key: game })).part(key);
        json!(["crosses", "displaced"].map(|name| game.get::<Value>(name)))
    };
    let restarted = json!({ "crosses": "E1", "displaced": [["", "H1"]] });
    assert_eq!(boards("9-hard-7", restarted.clone()), json!(["E1", [["E5", "A1 B1"], ["", "H1"]]]));
    // Only the file's is solved, and then only this one.
    assert_eq!(boards("8-easy-5", restarted), json!(["", [["", "H1"], ["", "E1"]]]));
    let solved = json!({ "crosses": "E1", "solved": true });
    assert_eq!(boards("9-hard-7", solved), json!(["E1", [["E5", "A1 B1"]]]));
    // A solved game that has lost its board gets the file's.
    assert_eq!(boards("9-hard-7", json!({ "solved": true })), json!(["A1 B1", null]));
}

#[test]
fn a_move_in_the_sandbox_drops_none_of_the_boards_that_a_file_added() {
    let others: Vec<_> = (9..=20).map(|n| json!([n, "A1"])).collect();
    let own = json!({ "version": 1, "n": 5, "queens": "C3", "others": others });
    let loaded = Saved::from_record(&loaded_over(&sandbox::SCHEMA, own)).unwrap();
    let state = sandbox::GameState { board: board(5, "c3 a2"), before_resize: None };
    assert_eq!(Saved::after_move(Some(loaded), board(5, "c3"), state).earlier_boards().count(), 14);
}

/// The JSON pointer of each number, text and switch in a value.
fn leaves(value: &Value, pointer: &str) -> Vec<String> {
    let within = |name: &dyn Display, part| leaves(part, &format!("{pointer}/{name}"));
    match value {
        Value::Object(parts) => parts.iter().flat_map(|(name, part)| within(name, part)).collect(),
        Value::Array(parts) => {
            parts.iter().enumerate().flat_map(|(index, part)| within(&index, part)).collect()
        }
        _ => vec![pointer.into()],
    }
}

#[test]
fn a_file_with_any_one_value_damaged_is_refused_and_the_field_is_named() {
    let file: Value = serde_json::from_str(VERSION_1).unwrap();
    let mut pointers = leaves(&file["records"], "/records");
    pointers.retain(|pointer| !pointer.ends_with("/version"));
    assert!(pointers.len() > 50);
    for pointer in pointers {
        for damage in [json!("A1 B"), json!("Z99"), json!(-1.5), json!({})] {
            let mut damaged = file.clone();
            *damaged.pointer_mut(&pointer).unwrap() = damage;
            match load(&mut Database::new(NoStorage), damaged.to_string().as_bytes()) {
                Err(BackupError::BadField { field, .. }) => {
                    assert!(pointer.contains(&field.replace(": ", "/")), "{pointer}: {field}");
                }
                other => panic!("{pointer}: {other:?}"),
            }
        }
    }
    for (good, bad, message) in [
        ("\"A1 B1\"", "\"A1 B\"", "damaged puzzles, at “9-hard-7: crosses”"),
        ("\"crosses\"", "\"croses\"", "damaged puzzles, at “2026-12-27: crosses”"),
        ("2026-12-27", "2026-13-27", "damaged puzzles, at “2026-13-27”"),
        ("backtracking", "backtrack", "damaged lessons, at “backtrack”"),
        ("A2 B4 C1 D3", "A2 B4 C1", "damaged families found, at “4”"),
    ] {
        let damaged = VERSION_1.replace(good, bad);
        let error = load(&mut Database::new(NoStorage), damaged.as_bytes()).unwrap_err();
        let said = records::not_loaded("a.json", error);
        assert!(said.contains(message), "{said}");
    }
}

#[test]
fn a_file_that_is_saved_from_damaged_storage_loads() {
    let mut database = Database::new(NoStorage);
    let games = json!({ "version": 1, "9-hard-7": { "queens": "E5", "ms": "x" }, "?": 1 });
    _ = database.write(&puzzles::SCHEMA, Record::of(games));
    _ = database.write(&sandbox::SCHEMA, Record::of(json!({ "version": 1, "n": 99 })));
    let mut other = Database::new(NoStorage);
    assert_eq!(load(&mut other, backup::write(&database, &SCHEMAS).as_bytes()), Ok(1));
    assert_eq!(Games::from_record(&other.read(&puzzles::SCHEMA)).unfinished().count(), 1);
}
