//! The Solutions page: one solution chosen from a catalogue.

mod link;
mod listing;
pub mod words;

use engine::completion::Catalogue;
use engine::{Board, Size, SizeIndex, Symmetry};
pub use link::SolutionsLink;
pub use listing::Listing;

use crate::drawing::scene::{Look, Piece, Scene};
use crate::text::format::grouped;

/// The chosen solution, and how the user arrived at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenSolution {
    pub index: usize,
    pub board: Board,
    /// The symmetry that produced this solution, and the index of the solution it was applied to.
    came_from: Option<(Symmetry, usize)>,
    /// The key of the piece in each row, so that a symmetry animates each queen to its own image.
    keys: [usize; Size::MAX],
}

impl ChosenSolution {
    /// Chooses the solution at `index`. The queens of `before` keep their keys, so they slide along
    /// their rows to the new solution.
    pub fn new(catalogue: &Catalogue, index: usize, before: Option<Self>) -> Option<Self> {
        let before = before.filter(|before| before.board.size() == catalogue.size());
        let keys = before.map_or_else(|| std::array::from_fn(|row| row), |before| before.keys);
        Some(Self { index, board: catalogue.solution(index)?, came_from: None, keys })
    }

    pub fn transformed(self, catalogue: &Catalogue, symmetry: Symmetry) -> Option<Self> {
        let (size, board) = (self.board.size(), self.board.transformed(symmetry));
        let mut keys = self.keys;
        for queen in self.board.queens() {
            keys[size.row_index(symmetry.apply(size, queen)?)] = self.keys[size.row_index(queen)];
        }
        Some(Self {
            index: catalogue.index_of(&board)?,
            board,
            came_from: Some((symmetry, self.index)),
            keys,
        })
    }

    pub const fn is_transformed(&self) -> bool {
        self.came_from.is_some()
    }

    pub fn scene(&self) -> Scene {
        let piece = |square| Piece {
            key: self.keys[self.board.size().row_index(square)],
            square,
            look: Look::Placed,
        };
        Scene { pieces: self.board.queens().map(piece).collect(), ..Scene::bare(self.board) }
    }
}

/// Formats an index from 0 as the number from 1 that the user sees.
pub fn number(index: usize) -> String {
    grouped(index as u64 + 1)
}
