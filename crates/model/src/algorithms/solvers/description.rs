use engine::{Cursor, Run, Size, SizeIndex, Space, Square, set_bits};

use super::{Explanation, Role, Strip, describe};
use crate::drawing::scene::Scene;
use crate::text::Names;
use crate::text::format::capitalised;

/// Everything that Watch needs to know about a solver. The solver's id and name are public API, so
/// they are in the engine.
///
/// A description is written for a run by row. Any of its texts may use placeholders such as `$row`,
/// which [`Direction`](crate::text::Direction) mirrors for a run by column.
pub struct Description {
    pub pseudocode: &'static [Statement],
    /// The algorithm as a runnable Python program: see `python.rs`.
    pub python: Option<&'static str>,
    /// Formats the call that is in progress at a level of the recursion, such as `solve(3)`.
    pub call: fn(RunState, usize) -> String,

    /// The sentence before the first step, which says what Play will do.
    pub intro: fn(RunState) -> String,
    /// A short rule by which the solver's moves follow from the board. Predict is offered only for
    /// a solver that has one.
    pub rule: Option<Rule>,
    /// The question that a `Check` step asks, if the solver takes such steps.
    pub question: Option<fn(RunState, Square) -> String>,
    /// Why a queen goes on a square.
    pub placement_reason: fn(RunState, Square) -> String,
    /// Why a queen is removed.
    pub backtrack_reason: fn(RunState, Square) -> String,
    /// Why the run is over, as the start of a sentence.
    pub conclusion: fn(RunState) -> String,

    /// Draws what the solver knows about the empty squares at the displayed step.
    pub annotate: fn(RunState, Option<&Explanation>, &mut Scene),
    /// Builds the display of the solver's internal data, which goes under the board.
    pub strip: Option<fn(RunState, Option<&Explanation>) -> Strip>,

    /// True if the solver visits the whole of backtracking's tree, with rows from the top and
    /// squares from the left. It can then be shown as N nested loops, its `Solver::pruning` is
    /// shown as a statistic, and Compare may compute its totals from the bitwise solver's.
    pub is_plain_backtracking: bool,
    /// True if the counts of comparisons and conflicts are meaningful for this solver.
    pub counts_comparisons: bool,
    /// The set of boards that the solver enumerates, if it places queens unchecked and tests only
    /// full boards.
    pub space: Option<Space>,
    /// The maximum number of a node's children that the search tree unfolds at a time.
    pub children_per_page: usize,
}

impl Description {
    /// Whether the solver takes any step with this role.
    pub fn has(&self, role: Role) -> bool {
        self.pseudocode.iter().any(|&(own, _)| own == Some(role))
    }
}

/// The phrases with which Predict explains how a solver moves.
#[derive(Clone, Copy)]
pub struct Rule {
    /// How the solver chooses the next row. Completes the sentence “The solver …”.
    pub row_order: &'static str,
    /// When the solver removes a queen. Completes the sentence “The newest queen comes off …”.
    pub backtracks_when: &'static str,
}

/// A line of pseudocode. The first line is highlighted at the start, and each other line at the
/// steps that have its role.
///
/// In the text, `{next}` stands for the next row to fill, which may be further down if queens are
/// fixed. `{squares}` stands for the current row's remaining squares, in the order that they are
/// tried.
pub type Statement = (Option<Role>, &'static str);

/// A borrowed view of a run at one position, with the notation for naming its squares.
#[derive(Clone, Copy)]
pub struct RunState<'a> {
    pub run: &'a Run,
    pub cursor: &'a Cursor,
    pub names: Names,
}

impl RunState<'_> {
    pub const fn description(self) -> &'static Description {
        describe(self.run.algorithm())
    }

    pub const fn size(self) -> Size {
        self.run.size()
    }

    pub fn name(self, square: Square) -> String {
        self.names.square(square)
    }

    /// A row's name, to start a sentence.
    pub fn capitalised_row(self, row: usize) -> String {
        capitalised(&self.names.row(row))
    }

    /// The squares of a row whose columns are set in `bits`.
    pub fn squares_of(self, row: usize, bits: u32) -> impl Iterator<Item = Square> + use<> {
        let size = self.size();
        set_bits(bits).map(move |column| size.square_at(row, column))
    }

    pub fn squares_in(self, row: usize) -> impl Iterator<Item = Square> + use<> {
        self.squares_of(row, self.size().mask())
    }

    /// The rows that the search fills, from the top.
    pub fn free_rows(self) -> impl Iterator<Item = usize> + use<> {
        set_bits(self.run.fixed().empty_rows())
    }

    pub fn free_row_below(self, square: Square) -> Option<usize> {
        self.free_rows().find(|&row| row > self.size().row_index(square))
    }
}
