//! Every solution of one size, numbered, and grouped in families under rotation and reflection.

use serde::{Deserialize, Serialize};

use crate::{Board, BoardIndex, Size, SizeIndex, Symmetry};

/// A solution packed into four bits per row, with the top row in the highest bits. Numeric order is
/// then the order in which backtracking finds the solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Solution(u64);

impl Solution {
    fn new(size: Size, places: impl Iterator<Item = (usize, usize)>) -> Self {
        Self(places.map(|(row, column)| (column as u64) << (4 * (size.get() - 1 - row))).sum())
    }

    fn columns(self, size: Size) -> impl Iterator<Item = usize> {
        (0..size.get()).rev().map(move |place| (self.0 >> (4 * place) & 15) as usize)
    }

    /// The distinct rotations and reflections of this solution, sorted.
    fn family(self, size: Size) -> Vec<Self> {
        let image = |symmetry: Symmetry| {
            let places = self.columns(size).enumerate();
            Self::new(
                size,
                places.map(|(row, column)| symmetry.apply_to_place(size.get(), row, column)),
            )
        };
        let mut members = Symmetry::ALL.map(image).to_vec();
        members.sort_unstable();
        members.dedup();
        members
    }
}

/// All the solutions of one size. Solutions and families are indexed from 0 here, but shown to the
/// user numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalogue {
    size: Size,
    solutions: Vec<Solution>,
    first_members: Vec<Solution>,
    /// How many families have 0, 1, 2… members.
    family_sizes: [usize; 9],
}

impl Catalogue {
    /// The largest N. Its 365,596 solutions take 3 MB; N = 15 has six times as many.
    pub const MAX_N: usize = 14;

    /// # Panics
    /// If the size is over [`Catalogue::MAX_N`].
    pub fn empty(size: Size) -> Self {
        assert!(size.get() <= Self::MAX_N);
        Self { size, solutions: vec![], first_members: vec![], family_sizes: [0; 9] }
    }

    /// Adds the next solution in order, given as the column of each row's queen.
    pub fn push(&mut self, columns: impl Iterator<Item = usize>) {
        let solution = Solution::new(self.size, columns.enumerate());
        self.solutions.push(solution);
        let family = solution.family(self.size);
        if family[0] == solution {
            self.first_members.push(solution);
            self.family_sizes[family.len()] += 1;
        }
    }

    /// Adds the part that follows this one.
    pub fn append(&mut self, next: Self) {
        self.solutions.extend(next.solutions);
        self.first_members.extend(next.first_members);
        self.family_sizes =
            std::array::from_fn(|members| self.family_sizes[members] + next.family_sizes[members]);
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub fn solution_count(&self) -> usize {
        self.solutions.len()
    }

    pub fn family_count(&self) -> usize {
        self.first_members.len()
    }

    /// Pairs of a family size and the number of families of that size, largest size first.
    pub fn family_sizes(&self) -> impl Iterator<Item = (usize, usize)> {
        self.family_sizes.into_iter().enumerate().rev().filter(|&(_, families)| families > 0)
    }

    /// How many solutions are unchanged by a rotation of 180°. Except at N = 1, no solution is its
    /// own reflection, so these are exactly the members of the families with fewer than eight
    /// members.
    pub fn unchanged_by_a_half_turn(&self) -> usize {
        self.family_sizes()
            .filter(|&(members, _)| members < 8)
            .map(|(members, families)| members * families)
            .sum()
    }

    pub fn solution(&self, index: usize) -> Option<Board> {
        Some(Board::from_columns(self.size, self.solutions.get(index)?.columns(self.size)))
    }

    pub fn index_of(&self, board: &Board) -> Option<usize> {
        let places = board.queens().map(|queen| (self.size.row_index(queen), queen.column()));
        let packed = (board.size() == self.size && board.is_solution())
            .then(|| Solution::new(self.size, places))?;
        self.solutions.binary_search(&packed).ok()
    }

    pub fn family_of(&self, index: usize) -> Option<usize> {
        self.first_members.binary_search(&self.solutions.get(index)?.family(self.size)[0]).ok()
    }

    /// The indices of a family's solutions, in order.
    pub fn members(&self, family: usize) -> Vec<usize> {
        let members = self.first_members.get(family).map(|first| first.family(self.size));
        members
            .iter()
            .flatten()
            .filter_map(|member| self.solutions.binary_search(member).ok())
            .collect()
    }
}
