//! A board of up to 256×256 with one queen in each column. Its scores are updated move by move.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What a search tries to bring down to 0.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Score {
    /// The pairs of queens that attack each other.
    Pairs,
    /// The queens that are attacked.
    Queens,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Line {
    queens: u16,
    /// The XOR of its queens' columns. If it has one queen, this is that queen's column.
    columns: u8,
}

/// A queen may be lifted off for a moment. It then counts in no score until it is put back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scores {
    /// Each queen's row, from the top.
    rows: Vec<u8>,
    /// The rows, then the main diagonals, and then the anti-diagonals.
    lines: Vec<Line>,
    /// For each queen, how many of its three lines have another queen.
    shared_lines: Vec<u8>,
    pairs: u32,
    attacked: u32,
}

/// Converts the index of a row or a column to `u8`.
#[expect(clippy::cast_possible_truncation, reason = "N is 256 at most")]
pub(super) const fn byte(index: usize) -> u8 {
    index as u8
}

impl Scores {
    pub const MAX_N: usize = 256;

    pub fn of(rows: &[u8]) -> Self {
        let (lines, shared_lines) = (vec![Line::default(); 5 * rows.len()], vec![0; rows.len()]);
        let mut scores = Self { rows: rows.into(), lines, shared_lines, pairs: 0, attacked: 0 };
        scores.reset(rows);
        scores
    }

    /// Replaces the board with another of the same size.
    pub(super) fn reset(&mut self, rows: &[u8]) {
        self.lines.fill(Line::default());
        self.shared_lines.fill(0);
        (self.pairs, self.attacked) = (0, 0);
        for (column, &row) in rows.iter().enumerate() {
            self.put(column, row.into());
        }
    }

    pub fn rows(&self) -> &[u8] {
        &self.rows
    }

    pub fn row(&self, column: usize) -> usize {
        self.rows[column].into()
    }

    pub const fn get(&self, score: Score) -> u32 {
        match score {
            Score::Pairs => self.pairs,
            Score::Queens => self.attacked,
        }
    }

    pub fn is_attacked(&self, column: usize) -> bool {
        self.shared_lines[column] > 0
    }

    /// How many queens in other columns attack a square.
    pub fn attackers(&self, column: usize, row: usize) -> u32 {
        self.queens_through(column, row) - if self.row(column) == row { 3 } else { 0 }
    }

    /// The rows of a column that have the fewest attackers, from the top.
    pub fn safest_rows(&self, column: usize) -> Vec<usize> {
        let rows = 0..self.rows.len();
        let fewest = rows.clone().map(|row| self.attackers(column, row)).min();
        rows.filter(|&row| Some(self.attackers(column, row)) == fewest).collect()
    }

    #[inline]
    const fn lines_of(&self, column: usize, row: usize) -> [usize; 3] {
        let n = self.rows.len();
        [row, 2 * n + row - column, 3 * n + row + column]
    }

    #[inline]
    fn queens_through(&self, column: usize, row: usize) -> u32 {
        self.lines_of(column, row).map(|line| u32::from(self.lines[line].queens)).iter().sum()
    }

    /// What the score would be if a lifted queen were put on a row.
    #[inline]
    pub(super) fn with_queen(&self, score: Score, column: usize, row: usize) -> u32 {
        let attackers = self.queens_through(column, row);
        if score == Score::Pairs {
            return self.pairs + attackers;
        }
        let has_a_safe_queen = |line: usize| {
            let Line { queens, columns } = self.lines[line];
            u32::from(queens == 1 && !self.is_attacked(columns.into()))
        };
        let newly_attacked: u32 = self.lines_of(column, row).map(has_a_safe_queen).iter().sum();
        self.attacked + newly_attacked + u32::from(attackers > 0)
    }

    pub(super) fn put(&mut self, column: usize, row: usize) {
        self.rows[column] = byte(row);
        for line in self.lines_of(column, row) {
            let Line { queens, columns } = self.lines[line];
            self.lines[line] = Line { queens: queens + 1, columns: columns ^ byte(column) };
            self.pairs += u32::from(queens);
            if queens > 0 {
                self.share_a_line(column);
            }
            if queens == 1 {
                self.share_a_line(columns.into());
            }
        }
    }

    pub(super) fn lift(&mut self, column: usize) {
        for line in self.lines_of(column, self.row(column)) {
            let before = self.lines[line];
            let (queens, columns) = (before.queens - 1, before.columns ^ byte(column));
            self.lines[line] = Line { queens, columns };
            self.pairs -= u32::from(queens);
            if queens > 0 {
                self.stop_sharing_a_line(column);
            }
            if queens == 1 {
                self.stop_sharing_a_line(columns.into());
            }
        }
    }

    fn share_a_line(&mut self, column: usize) {
        self.attacked += u32::from(!self.is_attacked(column));
        self.shared_lines[column] += 1;
    }

    fn stop_sharing_a_line(&mut self, column: usize) {
        self.shared_lines[column] -= 1;
        self.attacked -= u32::from(!self.is_attacked(column));
    }
}
