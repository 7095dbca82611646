//! What the passes over a text find in it.

use std::ops::{Range, RangeInclusive};

use engine::{Placement, Size};
use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::sizes::Sizes;
use super::totals::Total;
use super::{Form, NotationError};
use crate::Packed;

/// The most boards, or moves, in one text.
pub const MOST_BOARDS: usize = 1_000_000;
/// The most lines of queens that a pass keeps: those of as many boards of 8×8.
pub const MOST_QUEEN_LINES: usize = 8 * MOST_BOARDS;
/// The largest N of a vector or of pairs.
pub const LARGEST_N: usize = 1_000_000;
/// Below this N a board is too easily made by chance from other text.
pub const SMALLEST_SURE: usize = 4;

/// How a board was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Latex,
    CspLib,
    Fen,
    Grid {
        queen: char,
        layout: Layout,
    },
    /// The true variables of a SAT solver's model, one for each square.
    Literals,
    Entries {
        row_base: usize,
        column_base: usize,
        is_column_first: bool,
        is_like_a_vector: bool,
    },
    Squares,
    Vector {
        base: usize,
        skips_first: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    Upright,
    SideBySide,
    OnOneLine,
}

impl Style {
    pub const fn form(self) -> Form {
        match self {
            Self::Latex => Form::Latex,
            Self::CspLib | Self::Entries { is_like_a_vector: false, .. } => Form::CspLib,
            Self::Fen => Form::Fen,
            Self::Grid { .. } | Self::Literals => Form::Grid,
            Self::Squares => Form::Squares,
            Self::Vector { .. } | Self::Entries { is_like_a_vector: true, .. } => Form::Vector,
        }
    }
}

/// A board in a text, whose lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub lines: RangeInclusive<usize>,
    pub style: Style,
    pub placement: Placement,
}

/// A question about a text that has two answers, each of which makes sense of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// The first number of each vector is a queen, or else it is not.
    FirstNumber,
    /// The last numbers of each vector are queens, or else they only follow a solution.
    LastNumbers,
    /// A table's first line numbers its columns, or else it is a vector.
    Heading,
    /// Grids stand side by side, or else each line is a board.
    SideBySide,
    /// Blank rows and columns are part of a spreadsheet's board, or else they lie around it.
    Margins,
    /// Boards in two forms are the same ones, or else they are others.
    TwoForms,
    /// An empty first board is a result, or else it only shows the start.
    EmptyStart,
    /// The last board is a result of its own, or else it only shows an earlier one again.
    LastAgain,
}

/// What the user says about a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The size for what does not show its own: a few squares, a log or a total.
    pub size: Option<Size>,
    /// Takes the less likely answer to the text's first [`Doubt`].
    pub is_other_reading: bool,
}

#[derive(Default)]
pub struct Findings {
    pub options: Options,
    pub sizes: Sizes,
    pub boards: Packed<Found>,
    /// The ways in which they are written.
    pub styles: Vec<Style>,
    /// The first thing that might be a board. It will do to load, but is not enough for a verdict.
    pub hunch: Option<Found>,
    pub moves: Vec<Move>,
    /// The log says only that it tries squares, which may or may not mean that it places queens.
    pub are_moves_tries: bool,
    pub problem_in_moves: Option<NotationError>,
    pub totals: Vec<Total>,
    pub doubt: Option<Doubt>,
    /// What looks like a board and could not be read, in the order that it was met.
    pub problems: Vec<NotationError>,
    /// How many columns a table's heading has, and which of them it names as queens.
    pub(super) table: Option<(usize, Range<usize>)>,
    /// A pass has met more than it can keep.
    pub(super) has_overflowed: bool,
    /// The lines that the pass under way has made sense of.
    pub(super) taken: Vec<RangeInclusive<usize>>,
}

impl Findings {
    pub(super) fn add(&mut self, lines: RangeInclusive<usize>, style: Style, placement: Placement) {
        const MOST_STYLES: usize = 4;
        self.take(lines.clone());
        if self.styles.len() < MOST_STYLES && !self.styles.contains(&style) {
            self.styles.push(style);
        }
        if !self.is_over_the_limit() {
            self.boards.push(&Found { lines, style, placement });
        }
    }

    /// Whether there is no use in reading on. Boards in a second form may be the same ones again.
    pub fn is_over_the_limit(&self) -> bool {
        self.has_overflowed
            || self.boards.len() > self.styles.len().clamp(1, 2) * MOST_BOARDS
            || self.moves.len() > MOST_BOARDS
    }

    /// The limit itself, which applies once boards in two forms are merged.
    pub fn has_too_many(&self) -> bool {
        self.is_over_the_limit() || self.boards.len() > MOST_BOARDS
    }

    /// Whether so many boards in one form are worth reading, since those are never merged.
    pub(super) const fn has_room_for(&mut self, boards: usize) -> bool {
        self.has_overflowed |= boards > MOST_BOARDS;
        !self.has_overflowed
    }

    /// All the items, or none if there are too many.
    pub(super) fn at_most<T>(&mut self, most: usize, mut items: impl Iterator<Item = T>) -> Vec<T> {
        let kept = items.by_ref().take(most).collect();
        self.has_overflowed |= items.next().is_some();
        if self.has_overflowed { vec![] } else { kept }
    }

    pub(super) fn guess(
        &mut self,
        lines: RangeInclusive<usize>,
        style: Style,
        placement: Placement,
    ) {
        self.hunch.get_or_insert(Found { lines, style, placement });
    }

    /// Keeps some lines from the later passes.
    pub(super) fn take(&mut self, lines: RangeInclusive<usize>) {
        match self.taken.last_mut() {
            Some(last) if (*last.start()..=last.end() + 1).contains(lines.start()) => {
                *last = *last.start()..=*last.end().max(lines.end());
            }
            _ => self.taken.push(lines),
        }
    }

    /// Notes a problem, which stands unless a later pass makes sense of its line.
    pub(super) fn object(&mut self, line: usize, error: NotationError) {
        const MOST_KEPT: usize = 100_000;
        if self.problems.len() < MOST_KEPT {
            self.problems.push(error.on_line(line));
        }
    }

    pub(super) fn conclude(
        &mut self,
        lines: RangeInclusive<usize>,
        outcome: Result<(Style, Placement), NotationError>,
    ) {
        match outcome {
            Ok((style, placement)) => self.add(lines, style, placement),
            Err(error) => self.object(*lines.start(), error),
        }
    }

    /// Whether to take the less likely answer.
    pub(super) fn is_other_reading(&mut self, doubt: Doubt) -> bool {
        *self.doubt.get_or_insert(doubt) == doubt && self.options.is_other_reading
    }
}
