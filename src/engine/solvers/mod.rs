//! The solvers. To add one, write its file and give it an entry in `solvers!` below.

mod backtracking;
mod branch_and_bound;
mod row_by_row;

use serde::{Deserialize, Serialize};

use super::{Board, Pruning, Step};

/// A search as a state machine. It must be small, since a trace keeps thousands of copies.
pub(super) trait Solver {
    /// Takes the next step, or returns `None` once there is nothing left to try.
    fn step(&mut self) -> Option<Step>;
    fn is_exhausted(&self) -> bool;
    fn board(&self) -> Board;
    fn pruning(&self) -> Option<Pruning>;
}

/// Makes `Algorithm`, which names the solvers, and `AnySolver`, which holds one of them.
macro_rules! solvers {
    ($($(#[$doc:meta])* $variant:ident($solver:ty) = $id:literal, $name:literal;)+) => {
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
                match self { $(Self::$variant => AnySolver::$variant(<$solver>::new(fixed)),)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(super) enum AnySolver {
            $($variant($solver),)+
        }

        impl Solver for AnySolver {
            #[inline]
            fn step(&mut self) -> Option<Step> {
                match self { $(Self::$variant(solver) => solver.step(),)+ }
            }

            fn is_exhausted(&self) -> bool {
                match self { $(Self::$variant(solver) => solver.is_exhausted(),)+ }
            }

            fn board(&self) -> Board {
                match self { $(Self::$variant(solver) => solver.board(),)+ }
            }

            fn pruning(&self) -> Option<Pruning> {
                match self { $(Self::$variant(solver) => solver.pruning(),)+ }
            }
        }
    };
}

solvers! {
    /// Checks a square by scanning the queens: O(N) a check.
    Backtracking(backtracking::Backtracking) = "backtracking", "Classical backtracking";
    /// Checks a square in three lookup arrays: O(1) a check.
    BranchAndBound(branch_and_bound::BranchAndBound) = "branch-and-bound", "Branch and bound";
}

impl Algorithm {
    /// The algorithm with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|algorithm| algorithm.id() == id)
    }
}
