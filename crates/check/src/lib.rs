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
mod judge;
mod log;
mod missing;
pub mod notation;
mod packed;
mod referee;

pub use boards::{BoardSet, Status};
pub use bugs::{Bug, Omission};
pub use claims::Claim;
pub use judge::Judge;
pub use log::{Log, LogKind, Move, SizeSource};
use notation::{Ambiguity, Cause, NotationError, Options, Style};
pub use packed::Packed;
pub use referee::MistakeKind;
use serde::{Deserialize, Serialize};

/// The length of the longest text that is judged: 32 MB.
pub const MAX_BYTES: usize = 32_000_000;

/// The overall result for a text. The first variant that applies is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verdict {
    /// There is no board, or it cannot be read with confidence.
    Unreadable,
    /// There are several boards and only the last is a solution, as in a local search's output.
    EndsSolved,
    /// A board is not a solution, or a solution is repeated, or a log has a mistake.
    Faulty,
    /// Every solution is there, once.
    Complete,
    /// There is one board, and it is a solution.
    Valid,
    /// Every board is a solution, but some solutions are missing.
    Incomplete,
}

impl Verdict {
    /// The verdict's machine-readable name, such as `ends-solved`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::EndsSolved => "ends-solved",
            Self::Faulty => "faulty",
            Self::Complete => "complete",
            Self::Valid => "valid",
            Self::Incomplete => "incomplete",
        }
    }
}

/// The figures for one size of board. A log's boards are the solutions that it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Figures {
    /// The size.
    pub n: usize,
    /// The verdict on this size alone.
    pub verdict: Verdict,
    /// The number of boards. A board that is shown in two forms, one right after the other, counts
    /// once.
    pub boards: usize,
    /// The number of boards that are solutions.
    pub valid: usize,
    /// `valid` minus the number of distinct solutions.
    pub repeats: usize,
    /// The number of solutions that are not in the text. `None` above N = 14.
    pub missing: Option<usize>,
}

/// The judgement of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub outcome: Outcome,
    pub claims: Vec<Claim>,
    /// The ways in which the boards were written.
    pub styles: Vec<Style>,
    pub ambiguity: Option<Ambiguity>,
    /// Lines that have as many numbers as a board but are not part of one: the first such line, and
    /// how many there are.
    pub skipped: Option<(usize, usize)>,
    /// The text has boards as well as a log. The boards are not judged, since a log may print its
    /// board at any time.
    pub has_boards_beside_log: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Unreadable(NotationError),
    /// The two readings of an ambiguous text have different verdicts. The likelier one is first.
    Ambiguous([Figures; 2]),
    /// A set for each size, in the order of the text.
    Boards(Vec<BoardSet>),
    Log(Box<Log>),
}

impl Report {
    /// The verdict on the whole text. With several sizes, this is the worst of their verdicts.
    pub fn verdict(&self) -> Verdict {
        use Verdict::{Complete, EndsSolved, Faulty, Incomplete, Unreadable, Valid};
        let figures = self.figures();
        let has_verdict = |verdict: &Verdict| figures.iter().any(|size| size.verdict == *verdict);
        [Faulty, Incomplete, EndsSolved, Valid, Complete]
            .into_iter()
            .find(has_verdict)
            .unwrap_or(Unreadable)
    }

    /// The figures for each size, in the order of the text. An unreadable text has none.
    pub fn figures(&self) -> Vec<Figures> {
        match &self.outcome {
            Outcome::Unreadable(_) | Outcome::Ambiguous(_) => vec![],
            Outcome::Boards(sets) => sets.iter().map(BoardSet::figures).collect(),
            Outcome::Log(log) => vec![log.figures()],
        }
    }

    /// Why the text is unreadable, if it is.
    ///
    /// ```
    /// let report = n_queens::engine::check::judge("Solution:\n[1, 3, 0, 9]");
    /// assert_eq!(report.error().unwrap().line(), Some(2));
    /// ```
    pub fn error(&self) -> Option<NotationError> {
        match &self.outcome {
            Outcome::Unreadable(error) => Some(error.clone()),
            Outcome::Ambiguous([one, other]) => {
                Some(Cause::TwoReadings(one.verdict, other.verdict).into())
            }
            Outcome::Boards(_) | Outcome::Log(_) => None,
        }
    }

    /// For a log, the line of its first mistake, from 1.
    ///
    /// ```
    /// let report = n_queens::engine::check::judge("n = 4\nplace 0 0\nplace 1 1");
    /// assert_eq!(report.first_mistake(), Some(3));
    /// ```
    pub fn first_mistake(&self) -> Option<usize> {
        match &self.outcome {
            Outcome::Log(log) => log.mistake.map(|mistake| mistake.line),
            _ => None,
        }
    }

    /// The lines, counted from 1, that state a wrong total of solutions. Wrong totals do not change
    /// the verdict.
    ///
    /// ```
    /// let report = n_queens::engine::check::judge("n = 7: 40 solutions\nn = 8: 96 solutions");
    /// assert_eq!(report.wrong_totals(), [2]);
    /// ```
    pub fn wrong_totals(&self) -> Vec<usize> {
        self.claims
            .iter()
            .filter(|claim| claim.is_right() == Some(false))
            .map(|claim| claim.line)
            .collect()
    }
}

/// Parses a text and judges it, on the calling thread.
pub fn judge(text: &str) -> Report {
    let mut judge = Judge::new(text.into(), Options::default(), false);
    loop {
        if let Some(report) = judge.advance() {
            return report;
        }
    }
}

/// Decodes a file as UTF-8, unless a byte order mark says that it is UTF-16.
///
/// # Errors
/// If it is over [`MAX_BYTES`], or is not text.
pub fn decode(bytes: &[u8]) -> Result<String, NotationError> {
    check_length(bytes.len())?;
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') { Err(Cause::NotText.into()) } else { Ok(text.into_owned()) }
}

/// Checks a file's length, which can be done before the file is read.
///
/// # Errors
/// If it is over [`MAX_BYTES`].
pub fn check_length(bytes: usize) -> Result<(), NotationError> {
    notation::limit_length(bytes, MAX_BYTES)
}
