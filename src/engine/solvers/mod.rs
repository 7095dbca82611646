//! The solvers. To add one, write its file and give it an entry in `solvers!` below.

mod backtracking;
mod bitwise;
mod branch_and_bound;
mod forward_checking;
mod generate_and_test;
mod queens;
mod row_by_row;
pub(crate) mod spaces;
mod step;

use serde::{Deserialize, Serialize};

use super::completion::RowOrder;
use super::{Board, Counters, Line, Pruning, Size, Square};
use backtracking::Backtracking;
use bitwise::Bitwise;
pub use bitwise::Masks;
use branch_and_bound::BranchAndBound;
use forward_checking::ForwardChecking;
use generate_and_test::GenerateAndTest;
pub use generate_and_test::Space;
use queens::Queens;
pub use step::Step;

/// A check and a conflict for each square of a row.
const LONGEST_SKIP: u64 = 2 * Size::MAX as u64;

/// A search as a state machine. It must be small, since a trace keeps thousands of copies.
pub(super) trait Solver {
    /// Takes the next step, or returns `None` once there is nothing left to try.
    fn step(&mut self) -> Option<Step>;
    fn is_exhausted(&self) -> bool;
    fn queens(&self) -> &Queens;

    /// A short cut, for a caller that will not look at them: takes and counts the `Check` and
    /// `Conflict` steps that come next. It may take fewer, but never the run's last step.
    #[inline]
    fn skip_checks(&mut self, _counters: &mut Counters) {}

    /// Takes and counts a step, after skipping checks if that cannot go past the position `last`.
    #[inline]
    fn advance(&mut self, counters: &mut Counters, last: u64) -> Option<Step> {
        if counters.steps + LONGEST_SKIP < last {
            self.skip_checks(counters);
        }
        self.step().inspect(|&step| counters.record(step))
    }

    fn pruning(&self) -> Option<Pruning> {
        None
    }

    fn workings(&self) -> Workings<'_> {
        Workings::None
    }
}

/// What a solver keeps besides its queens.
#[derive(Clone, Copy, Debug)]
pub enum Workings<'a> {
    None,
    /// The lookup arrays, in the order that they are read, with the queen on each line.
    Arrays([(Line, &'a [Option<Square>]); 3]),
    Masks {
        now: Masks,
        callers: &'a [Masks],
    },
    /// For each empty row, a bit for each square that it has left.
    Remaining(&'a [u32]),
}

/// A row, or a count of its squares, as a step holds it.
#[inline]
fn small(number: impl TryInto<u8>) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

/// Makes `Algorithm`, which names the solvers, and `AnySolver`, which holds one of them.
macro_rules! solvers {
    ($($(#[$doc:meta])* $variant:ident = $id:literal, $name:literal, $solver:ident::new($($option:expr)?);)+) => {
        /// A way to search for solutions.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$doc])* $variant,)+
        }

        impl Algorithm {
            /// Every algorithm.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in a link, such as `branch-and-bound`.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)+ }
            }

            /// Its name for a reader, such as "Branch and bound".
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            pub(super) fn solver(self, fixed: &Board) -> AnySolver {
                match self { $(Self::$variant => AnySolver::$variant($solver::new($($option,)? fixed)),)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(super) enum AnySolver {
            $($variant($solver),)+
        }

        impl AnySolver {
            /// Advances for as long as `go_on` says. It picks the solver once and not at each step,
            /// which lets the compiler merge the two.
            #[inline]
            pub fn advance_while(&mut self, counters: &mut Counters, last: u64, mut go_on: impl FnMut(Step, &Counters) -> bool) {
                match self {
                    $(Self::$variant(solver) => while solver.advance(counters, last).is_some_and(|step| go_on(step, counters)) {},)+
                }
            }
        }

        impl Solver for AnySolver {
            #[inline]
            fn step(&mut self) -> Option<Step> {
                match self { $(Self::$variant(solver) => solver.step(),)+ }
            }

            #[inline]
            fn skip_checks(&mut self, counters: &mut Counters) {
                match self { $(Self::$variant(solver) => solver.skip_checks(counters),)+ }
            }

            fn is_exhausted(&self) -> bool {
                match self { $(Self::$variant(solver) => solver.is_exhausted(),)+ }
            }

            fn queens(&self) -> &Queens {
                match self { $(Self::$variant(solver) => solver.queens(),)+ }
            }

            fn workings(&self) -> Workings<'_> {
                match self { $(Self::$variant(solver) => solver.workings(),)+ }
            }

            fn pruning(&self) -> Option<Pruning> {
                match self { $(Self::$variant(solver) => solver.pruning(),)+ }
            }
        }
    };
}

solvers! {
    /// Checks a square by scanning the queens: O(N) a check.
    Backtracking = "backtracking", "Classical backtracking", Backtracking::new();
    /// Checks a square in three lookup arrays: O(1) a check.
    BranchAndBound = "branch-and-bound", "Branch and bound", BranchAndBound::new();
    /// Finds all the free squares of a row at once, with bit masks.
    Bitwise = "bitwise", "Bitwise", Bitwise::new();
    /// Crosses out the squares that each queen attacks, and backs up once a row has none.
    ForwardChecking = "forward-checking", "Forward checking", ForwardChecking::new(RowOrder::FromTheTop);
    /// Forward checking that fills the row with the fewest squares left first.
    Mrv = "mrv", "MRV + forward checking", ForwardChecking::new(RowOrder::FewestSquares);
    /// Tests each of the N! boards with one queen in every row and column.
    Permutations = "permutations", "Permutations", GenerateAndTest::new(Space::Permutations);
    /// Tests each of the N^N boards with one queen in every row.
    OnePerRow = "one-per-row", "One per row", GenerateAndTest::new(Space::OnePerRow);
    /// Tests each of the C(N², N) boards with N queens.
    BruteForce = "brute-force", "Brute force", GenerateAndTest::new(Space::AnySquares);
}

impl Algorithm {
    /// The algorithm with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|algorithm| algorithm.id() == id)
    }

    /// Whether it can start from a board that has queens. Generate and test cannot.
    pub const fn takes_fixed_queens(self) -> bool {
        self.space().is_none()
    }

    /// Whether it goes along each row and checks every square, like N nested loops.
    pub(crate) const fn checks_each_square(self) -> bool {
        matches!(self, Self::Backtracking | Self::BranchAndBound)
    }

    /// The boards that it goes through, if it is generate and test.
    pub(crate) const fn space(self) -> Option<Space> {
        match self {
            Self::Permutations => Some(Space::Permutations),
            Self::OnePerRow => Some(Space::OnePerRow),
            Self::BruteForce => Some(Space::AnySquares),
            _ => None,
        }
    }
}
