use serde::{Deserialize, Serialize};

use crate::Square;

/// The squares of an empty row that are attacked along each kind of line, as bit masks with a bit
/// for each column. The textbook calls the three masks `cols`, `ld` and `rd`. Bits beyond the
/// board's edge have no meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowAttacks {
    pub columns: u32,
    pub main_diagonals: u32,
    pub anti_diagonals: u32,
}

impl RowAttacks {
    #[inline]
    pub fn by(queens: &[Square], rank: usize) -> Self {
        let mut attacks = Self::default();
        for &queen in queens {
            attacks.add(queen, rank);
        }
        attacks
    }

    #[inline]
    pub const fn add(&mut self, queen: Square, rank: usize) {
        let (column, distance) = (1 << queen.column(), queen.rank().abs_diff(rank));
        let (right, left) = (column << distance, column >> distance);
        let (main, anti) = if queen.rank() > rank { (right, left) } else { (left, right) };
        self.columns |= column;
        self.main_diagonals |= main;
        self.anti_diagonals |= anti;
    }

    /// The attacks on the row that is `rows` further down, after a queen is placed on `bit` of this
    /// row.
    #[inline]
    pub const fn below(self, bit: u32, rows: usize) -> Self {
        Self {
            columns: self.columns | bit,
            main_diagonals: (self.main_diagonals | bit) << rows,
            anti_diagonals: (self.anti_diagonals | bit) >> rows,
        }
    }

    #[inline]
    pub const fn all(self) -> u32 {
        self.columns | self.main_diagonals | self.anti_diagonals
    }
}

/// The squares that a queen in `column` attacks in a row `distance` rows away, as a bit mask.
#[inline]
pub const fn attacked(column: usize, distance: usize) -> u32 {
    let queen = 1 << column;
    queen | queen << distance | queen >> distance
}
