//! Branch and bound: three arrays say which columns and diagonals are taken, so a check is O(1).

use serde::{Deserialize, Serialize};

use super::SolverData;
use super::row_by_row::{CheckResult, Checker, RowByRow};
use crate::{Line, RowAttacks, Size, SizeIndex, Square};

pub type BranchAndBound = RowByRow<LookupArrays>;

/// Each entry holds the queen on that line, and not just a flag, so that a conflict can name it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LookupArrays {
    size: Size,
    columns: Vec<Option<Square>>,
    main_diagonals: Vec<Option<Square>>,
    anti_diagonals: Vec<Option<Square>>,
}

impl LookupArrays {
    /// Where a square is in each of the three arrays.
    #[inline]
    fn indices(&self, square: Square) -> (usize, usize, usize) {
        let (row, column) = (self.size.row_index(square), square.column());
        (column, row + (self.size.get() - 1) - column, row + column)
    }

    #[inline]
    fn set(&mut self, square: Square, queen: Option<Square>) {
        let (column, main, anti) = self.indices(square);
        self.columns[column] = queen;
        self.main_diagonals[main] = queen;
        self.anti_diagonals[anti] = queen;
    }
}

impl Checker for LookupArrays {
    fn new(size: Size) -> Self {
        let n = size.get();
        Self {
            size,
            columns: vec![None; n],
            main_diagonals: vec![None; 2 * n - 1],
            anti_diagonals: vec![None; 2 * n - 1],
        }
    }

    #[inline]
    fn check(&self, square: Square, _: &[Square]) -> CheckResult {
        let (column, main, anti) = self.indices(square);
        let (comparisons, attack) = if let Some(queen) = self.columns[column] {
            (1, Some((queen, Line::Column)))
        } else if let Some(queen) = self.main_diagonals[main] {
            (2, Some((queen, Line::MainDiagonal)))
        } else {
            (3, self.anti_diagonals[anti].map(|queen| (queen, Line::AntiDiagonal)))
        };
        CheckResult { comparisons, attack }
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
        self.set(queen, Some(queen));
    }

    #[inline]
    fn remove(&mut self, queen: Square) {
        self.set(queen, None);
    }

    fn solver_data(&self) -> SolverData<'_> {
        SolverData::Arrays([
            (Line::Column, &self.columns),
            (Line::MainDiagonal, &self.main_diagonals),
            (Line::AntiDiagonal, &self.anti_diagonals),
        ])
    }
}
