//! Collects what the parser's passes find in a text.

use std::ops::{Range, RangeInclusive};

use engine::problem::Problem;
use engine::{Placement, Size, Square};
use serde::{Deserialize, Serialize};

use super::crash::Crash;
use super::moves::Move;
use super::sizes::Sizes;
use super::totals::Total;
use super::{Form, NotationError};
use crate::Packed;

/// The maximum number of boards, or of moves, in one text.
pub const MAX_BOARDS: usize = 1_000_000;
/// The maximum number of lines with queens that a pass keeps: enough for `MAX_BOARDS` 8×8 boards.
pub const MAX_QUEEN_LINES: usize = 8 * MAX_BOARDS;
/// The largest N of a vector or of pairs.
pub const MAX_N: usize = 1_000_000;
/// Below this N, unrelated text too easily looks like a board by chance.
pub const MIN_CONFIDENT_N: usize = 4;

/// How a board was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// Each queen has its own row and column number, as in `(0, 1) (1, 3)` or `Row 0: 1`.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Layout {
    /// Each row is on a line of its own, and any further boards follow below.
    Upright,
    SideBySide,
    OnOneLine,
}

impl Style {
    /// Plain `(row, column)` pairs.
    pub const fn pairs(row_base: usize, column_base: usize) -> Self {
        Self::Entries { row_base, column_base, is_column_first: false, is_like_a_vector: false }
    }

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

/// A board that was found in a text. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub lines: RangeInclusive<usize>,
    pub style: Style,
    pub placement: Placement,
    /// A square that is not drawn as the task's board has it.
    pub changed_square: Option<Square>,
}

impl Found {
    pub const fn new(lines: RangeInclusive<usize>, style: Style, placement: Placement) -> Self {
        Self { lines, style, placement, changed_square: None }
    }
}

/// A question about a text that has two plausible answers. Each variant's description gives the
/// likelier answer first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ambiguity {
    /// The first number of each vector is a queen, or else it is a label or an unused slot.
    FirstNumber,
    /// The last numbers of each vector are queens, or else they are extras, such as a score.
    LastNumbers,
    /// A table's first line numbers its columns, or else it is a vector.
    Heading,
    /// Grids stand side by side, or else each line is a board.
    SideBySide,
    /// Blank rows and columns in a spreadsheet are part of the board, or else a margin around it.
    Margins,
    /// Boards in two forms are the same boards shown twice, or else they are separate boards.
    TwoForms,
    /// Boards that are numbered as steps, or under an unknown word, are one list, or else each is a
    /// step or a run of its own.
    SeparateRuns,
    /// A figure with unclear words, such as a bare "count", is the total of solutions, or else it
    /// counts something else, or only some of them.
    BareCount,
    /// On a task's board, the lists are numbered as they were read, or else by column or from
    /// another base. On the plain board that makes no difference.
    Numbering,
}

impl Ambiguity {
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// The user's choices about how to read a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The size to use for text that does not show its own: a few squares, a log or a total.
    pub size: Option<Size>,
    /// The kinds of [`Ambiguity`] that get their less likely answers, each as its [`Ambiguity::bit`].
    pub other_readings: u16,
}

#[derive(Default)]
pub struct Findings {
    pub options: Options,
    /// The task's board, if it has obstacles or regions.
    pub task_board: Option<Problem>,
    pub sizes: Sizes,
    pub boards: Packed<Found>,
    /// The styles that the boards are written in.
    pub styles: Vec<Style>,
    /// The first thing that might be a board. It is good enough to import, but not for a verdict.
    pub best_guess: Option<Found>,
    pub moves: Vec<Move>,
    /// The log says only that it tries squares, which may or may not mean that it places queens.
    pub moves_are_attempts: bool,
    pub problem_in_moves: Option<NotationError>,
    pub totals: Vec<Total>,
    pub crash: Option<Crash>,
    /// The kinds of ambiguity in the text, in the order they were found.
    pub ambiguities: Vec<Ambiguity>,
    /// Errors for text that looks like a board but could not be parsed, in the order they were
    /// found.
    pub problems: Vec<NotationError>,
    /// For a table heading such as `id,q1,q2,q3,q4`: its number of columns, and which are queens.
    pub(super) table_heading: Option<(usize, Range<usize>)>,
    /// A pass has found more items than it can keep.
    pub(super) has_overflowed: bool,
    /// The lines that the current pass has recognised, which later passes will not see.
    pub(super) consumed: Vec<RangeInclusive<usize>>,
}

impl Findings {
    pub(super) fn add(&mut self, lines: RangeInclusive<usize>, style: Style, placement: Placement) {
        self.add_found(&Found::new(lines, style, placement));
    }

    pub(super) fn add_found(&mut self, found: &Found) {
        const MAX_STYLES: usize = 4;
        self.consume(found.lines.clone());
        if self.styles.len() < MAX_STYLES && !self.styles.contains(&found.style) {
            self.styles.push(found.style);
        }
        if !self.is_over_the_limit() {
            self.boards.push(found);
        }
    }

    /// Whether so much has been found that parsing should stop. Twice `MAX_BOARDS` is allowed when
    /// there are two styles, since each board may be shown in both.
    pub fn is_over_the_limit(&self) -> bool {
        self.has_overflowed
            || self.boards.len() > self.styles.len().clamp(1, 2) * MAX_BOARDS
            || self.moves.len() > MAX_BOARDS
    }

    /// Whether the final limit is exceeded. It applies after boards in two forms have been merged.
    pub fn has_too_many(&self) -> bool {
        self.is_over_the_limit() || self.boards.len() > MAX_BOARDS
    }

    /// Whether this many boards in one form are within the limit, and records an overflow if not.
    /// Boards in one form are never merged, so there is no use in parsing more.
    pub(super) const fn has_room_for(&mut self, boards: usize) -> bool {
        self.has_overflowed |= boards > MAX_BOARDS;
        !self.has_overflowed
    }

    /// Collects all the items. If there are more than `max`, records an overflow and returns none.
    pub(super) fn collect_at_most<T>(
        &mut self,
        max: usize,
        mut items: impl Iterator<Item = T>,
    ) -> Vec<T> {
        let kept = items.by_ref().take(max).collect();
        self.has_overflowed |= items.next().is_some();
        if self.has_overflowed { vec![] } else { kept }
    }

    pub(super) fn add_guess(
        &mut self,
        lines: RangeInclusive<usize>,
        style: Style,
        placement: Placement,
    ) {
        self.best_guess.get_or_insert(Found::new(lines, style, placement));
    }

    /// Marks lines as recognised, which hides them from later passes.
    pub(super) fn consume(&mut self, lines: RangeInclusive<usize>) {
        match self.consumed.last_mut() {
            Some(last) if (*last.start()..=last.end() + 1).contains(lines.start()) => {
                *last = *last.start()..=*last.end().max(lines.end());
            }
            _ => self.consumed.push(lines),
        }
    }

    /// Records a problem on a line. The problem is dropped if a later pass consumes that line.
    pub(super) fn report_problem(&mut self, line: usize, error: NotationError) {
        const MAX_PROBLEMS: usize = 100_000;
        if self.problems.len() < MAX_PROBLEMS {
            self.problems.push(error.on_line(line));
        }
    }

    pub(super) fn add_result(
        &mut self,
        lines: RangeInclusive<usize>,
        outcome: Result<(Style, Placement), NotationError>,
    ) {
        match outcome {
            Ok((style, placement)) => self.add(lines, style, placement),
            Err(error) => self.report_problem(*lines.start(), error),
        }
    }

    /// Like [`Self::add_result`], but later passes do not get the lines even if it is an error.
    pub(super) fn consume_and_add(
        &mut self,
        lines: RangeInclusive<usize>,
        outcome: Result<(Style, Placement), NotationError>,
    ) {
        self.consume(lines.clone());
        self.add_result(lines, outcome);
    }

    /// Records an ambiguity, and returns whether to use its less likely answer.
    pub(crate) fn picks_other_reading(&mut self, ambiguity: Ambiguity) -> bool {
        if !self.ambiguities.contains(&ambiguity) {
            self.ambiguities.push(ambiguity);
        }
        self.options.other_readings & ambiguity.bit() != 0
    }
}
