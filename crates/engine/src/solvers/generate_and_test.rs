//! Generate and test: queens are placed without any check, and only a full board is tested.
//!
//! ```text
//! generate():
//!     if the board is full:
//!         if two queens attack each other: return       Test, then Reject
//!         report it and return                          Solution
//!     for each square that the space allows:
//!         place(square)                                 Place
//!         generate()
//!         remove(square)                                Backtrack
//! ```

use serde::{Deserialize, Serialize};

use super::{Queens, Solver};
use crate::{Line, Run, SizeIndex, Square, Step};

/// Which boards are generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Space {
    /// Any N squares, each after the one before in reading order: C(N², N) boards.
    AnySquares,
    /// One queen in each row: N^N boards.
    OnePerRow,
    /// One queen in each row and each column: N! boards.
    Permutations,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GenerateAndTest {
    space: Space,
    queens: Queens,
    /// A bit for each column with a queen. Only `Space::Permutations` uses it.
    columns: u32,
    next: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Next {
    Place(Square),
    Test,
    Reject(Square, Square, Line),
    Solution,
    Backtrack,
    Nothing,
}

impl GenerateAndTest {
    pub fn new(space: Space, run: &Run) -> Self {
        let first = run.size().square_at(0, 0);
        Self { space, queens: Queens::new(&run.fixed()), columns: 0, next: Next::Place(first) }
    }

    /// Where the next queen goes: the first square allowed, or the first after one already tried.
    fn square_after(&self, tried: Option<Square>) -> Option<Square> {
        let (size, placed) = (self.queens.size, self.queens.path());
        let n = size.get();
        if self.space == Space::AnySquares {
            let before = tried.or(placed.last().copied())?;
            let index = size.row_index(before) * n + before.column() + 1;
            let leaves_room = index + (n - placed.len()) <= n * n;
            return leaves_room.then(|| size.square_at(index / n, index % n));
        }
        let taken = if self.space == Space::Permutations { self.columns } else { 0 };
        let first = tried.map_or(0, |tried| tried.column() + 1);
        let column = (first..n).find(|column| taken & (1 << column) == 0)?;
        Some(size.square_at(placed.len(), column))
    }

    fn next_step_after(&self, tried: Option<Square>) -> Next {
        match self.square_after(tried) {
            Some(square) => Next::Place(square),
            None if self.queens.can_backtrack() => Next::Backtrack,
            None => Next::Nothing,
        }
    }

    /// Compares each queen with those before it, stopping at the first attacking pair.
    fn test(&self) -> (u16, Next) {
        let (queens, mut comparisons) = (self.queens.path(), 0);
        for (index, &queen) in queens.iter().enumerate() {
            for &attacker in &queens[..index] {
                comparisons += 1;
                if let Some(line) = attacker.line_to(queen) {
                    return (comparisons, Next::Reject(queen, attacker, line));
                }
            }
        }
        (comparisons, Next::Solution)
    }
}

impl Solver for GenerateAndTest {
    const TAKES_FIXED_QUEENS: bool = false;

    fn step(&mut self) -> Option<Step> {
        let (step, next) = match self.next {
            Next::Place(square) => {
                self.queens.push(square);
                self.columns ^= 1 << square.column();
                let next =
                    if self.queens.is_full() { Next::Test } else { self.next_step_after(None) };
                (Step::Place(square), next)
            }
            Next::Test => {
                let (comparisons, next) = self.test();
                (Step::Test { comparisons }, next)
            }
            Next::Reject(queen, attacker, line) => {
                (Step::Reject { queen, attacker, line }, Next::Backtrack)
            }
            Next::Solution => (Step::Solution, Next::Backtrack),
            Next::Backtrack => {
                let queen = self.queens.pop()?;
                self.columns ^= 1 << queen.column();
                (Step::Backtrack(queen), self.next_step_after(Some(queen)))
            }
            Next::Nothing => return None,
        };
        self.next = next;
        Some(step)
    }

    fn is_exhausted(&self) -> bool {
        self.next == Next::Nothing
    }

    fn queens(&self) -> &Queens {
        &self.queens
    }
}
