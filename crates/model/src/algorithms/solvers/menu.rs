//! The solvers as a menu lists them.

use engine::{Algorithm, Board, Run, RunError, Size};

use crate::Choice;
use crate::text::Direction;

/// The id and the name of each solver with least-constraining values.
const WITH_LCV: [(Algorithm, &str, &str); 4] = [
    (Algorithm::ForwardChecking, "forward-checking-lcv", "Forward checking + LCV"),
    (Algorithm::Mrv, "mrv-lcv", "MRV + forward checking + LCV"),
    (Algorithm::ArcConsistency, "arc-consistency-lcv", "Arc consistency + LCV"),
    (Algorithm::ArcConsistencyMrv, "arc-consistency-mrv-lcv", "MRV + arc consistency + LCV"),
];

impl Choice for Algorithm {
    const ALL: &[Self] = &[
        Self::Backtracking,
        Self::BranchAndBound,
        Self::Bitwise,
        Self::Backjumping,
        Self::ForwardChecking,
        Self::Mrv,
        Self::ArcConsistency,
        Self::ArcConsistencyMrv,
        Self::Permutations,
        Self::OnePerRow,
        Self::BruteForce,
    ];

    fn id(self) -> &'static str {
        self.id()
    }

    fn name(self) -> &'static str {
        self.name()
    }

    fn name_by(self, direction: Direction) -> &'static str {
        match (self, direction) {
            (Self::OnePerRow, Direction::ByColumn) => "One per column",
            _ => self.name(),
        }
    }
}

const MENU: &[Algorithm] = <Algorithm as Choice>::ALL;
const _: () = assert!(MENU.len() == Algorithm::ALL.len(), "list the new solver in the menu");

/// An algorithm and its value ordering: one side of a race, or one row of a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contender {
    pub algorithm: Algorithm,
    pub is_least_constraining: bool,
}

impl Contender {
    pub const fn new(algorithm: Algorithm, wants_least_constraining: bool) -> Self {
        Self {
            algorithm,
            is_least_constraining: wants_least_constraining && algorithm.orders_values(),
        }
    }

    pub const fn plain(algorithm: Algorithm) -> Self {
        Self::new(algorithm, false)
    }

    pub const fn of(run: &Run) -> Self {
        Self::new(run.algorithm(), run.is_least_constraining())
    }

    pub const fn on(self, size: Size) -> Run {
        Run::new(self.algorithm, size).least_constraining(self.is_least_constraining)
    }

    /// # Errors
    /// If the solver cannot start from these queens.
    pub fn with_fixed(self, fixed: Board) -> Result<Run, RunError> {
        Ok(Run::with_fixed(self.algorithm, fixed)?.least_constraining(self.is_least_constraining))
    }

    fn with_lcv(self) -> Option<(Algorithm, &'static str, &'static str)> {
        WITH_LCV.into_iter().find(|&(algorithm, ..)| self == Self::new(algorithm, true))
    }
}

impl Choice for Contender {
    const ALL: &[Self] = &{
        let mut all = [Self::plain(Algorithm::Backtracking); MENU.len() + WITH_LCV.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = match index.checked_sub(MENU.len()) {
                None => Self::plain(MENU[index]),
                Some(extra) => Self::new(WITH_LCV[extra].0, true),
            };
            index += 1;
        }
        all
    };

    fn id(self) -> &'static str {
        self.with_lcv().map_or(self.algorithm.id(), |(_, id, _)| id)
    }

    fn name(self) -> &'static str {
        self.name_by(Direction::ByRow)
    }

    fn name_by(self, direction: Direction) -> &'static str {
        self.with_lcv().map_or(self.algorithm.name_by(direction), |(.., name)| name)
    }
}
