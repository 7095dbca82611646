//! The `Solver` trait, and the macro that combines all the solvers into one enum.

use super::{Queens, SolverData};
use crate::{Counters, Pruning, Size, Step};

/// The most steps that `skip_checks` may take: a check and a conflict for each square of a row.
pub(super) const MAX_SKIPPED_STEPS: u64 = 2 * Size::MAX as u64;

/// What a trace needs to know about a subtree that was counted in bulk, without stepping through
/// it.
#[derive(Default)]
pub struct Subtree {
    /// The number of placements at each depth below the subtree's root.
    pub widths: [u32; Self::MAX_ROWS],
    /// The positions of its solutions.
    pub solutions: Vec<u64>,
}

impl Subtree {
    /// The most empty rows that a skipped subtree may have. A subtree with more is nearly always
    /// too large to skip.
    pub const MAX_ROWS: usize = 7;
}

/// A search as a state machine. It must be small, since a trace keeps thousands of copies.
pub(super) trait Solver {
    /// Whether the solver can start from a board that has queens.
    const TAKES_FIXED_QUEENS: bool;
    /// Whether the solver can try a row's squares least constraining first.
    const ORDERS_VALUES: bool = false;

    /// Whether the solver implements `skip_subtree`.
    const SKIPS_SUBTREES: bool = false;

    /// Takes the next step, or returns `None` once there is nothing left to try.
    fn step(&mut self) -> Option<Step>;
    /// Whether `step` would return `None`.
    fn is_exhausted(&self) -> bool;
    fn queens(&self) -> &Queens;

    /// An optimisation for callers that do not need every step: takes and counts, in bulk, the
    /// `Check`, `Conflict` or `Revise` steps that come next. It may take only some of them, and
    /// must never take the run's last step.
    #[inline]
    fn skip_checks(&mut self, _counters: &mut Counters) {}

    /// An optimisation to call just after a `Place`: counts all the steps before that queen's
    /// `Backtrack`, which becomes the next step. Does nothing and returns `None` if that would go
    /// past the position `last`.
    fn skip_subtree(&mut self, _counters: &mut Counters, _last: u64) -> Option<Subtree> {
        None
    }

    /// Takes and counts a step, after skipping checks if that cannot go past the position `last`.
    #[inline]
    fn advance(&mut self, counters: &mut Counters, last: u64) -> Option<Step> {
        if counters.steps + MAX_SKIPPED_STEPS < last {
            self.skip_checks(counters);
        }
        self.step().inspect(|&step| counters.record(step))
    }

    fn pruning(&self) -> Option<Pruning> {
        None
    }

    fn solver_data(&self) -> SolverData<'_> {
        SolverData::None
    }
}

/// Converts a row index or a count to the `u8` that a `Step` stores, saturating on overflow.
#[inline]
pub(super) fn to_u8(number: impl TryInto<u8>) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

/// Defines `Algorithm`, which names the solvers, and `AnySolver`, which holds one of them.
macro_rules! solvers {
    ($(
        $(#[$doc:meta])*
        $variant:ident = $id:literal, $name:literal, $solver:ident::new($($option:expr),*);
    )+) => {
        /// A way to search for solutions.
        ///
        /// ```
        /// use n_queens::engine::Algorithm;
        ///
        /// assert_eq!(Algorithm::from_id("mrv"), Some(Algorithm::Mrv));
        /// assert!(!Algorithm::BruteForce.takes_fixed_queens());
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Algorithm {
            $($(#[$doc])* $variant,)+
        }

        impl Algorithm {
            /// Every algorithm. Later versions add to its end.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The algorithm's name in a link, such as `branch-and-bound`.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)+ }
            }

            /// The algorithm with this [`id`](Self::id).
            pub fn from_id(id: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|algorithm| algorithm.id() == id)
            }

            /// The algorithm's display name, such as "Branch and bound".
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// Whether the algorithm can start from a board that has queens. Generate and test
            /// cannot.
            pub const fn takes_fixed_queens(self) -> bool {
                match self { $(Self::$variant => $solver::TAKES_FIXED_QUEENS,)+ }
            }

            /// Whether [`Run::least_constraining`](crate::Run::least_constraining) applies to it.
            pub const fn orders_values(self) -> bool {
                match self { $(Self::$variant => $solver::ORDERS_VALUES,)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(super) enum AnySolver {
            $($variant($solver),)+
        }

        impl AnySolver {
            pub fn new(run: &$crate::Run) -> Self {
                match run.algorithm() {
                    $(Algorithm::$variant => Self::$variant($solver::new($($option,)* run)),)+
                }
            }

            /// Advances while `should_continue` returns true. It matches on the solver once,
            /// outside the loop, which lets the compiler optimise the solver and the callback
            /// together.
            #[inline]
            pub fn advance_while(
                &mut self,
                counters: &mut Counters,
                last: u64,
                mut should_continue: impl FnMut(Step, &Counters) -> bool,
            ) {
                match self {
                    $(Self::$variant(solver) => {
                        while solver
                            .advance(counters, last)
                            .is_some_and(|step| should_continue(step, counters))
                        {}
                    })+
                }
            }

            pub const fn skips_subtrees(&self) -> bool {
                match self { $(Self::$variant(_) => $solver::SKIPS_SUBTREES,)+ }
            }

            pub fn skip_subtree(&mut self, counters: &mut Counters, last: u64) -> Option<Subtree> {
                match self { $(Self::$variant(solver) => solver.skip_subtree(counters, last),)+ }
            }

            pub fn is_exhausted(&self) -> bool {
                match self { $(Self::$variant(solver) => solver.is_exhausted(),)+ }
            }

            pub fn queens(&self) -> &Queens {
                match self { $(Self::$variant(solver) => solver.queens(),)+ }
            }

            pub fn solver_data(&self) -> SolverData<'_> {
                match self { $(Self::$variant(solver) => solver.solver_data(),)+ }
            }

            pub fn pruning(&self) -> Option<$crate::Pruning> {
                match self { $(Self::$variant(solver) => solver.pruning(),)+ }
            }
        }
    };
}
pub(super) use solvers;
