//! Judges everything that a program prints: its boards, its totals, or the log of its search.
//!
//! ```
//! use n_queens::engine::check::{self, Verdict};
//!
//! let report = check::judge("[1, 3, 0, 2]\n[1, 3, 0, 2]\nTotal: 2");
//! assert_eq!(report.verdict(), Verdict::Faulty);
//!
//! let figures = report.figures()[0];
//! assert_eq!((figures.n, figures.valid, figures.repeats, figures.missing), (4, 2, 1, Some(1)));
//! ```

mod boards;
mod bugs;
mod claims;
mod corrections;
mod judge;
mod log;
mod missing;
pub mod notation;
mod numbering;
mod outline;
mod packed;
mod reading;
mod referee;
mod report;
mod task;

pub use boards::{BoardSet, Status};
pub use bugs::{Bug, Omission};
pub use claims::{Claim, Standing};
pub use corrections::{Answers, Corrections};
pub use judge::Judge;
pub use log::{Log, LogKind, Move, SizeSource};
use notation::{Cause, NotationError};
pub use outline::{Role, Runs, WrongSize};
pub use packed::Packed;
pub use referee::MistakeKind;
pub use report::{Fault, Figures, Outcome, Report, Verdict};
pub use task::{AnswerKey, Conditions, Goal, Grade, Mark, Reason, Task, TaskError};

/// The length of the longest text that is judged: 32 MB.
pub const MAX_BYTES: usize = 32_000_000;

/// Parses a text and judges it, on the calling thread.
pub fn judge(text: &str) -> Report {
    Judge::new(text.into(), Corrections::default(), AnswerKey::default()).finish()
}

/// Decodes a file as UTF-8, unless a byte order mark says that it is UTF-16.
///
/// # Errors
/// If it is over [`MAX_BYTES`], or is not text.
pub fn decode(bytes: &[u8]) -> Result<String, NotationError> {
    check_length(bytes.len())?;
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    check_text(text.into_owned())
}

/// Checks what a file has been decoded as.
///
/// # Errors
/// If the file was not text.
pub fn check_text(text: String) -> Result<String, NotationError> {
    if text.contains('\0') { Err(Cause::NotText.into()) } else { Ok(text) }
}

/// Checks a file's length, which can be done before the file is read.
///
/// # Errors
/// If it is over [`MAX_BYTES`].
pub fn check_length(bytes: usize) -> Result<(), NotationError> {
    notation::text::limit_length(bytes, MAX_BYTES)
}
