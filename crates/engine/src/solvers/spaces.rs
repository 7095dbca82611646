//! What generate and test would do, by formula, for runs that are too long to make.

use num_bigint::BigUint;

use crate::{Board, Size, Space};

/// The counts of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub boards: BigUint,
    pub placements: BigUint,
}

impl Space {
    /// The whole run.
    pub fn work(self, size: Size) -> Work {
        let n = size.get();
        Work {
            boards: self.nodes_below(n, 0, 0, n),
            placements: (1..=n).map(|depth| self.nodes_below(n, 0, 0, depth)).sum(),
        }
    }

    /// The run as far as a solution: the nodes on its path, and the subtrees to the left of that.
    pub fn work_to(self, solution: &Board) -> Work {
        let (n, path) = (solution.size().get(), solution.queens_from_top());
        let mut work = Work { boards: 1_u32.into(), placements: n.into() };
        for (row, queen) in path.iter().enumerate() {
            let is_allowed = |&index: &usize| {
                self != Self::Permutations
                    || path[..row].iter().all(|above| above.column() != index % n)
            };
            let first = match (self, row) {
                (Self::AnySquares, 1..) => (row - 1) * n + path[row - 1].column() + 1,
                _ => row * n,
            };
            for index in (first..row * n + queen.column()).filter(is_allowed) {
                let below = |depth| self.nodes_below(n, row + 1, index + 1, depth);
                work.boards += below(n);
                work.placements += (row + 1..=n).map(below).sum::<BigUint>();
            }
        }
        work
    }

    /// The nodes at `depth` under one that has `placed` queens, all within the first `passed` squares.
    fn nodes_below(self, n: usize, placed: usize, passed: usize, depth: usize) -> BigUint {
        let one = BigUint::from(1_u32);
        match self {
            Self::OnePerRow => (placed..depth).fold(one, |nodes, _| nodes * n),
            Self::Permutations => (placed..depth).fold(one, |nodes, row| nodes * (n - row)),
            Self::AnySquares => {
                // The last squares are kept for the queens that are still to come.
                let squares = n * n - passed - (n - depth);
                (0..depth - placed).fold(one, |ways, taken| ways * (squares - taken) / (taken + 1))
            }
        }
    }
}
