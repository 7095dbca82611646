use serde::{Deserialize, Serialize};

use super::{Line, Square};

/// One thing that a solver does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Step {
    /// A square is tested. A `Conflict` or a `Place` always follows.
    Check {
        /// The square under test.
        square: Square,
        /// The queens or array entries that the test looked at.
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
    /// The board is full.
    Solution,
}
