//! An export request: what to export, in which format and with which settings.

use std::ops::RangeInclusive;

use engine::search::State;
use model::link::typed_number;
use model::store::settings::BoardTheme;
use model::{Choice, Named};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::worksheets::{Pages, Topic};
use super::{Result, words};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ExportRequest {
    /// The fragment of the page's link, which holds its run, its notation and its direction.
    pub fragment: String,
    /// The solution path that the State search page is showing. Empty if there is none.
    pub path: Vec<State>,
    /// The site's URL, for the links in a worksheet's answer key.
    pub site: String,
    pub form: Form,
    pub medium: Medium,
    pub goal: Goal,
}

/// The kind of material to export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Medium {
    Animation,
    Slides,
    Table,
    Worksheets,
}

/// What the export job should return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Only a description of what the file would contain.
    Summary,
    Preview,
    File(Format),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Gif,
    Zip,
    StripSvg,
    StripPng,
    Latex,
    Csv,
    Markdown,
}

/// What each exported step of a run becomes in the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Frame,
    Slide,
    Row,
}

impl Medium {
    /// `None` for worksheets, which do not show a run.
    pub(super) const fn unit(self) -> Option<Unit> {
        match self {
            Self::Animation => Some(Unit::Frame),
            Self::Slides => Some(Unit::Slide),
            Self::Table => Some(Unit::Row),
            Self::Worksheets => None,
        }
    }

    pub const fn settings(self) -> &'static [Setting] {
        use Setting::{
            Background, Copies, Delay, From, N, Pages, Seed, Stops, Theme, To, Topic, Width,
        };
        match self {
            Self::Animation => &[From, To, Stops, Delay, Width, Background, Theme],
            Self::Slides => &[From, To, Stops, Width, Background, Theme],
            Self::Table => &[From, To, Stops],
            Self::Worksheets => &[Topic, N, Seed, Copies, Pages],
        }
    }

    /// The available file formats, each with the label of its button.
    pub const fn formats(self) -> &'static [(Format, &'static str)] {
        match self {
            Self::Animation => &[(Format::Gif, words::SAVE_GIF)],
            Self::Slides => &[
                (Format::Zip, words::SAVE_ZIP),
                (Format::Latex, words::SAVE_LATEX),
                (Format::StripSvg, words::SAVE_STRIP_SVG),
                (Format::StripPng, words::SAVE_STRIP_PNG),
            ],
            Self::Table => {
                &[(Format::Csv, words::SAVE_CSV), (Format::Markdown, words::SAVE_MARKDOWN)]
            }
            Self::Worksheets => &[],
        }
    }
}

impl Format {
    /// The suffix of the file name, and the media type.
    pub(super) const fn file_type(self) -> (&'static str, &'static str) {
        match self {
            Self::Gif => (".gif", "image/gif"),
            Self::Zip => ("-slides.zip", "application/zip"),
            Self::StripSvg => ("-strip.svg", "image/svg+xml"),
            Self::StripPng => ("-strip.png", "image/png"),
            Self::Latex => ("-slides.tex", "application/x-tex"),
            Self::Csv => ("-trace.csv", "text/csv"),
            Self::Markdown => ("-trace.md", "text/markdown"),
        }
    }
}

/// Which steps of a run are exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Stops {
    Automatic,
    #[strum(serialize = "step")]
    Steps,
    #[strum(serialize = "move")]
    Moves,
    #[strum(serialize = "solution")]
    Solutions,
}

impl Named for Stops {
    fn label(self) -> &'static str {
        match self {
            Self::Automatic => words::AUTOMATIC,
            Self::Steps => words::EVERY_STEP,
            Self::Moves => words::MOVES_ONLY,
            Self::Solutions => words::SOLUTIONS_ONLY,
        }
    }
}

/// How long each frame of a GIF is shown. Each numeric id is in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Delay {
    Automatic,
    #[strum(serialize = "3000")]
    Slowest,
    #[strum(serialize = "2000")]
    Slower,
    #[strum(serialize = "1000")]
    Slow,
    #[strum(serialize = "500")]
    Quick,
    #[strum(serialize = "200")]
    Quicker,
    #[strum(serialize = "100")]
    Quickest,
}

impl Named for Delay {
    fn label(self) -> &'static str {
        match self {
            Self::Automatic => words::AUTOMATIC,
            Self::Slowest => "3 s",
            Self::Slower => "2 s",
            Self::Slow => "1 s",
            Self::Quick => "0.5 s",
            Self::Quicker => "0.2 s",
            Self::Quickest => "0.1 s",
        }
    }
}

/// The width of an exported picture. Each id is in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
pub enum Width {
    #[strum(serialize = "400")]
    Small,
    #[strum(serialize = "600")]
    Usual,
    #[strum(serialize = "900")]
    Large,
    #[strum(serialize = "1200")]
    Largest,
}

impl Named for Width {
    fn label(self) -> &'static str {
        match self {
            Self::Small => "400 px",
            Self::Usual => "600 px",
            Self::Large => "900 px",
            Self::Largest => "1,200 px",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Background {
    Dark,
    Light,
}

impl Named for Background {
    fn label(self) -> &'static str {
        match self {
            Self::Dark => words::DARK,
            Self::Light => words::LIGHT,
        }
    }
}

/// A field of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    From,
    To,
    Stops,
    Delay,
    Width,
    Theme,
    Background,
    Topic,
    N,
    Seed,
    Copies,
    Pages,
}

impl Setting {
    /// The id and label of each option in this setting's menu. Empty for a text field.
    pub fn options(self) -> Vec<(&'static str, &'static str)> {
        fn options_of<T: Choice>() -> Vec<(&'static str, &'static str)> {
            T::ALL.iter().map(|choice| (choice.id(), choice.name())).collect()
        }
        match self {
            Self::From | Self::To | Self::N | Self::Seed | Self::Copies => vec![],
            Self::Stops => options_of::<Stops>(),
            Self::Delay => options_of::<Delay>(),
            Self::Width => options_of::<Width>(),
            Self::Theme => options_of::<BoardTheme>(),
            Self::Background => options_of::<Background>(),
            Self::Topic => options_of::<Topic>(),
            Self::Pages => options_of::<Pages>(),
        }
    }
}

/// The text of each [`Setting`], just as it was typed or chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form([String; Setting::Pages as usize + 1]);

impl Form {
    pub fn new(theme: BoardTheme, background: Background, topic: Topic) -> Self {
        let mut form = Self::default();
        for (setting, text) in [
            (Setting::Width, Width::Usual.id()),
            (Setting::Theme, theme.id()),
            (Setting::Background, background.id()),
            (Setting::Topic, topic.id()),
            (Setting::N, "6"),
            (Setting::Seed, "1"),
            (Setting::Copies, "1"),
        ] {
            form.set(setting, text);
        }
        form
    }

    pub fn text(&self, setting: Setting) -> &str {
        self.0[setting as usize].trim()
    }

    pub fn set(&mut self, setting: Setting, text: &str) {
        self.0[setting as usize] = text.into();
    }

    /// A range belongs to one run, so it is not kept for the next.
    pub fn without_range(mut self) -> Self {
        self.set(Setting::From, "");
        self.set(Setting::To, "");
        self
    }

    /// The selected option of a menu, or its first option if none has been selected.
    pub(super) fn choice<T: Choice>(&self, setting: Setting) -> T {
        T::from_id(self.text(setting)).unwrap_or(T::ALL[0])
    }

    pub(super) fn number(&self, setting: Setting, allowed: &RangeInclusive<u64>) -> Result<u64> {
        let text = self.text(setting);
        Ok(typed_number(text, allowed).ok_or_else(|| words::bad_number(setting, allowed, text))?)
    }
}
