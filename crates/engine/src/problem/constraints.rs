//! Turns a terrain into groups and ruled-out squares, so that the solver and the puzzles need no
//! code for walls or regions.

use serde::{Deserialize, Serialize};

use super::square_set::{SquareSet, cell_of};
use super::{Terrain, Tile};
use crate::{Size, SizeIndex, Square};

/// The ways to divide a board into groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum GroupKind {
    /// A row, or its part between two walls.
    Row,
    /// A column, or its part between two walls.
    Column,
    /// A region.
    Region,
}

/// Some squares that can hold at most one queen between them. It is a variable of the search, and
/// its squares are the values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    kind: GroupKind,
    size: Size,
    pub(crate) cells: SquareSet,
}

impl Group {
    /// Whether it is a row, a column or a region.
    pub const fn kind(&self) -> GroupKind {
        self.kind
    }

    /// Its squares that may hold a queen, row by row from the top. There is at least one.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.cells.squares(self.size)
    }
}

#[derive(Clone)]
pub struct Constraints {
    pub(crate) size: Size,
    /// The squares that may hold a queen.
    pub(crate) open: SquareSet,
    /// For each cell, the squares that a queen there rules out, its own included.
    pub(crate) ruled_out: Vec<SquareSet>,
    /// For each kind of group, all the groups of that kind. The rows are first.
    pub(crate) partitions: Vec<Vec<Group>>,
}

impl Constraints {
    /// The index of the regions in `partitions`.
    pub(crate) const REGIONS: usize = 2;

    pub fn of(terrain: &Terrain) -> Self {
        let size = terrain.size();
        let open = SquareSet::of(size, size.squares().filter(|&it| terrain.tile(it).is_open()));
        let group = |kind, squares: &[Square]| {
            let cells = SquareSet::of(size, squares.iter().copied()) & open;
            (!cells.is_empty()).then_some(Group { kind, size, cells })
        };
        let lines = |kind, square_at: &dyn Fn(usize, usize) -> Square| {
            let mut groups = vec![];
            for line in 0..size.get() {
                let squares: Vec<_> = (0..size.get()).map(|along| square_at(line, along)).collect();
                let parts = squares.split(|&square| terrain.tile(square) == Tile::Wall);
                groups.extend(parts.filter_map(|part| group(kind, part)));
            }
            groups
        };
        let region = |letter| {
            group(GroupKind::Region, &terrain.squares_of(Tile::Region(letter)).collect::<Vec<_>>())
        };
        let regions: Vec<_> = terrain.letters().into_iter().filter_map(region).collect();

        let mut ruled_out = vec![SquareSet::default(); Terrain::MAX_N * Terrain::MAX_N];
        for square in open.squares(size) {
            let cell = cell_of(size, square);
            let reached = SquareSet::of(size, terrain.rays(square).into_iter().flatten());
            let own = regions.iter().map(|region| region.cells).find(|cells| cells.has(cell));
            ruled_out[cell] = reached.with(cell) | own.unwrap_or_default();
        }
        let mut partitions = vec![
            lines(GroupKind::Row, &|row, column| size.square_at(row, column)),
            lines(GroupKind::Column, &|column, row| size.square_at(row, column)),
        ];
        partitions.extend(terrain.has_regions().then_some(regions));
        Self { size, open, ruled_out, partitions }
    }
}
