use crate::engine::Square;

/// The squares of an empty rank that are attacked along each kind of line, with a bit for each
/// column. Bits beyond the board's edge mean nothing.
#[derive(Clone, Copy, Default)]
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

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the page is compiled for size, and would call it")]
    pub const fn add(&mut self, queen: Square, rank: usize) {
        let (column, distance) = (1 << queen.column(), queen.rank().abs_diff(rank));
        let (right, left) = (column << distance, column >> distance);
        let (main, anti) = if queen.rank() > rank { (right, left) } else { (left, right) };
        self.columns |= column;
        self.main_diagonals |= main;
        self.anti_diagonals |= anti;
    }

    #[inline]
    pub const fn all(self) -> u32 {
        self.columns | self.main_diagonals | self.anti_diagonals
    }
}
