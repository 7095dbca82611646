//! The user-facing text for exported GIFs, slides and tables. Worksheet text is in `worksheets/`.

use std::ops::RangeInclusive;

use engine::Size;
use model::Tone;
use model::playback::StopAt;
use model::text::Narration;
use model::text::format::{counted, duration, grouped, quoted};
pub use model::text::words::controls::{SAVE_CSV, SAVE_MARKDOWN};
pub use model::text::words::frame::{DARK, LIGHT};
pub use model::text::words::transport::{MOVES_ONLY, SOLUTIONS_ONLY};

use super::excerpt::{Ending, Excerpt};
use super::request::{Setting, Unit};

pub const QUICK: &str = "Quick";
pub const GIF: &str = "GIF";
pub const SLIDES: &str = "Slides";
pub const TABLE: &str = "Table";
pub const WORKSHEETS: &str = "Worksheets";
pub const THE_RUN: &str = "The run, as an animation";
pub const SAVE_GIF: &str = "Save GIF";
pub const SAVE_ZIP: &str = "Save ZIP of pictures";
pub const SAVE_LATEX: &str = "Save Beamer slides";
pub const SAVE_STRIP_SVG: &str = "Save strip as SVG";
pub const SAVE_STRIP_PNG: &str = "Save strip as PNG";
pub const PRINT: &str = "Print";
pub const AUTOMATIC: &str = "Automatic";
pub const EVERY_STEP: &str = "Every step";
pub const PREVIEW: &str = "Preview";
pub const PLAY_PREVIEW: &str = "Play the preview";
pub const PAUSE_PREVIEW: &str = "Pause the preview";
pub const FRAME: &str = "Frame of the preview";
pub const PROGRESS: &str = "Progress";
pub const PLANNING: &str = "Preparing…";
pub const STILL_SAVING: &str = "Your file is being made. It will be saved when it is ready.";
pub const LEFT_WHILE_SAVING: &str =
    "Your file was not saved, because you left before it was ready. Export it again.";
pub const CANCELLED: &str = "Cancelled. Nothing was saved.";
pub const FAILED: &str = "Nothing was made.";
pub const NO_RUN: &str = "This page has no run to export.";
pub const NO_PATH: &str = "There is no path to export. A* could not find one from this start. Run a search, or choose another start.";
pub const PATH_OF_ASTAR: &str = "You have not run a search yet, so this is the path that A* finds.";
pub const NOT_EXPANSIONS: &str =
    "This shows the moves of the path to the solution. It does not show each expansion.";
pub const MARKS_LOOK_AHEAD: &str = ", marked for the next step";
pub const LONG_FOR_A_STRIP: &str = "That is a lot of pictures. Set a shorter range of steps.";
pub const BACKWARDS: &str =
    "The range ends before it starts. “To step” must be at least “From step”.";
/// What may be typed for the last step of a run.
pub const END: &str = "end";
pub const STEP_COLUMNS: [&str; 4] = ["Step", "Action", "Square", "Reason"];
pub const SOLVER_COLUMNS: &[&str] =
    &["Checks", "Conflicts", "Placements", "Backtracks", "Solutions"];
pub const SEARCH_COLUMNS: &[&str] = &["g", "h", "f"];
pub const LOCAL_COLUMNS: &[&str] = &["Attacking pairs", "Moves", "Restarts", "Attacked queens"];

impl Setting {
    pub const fn label(self) -> &'static str {
        match self {
            Self::From => "From step",
            Self::To => "To step",
            Self::Stops => "Stops",
            Self::Delay => "Each frame",
            Self::Width => "Width",
            Self::Theme => "Theme",
            Self::Background => "Background",
            Self::Topic => "Topic",
            Self::N => "Board size",
            Self::Seed => "Seed",
            Self::Copies => "Students",
            Self::Pages => "Pages",
        }
    }

    /// The placeholder of the setting's field: the value that is used when it is left empty.
    pub const fn placeholder(self) -> Option<&'static str> {
        match self {
            Self::From => Some("0"),
            Self::To => Some("automatic"),
            _ => None,
        }
    }
}

pub fn saved(name: &str) -> String {
    format!("Saved {name}.")
}

pub(super) fn bad_number(setting: Setting, allowed: &RangeInclusive<u64>, text: &str) -> String {
    let or_end = if setting == Setting::To { format!(", or “{END}”") } else { String::new() };
    let found =
        if text.is_empty() { "It is empty".into() } else { format!("It is {}", quoted(text)) };
    let (label, min, max) = (setting.label(), allowed.start(), grouped(*allowed.end()));
    match setting {
        Setting::From | Setting::To => {
            format!("“{label}” must be the number of a step{or_end}. {found}.")
        }
        _ => format!("“{label}” must be a whole number from {min} to {max}. {found}."),
    }
}

pub(super) fn past_the_end(setting: Setting, last: u64) -> String {
    format!("“{}” is past the last step, which is {}.", setting.label(), grouped(last))
}

const fn noun(unit: Unit) -> &'static str {
    match unit {
        Unit::Frame => "frame",
        Unit::Slide => "slide",
        Unit::Row => "row",
    }
}

pub(super) fn too_many(unit: Unit, max: u64) -> String {
    let limit = counted(max, noun(unit));
    format!("That is over the limit of {limit}. Shorten the range, or choose fewer stops.")
}

pub(super) fn too_large(max_bytes: usize) -> String {
    let limit = max_bytes / 1_000_000;
    format!(
        "The file would be over the limit of {limit} MB. Shorten the range, or make any pictures smaller."
    )
}

pub(super) fn summary(excerpt: &Excerpt) -> String {
    let (from, to) = (grouped(excerpt.from), grouped(excerpt.to));
    let ending = match excerpt.ending {
        Ending::Requested | Ending::Truncated => "",
        Ending::FirstSolution => ", the first solution",
        Ending::NextSolution => ", the next solution",
        Ending::EndOfRun => ", the end of the run",
    };
    let stops = match excerpt.stop_at {
        StopAt::Step => "",
        StopAt::Move => ", showing only the moves",
        StopAt::Solution => ", showing only the solutions",
    };
    let cut = if excerpt.ending == Ending::Truncated {
        " The run is long, so the export stops there."
    } else {
        ""
    };
    let count = counted(excerpt.stops().count() as u64, noun(excerpt.unit));
    format!("{count}{stops}, from step {from} to step {to}{ending}.{cut}")
}

pub(super) fn loops_after(ms: u64) -> String {
    format!("It loops after {}.", duration(ms as f64))
}

pub(super) fn first_rows(shown: usize) -> String {
    format!("The first {shown} are shown here.")
}

pub(super) fn title(name: &str, size: Size) -> String {
    format!("{name} on {size}")
}

pub(super) fn step(position: u64) -> String {
    format!("Step {}", grouped(position))
}

pub(super) fn moved(from: &str, to: &str) -> String {
    format!("{from} to {to}")
}

/// The caption of a solver's step 0. The pages' own captions for step 0 mention buttons, which a
/// file does not have.
pub(super) fn solver_start(size: Size, fixed: usize) -> Narration {
    let (queens, fixed) = (counted(size.get() as u64, "queen"), fixed as u64);
    let with_fixed = match fixed {
        0 => String::new(),
        _ => format!(", with {} fixed", counted(fixed, "queen")),
    };
    start(format!("The board needs {queens}, and none may attack another{with_fixed}."))
}

pub(super) fn search_start(h: u32) -> Narration {
    start(format!("No move is made yet. Guess of moves left (h): {h}."))
}

pub(super) fn local_start(score: &str) -> Narration {
    start(format!("Each column has a queen. The board has {score}."))
}

fn start(sentence: String) -> Narration {
    Narration::new(Tone::Neutral, "Start.", sentence)
}
