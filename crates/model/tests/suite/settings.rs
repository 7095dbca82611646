use model::playback::{Speed, StopAt};
use model::store::record::Record;
use model::store::settings::{BoardTheme, Interface, Settings};
use model::text::Labels;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/settings-v1.json");

#[test]
fn a_version_1_record_opens_whole_and_is_written_back_the_same() {
    let expected = Settings {
        board: BoardTheme::Obsidian,
        interface: Interface::Light,
        labels: Labels::Chess,
        rays: false,
        heatmap: true,
        sound: false,
        volume: 35,
        speed: Some(Speed::from_micros(10_000)),
        stop_at: StopAt::Move,
        shortcuts: false,
        spoilers: true,
        auto_cross: true,
        timer: true,
        region_letters: false,
    };
    assert_eq!(Settings::from_record(&Record::parse(VERSION_1)), expected);
    assert_eq!(expected.to_record().text(), VERSION_1.trim());
}

#[test]
fn a_damaged_field_costs_only_itself() {
    let settings = Settings::from_record(&Record::parse(
        &VERSION_1.replace("35", "350").replace("\"obsidian\"", "7"),
    ));
    let Settings { board, volume, .. } = Settings::default();
    assert_eq!(
        settings,
        Settings { board, volume, ..Settings::from_record(&Record::parse(VERSION_1)) }
    );
}

#[test]
fn a_record_that_cannot_be_read_gives_the_defaults() {
    for text in ["", "{", "null", "[1]", "7", r#"{"version":99,"rays":false}"#] {
        assert_eq!(Settings::from_record(&Record::parse(text)), Settings::default(), "{text}");
    }
}

#[test]
fn a_notation_is_one_more_field_of_version_1() {
    let stored = include_str!("../../../../tests/fixtures/settings-v1-labels.json");
    let settings = Settings::from_record(&Record::parse(stored));
    assert_eq!(
        settings,
        Settings { labels: Labels::FromZero, ..Settings::from_record(&Record::parse(VERSION_1)) }
    );
    assert_eq!(settings.to_record().text(), stored.trim());
    assert!(
        !Settings::default()
            .to_record()
            .merged_over(Record::parse(stored))
            .unwrap()
            .text()
            .contains("labels")
    );
}

#[test]
fn every_speed_survives_storage() {
    for speed in (0..=Speed::MAX_INDEX).map(Speed::from_index).map(Some).chain([None]) {
        let settings = Settings { speed, ..Settings::default() };
        assert_eq!(Settings::from_record(&Record::parse(&settings.to_record().text())), settings);
    }
}

#[test]
fn a_record_is_never_written_over_a_later_version_and_keeps_fields_that_it_does_not_know() {
    let over = |stored| Settings::default().to_record().merged_over(Record::parse(stored));
    assert_eq!(over(r#"{"version":2,"rays":false}"#), None);
    let written = over(r#"{"version":1,"rays":false,"font":["serif"]}"#).unwrap();
    assert_eq!(written.get("rays"), Some(true));
    assert_eq!(written.get("font"), Some(vec!["serif".to_owned()]));
    assert_eq!(
        over("{damaged").map(|record| Settings::from_record(&record)),
        Some(Settings::default())
    );
    assert_eq!(over("{damaged").unwrap().version(), Some(1));
    // Going back to the automatic speed removes the one that was stored.
    assert!(!over(r#"{"version":1,"interval_us":5000}"#).unwrap().text().contains("interval_us"));
}

#[test]
fn the_switches_of_the_puzzle_pages_are_stored_once_they_are_off() {
    let stored = include_str!("../../../../tests/fixtures/settings-v1-play.json");
    let expected =
        Settings { spoilers: false, auto_cross: false, timer: false, ..Settings::default() };
    assert_eq!(Settings::from_record(&Record::parse(stored)), expected);
    assert_eq!(expected.to_record().text(), stored.trim());
}

#[test]
fn the_letters_of_regions_are_stored_once_they_are_on() {
    let stored = include_str!("../../../../tests/fixtures/settings-v1-letters.json");
    let expected = Settings { region_letters: true, ..Settings::default() };
    assert_eq!(Settings::from_record(&Record::parse(stored)), expected);
    assert_eq!(expected.to_record().text(), stored.trim());
}
