//! The solvers of Watch. `describe` finds the description of a solver, and `explain` finds the
//! explanation of a step.

mod arc_consistency;
mod backjumping;
mod backtracking;
mod bitwise;
mod branch_and_bound;
mod common;
mod description;
mod explanation;
mod forward_checking;
mod generate_and_test;
mod menu;
mod python;
mod strip;

pub use description::{Description, Rule, RunState, Statement};
use engine::{Algorithm, Step};
pub use explanation::{Explanation, Role};
pub use menu::Contender;
pub use python::program;
pub use strip::{Cell, Strip, StripRow};

pub const fn describe(algorithm: Algorithm) -> &'static Description {
    match algorithm {
        Algorithm::Backtracking => &backtracking::DESCRIPTION,
        Algorithm::BranchAndBound => &branch_and_bound::DESCRIPTION,
        Algorithm::Bitwise => &bitwise::DESCRIPTION,
        Algorithm::ForwardChecking => &forward_checking::FROM_THE_TOP,
        Algorithm::Mrv => &forward_checking::MRV,
        Algorithm::Permutations => &generate_and_test::PERMUTATIONS,
        Algorithm::OnePerRow => &generate_and_test::ONE_PER_ROW,
        Algorithm::BruteForce => &generate_and_test::BRUTE_FORCE,
        Algorithm::Backjumping => &backjumping::DESCRIPTION,
        Algorithm::ArcConsistency => &arc_consistency::FROM_THE_TOP,
        Algorithm::ArcConsistencyMrv => &arc_consistency::MRV,
    }
}

/// Explains the step that led to a position. Returns `None` at the start.
pub fn explain(at: RunState) -> Option<Explanation> {
    let mut step = match at.cursor.last_step()? {
        Step::Place(square) => common::place(at, square),
        Step::Backtrack(square) => match at.cursor.jump() {
            Some(jump) => backjumping::backtrack(at, square, jump),
            None => common::backtrack(at, square),
        },
        Step::Solution => common::solution(at),
        Step::Check { square, .. } => common::check(at, square),
        Step::Conflict { square, attacker, line } => common::conflict(at, square, attacker, line),
        Step::Test { .. } => generate_and_test::test(at),
        Step::Reject { queen, attacker, line } => {
            generate_and_test::reject(at, queen, attacker, line)
        }
        Step::Mask { row, free } => bitwise::mask(at, row.into(), free),
        Step::Pick(square) => bitwise::pick(at, square),
        Step::CrossOut { row, tested, left } => {
            forward_checking::cross_out(at, row.into(), tested, left)
        }
        Step::WipeOut { row } => forward_checking::wipe_out(at, row.into()),
        Step::Choose { row, left } => forward_checking::choose(at, row.into(), left),
        Step::Revise { row, other, tested, left, .. } => {
            arc_consistency::revise(at, row.into(), other.into(), left < tested)
        }
    };
    step.narration.sentence = at.names.direction.words(&step.narration.sentence);
    Some(step)
}
