//! The board that the user is making.

use engine::problem::{Problem, ProblemError, Terrain, Tile};
use engine::{Board, Size, Square};
use strum::{IntoStaticStr, VariantArray};

use super::words;
use crate::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Obstacles,
    Regions,
}

impl Named for Kind {
    fn label(self) -> &'static str {
        match self {
            Self::Obstacles => words::OBSTACLES,
            Self::Regions => words::REGIONS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub terrain: Terrain,
    /// How many queens a solution has.
    pub count: usize,
    /// The queens that the user has placed. The search keeps them.
    pub queens: Board,
}

impl Draft {
    pub const fn of(problem: &Problem) -> Self {
        Self {
            terrain: *problem.terrain(),
            count: problem.count(),
            queens: Board::empty(problem.size()),
        }
    }

    pub const fn size(&self) -> Size {
        self.terrain.size()
    }

    pub const fn kind(&self) -> Kind {
        if self.terrain.has_regions() { Kind::Regions } else { Kind::Obstacles }
    }

    /// # Errors
    /// If it has the wrong number of regions.
    pub fn problem(&self) -> Result<Problem, ProblemError> {
        Problem::of(&self.terrain)?.with_count(self.count)
    }

    /// A board of the same size to start again from: all free, or with each row a region.
    pub fn blank(&self, kind: Kind) -> Self {
        let size = self.size();
        let tile = |row, _| match (kind, (b'A'..=b'Z').nth(row)) {
            (Kind::Regions, Some(letter)) => Tile::Region(letter),
            _ => Tile::Free,
        };
        let terrain = Terrain::new(size, tile).unwrap_or(self.terrain);
        Self { terrain, count: size.get(), queens: Board::empty(size) }
    }

    /// The letters to paint with: those on the board, and enough others to make N.
    pub fn letters(&self) -> Vec<u8> {
        let mut letters = self.terrain.letters();
        let lacking = self.size().get().saturating_sub(letters.len());
        letters.extend(self.unused_letters().into_iter().take(lacking));
        letters.sort_unstable();
        letters
    }

    fn unused_letters(&self) -> Vec<u8> {
        let letters = self.terrain.letters();
        (b'A'..=b'Z').filter(|letter| !letters.contains(letter)).collect()
    }

    /// A larger board gets a new region for each new row and column. The count follows N, unless the
    /// user has chosen another.
    pub fn resized(&self, size: Size) -> Self {
        let (old_n, n, unused) = (self.size().get(), size.get(), self.unused_letters());
        let new_tile = |square: Square| match self.kind() {
            Kind::Obstacles => Tile::Free,
            Kind::Regions => {
                let ring = square.rank().max(square.column() + 1) - old_n - 1;
                Tile::Region(unused.iter().cycle().nth(ring).copied().unwrap_or(b'Z'))
            }
        };
        let Ok(terrain) = self.terrain.resized(size, new_tile) else { return *self };
        let count = if self.count == old_n { n } else { self.count.min(n * n) };
        Self { terrain, count, queens: self.queens.resized(size) }
    }
}
