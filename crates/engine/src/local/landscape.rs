//! What a local search sees: a board, the boards that are one move away, and the score of each.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::scores::byte;
use super::{Score, Scores, SeededRng, Tuning};
use crate::{Columns, Size, SizeIndex, Square};

/// The moves that a search may make.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Neighbourhood {
    /// A queen goes to any other square of its column.
    Column,
    /// A queen goes one row up or down.
    Adjacent,
    /// Two queens in different rows exchange their rows.
    Swap,
}

/// A queen goes from one row to another. In a swap, a queen on its right goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub column: u8,
    pub from: u8,
    pub to: u8,
    /// The column of the other queen of a swap.
    pub partner: Option<u8>,
}

impl Move {
    /// The square that its first queen leaves, and the square that it goes to.
    pub fn squares(self, size: Size) -> [Square; 2] {
        [self.from, self.to].map(|row| size.square_at(row.into(), self.column.into()))
    }

    /// The same for the other queen of a swap.
    pub fn partner_squares(self, size: Size) -> Option<[Square; 2]> {
        Some(Self { column: self.partner?, ..self.reversed() }.squares(size))
    }

    /// The one or two squares that queens go to.
    pub fn targets(self, size: Size) -> impl Iterator<Item = Square> {
        [Some(self.squares(size)), self.partner_squares(size)]
            .into_iter()
            .flatten()
            .map(|[_, to]| to)
    }

    const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Landscape {
    pub scores: Scores,
    neighbourhood: Neighbourhood,
    score: Score,
    /// The column and the row of a queen that never moves.
    fixed: Option<(usize, usize)>,
}

impl Landscape {
    /// The usual moves and score.
    pub fn of(queens: &Columns) -> Self {
        Self::new(queens.rows(), &Tuning::DEFAULT)
    }

    /// A fixed queen that is off this board is ignored.
    pub fn new(rows: &[u8], tuning: &Tuning) -> Self {
        let fixed = tuning.fixed_on(rows.len()).map(|it| (it.column(), rows.len() - it.rank()));
        let (neighbourhood, score) = (tuning.neighbourhood, tuning.score);
        Self { scores: Scores::of(rows), neighbourhood, score, fixed }
    }

    pub fn n(&self) -> usize {
        self.scores.rows().len()
    }

    pub const fn score(&self) -> u32 {
        self.scores.get(self.score)
    }

    pub fn is_movable(&self, column: usize) -> bool {
        self.fixed.is_none_or(|(fixed, _)| fixed != column)
    }

    /// The rows that a queen may go to, or for swaps the columns of its partners.
    fn options(&self, column: usize) -> Range<usize> {
        let (n, row) = (self.n(), self.scores.row(column));
        match self.neighbourhood {
            _ if !self.is_movable(column) => 0..0,
            Neighbourhood::Column => 0..n,
            Neighbourhood::Adjacent => row.saturating_sub(1)..n.min(row + 2),
            Neighbourhood::Swap => column + 1..n,
        }
    }

    /// `None` if this option would change nothing, or would move the fixed queen.
    #[inline]
    fn move_for(&self, column: usize, option: usize) -> Option<Move> {
        let change = if self.neighbourhood == Neighbourhood::Swap {
            let partner = self.is_movable(option).then_some(byte(option))?;
            Move { partner: Some(partner), ..self.move_to(column, self.scores.row(option)) }
        } else {
            self.move_to(column, option)
        };
        (change.from != change.to).then_some(change)
    }

    #[inline]
    pub fn move_to(&self, column: usize, row: usize) -> Move {
        Move {
            column: byte(column),
            from: self.scores.rows()[column],
            to: byte(row),
            partner: None,
        }
    }

    /// Visits every move with the score that it would leave: by column, and then by row or partner.
    pub fn for_each_move(&mut self, mut visit: impl FnMut(Move, u32)) {
        for column in 0..self.n() {
            let from = self.scores.row(column);
            self.scores.lift(column);
            for option in self.options(column) {
                if let Some(change) = self.move_for(column, option) {
                    visit(change, self.score_from_lifted(change));
                }
            }
            self.scores.put(column, from);
        }
    }

    /// The lowest score that one move can leave, and the moves that leave it.
    pub fn best_moves(&mut self) -> (u32, Vec<Move>) {
        let (mut lowest, mut best) = (u32::MAX, vec![]);
        self.for_each_move(|change, score| {
            if score < lowest {
                lowest = score;
                best.clear();
            }
            if score == lowest {
                best.push(change);
            }
        });
        (lowest, best)
    }

    pub fn improving_moves(&mut self) -> Vec<Move> {
        let (now, mut improving) = (self.score(), vec![]);
        self.for_each_move(|change, score| improving.extend((score < now).then_some(change)));
        improving
    }

    /// The score after the queen of a square's column goes to that square.
    pub fn score_with(&mut self, square: Square) -> u32 {
        self.score_after(self.move_to(square.column(), self.n() - square.rank()))
    }

    pub fn score_after(&mut self, change: Move) -> u32 {
        self.scores.lift(change.column.into());
        let score = self.score_from_lifted(change);
        self.scores.put(change.column.into(), change.from.into());
        score
    }

    /// The score after a move whose first queen is lifted. It leaves the board as it was.
    #[inline]
    fn score_from_lifted(&mut self, change: Move) -> u32 {
        let [column, from, to] = [change.column, change.from, change.to].map(usize::from);
        let Some(partner) = change.partner.map(usize::from) else {
            return self.scores.with_queen(self.score, column, to);
        };
        self.scores.lift(partner);
        self.scores.put(partner, from);
        let score = self.scores.with_queen(self.score, column, to);
        self.scores.lift(partner);
        self.scores.put(partner, to);
        score
    }

    pub fn make(&mut self, Move { column, from, to, partner }: Move) {
        for (column, row) in [(column, to)].into_iter().chain(partner.map(|it| (it, from))) {
            self.scores.lift(column.into());
            self.scores.put(column.into(), row.into());
        }
    }

    /// Every move. Seeds depend on the order, which for moves in a column is row by row.
    pub(super) fn moves(&self) -> Vec<Move> {
        let (n, mut moves) = (self.n(), vec![]);
        for line in 0..n {
            if self.neighbourhood == Neighbourhood::Column {
                let columns = (0..n).filter(|&column| self.is_movable(column));
                moves.extend(columns.filter_map(|column| self.move_for(column, line)));
            } else {
                moves.extend(self.options(line).filter_map(|option| self.move_for(line, option)));
            }
        }
        moves
    }

    /// How many moves there are.
    pub(super) fn move_count(&self) -> usize {
        let (n, rows) = (self.n(), self.scores.rows());
        let movable = (0..n).filter(|&column| self.is_movable(column));
        if self.neighbourhood != Neighbourhood::Swap {
            return movable.map(|column| self.options(column).len() - 1).sum();
        }
        let mut earlier_in_row = [0; Scores::MAX_N];
        let partners = movable.enumerate().map(|(earlier, column)| {
            let in_same_row = &mut earlier_in_row[usize::from(rows[column])];
            *in_same_row += 1;
            earlier + 1 - *in_same_row
        });
        partners.sum()
    }

    /// A uniformly random move. N must be 2 or more.
    pub(super) fn random_move(&self, rng: &mut SeededRng) -> Option<Move> {
        let n = self.n();
        let mut rows = (0..n).filter(|&it| self.is_movable(it)).map(|it| self.scores.row(it));
        let first = rows.next()?;
        if self.neighbourhood == Neighbourhood::Swap && rows.all(|row| row == first) {
            return None;
        }
        let draw = || {
            let column = rng.below(n);
            let row = self.scores.row(column);
            let option = match self.neighbourhood {
                Neighbourhood::Column => (row + 1 + rng.below(n - 1)) % n,
                Neighbourhood::Adjacent => (row + 2 * rng.below(2)).checked_sub(1)?,
                Neighbourhood::Swap => rng.below(n),
            };
            self.options(column).contains(&option).then(|| self.move_for(column, option))?
        };
        std::iter::repeat_with(draw).flatten().next()
    }

    /// A random board. For swaps it has one queen in each row.
    pub(super) fn random_rows(&self, rng: &mut SeededRng) -> Vec<u8> {
        let n = self.n();
        let rows = if self.neighbourhood == Neighbourhood::Swap {
            let mut rows: Vec<_> = (0..n).map(byte).collect();
            rng.shuffle(&mut rows);
            rows
        } else {
            (0..n).map(|_| byte(rng.below(n))).collect()
        };
        self.with_fixed_queen(rows)
    }

    /// Puts the fixed queen in its place. For swaps, it exchanges rows with the queen that is in
    /// that row.
    pub(super) fn with_fixed_queen(&self, mut rows: Vec<u8>) -> Vec<u8> {
        if let Some((column, row)) = self.fixed {
            match rows.iter().position(|&it| it == byte(row)) {
                Some(other) if self.neighbourhood == Neighbourhood::Swap => {
                    rows.swap(column, other)
                }
                _ => rows[column] = byte(row),
            }
        }
        rows
    }
}
