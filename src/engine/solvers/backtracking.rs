//! Classical backtracking: a square is compared with each queen in turn, which is O(N) a check.

use serde::{Deserialize, Serialize};

use super::row_by_row::{Checker, Finding, RowByRow};
use crate::engine::{RowAttacks, Size, Square};

pub type Backtracking = RowByRow<QueenScan>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QueenScan;

impl Checker for QueenScan {
    const SCANS_QUEENS: bool = true;

    fn new(_: Size) -> Self {
        Self
    }

    #[inline]
    fn check(&self, square: Square, queens: &[Square]) -> Finding {
        let mut comparisons = 0;
        for &queen in queens {
            comparisons += 1;
            if let Some(line) = queen.line_to(square) {
                return Finding { comparisons, attack: Some((queen, line)) };
            }
        }
        Finding { comparisons, attack: None }
    }

    /// Each queen is compared with the squares that no queen before it attacks.
    #[inline]
    fn comparisons(checked: u32, _: RowAttacks, queens: &[Square], rank: usize) -> u32 {
        let (mut comparisons, mut earlier) = (0, RowAttacks::default());
        for &queen in queens {
            comparisons += (checked & !earlier.all()).count_ones();
            earlier.add(queen, rank);
        }
        comparisons
    }
}
