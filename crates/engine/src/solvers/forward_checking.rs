//! Forward checking: each empty row keeps the squares that it has left, and a new queen crosses
//! out those that it attacks. With minimum remaining values (MRV), the row with the fewest is next.
//! With least-constraining values, a row's squares are tried by how few others they rule out.
//!
//! ```text
//! solve():
//!     if the board is full: report it and return        Solution
//!     for each empty row, if a queen was just placed:
//!         cross out what the queen attacks              CrossOut
//!         if nothing is left: return                    WipeOut
//!     make the rows arc consistent, if asked to         Revise, and perhaps WipeOut
//!     row = the top empty row, or the most constrained  Choose, for MRV
//!     for each square left in the row:
//!         place(square)                                 Place
//!         solve()
//!         remove(square), and restore the rows          Backtrack
//! ```

use serde::{Deserialize, Serialize};

use super::arc_consistency::Arcs;
use super::solver::MAX_SKIPPED_STEPS;
use super::{Queens, Solver, SolverData, to_u8};
use crate::completion::{Partial, RowOrder};
use crate::{Counters, Run, SizeIndex, Square, Step, attacked, set_bits};

/// How much constraint propagation the solver does before it fills the next row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inference {
    CrossingOut,
    ArcConsistency,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForwardChecking {
    order: RowOrder,
    is_least_constraining: bool,
    queens: Queens,
    /// The lines that the queens occupy. On a backtrack, `remaining` is recomputed from these,
    /// since a copy of every row at every level would make a trace's checkpoints many times larger.
    lines: Partial,
    /// For each empty row, a bit for each square that is not crossed out.
    remaining: Vec<u32>,
    /// Boxed, since the largest solver sets the size of every checkpoint.
    arcs: Option<Box<Arcs>>,
    next: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Next {
    Choose,
    Place(Square),
    CrossOut(usize),
    Revise,
    WipeOut(usize),
    Solution,
    Backtrack,
    Nothing,
}

impl ForwardChecking {
    pub fn new(order: RowOrder, inference: Inference, run: &Run) -> Self {
        let fixed = &run.fixed();
        let mut solver = Self {
            order,
            is_least_constraining: run.is_least_constraining(),
            queens: Queens::new(fixed),
            lines: Partial::of_non_attacking(fixed),
            remaining: vec![0; fixed.size().get()],
            arcs: (inference == Inference::ArcConsistency).then(Box::default),
            next: Next::Nothing,
        };
        solver.restore_rows();
        let wiped_out = set_bits(fixed.empty_rows()).find(|&row| solver.remaining[row] == 0);
        solver.next = wiped_out.map_or_else(|| solver.start_revising(), Next::WipeOut);
        solver
    }

    fn restore_rows(&mut self) {
        for row in set_bits(self.queens.empty_rows) {
            self.remaining[row] = self.lines.free_squares(row);
        }
        if let Some(arcs) = &mut self.arcs {
            arcs.undo(&mut self.remaining, &self.queens);
        }
    }

    fn start_revising(&mut self) -> Next {
        if let Some(arcs) = &mut self.arcs {
            arcs.queue_all(self.queens.empty_rows);
        }
        self.continue_revising()
    }

    fn continue_revising(&self) -> Next {
        let has_arcs = self.arcs.as_ref().is_some_and(|arcs| !arcs.queue.is_empty());
        if has_arcs { Next::Revise } else { self.descend() }
    }

    fn descend(&self) -> Next {
        match self.order {
            _ if self.queens.is_full() => Next::Solution,
            RowOrder::FewestSquares => Next::Choose,
            RowOrder::FromTheTop => self.try_row(self.queens.top_empty_row(), None),
        }
    }

    /// The step that tries a row's first remaining square, or the next one after the column
    /// `tried`. If there is none, the search backtracks or finishes.
    fn try_row(&self, row: usize, tried: Option<usize>) -> Next {
        let mut columns = set_bits(self.remaining[row]);
        let next = if self.is_least_constraining {
            let order_key =
                |column| (ruled_out(&self.remaining, self.queens.empty_rows, row, column), column);
            let last = tried.map(order_key);
            columns
                .map(order_key)
                .filter(|&order_key| Some(order_key) > last)
                .min()
                .map(|(_, column)| column)
        } else {
            columns.find(|&column| Some(column) > tried)
        };
        next.map_or_else(
            || self.backtrack_or_finish(),
            |column| Next::Place(self.queens.size.square_at(row, column)),
        )
    }

    /// The step that crosses out squares in the first empty row from `row` down. If there is no
    /// such row, the search moves on to arc consistency or to the next queen.
    fn look_ahead(&mut self, row: usize) -> Next {
        match set_bits(self.queens.empty_rows >> row).next() {
            Some(offset) => Next::CrossOut(row + offset),
            None => self.start_revising(),
        }
    }

    fn backtrack_or_finish(&self) -> Next {
        if self.queens.can_backtrack() { Next::Backtrack } else { Next::Nothing }
    }
}

impl Solver for ForwardChecking {
    const TAKES_FIXED_QUEENS: bool = true;
    const ORDERS_VALUES: bool = true;

    fn step(&mut self) -> Option<Step> {
        let size = self.queens.size;
        let (step, next) = match self.next {
            Next::Choose => {
                let left = |row: usize| self.remaining[row].count_ones();
                let row = set_bits(self.queens.empty_rows).min_by_key(|&row| left(row))?;
                (Step::Choose { row: to_u8(row), left: to_u8(left(row)) }, self.try_row(row, None))
            }
            Next::Place(square) => {
                self.queens.push(square);
                self.lines.toggle(size.row_index(square), square.column());
                (Step::Place(square), self.look_ahead(0))
            }
            Next::CrossOut(row) => {
                let tested = to_u8(self.remaining[row].count_ones());
                self.remaining[row] &= self.lines.free_squares(row);
                let left = to_u8(self.remaining[row].count_ones());
                let next = if left == 0 { Next::WipeOut(row) } else { self.look_ahead(row + 1) };
                (Step::CrossOut { row: to_u8(row), tested, left }, next)
            }
            Next::Revise => match self.arcs.as_mut()?.revise(&mut self.remaining, &self.queens)? {
                step @ Step::Revise { row, left: 0, .. } => (step, Next::WipeOut(row.into())),
                step => (step, self.continue_revising()),
            },
            Next::WipeOut(row) => (Step::WipeOut { row: to_u8(row) }, self.backtrack_or_finish()),
            Next::Solution => (Step::Solution, self.backtrack_or_finish()),
            Next::Backtrack => {
                let queen = self.queens.pop()?;
                self.lines.toggle(size.row_index(queen), queen.column());
                self.restore_rows();
                (Step::Backtrack(queen), self.try_row(size.row_index(queen), Some(queen.column())))
            }
            Next::Nothing => return None,
        };
        self.next = next;
        Some(step)
    }

    fn skip_checks(&mut self, counters: &mut Counters) {
        if let (Next::Revise, Some(arcs)) = (self.next, &mut self.arcs) {
            arcs.skip_no_op_revisions(&self.remaining, counters, MAX_SKIPPED_STEPS);
        }
    }

    fn is_exhausted(&self) -> bool {
        self.next == Next::Nothing
    }

    fn queens(&self) -> &Queens {
        &self.queens
    }

    fn solver_data(&self) -> SolverData<'_> {
        SolverData::Remaining { squares: &self.remaining, arcs: self.arcs.as_deref() }
    }
}

/// How many remaining squares of the other empty rows a queen at `row` and `column` would attack.
pub fn ruled_out(remaining: &[u32], empty_rows: u32, row: usize, column: usize) -> u32 {
    let in_row = |other: usize| remaining[other] & attacked(column, other.abs_diff(row));
    set_bits(empty_rows & !(1 << row)).map(|other| in_row(other).count_ones()).sum()
}
