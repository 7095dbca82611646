//! Conflict-directed backjumping. Each row has a conflict set: the rows that it *blames*, because
//! their queens attacked its squares. When a row runs out of squares, the search jumps straight
//! back to the deepest of those rows.
//!
//! ```text
//! solve(row):
//!     if the board is full: report it, and blame every row      Solution
//!     for each square of the row:
//!         if a queen attacks it: blame its row, and continue    Check, then Conflict
//!         place(square)                                         Place
//!         blamed = solve(next empty row)
//!         remove(square)                                        Backtrack
//!         if this row is not in blamed: return blamed
//!         blame the other rows in blamed
//!     return the rows that this one blames
//! ```

use serde::{Deserialize, Serialize};

use super::backtracking::{QueenScan, scan_row};
use super::row_by_row::{CheckResult, Checker, checks_until_free};
use super::{Queens, Solver, SolverData, to_u8};
use crate::{Counters, Line, RowAttacks, Run, SizeIndex, Square, Step};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backjumping {
    queens: Queens,
    /// The rows with no fixed queen, which are the only ones that can be blamed.
    free_rows: u32,
    /// Each row's conflict set, with a bit for each row that it blames.
    conflict_sets: Vec<u32>,
    /// The jump that the latest `Backtrack` was part of.
    jump: Option<Jump>,
    next: Next,
}

/// A backjump in progress, after a row has run out of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jump {
    /// The row that ran out.
    pub from: u8,
    /// The most recently placed queen in that row's conflict set, or `None` if the set is empty.
    pub culprit: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Next {
    Check(Square),
    Conflict(Square, Square, Line),
    Place(Square),
    Solution,
    /// After a solution there is no jump, since every row is blamed.
    Backtrack(Option<Jump>),
    Nothing,
}

impl Backjumping {
    pub fn new(run: &Run) -> Self {
        let mut solver = Self {
            queens: Queens::new(&run.fixed()),
            free_rows: run.fixed().empty_rows(),
            conflict_sets: vec![0; run.size().get()],
            jump: None,
            next: Next::Nothing,
        };
        solver.next = solver.descend();
        solver
    }

    fn descend(&mut self) -> Next {
        if self.queens.is_full() {
            return Next::Solution;
        }
        let row = self.queens.top_empty_row();
        self.conflict_sets[row] = 0;
        Next::Check(self.queens.size.square_at(row, 0))
    }

    fn move_past(&self, square: Square) -> Next {
        let (size, column) = (self.queens.size, square.column() + 1);
        let row = size.row_index(square);
        if column < size.get() {
            return Next::Check(size.square_at(row, column));
        }
        let is_blamed = |&queen: &Square| self.conflict_sets[row] & 1 << size.row_index(queen) != 0;
        let culprit = self.queens.path().iter().copied().rfind(is_blamed);
        self.backtrack_or_finish(Some(Jump { from: to_u8(row), culprit }))
    }

    fn backtrack_or_finish(&self, jump: Option<Jump>) -> Next {
        if self.queens.can_backtrack() { Next::Backtrack(jump) } else { Next::Nothing }
    }

    /// Continues in the row of a queen that has just been removed. The rows of `blamed` that are
    /// above it are added to that row's conflict set.
    fn resume(&mut self, queen: Square, blamed: u32) -> Next {
        let row = self.queens.size.row_index(queen);
        self.conflict_sets[row] |= blamed & ((1 << row) - 1);
        self.move_past(queen)
    }
}

impl Solver for Backjumping {
    const TAKES_FIXED_QUEENS: bool = true;

    fn step(&mut self) -> Option<Step> {
        let size = self.queens.size;
        let (step, next) = match self.next {
            Next::Check(square) => {
                let CheckResult { comparisons, attack } =
                    QueenScan.check(square, self.queens.all());
                let conflict = |(attacker, line)| Next::Conflict(square, attacker, line);
                (Step::Check { square, comparisons }, attack.map_or(Next::Place(square), conflict))
            }
            Next::Conflict(square, attacker, line) => {
                self.conflict_sets[size.row_index(square)] |=
                    self.free_rows & 1 << size.row_index(attacker);
                (Step::Conflict { square, attacker, line }, self.move_past(square))
            }
            Next::Place(square) => {
                self.queens.push(square);
                (Step::Place(square), self.descend())
            }
            Next::Solution => (Step::Solution, self.backtrack_or_finish(None)),
            Next::Backtrack(jump) => {
                let queen = self.queens.pop()?;
                self.jump = jump;
                let next = match jump {
                    None => self.resume(queen, self.free_rows),
                    Some(Jump { from, culprit }) if culprit == Some(queen) => {
                        self.resume(queen, self.conflict_sets[usize::from(from)])
                    }
                    Some(_) => self.backtrack_or_finish(jump),
                };
                (Step::Backtrack(queen), next)
            }
            Next::Nothing => return None,
        };
        self.next = next;
        Some(step)
    }

    /// Counts a consecutive run of checks and conflicts at once with bit masks, as backtracking
    /// does.
    fn skip_checks(&mut self, counters: &mut Counters) {
        let (Next::Check(first), true) = (self.next, self.queens.can_backtrack()) else { return };
        let (size, queens, rank) = (self.queens.size, self.queens.all(), first.rank());
        let row = size.row_index(first);
        let (checked, conflicts) =
            checks_until_free(size, first.column(), RowAttacks::by(queens, rank));
        let comparisons = scan_row(checked, queens, rank, |queen, rejected| {
            self.conflict_sets[row] |=
                self.free_rows & u32::from(rejected != 0) << size.row_index(queen);
        });
        counters.record_checks(checked.count_ones(), comparisons, conflicts);
        let last = size.square_at(row, checked.ilog2() as usize);
        self.next = if conflicts == checked.count_ones() {
            self.move_past(last)
        } else {
            Next::Place(last)
        };
    }

    fn is_exhausted(&self) -> bool {
        self.next == Next::Nothing
    }

    fn queens(&self) -> &Queens {
        &self.queens
    }

    fn solver_data(&self) -> SolverData<'_> {
        SolverData::ConflictSets { sets: &self.conflict_sets, jump: self.jump }
    }
}
