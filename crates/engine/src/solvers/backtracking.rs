//! Classical backtracking: a square is compared with each queen in turn, which is O(N) per check.

use serde::{Deserialize, Serialize};

use super::row_by_row::{CheckResult, Checker, RowByRow};
use crate::{RowAttacks, Size, Square};

pub type Backtracking = RowByRow<QueenScan>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QueenScan;

impl Checker for QueenScan {
    const SCANS_QUEENS: bool = true;

    fn new(_: Size) -> Self {
        Self
    }

    #[inline]
    fn check(&self, square: Square, queens: &[Square]) -> CheckResult {
        let mut comparisons = 0;
        for &queen in queens {
            comparisons += 1;
            if let Some(line) = queen.line_to(square) {
                return CheckResult { comparisons, attack: Some((queen, line)) };
            }
        }
        CheckResult { comparisons, attack: None }
    }

    #[inline]
    fn comparisons(checked: u32, _: RowAttacks, queens: &[Square], rank: usize) -> u32 {
        scan_row(checked, queens, rank, |_, _| {})
    }
}

/// Counts the comparisons needed to check `squares` in a rank: each square is compared with the
/// queens up to the first that attacks it. `on_queen` is called with each queen and the squares
/// that it is the first to attack.
#[inline]
pub fn scan_row(
    squares: u32,
    queens: &[Square],
    rank: usize,
    mut on_queen: impl FnMut(Square, u32),
) -> u32 {
    let (mut comparisons, mut earlier) = (0, RowAttacks::default());
    for &queen in queens {
        let unattacked = squares & !earlier.all();
        comparisons += unattacked.count_ones();
        earlier.add(queen, rank);
        on_queen(queen, unattacked & earlier.all());
    }
    comparisons
}
