use super::{Explanation, Role, Strip, describe};
use crate::engine::{Cursor, Run, Size, Space, Square, set_bits};
use crate::model::drawing::scene::Mark;

/// All that Watch needs to know of a solver. Its id and its name are API, so the engine has those.
pub struct Description {
    pub pseudocode: &'static [Statement],
    /// The call that is in progress at a level of the recursion.
    pub call: fn(At, usize) -> String,

    /// What Play will do.
    pub invitation: fn(At) -> String,
    /// How it chooses the row to fill next, to follow “the solver”.
    pub row_order: &'static str,
    /// When it takes a queen back, to follow “the newest queen comes off”.
    pub gives_up: &'static str,
    /// What a `Check` step asks, if the solver takes any.
    pub question: Option<fn(At, Square) -> String>,
    /// Why a queen goes on a square.
    pub placement: fn(At, Square) -> String,
    /// Why one comes off.
    pub retreat: fn(At, Square) -> String,
    /// Why the run is over, as the start of a sentence.
    pub conclusion: fn(At) -> String,

    /// What the solver knows of the squares that have no queen.
    pub marks: Draw<Vec<(Square, Mark)>>,
    /// Its own data, to go under the board.
    pub strip: Option<Draw<Strip>>,

    /// It walks the whole of backtracking's tree, rows from the top and squares from the left. It is
    /// then shown as N nested loops, its `Solver::pruning` is a figure, and Compare may work out its
    /// totals from those of bitwise.
    pub is_plain_backtracking: bool,
    /// Comparisons and conflicts mean something for it.
    pub compares: bool,
    /// The boards that it goes through, if it places queens unchecked and tests only full boards.
    pub space: Option<Space>,
    /// The most children of one node that the tree unfolds at a time.
    pub children_at_a_time: usize,
}

/// Draws a position, given the step that is on show there.
type Draw<T> = fn(At, Option<&Explanation>) -> T;

/// A line of pseudocode. The first is lit at the start, and each other by the steps with its role.
/// `{next}` in its text is the row to fill next, which may be further down if queens are fixed.
pub type Statement = (Option<Role>, &'static str);

/// A run at one position.
#[derive(Clone, Copy)]
pub struct At<'a> {
    pub run: &'a Run,
    pub cursor: &'a Cursor,
}

impl At<'_> {
    pub const fn description(self) -> &'static Description {
        describe(self.run.algorithm())
    }

    pub const fn size(self) -> Size {
        self.run.size()
    }

    /// A row as a reader knows it: by the rank on the board's edge.
    pub const fn rank(self, row: usize) -> usize {
        self.size().get() - row
    }

    pub fn squares_in(self, row: usize) -> impl Iterator<Item = Square> + use<> {
        let size = self.size();
        (0..size.get()).map(move |column| size.square(row, column))
    }

    /// The rows that the search fills, from the top.
    pub fn free_rows(self) -> impl Iterator<Item = usize> + use<> {
        set_bits(self.run.fixed().empty_rows())
    }

    pub fn free_row_below(self, square: Square) -> Option<usize> {
        self.free_rows().find(|&row| row > self.size().row_of(square))
    }
}
