//! The words of Program. This file has its controls, and the submodules have what it says of a run.
//!
//! In a sentence, the program's own names and values stand between backticks.

mod ending;
mod finding;
mod steps;

pub use ending::*;
pub use finding::*;
use program::board::{Form, Part, Track};
use program::record::{FrameId, Recording, TOP_LEVEL};
use program::{Analysis, Ending};
pub use steps::*;

use super::{MAX_CODE_BYTES, Phase, StartFailure};
use crate::playback::StopAt;
use crate::text::Figure;
use crate::text::format::{grouped, quoted};
use crate::text::words::transport;

pub const TITLE: &str = "Run your own Python on the board";
pub const INVITATION: &str = "Paste your program as it is, and press Run. If it is wrong, you will see which line to look at. Your code never leaves your browser.";
pub const NOT_RUN_YET: &str = "Your program’s board will be drawn here.";
pub const CODE: &str = "Python code";
pub const PLACEHOLDER: &str = "Paste or type here, or drop a file";
pub const EDITOR_KEYS: &str = "Tab indents. Esc, then Tab, leaves the editor.";
pub const STOP: &str = "Stop";
pub const NOTHING_TO_RUN: &str = "Paste or type a Python program first.";
pub const OUT_OF_DATE: &str = "The program has changed. Press Run to see what it does now.";
pub const NO_LONGER_KEPT: &str =
    "That program was too long to keep in the page’s address. Paste it or open its file again.";
pub const ONLY_IN_MEMORY: &str =
    "Your browser cannot store this program. Keep your own copy, since a reload will lose it.";
pub const EDITOR_NOT_LOADED: &str =
    "The editor could not be loaded. Check the connection, and reload the page.";
pub const NOT_ANALYSED: &str = "The run cannot be shown.";
pub const EXAMPLES: &str = "Try an example";
pub const EXAMPLE_BACKTRACKING: &str = "Backtracking";
pub const EXAMPLE_CLIMBING: &str = "Hill climbing";
pub const EXAMPLE_TOO_MANY: &str = "Bug: too many boards";
pub const EXAMPLE_TOO_FEW: &str = "Bug: too few boards";
pub const EXAMPLE_NO_SOLUTION: &str = "Bug: no solution";
pub const INPUT: &str = "Input, one answer on each line";
pub const ARGUMENTS: &str = "Arguments";
pub const N_BY_DEFAULT: &str = "N, unless you type something";
pub const CALL: &str = "Call to make after the code";
pub const CALL_EXAMPLE: &str = "such as solve(8)";
pub const LIMITS: &str = "Random numbers and time";
pub const SEED: &str = "Seed";
pub const SECONDS: &str = "Seconds allowed";
pub const ANSWER: &str = "Your answer";
pub const SEND: &str = "Send";
pub const ASK_AGAIN: &str = "Change the input";
pub const USE_THIS_CALL: &str = "Make this call";
pub const USE_THESE_ARGUMENTS: &str = "Use these arguments";
pub const ALLOW_A_MINUTE: &str = "Allow a minute";
pub const ALLOW_TEN_MINUTES: &str = "Allow ten minutes";
pub const OPEN_IN_CHECK: &str = "Open the output in Check";
pub const SHOW_THE_STEP: &str = "Go to that step";
pub const BOARD: &str = "Board";
pub const BOARD_VARIABLE: &str = "Variable to draw";
pub const CALL_STACK: &str = "Call stack";
pub const VARIABLES: &str = "Variables";
pub const OUTPUT: &str = "Output so far";
pub const NO_OUTPUT_YET: &str = "Nothing is printed up to this step.";
pub const ALL_OUTPUT: &str = "Show all";
pub const RUN_IT: &str = "Run it";
pub const EDIT_AND_RUN: &str = "Edit";
pub const EDIT_AND_RUN_HINT: &str = "Open this program where you can change it and run it";

pub const STEP: Figure =
    Figure { id: "step", label: "Step", meaning: "How many lines have run so far." };
pub const TOTAL_STEPS: Figure =
    Figure { id: "total-steps", label: "Steps", meaning: "How many lines were recorded." };
pub const LINE: Figure =
    Figure { id: "line", label: "Line", meaning: "The line that has just run." };
pub const SUSPECT_LINE: Figure =
    Figure { id: "suspect-line", label: "Line", meaning: "The line to look at." };
pub const SOLUTIONS_SEEN: Figure = Figure {
    id: "solutions-seen",
    label: "Solutions seen",
    meaning: "The different solutions that this variable holds at some step of the run.",
};

pub const fn stop_name(stop_at: StopAt) -> &'static str {
    match stop_at {
        StopAt::Step => "Every line",
        StopAt::Move => "Board changes",
        StopAt::Solution => transport::SOLUTIONS_ONLY,
    }
}

pub const fn phase(phase: Phase) -> &'static str {
    match phase {
        Phase::Downloading(_) => "Downloading Python. This happens only once.",
        Phase::Starting => "Starting Python…",
        Phase::Running => "Running your program…",
        Phase::Analysing => "Reading the run…",
    }
}

pub const fn start_failure(failure: StartFailure) -> &'static str {
    match failure {
        StartFailure::NotDownloaded => {
            "Python could not be downloaded. Check the connection, and press Run again."
        }
        StartFailure::Refused => {
            "This site’s Content-Security-Policy does not let programs run. Its owner must add “data:” to worker-src, and one hash to script-src. The new policy is in docs/deployment.md."
        }
        StartFailure::NotStarted => {
            "Python could not start in this browser. Close some tabs and press Run again, or use a newer browser."
        }
    }
}

pub fn why_no_board(analysis: &Analysis) -> &'static str {
    match analysis.ending {
        Ending::WantsInput | Ending::CannotRunHere(..) => NOT_RUN_YET,
        _ if analysis.suggested_call.is_some() => NOT_RUN_YET,
        _ => {
            "No variable of this run looks like a board of up to 26×26. You can still step through its lines."
        }
    }
}

pub fn how_n_is_given(n: usize) -> String {
    format!("Each input() gives {n}. The command-line argument is also {n}.")
}

pub fn over_the_limit() -> String {
    format!("a program can be at most {} KB", MAX_CODE_BYTES / 1_000)
}

pub fn too_long(file_name: Option<&str>) -> String {
    format!(
        "{} is too long: {}.",
        file_name.map_or_else(|| "This code".into(), quoted),
        over_the_limit()
    )
}

pub fn line(number: usize) -> String {
    format!("line {}", grouped(number as u64))
}

/// A call as the stack lists it.
pub fn call(recording: &Recording, frame: FrameId) -> String {
    if frame == TOP_LEVEL { "main program".into() } else { recording.call_text(frame) }
}

/// Such as `self.x in go`.
pub fn variable(recording: &Recording, track: &Track) -> String {
    let variable = track.variable;
    let (name, function) =
        (recording.text(variable.name), recording.source.functions[variable.function].name());
    let place = if variable.function == 0 { String::new() } else { format!(" in {function}") };
    match variable.part {
        Part::Whole => format!("{name}{place}"),
        Part::Attribute(attribute) => format!("{name}.{}{place}", recording.text(attribute)),
        Part::OneInEachCall { .. } => format!("{name} in each call of {function}"),
    }
}

/// How a variable is read, such as `a grid, counted from 0`.
pub fn how_it_is_read(track: &Track) -> String {
    let form = match track.form {
        Form::Grid => "a grid",
        Form::Vector => "one number for each queen",
        Form::Pairs => "a pair for each queen",
        Form::Dictionary => "a dictionary",
    };
    format!("{form}, counted from {}", u8::from(track.counts_from_one))
}

/// A name or a value of the program's. A backtick in it would end it early.
fn code(text: &str) -> String {
    const MAX_CHARS: usize = 70;
    let shown: String = text.chars().take(MAX_CHARS).collect();
    format!("`{}{}`", shown.replace('`', "ˋ"), if shown.len() < text.len() { "…" } else { "" })
}
