//! Forward checking: each empty row keeps the squares that it has left, and a new queen crosses
//! out those that it attacks. With minimum remaining values (MRV), the row with the fewest is next.
//!
//! ```text
//! solve():
//!     if the board is full: report it and return        Solution
//!     for each empty row, if a queen was just placed:
//!         cross out what the queen attacks              CrossOut
//!         if nothing is left: return                    WipeOut
//!     row = the top empty row, or the tightest          Choose, for MRV
//!     for each square left in the row:
//!         place(square)                                 Place
//!         solve()
//!         remove(square), and restore the rows          Backtrack
//! ```

use serde::{Deserialize, Serialize};

use super::{Queens, Solver, Workings, small};
use crate::engine::completion::{Partial, RowOrder};
use crate::engine::{Board, Square, Step, set_bits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForwardChecking {
    order: RowOrder,
    queens: Queens,
    /// The lines that the queens hold. Rows are restored from these, since a copy of every row at
    /// every level would make a trace's checkpoints many times larger.
    lines: Partial,
    /// For each empty row, a bit for each square that is not crossed out.
    remaining: Vec<u32>,
    next: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Next {
    Choose,
    Place(Square),
    CrossOut(usize),
    WipeOut(usize),
    Solution,
    Backtrack,
    Nothing,
}

impl ForwardChecking {
    pub fn new(order: RowOrder, fixed: &Board) -> Self {
        let mut solver = Self {
            order,
            queens: Queens::new(fixed),
            lines: Partial::of_peaceful(fixed),
            remaining: vec![0; fixed.size().get()],
            next: Next::Nothing,
        };
        solver.restore_rows();
        let wiped_out = set_bits(fixed.empty_rows()).find(|&row| solver.remaining[row] == 0);
        solver.next = wiped_out.map_or_else(|| solver.descend(), Next::WipeOut);
        solver
    }

    fn restore_rows(&mut self) {
        for row in set_bits(self.queens.empty_rows) {
            self.remaining[row] = self.lines.free_squares(row);
        }
    }

    fn descend(&self) -> Next {
        match self.order {
            _ if self.queens.is_full() => Next::Solution,
            RowOrder::FewestSquares => Next::Choose,
            RowOrder::FromTheTop => self.try_row(self.queens.top_empty_row(), 0),
        }
    }

    /// Goes on to the first square left in a row, from a column on.
    fn try_row(&self, row: usize, column: usize) -> Next {
        match set_bits(self.remaining[row] >> column).next() {
            Some(offset) => Next::Place(self.queens.size.square(row, column + offset)),
            None => self.retreat(),
        }
    }

    /// Goes on to the first empty row from this one down, or deeper once there is none.
    fn look_ahead(&self, row: usize) -> Next {
        match set_bits(self.queens.empty_rows >> row).next() {
            Some(offset) => Next::CrossOut(row + offset),
            None => self.descend(),
        }
    }

    fn retreat(&self) -> Next {
        if self.queens.can_backtrack() { Next::Backtrack } else { Next::Nothing }
    }
}

impl Solver for ForwardChecking {
    const TAKES_FIXED_QUEENS: bool = true;

    fn step(&mut self) -> Option<Step> {
        let size = self.queens.size;
        let (step, next) = match self.next {
            Next::Choose => {
                let left = |row: usize| self.remaining[row].count_ones();
                let row = set_bits(self.queens.empty_rows).min_by_key(|&row| left(row))?;
                (Step::Choose { row: small(row), left: small(left(row)) }, self.try_row(row, 0))
            }
            Next::Place(square) => {
                self.queens.push(square);
                self.lines.toggle(size.row_of(square), square.column());
                (Step::Place(square), self.look_ahead(0))
            }
            Next::CrossOut(row) => {
                let tested = small(self.remaining[row].count_ones());
                self.remaining[row] &= self.lines.free_squares(row);
                let left = small(self.remaining[row].count_ones());
                let next = if left == 0 { Next::WipeOut(row) } else { self.look_ahead(row + 1) };
                (Step::CrossOut { row: small(row), tested, left }, next)
            }
            Next::WipeOut(row) => (Step::WipeOut { row: small(row) }, self.retreat()),
            Next::Solution => (Step::Solution, self.retreat()),
            Next::Backtrack => {
                let queen = self.queens.pop()?;
                self.lines.toggle(size.row_of(queen), queen.column());
                self.restore_rows();
                (Step::Backtrack(queen), self.try_row(size.row_of(queen), queen.column() + 1))
            }
            Next::Nothing => return None,
        };
        self.next = next;
        Some(step)
    }

    fn is_exhausted(&self) -> bool {
        self.next == Next::Nothing
    }

    fn queens(&self) -> &Queens {
        &self.queens
    }

    fn workings(&self) -> Workings<'_> {
        Workings::Remaining(&self.remaining)
    }
}
