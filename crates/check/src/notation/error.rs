use serde::{Deserialize, Serialize};

/// Why a board cannot be read or written. Its message names the cause and the place, and its
/// [`kind`](Self::kind) is there to match on.
///
/// ```
/// use n_queens::engine::Size;
/// use n_queens::engine::notation::{self, ErrorKind};
///
/// let error = notation::read("[0, 4, 1, 3]", Size::new(8)?).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Ambiguous);
/// assert!(error.to_string().contains("both 0 and 4"));
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct NotationError {
    kind: ErrorKind,
    message: String,
    line: Option<usize>,
}

/// The kinds of [`NotationError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text has too many bytes, boards or moves.
    TooLong,
    /// The bytes are not text.
    NotText,
    /// Nothing in the text looks like a board.
    NoBoard,
    /// N is too large, or 0.
    BadSize,
    /// The rows or the lists are not all N long.
    Misshapen,
    /// An entry is not the number, the pair or the square that it should be.
    Malformed,
    /// A queen is off the board.
    OffBoard,
    /// There is a piece that is not a queen.
    OtherPiece,
    /// The text could mean more than one board.
    Ambiguous,
    /// The form cannot hold the board.
    Unwritable,
}

impl NotationError {
    pub(crate) const fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message, line: None }
    }

    pub(crate) const fn on_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    /// The line, from 1, on which the board with the fault starts.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// What kind of fault it is.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }
}

/// `Err` of a kind, perhaps on a line, with a formatted message.
macro_rules! refuse {
    ($kind:ident on $line:expr, $($message:tt)+) => {
        refuse!($kind, $($message)+)
            .map_err(|error: $crate::notation::NotationError| error.on_line($line))
    };
    ($kind:ident, $($message:tt)+) => {
        Err($crate::notation::NotationError::new(
            $crate::notation::ErrorKind::$kind,
            format!($($message)+),
        ))
    };
}
pub(crate) use refuse;
