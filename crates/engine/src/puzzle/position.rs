//! The state of a puzzle while it is being solved.

use crate::problem::square_set::{Cell, SquareSet, cell_of};
use crate::problem::{Constraints, Group, Terrain};
use crate::{Square, set_bits};

/// The free squares, which are neither ruled out by a queen nor crossed out, and the rows, columns
/// and regions that still need a queen. The board must have no obstacles.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub(super) constraints: &'a Constraints,
    pub(super) free: SquareSet,
    /// A bit for each row, column and region that has no queen.
    needs_queen: [u32; 3],
}

impl<'a> Position<'a> {
    /// The position with no queens and no crosses.
    pub fn start(constraints: &'a Constraints) -> Self {
        let all =
            |kind: usize| constraints.partitions.get(kind).map_or(0, |it| (1 << it.len()) - 1);
        Self { constraints, free: constraints.open, needs_queen: [0, 1, 2].map(all) }
    }

    pub fn with_queen(self, queen: Square) -> Self {
        self.with_queen_at(cell_of(self.constraints.size, queen))
    }

    fn with_queen_at(self, cell: Cell) -> Self {
        let regions = self.constraints.partitions.get(Constraints::REGIONS);
        match regions.and_then(|all| all.iter().position(|region| region.cells.has(cell))) {
            Some(region) => self.with_queen_in(region, cell),
            None => self.with_lines_filled(cell),
        }
    }

    /// Places a queen as if `cell` belonged to `region`. The generator tests a square in this way
    /// before it adds it.
    pub(super) fn with_queen_in(mut self, region: usize, cell: Cell) -> Self {
        self.free = self.free - self.constraints.partitions[Constraints::REGIONS][region].cells;
        self.needs_queen[Constraints::REGIONS] &= !(1 << region);
        self.with_lines_filled(cell)
    }

    fn with_lines_filled(mut self, cell: Cell) -> Self {
        let [rows, columns, _] = &mut self.needs_queen;
        *rows &= !(1 << (cell / Terrain::MAX_N));
        *columns &= !(1 << (cell % Terrain::MAX_N));
        self.free = self.free - self.constraints.ruled_out[cell];
        self
    }

    pub fn with_cross(mut self, square: Square) -> Self {
        self.free = self.free.without(cell_of(self.constraints.size, square));
        self
    }

    pub const fn is_solved(&self) -> bool {
        self.needs_queen[0] == 0
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.free.has(cell_of(self.constraints.size, square))
    }

    pub fn free_in(&self, group: &Group) -> Vec<Square> {
        self.squares(group.cells & self.free)
    }

    /// The row, the column and the region of a square, unless they have their queens.
    pub fn groups_with(&self, square: Square) -> impl Iterator<Item = Group> {
        let cell = cell_of(self.constraints.size, square);
        self.open_groups().filter(move |group| group.cells.has(cell)).copied()
    }

    pub(super) fn squares(&self, cells: SquareSet) -> Vec<Square> {
        cells.squares(self.constraints.size).collect()
    }

    /// The groups with no queen: first the rows, then the columns, and then the regions.
    pub(super) fn open_groups(&self) -> impl Iterator<Item = &'a Group> + use<'a> {
        let partitions = self.constraints.partitions.iter().zip(self.needs_queen);
        partitions.flat_map(|(groups, open)| set_bits(open).map(|index| &groups[index]))
    }

    /// The first of the open groups with the fewest free squares, and those squares.
    pub(super) fn tightest_group(&self) -> Option<(&'a Group, SquareSet)> {
        let group = self.open_groups().min_by_key(|group| (group.cells & self.free).len())?;
        Some((group, group.cells & self.free))
    }

    /// Whether any solution keeps this position, by backtracking.
    pub(super) fn has_solution(&self) -> bool {
        self.tightest_group().is_none_or(|(_, free)| {
            free.cells().any(|cell| self.with_queen_at(cell).has_solution())
        })
    }
}
