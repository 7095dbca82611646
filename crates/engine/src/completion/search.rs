//! A resumable depth-first search that completes a partly filled board.

use serde::{Deserialize, Serialize};

use crate::{Board, BoardIndex, Size, SizeIndex, Square, set_bits};

/// A partial solution: queens that do not attack each other, stored as a bit for each occupied
/// line. The queens may be in any rows, so this tracks whole diagonals, whereas
/// [`RowAttacks`](crate::RowAttacks) tracks only where they cross one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Partial {
    size: Size,
    empty_rows: u32,
    columns: u64,
    /// Bit column − row + N − 1.
    main_diagonals: u64,
    /// Bit column + row.
    anti_diagonals: u64,
    /// The column of the queen in each row that has one.
    queens: [u8; Size::MAX],
}

impl Partial {
    pub const fn empty(size: Size) -> Self {
        Self {
            size,
            empty_rows: size.mask(),
            columns: 0,
            main_diagonals: 0,
            anti_diagonals: 0,
            queens: [0; Size::MAX],
        }
    }

    /// `None` if two of the queens attack each other.
    pub fn of(board: &Board) -> Option<Self> {
        board.queens().try_fold(Self::empty(board.size()), Partial::with)
    }

    /// Like [`Partial::of`], for queens that are known not to attack each other.
    ///
    /// # Panics
    /// If they do.
    pub fn of_non_attacking(board: &Board) -> Self {
        Self::of(board).expect("the queens were checked")
    }

    pub fn with(mut self, queen: Square) -> Option<Self> {
        self.allows(queen).then(|| {
            self.toggle(self.size.row_index(queen), queen.column());
            self
        })
    }

    pub fn allows(&self, queen: Square) -> bool {
        let row = self.size.row_index(queen);
        self.empty_rows & (1 << row) != 0 && self.free_squares(row) & (1 << queen.column()) != 0
    }

    /// The column of each row's queen, once the board is full.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.queens[..self.size.get()].iter().copied().map(usize::from)
    }

    /// The board, once it is full.
    pub fn board(&self) -> Board {
        Board::from_columns(self.size, self.columns())
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the bits above the board are not wanted")]
    pub const fn free_squares(&self, row: usize) -> u32 {
        let main = self.main_diagonals >> (self.size.get() - 1 - row);
        !(self.columns | main | self.anti_diagonals >> row) as u32 & self.size.mask()
    }

    /// Puts a queen on a free square, or takes one off.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a column is below 26")]
    pub const fn toggle(&mut self, row: usize, column: usize) {
        self.empty_rows ^= 1 << row;
        self.columns ^= 1 << column;
        self.main_diagonals ^= 1 << (column + self.size.get() - 1 - row);
        self.anti_diagonals ^= 1 << (column + row);
        self.queens[row] = column as u8;
    }

    /// The next row to fill, with its free squares.
    #[inline]
    fn choose(&self, order: RowOrder) -> Choice {
        let choice = |row| Choice { row, untried: self.free_squares(row) };
        let mut best = choice(self.empty_rows.trailing_zeros() as usize);
        if order == RowOrder::FewestSquares {
            let mut reachable = 0;
            for other in set_bits(self.empty_rows).map(choice) {
                reachable |= other.untried;
                if other.untried.count_ones() < best.untried.count_ones() {
                    best = other;
                }
            }
            // Each empty column needs a queen too.
            if reachable.count_ones() < self.empty_rows.count_ones() {
                best.untried = 0;
            }
        }
        best
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowOrder {
    /// Fills the rows from the top, and so finds the solutions in the order that they are numbered.
    FromTheTop,
    /// Fills the row with the fewest free squares first. That reaches dead ends early, so it finds
    /// a solution at once even at N = 26.
    FewestSquares,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Choice {
    row: usize,
    untried: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// [`Search::partial`] is a solution.
    Found,
    Exhausted,
    /// The search has reached its node limit, and can be resumed later.
    Paused,
}

/// A depth-first search for the solutions that keep some queens.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    partial: Partial,
    order: RowOrder,
    stack: Vec<Choice>,
    /// Whether the current partial board has not been expanded yet.
    is_unexpanded: bool,
    nodes: u64,
}

impl Search {
    pub const fn new(partial: Partial, order: RowOrder) -> Self {
        Self { partial, order, stack: vec![], is_unexpanded: true, nodes: 0 }
    }

    /// The quickest search from a board, or `None` if two of its queens attack each other.
    pub fn completing(board: &Board) -> Option<Self> {
        Some(Self::new(Partial::of(board)?, RowOrder::FewestSquares))
    }

    pub const fn partial(&self) -> &Partial {
        &self.partial
    }

    /// The number of placements so far, as a measure of the work done.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Continues to the next solution, unless [`Search::nodes`] reaches `node_limit` first.
    pub fn next_within(&mut self, node_limit: u64) -> Outcome {
        while self.nodes < node_limit {
            if std::mem::take(&mut self.is_unexpanded) {
                if self.partial.empty_rows == 0 {
                    return Outcome::Found;
                }
                self.stack.push(self.partial.choose(self.order));
            }
            let Some(choice) = self.stack.last_mut() else { return Outcome::Exhausted };
            if self.partial.empty_rows & (1 << choice.row) == 0 {
                self.partial.toggle(choice.row, self.partial.queens[choice.row].into());
            }
            if choice.untried == 0 {
                self.stack.pop();
            } else {
                self.partial.toggle(choice.row, choice.untried.trailing_zeros() as usize);
                choice.untried &= choice.untried - 1;
                self.is_unexpanded = true;
                self.nodes += 1;
            }
        }
        Outcome::Paused
    }
}
