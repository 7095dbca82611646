//! Classical backtracking: a square is compared with each queen in turn, which is O(N) a check.

use serde::{Deserialize, Serialize};

use super::row_by_row::{Checker, Finding, RowByRow};
use crate::engine::{Size, Square};

pub type Backtracking = RowByRow<QueenScan>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QueenScan;

impl Checker for QueenScan {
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
}
