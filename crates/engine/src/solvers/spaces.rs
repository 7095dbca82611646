//! Formulas for the work that generate and test would do, for runs that are too long to execute.

use num_bigint::BigUint;

use crate::{Board, Size, Space};

/// How many complete boards a run tests, and how many queens it places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub boards: BigUint,
    pub placements: BigUint,
}

impl Space {
    /// The work of the whole run.
    pub fn work(self, size: Size) -> Work {
        let n = size.get();
        Work {
            boards: self.nodes_below(n, 0, 0, n),
            placements: (1..=n).map(|depth| self.nodes_below(n, 0, 0, depth)).sum(),
        }
    }

    /// The work of the run up to a given solution: the nodes on the path to it, and the subtrees to
    /// the left of that path.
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

    /// The number of nodes at `depth` below a node that has `placed` queens, all within the first
    /// `passed` squares in reading order.
    fn nodes_below(self, n: usize, placed: usize, passed: usize, depth: usize) -> BigUint {
        let one = BigUint::from(1_u32);
        match self {
            Self::OnePerRow => (placed..depth).fold(one, |nodes, _| nodes * n),
            Self::Permutations => (placed..depth).fold(one, |nodes, row| nodes * (n - row)),
            Self::AnySquares => {
                // The last squares are reserved for the queens that are still to be placed.
                let squares = n * n - passed - (n - depth);
                (0..depth - placed).fold(one, |ways, taken| ways * (squares - taken) / (taken + 1))
            }
        }
    }
}
