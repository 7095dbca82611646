use serde::{Deserialize, Serialize};

use crate::engine::{Line, Square};

/// One thing that a solver does. Every solver takes `Place`, `Backtrack` and `Solution` steps.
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
    /// The board is full, and no queen attacks another.
    Solution,
    /// Generate and test: a full board is tested. A `Reject` or a `Solution` always follows.
    Test {
        /// The pairs of queens that the test looked at.
        comparisons: u16,
    },
    /// Generate and test: the tested board is no solution.
    Reject {
        /// The first queen that was found to be attacked by an earlier one.
        queen: Square,
        /// That earlier queen.
        attacker: Square,
        /// The line that the two share.
        line: Line,
    },
    /// Bitwise: all the free squares of a row are worked out at once.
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
        /// The squares that it had, each of which is tested.
        tested: u8,
        /// The squares that it has now.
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
        /// The squares that it has left.
        left: u8,
    },
}
