use serde::{Deserialize, Serialize};

/// How much work a run has done so far.
///
/// ```
/// use n_queens::engine::{Algorithm, Run, Size};
///
/// let mut cursor = Run::new(Algorithm::Backtracking, Size::new(8)?).first_only(true).start();
/// cursor.by_ref().for_each(drop);
/// assert_eq!((cursor.counters().calls(), cursor.counters().moves()), (114, 218));
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counters {
    /// Steps of every kind, which is the position in the run.
    pub steps: u64,
    /// `Check`, `Test` and `Mask` steps, and each square that a `CrossOut` or a `Revise` tests.
    pub checks: u64,
    /// The comparisons that those checks made.
    pub comparisons: u64,
    /// `Conflict`, `Reject` and `WipeOut` steps.
    pub conflicts: u64,
    /// `Place` steps.
    pub placements: u64,
    /// `Backtrack` steps.
    pub backtracks: u64,
    /// `Solution` steps.
    pub solutions: u64,
}

impl Counters {
    /// Placements and backtracks together.
    pub const fn moves(&self) -> u64 {
        self.placements.saturating_add(self.backtracks)
    }

    /// Recursive calls: the first, and one for each placement.
    pub const fn calls(&self) -> u64 {
        self.placements.saturating_add(1)
    }

    /// The number of queens that the search has on the board, not counting fixed ones.
    pub const fn depth(&self) -> u64 {
        self.placements.saturating_sub(self.backtracks)
    }

    /// Records `Check` and `Conflict` steps in bulk.
    #[inline]
    pub(crate) fn record_checks(&mut self, checks: u32, comparisons: u32, conflicts: u32) {
        self.steps += u64::from(checks + conflicts);
        self.checks += u64::from(checks);
        self.comparisons += u64::from(comparisons);
        self.conflicts += u64::from(conflicts);
    }
}

/// How many of the boards with one queen in each row a run has ruled out without examining them.
///
/// ```
/// use n_queens::engine::{Algorithm, Run, Size};
///
/// let mut cursor = Run::new(Algorithm::Backtracking, Size::new(4)?).start();
/// cursor.by_ref().for_each(drop);
/// assert_eq!(cursor.pruning().unwrap().covered, 4 * 4 * 4 * 4);
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pruning {
    /// The complete boards that were tested. At least 1.
    pub examined: u64,
    /// The boards accounted for so far: those examined, and all those ruled out by a conflict.
    pub covered: u128,
}

impl Pruning {
    /// The boards covered for each one examined.
    pub fn ratio(&self) -> f64 {
        self.covered as f64 / self.examined as f64
    }

    /// 100 × (1 − examined / covered). Rounding never takes it to 100.
    pub fn per_cent(&self) -> f64 {
        (100.0 * (1.0 - 1.0 / self.ratio())).min(100.0_f64.next_down())
    }
}
