//! The depth-first search that fills rows from the top and tries columns from the left:
//!
//! ```text
//! solve(row):
//!     if the board is full: report it and return        Solution
//!     for each square of the row:
//!         if attacked(square): continue                 Check, then Conflict
//!         place(square)                                 Place
//!         solve(next empty row)
//!         remove(square)                                Backtrack
//! ```
//!
//! The recursion is unrolled into a state machine, so that it can pause after any step.

use serde::{Deserialize, Serialize};

use super::subtree::SubtreeCount;
use super::{Queens, Solver, SolverData, Subtree};
use crate::{Counters, Line, Pruning, RowAttacks, Run, Size, SizeIndex, Square, Step};

/// A way to decide `attacked(square)`.
pub trait Checker {
    /// Whether the checker compares a square with each queen in turn. If not, `comparisons` does
    /// not use its `queens` argument.
    const SCANS_QUEENS: bool = false;

    fn new(size: Size) -> Self;
    /// `queens` holds the fixed queens and then the placed ones, each group from the top.
    fn check(&self, square: Square, queens: &[Square]) -> CheckResult;
    /// The total number of comparisons that `check` would make for the squares of `rank` whose bit
    /// is set in `checked`.
    fn comparisons(checked: u32, attacks: RowAttacks, queens: &[Square], rank: usize) -> u32;
    fn place(&mut self, _queen: Square) {}
    fn remove(&mut self, _queen: Square) {}

    fn solver_data(&self) -> SolverData<'_> {
        SolverData::None
    }
}

/// Returns a mask of the squares that are checked from `column` on, up to and including the first
/// free one (or to the end of the row), and how many of them are attacked.
#[inline]
pub const fn checks_until_free(size: Size, column: usize, attacks: RowAttacks) -> (u32, u32) {
    let unchecked = size.mask() >> column << column;
    let free = unchecked & !attacks.all();
    let checked = unchecked & (free ^ free.wrapping_sub(1));
    (checked, (checked & !free).count_ones())
}

/// The result of a check, and what it cost.
pub struct CheckResult {
    pub comparisons: u8,
    pub attack: Option<(Square, Line)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowByRow<C> {
    checker: C,
    queens: Queens,
    /// The first column of the top empty row that has not been rejected or tried yet.
    column: usize,
    boards_examined: u64,
    next: Next,
}

/// The step to take next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Next {
    Check,
    Conflict(Square, Line),
    Place,
    Solution,
    Backtrack,
    Nothing,
}

impl<C: Checker> RowByRow<C> {
    pub fn new(run: &Run) -> Self {
        let (queens, mut checker) = (Queens::new(&run.fixed()), C::new(run.size()));
        for &queen in queens.all() {
            checker.place(queen);
        }
        let next = if queens.is_full() { Next::Solution } else { Next::Check };
        Self { checker, queens, column: 0, boards_examined: 0, next }
    }

    #[inline]
    fn candidate(&self) -> Square {
        self.queens.size.square_at(self.queens.top_empty_row(), self.column)
    }

    /// Whether only one row is empty, in which case each check examines a complete board.
    #[inline]
    const fn is_in_last_row(&self) -> bool {
        self.queens.empty_rows.is_power_of_two()
    }

    /// Returns the candidate square, and counts a complete board as examined if it is in the last
    /// row.
    #[inline]
    fn finish_check(&mut self) -> Square {
        self.boards_examined += u64::from(self.is_in_last_row());
        self.candidate()
    }

    #[inline]
    fn place(&mut self, queen: Square) {
        self.checker.place(queen);
        self.queens.push(queen);
        self.column = 0;
        self.next = if self.queens.is_full() { Next::Solution } else { Next::Check };
    }

    #[inline]
    fn move_past(&mut self, square: Square) {
        self.column = square.column() + 1;
        self.next = if self.column < self.queens.size.get() {
            Next::Check
        } else {
            self.after_last_column()
        };
    }

    #[inline]
    fn after_last_column(&self) -> Next {
        if self.queens.can_backtrack() { Next::Backtrack } else { Next::Nothing }
    }

    /// How many one-queen-per-row boards the search has passed. Read a board's columns as the
    /// digits of a number in base N: the search visits the boards in the order of those numbers, so
    /// the number of the current path is the count.
    fn boards_covered(&self) -> u128 {
        let base = self.queens.size.get() as u128;
        let path = (self.queens.path().iter())
            .fold(0, |number, queen| number * base + queen.column() as u128);
        match self.queens.empty_rows.count_ones() {
            0 => path + 1,
            rows => (path * base + self.column as u128) * base.pow(rows - 1),
        }
    }
}

impl<C: Checker> Solver for RowByRow<C> {
    const TAKES_FIXED_QUEENS: bool = true;
    const SKIPS_SUBTREES: bool = true;

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "indexing is measurably slower without it")]
    fn step(&mut self) -> Option<Step> {
        Some(match self.next {
            Next::Check => {
                let square = self.candidate();
                let CheckResult { comparisons, attack } =
                    self.checker.check(square, self.queens.all());
                self.next = attack.map_or(Next::Place, |(queen, line)| Next::Conflict(queen, line));
                Step::Check { square, comparisons }
            }
            Next::Conflict(attacker, line) => {
                let square = self.finish_check();
                self.move_past(square);
                Step::Conflict { square, attacker, line }
            }
            Next::Place => {
                let square = self.finish_check();
                self.place(square);
                Step::Place(square)
            }
            Next::Solution => {
                self.next = self.after_last_column();
                Step::Solution
            }
            Next::Backtrack => {
                let queen = self.queens.pop()?;
                self.checker.remove(queen);
                self.move_past(queen);
                Step::Backtrack(queen)
            }
            Next::Nothing => return None,
        })
    }

    /// About seven steps in eight are checks and conflicts, so this counts a consecutive run of
    /// them at once, with bit masks.
    #[inline]
    fn skip_checks(&mut self, counters: &mut Counters) {
        if self.next != Next::Check || !self.queens.can_backtrack() {
            return;
        }
        let (size, queens) = (self.queens.size, self.queens.all());
        let rank = size.get() - self.queens.top_empty_row();
        let attacks = RowAttacks::by(queens, rank);
        let (checked, conflicts) = checks_until_free(size, self.column, attacks);

        let comparisons = C::comparisons(checked, attacks, queens, rank);
        counters.record_checks(checked.count_ones(), comparisons, conflicts);
        self.boards_examined += u64::from(conflicts) * u64::from(self.is_in_last_row());
        self.column += conflicts as usize;
        self.next = if conflicts == checked.count_ones() { Next::Backtrack } else { Next::Place };
    }

    fn skip_subtree(&mut self, counters: &mut Counters, last: u64) -> Option<Subtree> {
        let (n, empty_rows) = (self.queens.size.get(), self.queens.empty_rows);
        let rows = empty_rows.count_ones() as usize;
        let has_fixed_queen_below = self.queens.top_empty_row() + rows != n;
        if has_fixed_queen_below || !(1..=Subtree::MAX_ROWS).contains(&rows) {
            return None;
        }
        let count = SubtreeCount::compute::<C>(&self.queens, *counters, last)?;
        *counters = count.counters;
        self.boards_examined += count.boards_examined;
        (self.column, self.next) = (n, Next::Backtrack);
        Some(count.subtree)
    }

    fn is_exhausted(&self) -> bool {
        self.next == Next::Nothing
    }

    fn queens(&self) -> &Queens {
        &self.queens
    }

    fn solver_data(&self) -> SolverData<'_> {
        self.checker.solver_data()
    }

    fn pruning(&self) -> Option<Pruning> {
        (self.boards_examined > 0)
            .then(|| Pruning { examined: self.boards_examined, covered: self.boards_covered() })
    }
}
