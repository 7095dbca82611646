//! Branch and bound: three arrays say which columns and diagonals are taken, so a check is O(1).

use serde::{Deserialize, Serialize};

use super::SolverData;
use super::row_by_row::{CheckResult, Checker, RowByRow};
use crate::{Line, RowAttacks, Size, SizeIndex, Square};

pub type BranchAndBound = RowByRow<LookupArrays>;

/// The line of each array, in the order that they are read.
const LINES: [Line; 3] = [Line::Column, Line::MainDiagonal, Line::AntiDiagonal];

/// Each array is a word of bits, so that a checkpoint is small and quick to copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LookupArrays {
    size: Size,
    taken: [u64; 3],
}

impl LookupArrays {
    /// A square's bit in each of the three arrays.
    #[inline]
    fn bits(&self, square: Square) -> [u64; 3] {
        let (row, column) = (self.size.row_index(square), square.column());
        [1 << column, 1 << (row + (self.size.get() - 1) - column), 1 << (row + column)]
    }

    #[inline]
    fn toggle(&mut self, queen: Square) {
        let bits = self.bits(queen);
        for (array, bit) in self.taken.iter_mut().zip(bits) {
            *array ^= bit;
        }
    }
}

impl Checker for LookupArrays {
    fn new(size: Size) -> Self {
        Self { size, taken: [0; 3] }
    }

    #[inline]
    fn check(&self, square: Square, queens: &[Square]) -> CheckResult {
        let mut comparisons = 0;
        for ((array, bit), line) in self.taken.into_iter().zip(self.bits(square)).zip(LINES) {
            comparisons += 1;
            if array & bit != 0 {
                // The algorithm does not need this search. It only lets a conflict name its queen.
                let attacker = queens.iter().find(|queen| queen.line_to(square) == Some(line));
                return CheckResult { comparisons, attack: attacker.map(|&queen| (queen, line)) };
            }
        }
        CheckResult { comparisons, attack: None }
    }

    /// Each array is read only for the squares that no earlier array has rejected.
    #[inline]
    fn comparisons(checked: u32, attacks: RowAttacks, _: &[Square], _: usize) -> u32 {
        let past_columns = checked & !attacks.columns;
        checked.count_ones()
            + past_columns.count_ones()
            + (past_columns & !attacks.main_diagonals).count_ones()
    }

    #[inline]
    fn place(&mut self, queen: Square) {
        self.toggle(queen);
    }

    #[inline]
    fn remove(&mut self, queen: Square) {
        self.toggle(queen);
    }

    fn solver_data(&self) -> SolverData<'_> {
        SolverData::Arrays([0, 1, 2].map(|array| (LINES[array], self.taken[array])))
    }
}
