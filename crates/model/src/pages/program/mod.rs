//! Program: runs a user's Python, replays it on the board, and points to the line that is wrong.

mod code;
mod link;
mod moment;
mod replay;
pub mod words;

pub use code::{Example, MAX_CODE_BYTES, is_python, tidied};
pub use link::{LinkedCode, ProgramLink, RunOptions};
pub use moment::{Call, Moment};
pub use replay::{Replay, RunTimeline};

/// What is being done between a press of Run and its replay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// With the fraction that has arrived.
    Downloading(f64),
    Starting,
    Running,
    Analysing,
}

/// Why a program could not be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartFailure {
    NotDownloaded,
    /// The host's Content-Security-Policy does not allow the sandbox.
    Refused,
    NotStarted,
}
