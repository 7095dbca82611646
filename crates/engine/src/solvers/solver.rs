//! What a solver must do, and the macro that makes one type of them all.

use super::{Queens, Workings};
use crate::{Counters, Pruning, Size, Step};

/// A check and a conflict for each square of a row.
pub(super) const LONGEST_SKIP: u64 = 2 * Size::MAX as u64;

/// What a trace must know of a subtree that was counted, and not stepped through.
#[derive(Default)]
pub struct Subtree {
    /// The placements at each depth under its root.
    pub widths: [u32; Self::MOST_ROWS],
    /// The positions of its solutions.
    pub solutions: Vec<u64>,
}

impl Subtree {
    /// One with more rows to fill is nearly always too large to skip.
    pub const MOST_ROWS: usize = 7;
}

/// A search as a state machine. It must be small, since a trace keeps thousands of copies.
pub(super) trait Solver {
    /// Whether it can start from a board that has queens.
    const TAKES_FIXED_QUEENS: bool;
    /// Whether it can try a row's squares least constraining first.
    const ORDERS_VALUES: bool = false;

    /// Whether it has `skip_subtree`.
    const SKIPS_SUBTREES: bool = false;

    /// Takes the next step, or returns `None` once there is nothing left to try.
    fn step(&mut self) -> Option<Step>;
    /// Whether `step` would return `None`.
    fn is_exhausted(&self) -> bool;
    fn queens(&self) -> &Queens;

    /// A short cut, for a caller that will not look at them: takes and counts the `Check`,
    /// `Conflict` or `Revise` steps that come next. It may take fewer, but never the run's last step.
    #[inline]
    fn skip_checks(&mut self, _counters: &mut Counters) {}

    /// A longer short cut, from just after a `Place`: counts all the steps up to that queen's
    /// `Backtrack`, which comes next. It does nothing if that would go past the position `last`.
    fn skip_subtree(&mut self, _counters: &mut Counters, _last: u64) -> Option<Subtree> {
        None
    }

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

/// A row, or a count of its squares, as a step holds it.
#[inline]
pub(super) fn small(number: impl TryInto<u8>) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

/// Makes `Algorithm`, which names the solvers, and `AnySolver`, which holds one of them.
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

            /// Its name in a link, such as `branch-and-bound`.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)+ }
            }

            /// The algorithm with this [`id`](Self::id).
            pub fn from_id(id: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|algorithm| algorithm.id() == id)
            }

            /// Its name for a reader, such as "Branch and bound".
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// Whether it can start from a board that has queens. Generate and test cannot.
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

            /// Advances for as long as `go_on` says. It picks the solver once and not at each
            /// step, which lets the compiler merge the two.
            #[inline]
            pub fn advance_while(
                &mut self,
                counters: &mut Counters,
                last: u64,
                mut go_on: impl FnMut(Step, &Counters) -> bool,
            ) {
                match self {
                    $(Self::$variant(solver) => {
                        while solver.advance(counters, last).is_some_and(|step| go_on(step, counters)) {}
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

            pub fn workings(&self) -> Workings<'_> {
                match self { $(Self::$variant(solver) => solver.workings(),)+ }
            }

            pub fn pruning(&self) -> Option<$crate::Pruning> {
                match self { $(Self::$variant(solver) => solver.pruning(),)+ }
            }
        }
    };
}
pub(super) use solvers;
