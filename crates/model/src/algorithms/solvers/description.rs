use engine::{Cursor, Run, Size, SizeIndex, Space, Square, set_bits};

use super::{Explanation, Role, Strip, describe};
use crate::drawing::scene::Scene;
use crate::text::Names;
use crate::text::format::capitalised;

/// All that Watch needs to know of a solver. Its id and its name are API, so the engine has those.
///
/// It is written by row. Any of its texts may have the words that [`Direction`](crate::model::text::Direction) mirrors.
pub struct Description {
    pub pseudocode: &'static [Statement],
    /// The same as a program that runs: see `python.rs`.
    pub python: Option<&'static str>,
    /// The call that is in progress at a level of the recursion.
    pub call: fn(At, usize) -> String,

    /// What Play will do.
    pub invitation: fn(At) -> String,
    /// Predict asks for its moves, if they follow from the board by so short a rule.
    pub rule: Option<Rule>,
    /// What a `Check` step asks, if the solver takes any.
    pub question: Option<fn(At, Square) -> String>,
    /// Why a queen goes on a square.
    pub placement: fn(At, Square) -> String,
    /// Why one comes off.
    pub retreat: fn(At, Square) -> String,
    /// Why the run is over, as the start of a sentence.
    pub conclusion: fn(At) -> String,

    /// Draws what the solver knows of the squares that have no queen, given the step on show.
    pub annotate: fn(At, Option<&Explanation>, &mut Scene),
    /// Its own data, to go under the board.
    pub strip: Option<fn(At, Option<&Explanation>) -> Strip>,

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

impl Description {
    /// Whether it takes any step with this role.
    pub fn has(&self, role: Role) -> bool {
        self.pseudocode.iter().any(|&(own, _)| own == Some(role))
    }
}

#[derive(Clone, Copy)]
pub struct Rule {
    /// How it chooses the row to fill next, to follow “the solver”.
    pub row_order: &'static str,
    /// When it takes a queen back, to follow “the newest queen comes off”.
    pub gives_up: &'static str,
}

/// A line of pseudocode. The first is lit at the start, and each other by the steps with its role.
/// `{next}` in its text is the row to fill next, which may be further down if queens are fixed,
/// and `{squares}` is that row's remaining squares, in the order that they are tried.
pub type Statement = (Option<Role>, &'static str);

/// A run at one position.
#[derive(Clone, Copy)]
pub struct At<'a> {
    pub run: &'a Run,
    pub cursor: &'a Cursor,
    pub names: Names,
}

impl At<'_> {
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
    pub fn row_first(self, row: usize) -> String {
        capitalised(&self.names.row(row))
    }

    /// The squares of a row that have a bit set.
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
