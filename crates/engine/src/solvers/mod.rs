//! The list of solvers, and the steps that they take. Each solver has a file of its own.

mod arc_consistency;
mod backjumping;
mod backtracking;
mod bitwise;
mod branch_and_bound;
mod forward_checking;
mod generate_and_test;
mod queens;
mod row_by_row;
mod solver;
pub mod spaces;
mod subtree;

pub use arc_consistency::Arcs;
use backjumping::Backjumping;
pub use backjumping::Jump;
use backtracking::Backtracking;
use bitwise::{Bitwise, Masks};
use branch_and_bound::BranchAndBound;
pub use forward_checking::ruled_out;
use forward_checking::{ForwardChecking, Inference};
use generate_and_test::GenerateAndTest;
pub use generate_and_test::Space;
use queens::Queens;
use serde::{Deserialize, Serialize};
pub use solver::Subtree;
use solver::{Solver, solvers, to_u8};

use super::completion::RowOrder;
use super::{Counters, Line, Square};

solvers! {
    /// Checks a square by scanning the queens: O(N) per check.
    Backtracking = "backtracking", "Classical backtracking", Backtracking::new();
    /// Checks a square in three lookup arrays: O(1) per check.
    BranchAndBound = "branch-and-bound", "Branch and bound", BranchAndBound::new();
    /// Finds all the free squares of a row at once, with bit masks.
    Bitwise = "bitwise", "Bitwise", Bitwise::new();
    /// Crosses out the squares that each queen attacks, and backtracks once a row has none left.
    ForwardChecking = "forward-checking", "Forward checking", ForwardChecking::new(RowOrder::FromTheTop, Inference::CrossingOut);
    /// Forward checking that fills the row with the fewest squares left first.
    Mrv = "mrv", "MRV + forward checking", ForwardChecking::new(RowOrder::FewestSquares, Inference::CrossingOut);
    /// Tests each of the N! boards with one queen in every row and column.
    Permutations = "permutations", "Permutations", GenerateAndTest::new(Space::Permutations);
    /// Tests each of the N^N boards with one queen in every row.
    OnePerRow = "one-per-row", "One per row", GenerateAndTest::new(Space::OnePerRow);
    /// Tests each of the C(N², N) boards with N queens.
    BruteForce = "brute-force", "Brute force", GenerateAndTest::new(Space::AnySquares);
    /// Backtracking that goes from a dead end straight back to the newest queen that caused it.
    Backjumping = "backjumping", "Backjumping", Backjumping::new();
    /// Forward checking, and then AC-3 among the empty rows.
    ArcConsistency = "arc-consistency", "Arc consistency", ForwardChecking::new(RowOrder::FromTheTop, Inference::ArcConsistency);
    /// Arc consistency that fills the row with the fewest squares left first.
    ArcConsistencyMrv = "arc-consistency-mrv", "MRV + arc consistency", ForwardChecking::new(RowOrder::FewestSquares, Inference::ArcConsistency);
}

/// One thing that a solver does. Every solver takes `Place`, `Backtrack` and `Solution` steps.
///
/// ```
/// use n_queens::engine::{Algorithm, Run, Size, Step};
///
/// let mut steps = Run::new(Algorithm::Backtracking, Size::new(4)?).start();
/// let first = steps.find(|step| matches!(step, Step::Backtrack(_)));
/// assert_eq!(first, Some(Step::Backtrack("c3".parse()?)));
/// # Ok::<(), n_queens::engine::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// A square is tested. A `Conflict` or a `Place` always follows.
    Check {
        /// The square under test.
        square: Square,
        /// How many queens or array entries the test looked at.
        comparisons: u8,
    },
    /// The tested square is attacked.
    Conflict {
        /// The square under test.
        square: Square,
        /// The first attacker that this solver found.
        attacker: Square,
        /// The line that the two share.
        line: Line,
    },
    /// A queen goes on the square.
    Place(Square),
    /// The queen on the square is taken back.
    Backtrack(Square),
    /// The board is full, and no queen attacks another.
    Solution,
    /// Generate and test: a full board is tested. A `Reject` or a `Solution` always follows.
    Test {
        /// How many pairs of queens the test looked at.
        comparisons: u16,
    },
    /// Generate and test: the tested board is not a solution.
    Reject {
        /// The first queen that was found to be attacked by an earlier one.
        queen: Square,
        /// That earlier queen.
        attacker: Square,
        /// The line that the two share.
        line: Line,
    },
    /// Bitwise: all the free squares of a row are computed at once.
    Mask {
        /// The row, from 0 at the top.
        row: u8,
        /// How many of its squares are free.
        free: u8,
    },
    /// Bitwise: the lowest free bit is taken. A `Place` always follows.
    Pick(Square),
    /// Forward checking: a row loses the squares that the newest queen attacks.
    CrossOut {
        /// The row, from 0 at the top.
        row: u8,
        /// How many squares the row had before this step. Each of them is tested.
        tested: u8,
        /// How many squares the row has after this step.
        left: u8,
    },
    /// Forward checking: a row has no square left, so the board cannot be completed.
    WipeOut {
        /// The row, from 0 at the top.
        row: u8,
    },
    /// MRV: the empty row with the fewest squares left is taken next.
    Choose {
        /// The row, from 0 at the top.
        row: u8,
        /// How many squares the row has left.
        left: u8,
    },
    /// Arc consistency: a row loses each square that attacks all those left in another row.
    Revise {
        /// The row, from 0 at the top.
        row: u8,
        /// The row in which its squares need support.
        other: u8,
        /// How many squares the row had before this step. Each of them is tested.
        tested: u8,
        /// How many squares the row has after this step.
        left: u8,
        /// How many pairs of squares were compared. Each tested square is compared with the other
        /// row's squares until one supports it.
        comparisons: u8,
    },
}

impl Counters {
    /// Adds one step to the counters.
    #[inline]
    fn record(&mut self, step: Step) {
        self.steps += 1;
        match step {
            Step::Check { comparisons, .. } => {
                self.checks += 1;
                self.comparisons += u64::from(comparisons);
            }
            Step::Test { comparisons } => {
                self.checks += 1;
                self.comparisons += u64::from(comparisons);
            }
            Step::Mask { .. } => self.checks += 1,
            Step::CrossOut { tested, .. } => {
                self.checks += u64::from(tested);
                self.comparisons += u64::from(tested);
            }
            Step::Revise { tested, comparisons, .. } => {
                self.checks += u64::from(tested);
                self.comparisons += u64::from(comparisons);
            }
            Step::Conflict { .. } | Step::Reject { .. } | Step::WipeOut { .. } => {
                self.conflicts += 1
            }
            Step::Pick(_) | Step::Choose { .. } => {}
            Step::Place(_) => self.placements += 1,
            Step::Backtrack(_) => self.backtracks += 1,
            Step::Solution => self.solutions += 1,
        }
    }
}

/// A view of the data structures that a solver keeps besides its queens, for display.
#[derive(Clone, Copy, Debug)]
pub enum SolverData<'a> {
    None,
    /// The lookup arrays, in the order that they are read, with a bit for each line that is taken.
    Arrays([(Line, u64); 3]),
    Masks {
        now: Masks,
        callers: &'a [Masks],
    },
    Remaining {
        /// For each empty row, a bit for each square that it has left.
        squares: &'a [u32],
        arcs: Option<&'a Arcs>,
    },
    ConflictSets {
        /// The conflict set of each row that the search has reached, with a bit for each row in it.
        sets: &'a [u32],
        /// The jump that the latest `Backtrack` was part of.
        jump: Option<Jump>,
    },
}
