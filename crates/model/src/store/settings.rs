//! The user's preferences, and the record that they are stored as.

use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantArray};
pub use theme::BoardTheme;

use super::Schema;
use super::record::Record;
use crate::playback::{Speed, StopAt};
use crate::text::Labels;
use crate::text::words::{frame as words, records};
use crate::{Choice, Named};

const VERSION: u64 = 1;

pub static SCHEMA: Schema = Schema {
    name: "settings",
    label: records::SETTINGS,
    version: VERSION,
    has_key_per_field: false,
    has_work: |_| false,
    damaged_field,
    import: |own, imported| {
        let own = Settings::from_record(own);
        let filled = own.filled_from(Settings::from_record(imported));
        if filled == own { Record::default() } else { filled.to_record() }
    },
};

fn damaged_field(record: &Record) -> Option<String> {
    record.invalid_field(&[], |name| match name {
        "board" => choice::<BoardTheme>(record, name).is_some(),
        "interface" => choice::<Interface>(record, name).is_some(),
        "labels" => choice::<Labels>(record, name).is_some(),
        "stop_at" => choice::<StopAt>(record, name).is_some(),
        "volume" => volume(record).is_some(),
        "interval_us" => record.has_a::<u64>(name),
        "rays" | "heatmap" | "sound" | "shortcuts" | "spoilers" | "auto_cross" | "timer"
        | "region_letters" => record.has_a::<bool>(name),
        _ => true,
    })
}

fn choice<T: Choice>(record: &Record, name: &str) -> Option<T> {
    T::from_id(&record.get::<String>(name)?)
}

fn volume(record: &Record) -> Option<u8> {
    record.get("volume").filter(|&volume| volume <= 100)
}

impl Named for BoardTheme {
    fn label(self) -> &'static str {
        match self {
            Self::Slate => words::TOURNAMENT_SLATE,
            Self::Obsidian => words::DEEP_OBSIDIAN,
            Self::Monochrome => words::MONOCHROME_MINIMAL,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Interface {
    Dark,
    Light,
    System,
}

impl Named for Interface {
    fn label(self) -> &'static str {
        match self {
            Self::Dark => words::DARK,
            Self::Light => words::LIGHT,
            Self::System => words::MATCH_DEVICE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    pub board: BoardTheme,
    pub interface: Interface,
    pub labels: Labels,
    pub rays: bool,
    pub heatmap: bool,
    pub sound: bool,
    /// From 0 to 100.
    pub volume: u8,
    /// `None` until the user chooses a speed. Playback then uses the automatic speed.
    pub speed: Option<Speed>,
    pub stop_at: StopAt,
    /// Keys act from anywhere in the page, and not only in the control that has the focus.
    pub shortcuts: bool,
    /// The Sandbox reports a dead end without being asked.
    pub spoilers: bool,
    /// Puzzles crosses out the squares that queens rule out.
    pub auto_cross: bool,
    /// Puzzles shows its time.
    pub timer: bool,
    /// Puzzles writes its region's letter on each square.
    pub region_letters: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: BoardTheme::Slate,
            interface: Interface::Dark,
            labels: Labels::Chess,
            rays: true,
            heatmap: false,
            sound: true,
            volume: 50,
            speed: None,
            stop_at: StopAt::Step,
            shortcuts: true,
            spoilers: true,
            auto_cross: true,
            timer: true,
            region_letters: false,
        }
    }
}

impl Settings {
    /// The gain to play at, or `None` for silence. It is squared, since hearing is not linear.
    pub fn loudness(self) -> Option<f32> {
        (self.sound && self.volume > 0).then(|| (f32::from(self.volume) / 100.0).powi(2))
    }

    /// These settings, with the value from `other` for each one that is still at its default.
    pub fn filled_from(self, other: Self) -> Self {
        let [own, default] = [self, Self::default()].map(Self::to_record);
        let is_chosen = |name: &&str| own.get::<Value>(name) != default.get(name);
        let chosen = own.names().filter(is_chosen).map(|name| own.only(name));
        Self::from_record(&[other.to_record()].into_iter().chain(chosen).collect())
    }

    /// Reads a stored record. A missing or invalid field gets its default, and the others are kept.
    pub fn from_record(record: &Record) -> Self {
        let default = Self::default();
        if record.version() != Some(VERSION) {
            return default;
        }

        Self {
            board: choice(record, "board").unwrap_or(default.board),
            interface: choice(record, "interface").unwrap_or(default.interface),
            labels: choice(record, "labels").unwrap_or(default.labels),
            rays: record.get("rays").unwrap_or(default.rays),
            heatmap: record.get("heatmap").unwrap_or(default.heatmap),
            sound: record.get("sound").unwrap_or(default.sound),
            volume: volume(record).unwrap_or(default.volume),
            speed: record.get("interval_us").map(Speed::from_micros),
            stop_at: choice(record, "stop_at").unwrap_or(default.stop_at),
            shortcuts: record.get("shortcuts").unwrap_or(default.shortcuts),
            spoilers: record.get("spoilers").unwrap_or(default.spoilers),
            auto_cross: record.get("auto_cross").unwrap_or(default.auto_cross),
            timer: record.get("timer").unwrap_or(default.timer),
            region_letters: record.get("region_letters").unwrap_or(default.region_letters),
        }
    }

    pub fn to_record(self) -> Record {
        let if_off = |is_on: bool| (!is_on).then_some(false);
        Record::of(json!({
            "version": VERSION,
            "board": self.board.id(),
            "interface": self.interface.id(),
            "labels": (self.labels != Labels::Chess).then_some(self.labels.id()),
            "rays": self.rays,
            "heatmap": self.heatmap,
            "sound": self.sound,
            "volume": self.volume,
            "interval_us": self.speed.map(Speed::micros),
            "stop_at": self.stop_at.id(),
            "shortcuts": self.shortcuts,
            "spoilers": if_off(self.spoilers),
            "auto_cross": if_off(self.auto_cross),
            "timer": if_off(self.timer),
            "region_letters": self.region_letters.then_some(true),
        }))
    }
}
