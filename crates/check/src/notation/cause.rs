//! Every reason why a text can be rejected, as data.

use std::fmt::{self, Display};

use engine::problem::ProblemError;
use engine::{Size, Square};
use serde::{Deserialize, Serialize};

use super::{ErrorKind, Form};
use crate::Verdict;

/// What is wrong with a text. Lines, rows and entries are numbered from 1.
///
/// The messages here are the library's, for a programmer. The site has its own in `model`, which
/// also say what to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Cause {
    // The text as a whole.
    #[error("over the limit of {megabytes} MB")]
    TooManyBytes { megabytes: usize },
    #[error("over the limit of a million boards or moves")]
    TooManyBoards,
    #[error("not a text file, or UTF-16 with no byte order mark: save it as UTF-8")]
    NotText,
    #[error("not valid UTF-8")]
    NotUtf8,
    #[error("no board in the text")]
    NoBoard,
    #[error("the program crashed before it printed a board")]
    OnlyACrash,
    #[error("a total, with no size to compare it for")]
    TotalNeedsSize,
    #[error("source code, not a program's output")]
    SourceCode,
    #[error("too little to be sure of a board, with no stated size")]
    TooLittle { n: usize },
    #[error("reads in two ways, as {} and as {}", .0.id(), .1.id())]
    TwoReadings(Verdict, Verdict),

    // N.
    #[error("N is {n}, outside 1 to {largest}")]
    SizeOutOfRange { n: usize, largest: usize },
    #[error("{form:?} of size {n}, outside 1 to {largest}")]
    FormOutOfRange { form: Form, n: usize, largest: usize },
    #[error("board of {n} queens where {mentioned} are mentioned")]
    FewerQueensThanMentioned { n: usize, mentioned: usize },
    #[error("board of {n} queens, of no stated size, from a search that failed")]
    SearchFailed { n: usize },

    // Squares, FEN and LaTeX.
    #[error("bad square {word} on line {line}")]
    NotASquare { word: Quote, line: usize },
    #[error("rank 0 in {word} on line {line}")]
    RankZero { word: Quote, line: usize },
    #[error("rank {rank} is past the largest board, 26, in {word} on line {line}")]
    RankTooHigh { rank: u64, word: Quote, line: usize },
    #[error("{square} is outside {size}")]
    SquareOffBoard { square: Square, size: Size },
    #[error("only queens are allowed, not {piece}")]
    OtherPiece { piece: Quote },
    #[error("only queens are allowed, not “{piece}” in FEN rank {rank}")]
    OtherPieceInRank { piece: char, rank: usize },
    #[error("FEN rank {rank} is {width} wide, expected {n}")]
    WrongRankWidth { rank: usize, width: usize, n: usize },

    // Grids.
    #[error("row {row} has {width} squares, not {usual}")]
    WrongRowWidth { row: usize, width: usize, usual: usize },
    #[error("grid is not square: {height} rows of {width}")]
    GridNotSquare { height: usize, width: usize },
    #[error("several marks for an empty square in row {row}")]
    SeveralEmptyMarks { row: Quote },
    #[error("indents do not determine the columns")]
    UnclearIndents,

    // Pairs and SAT models.
    #[error("bad pair on line {line}")]
    NotAPair { line: usize },
    #[error("pair [{}, {}] on line {line} is outside {n}×{n}", .pair.0, .pair.1)]
    PairOffBoard { pair: (i64, i64), line: usize, n: usize, is_zero_based: bool },
    #[error("pairs from line {line} have no stated size")]
    PairsNeedSize { line: usize },
    #[error("no boundary between boards in the {count} entries from line {line}")]
    BoardsRunTogether { count: usize, line: usize },
    #[error("SAT model of {variables} variables has no stated size")]
    ModelNeedsSize { variables: usize },

    // Vectors.
    #[error("bad number {word} on line {line}")]
    NotANumber { word: Quote, line: usize },
    #[error("bad number {word} in entry {entry} on line {line}")]
    EntryNotANumber { word: Quote, entry: usize, line: usize },
    #[error("{number} is off a {n}×{n} board, in entry {entry} on line {line}")]
    EntryOffBoard { number: i32, n: usize, entry: usize, line: usize },
    #[error("vector has both 0 and {n}, so it is neither 0-based nor 1-based")]
    NoBase { n: usize },
    #[error("vector on line {line} has length {length}, expected {stated}")]
    WrongLength { length: usize, stated: usize, line: usize },
    #[error("lists differ in length: {} on line {}, {} on line {}", .lengths[0], .lines[0], .lengths[1], .lines[1])]
    UnequalLists { lines: [usize; 2], lengths: [usize; 2] },
    #[error("list on line {line} is truncated")]
    Truncated { line: usize },
    #[error("list on line {line} is not closed")]
    UnclosedList { line: usize },
    #[error("every list is empty")]
    EmptyLists,
    #[error("search steps do not show which rows are still empty")]
    EmptyRowsUnmarked,
    #[error("no vector can hold the queens of rank {rank}")]
    SeveralQueensInRank { rank: usize },

    // Obstacles and regions.
    #[error("{0}")]
    BadProblem(ProblemError),
    #[error("line {line} gives N as {stated}, but the grid has {n} rows")]
    OtherSizeStated { stated: usize, n: usize, line: usize },
    #[error("the board has obstacles or regions, and no task gives its rules")]
    OwnBoard,
    #[error("{letter} marks the queens and is also a region")]
    QueenMarkIsARegion { letter: char },

    // Logs.
    #[error("no clear row and column in {text}")]
    UnclearMove { text: Quote },
    #[error("log has removals but no placements")]
    NoPlacements,
    #[error("log has attempts but no placements")]
    OnlyAttempts,
    #[error("log has several sizes")]
    SeveralSizes,
    #[error("log has a row 0 but no column 0, and no stated size")]
    NoColumnZero,
    #[error("log has a queen outside {size}")]
    MoveOffBoard { size: Size },
    #[error("board in a log adds several queens at once")]
    SeveralQueensAdded,
    #[error("log skips branches that are too large to search")]
    SkipsTooMuch,
}

impl Cause {
    pub const fn kind(&self) -> ErrorKind {
        match self {
            Self::TooManyBytes { .. } | Self::TooManyBoards | Self::SkipsTooMuch => {
                ErrorKind::TooLong
            }
            Self::NotText => ErrorKind::NotText,
            Self::NoBoard
            | Self::NotUtf8
            | Self::OnlyACrash
            | Self::TotalNeedsSize
            | Self::SourceCode => ErrorKind::NoBoard,
            Self::SizeOutOfRange { .. } | Self::FormOutOfRange { .. } => ErrorKind::BadSize,
            Self::FewerQueensThanMentioned { .. }
            | Self::SearchFailed { .. }
            | Self::BadProblem(_)
            | Self::OtherSizeStated { .. }
            | Self::WrongRankWidth { .. }
            | Self::WrongRowWidth { .. }
            | Self::GridNotSquare { .. }
            | Self::WrongLength { .. }
            | Self::UnequalLists { .. }
            | Self::Truncated { .. }
            | Self::UnclosedList { .. } => ErrorKind::Misshapen,
            Self::NotASquare { .. }
            | Self::NotAPair { .. }
            | Self::NotANumber { .. }
            | Self::EntryNotANumber { .. }
            | Self::EmptyLists
            | Self::UnclearMove { .. }
            | Self::NoPlacements => ErrorKind::Malformed,
            Self::RankZero { .. }
            | Self::RankTooHigh { .. }
            | Self::SquareOffBoard { .. }
            | Self::PairOffBoard { .. }
            | Self::EntryOffBoard { .. }
            | Self::MoveOffBoard { .. } => ErrorKind::OffBoard,
            Self::OtherPiece { .. } | Self::OtherPieceInRank { .. } => ErrorKind::OtherPiece,
            Self::TooLittle { .. }
            | Self::TwoReadings(..)
            | Self::SeveralEmptyMarks { .. }
            | Self::UnclearIndents
            | Self::OwnBoard
            | Self::QueenMarkIsARegion { .. }
            | Self::PairsNeedSize { .. }
            | Self::BoardsRunTogether { .. }
            | Self::ModelNeedsSize { .. }
            | Self::NoBase { .. }
            | Self::EmptyRowsUnmarked
            | Self::OnlyAttempts
            | Self::SeveralSizes
            | Self::NoColumnZero
            | Self::SeveralQueensAdded => ErrorKind::Ambiguous,
            Self::SeveralQueensInRank { .. } => ErrorKind::Unwritable,
        }
    }
}

/// An excerpt of the user's text, short enough for a message. It is shown in quotation marks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quote(String);

impl Quote {
    const MAX_CHARS: usize = 40;

    /// The start of the text's first line, with "…" if there is more.
    pub fn of(text: &str) -> Self {
        let start: String = text.chars().take_while(|&c| c != '\n').take(Self::MAX_CHARS).collect();
        Self(if start.len() < text.len() { start + "…" } else { start })
    }
}

impl Display for Quote {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "“{}”", self.0)
    }
}
