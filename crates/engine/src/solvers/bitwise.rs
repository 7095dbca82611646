//! Bitwise backtracking: three bit masks hold the attacked squares of the current row, so one
//! expression gives all its free squares. Bit 0 is file A.
//!
//! ```text
//! solve(cols, ld, rd):
//!     if the board is full: report it and return                Solution
//!     free = ~(cols | ld | rd) & mask                           Mask
//!     while free != 0:
//!         bit = free & -free; free ^= bit                       Pick
//!         solve(cols | bit, (ld | bit) << 1, (rd | bit) >> 1)   Place, and Backtrack on return
//! ```

use serde::{Deserialize, Serialize};

use super::{Queens, Solver, SolverData, to_u8};
use crate::completion::Partial;
use crate::{RowAttacks, Run, SizeIndex, Square, Step};

/// The variables of one call of `solve`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Masks {
    /// `cols`, `ld` and `rd`.
    pub attacks: RowAttacks,
    /// The squares of the row that no fixed queen attacks.
    pub mask: u32,
    /// The free squares that are still to try.
    pub free: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bitwise {
    queens: Queens,
    fixed: Partial,
    masks: Masks,
    callers: Vec<Masks>,
    next: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Next {
    Mask,
    Pick,
    Place(Square),
    Solution,
    Backtrack,
    Nothing,
}

impl Bitwise {
    pub fn new(run: &Run) -> Self {
        let fixed = &run.fixed();
        let mut solver = Self {
            queens: Queens::new(fixed),
            fixed: Partial::of_non_attacking(fixed),
            masks: Masks::default(),
            callers: vec![],
            next: Next::Nothing,
        };
        solver.call(RowAttacks::default());
        solver
    }

    fn call(&mut self, attacks: RowAttacks) {
        let (mask, next) = if self.queens.is_full() {
            (0, Next::Solution)
        } else {
            (self.fixed.free_squares(self.queens.top_empty_row()), Next::Mask)
        };
        self.masks = Masks { attacks, mask, free: 0 };
        self.next = next;
    }

    fn place(&mut self, queen: Square) {
        let (size, bit) = (self.queens.size, 1 << queen.column());
        self.callers.push(self.masks);
        self.queens.push(queen);
        // The diagonal masks shift by one bit per row. The next empty row can be more than one row
        // down, if the rows in between hold fixed queens.
        let rows = self.queens.top_empty_row().min(size.get()) - size.row_index(queen);
        self.call(self.masks.attacks.below(bit, rows));
    }

    fn choose_next_step(&mut self) {
        self.next = match self.masks.free {
            1.. => Next::Pick,
            0 if self.queens.can_backtrack() => Next::Backtrack,
            0 => Next::Nothing,
        };
    }
}

impl Solver for Bitwise {
    const TAKES_FIXED_QUEENS: bool = true;

    fn step(&mut self) -> Option<Step> {
        let row = self.queens.top_empty_row();
        let Masks { attacks, mask, free } = self.masks;
        Some(match self.next {
            Next::Mask => {
                self.masks.free = !attacks.all() & mask;
                self.choose_next_step();
                Step::Mask { row: to_u8(row), free: to_u8(self.masks.free.count_ones()) }
            }
            Next::Pick => {
                let bit = free & free.wrapping_neg();
                self.masks.free ^= bit;
                let square = self.queens.size.square_at(row, bit.trailing_zeros() as usize);
                self.next = Next::Place(square);
                Step::Pick(square)
            }
            Next::Place(square) => {
                self.place(square);
                Step::Place(square)
            }
            Next::Solution => {
                self.choose_next_step();
                Step::Solution
            }
            Next::Backtrack => {
                let queen = self.queens.pop()?;
                self.masks = self.callers.pop()?;
                self.choose_next_step();
                Step::Backtrack(queen)
            }
            Next::Nothing => return None,
        })
    }

    fn is_exhausted(&self) -> bool {
        self.next == Next::Nothing
    }

    fn queens(&self) -> &Queens {
        &self.queens
    }

    fn solver_data(&self) -> SolverData<'_> {
        SolverData::Masks { now: self.masks, callers: &self.callers }
    }
}
