//! The Solutions page: one solution chosen from a catalogue, and the words for it.

mod link;

use std::fmt::Write;

pub use link::SolutionsLink;

use crate::engine::completion::Catalogue;
use crate::engine::{Board, Size, Symmetry};
use crate::model::drawing::scene::{Look, Piece, Scene};
use crate::model::text::Narration;
use crate::model::text::format::{counted, grouped, listed};
use crate::model::{Choice, Tone, choices};

/// The chosen solution, and how it was come by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chosen {
    pub index: usize,
    pub board: Board,
    /// The symmetry that led here, and the index that it was applied to.
    came_from: Option<(Symmetry, usize)>,
    /// The piece in each row, so that a symmetry carries each queen to its own image.
    keys: [usize; Size::MAX],
}

impl Chosen {
    /// The queens of `before` slide along their rows to the new solution.
    pub fn new(catalogue: &Catalogue, index: usize, before: Option<Self>) -> Option<Self> {
        let before = before.filter(|before| before.board.size() == catalogue.size());
        let keys = before.map_or_else(|| std::array::from_fn(|row| row), |before| before.keys);
        Some(Self { index, board: catalogue.solution(index)?, came_from: None, keys })
    }

    pub fn transformed(self, catalogue: &Catalogue, symmetry: Symmetry) -> Option<Self> {
        let (size, board) = (self.board.size(), self.board.transformed(symmetry));
        let mut keys = self.keys;
        for queen in self.board.queens() {
            keys[size.row_of(symmetry.apply(size, queen))] = self.keys[size.row_of(queen)];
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
            key: self.keys[self.board.size().row_of(square)],
            square,
            look: Look::Placed,
        };
        Scene { pieces: self.board.queens().map(piece).collect(), ..Scene::bare(self.board) }
    }

    pub fn narration(&self) -> Narration {
        let sentence = match self.came_from {
            None => self.board.to_string(),
            Some((symmetry, from)) if from == self.index => {
                format!("It is unchanged by {}.", name(symmetry))
            }
            Some((symmetry, from)) => {
                format!("It is solution {} after {}.", number(from), name(symmetry))
            }
        };
        Narration::new(Tone::Solution, format!("Solution {}.", number(self.index)), sentence)
    }

    /// Which symmetries it has, and what that means for its family.
    pub fn symmetries(&self) -> String {
        let keeps = |symmetry| self.board.transformed(symmetry) == self.board;
        let (symmetries, members) = match (
            keeps(Symmetry::Mirror),
            keeps(Symmetry::QuarterTurn),
            keeps(Symmetry::HalfTurn),
        ) {
            (true, ..) => ("is unchanged by every turn and reflection", 1),
            (_, true, _) => ("is unchanged by a quarter turn and a half turn", 2),
            (.., true) => ("is unchanged by a half turn", 4),
            _ => ("has no symmetry", 8),
        };
        format!("This solution {symmetries}, so its family has {}.", counted(members, "member"))
    }
}

/// An index as the number that a reader knows it by.
pub fn number(index: usize) -> String {
    grouped(index as u64 + 1)
}

const fn name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => "no change",
        Symmetry::QuarterTurn => "a quarter turn clockwise",
        Symmetry::HalfTurn => "a half turn",
        Symmetry::ThreeQuarterTurn => "a quarter turn anticlockwise",
        Symmetry::Mirror => "mirroring left to right",
        Symmetry::Flip => "flipping top to bottom",
        Symmetry::Transpose | Symmetry::AntiTranspose => "reflection in a diagonal",
    }
}

/// `11 families of 8 and 1 family of 4`.
pub fn family_summary(catalogue: &Catalogue) -> String {
    let part = |(members, families): (usize, usize)| {
        format!(
            "{} {} of {members}",
            grouped(families as u64),
            if families == 1 { "family" } else { "families" }
        )
    };
    listed(catalogue.family_sizes().map(part), "and")
}

choices! {
    /// A file of every solution. Its id is the file's extension.
    pub enum Listing {
        Csv = "csv", "CSV";
        Json = "json", "JSON";
    }
}

impl Listing {
    /// Few enough to write well within a frame.
    const SOLUTIONS_A_PART: usize = 500;

    pub fn file_name(self, size: Size) -> String {
        format!("n-queens-{}-solutions.{}", size.get(), self.id())
    }

    /// The file in parts, so that the page can breathe between them.
    pub fn parts(self, catalogue: &Catalogue) -> impl Iterator<Item = String> {
        let (head, tail) = match self {
            Self::Csv => ("solution,family,queens\n".into(), ""),
            Self::Json => (
                format!("{{\"version\": 1, \"n\": {}, \"solutions\": [\n", catalogue.size().get()),
                "]}\n",
            ),
        };
        let count = catalogue.solution_count();
        let part = move |start| {
            let mut text = String::new();
            for index in start..count.min(start + Self::SOLUTIONS_A_PART) {
                let (Some(board), Some(family)) =
                    (catalogue.solution(index), catalogue.family_of(index))
                else {
                    break;
                };
                let (number, family) = (index + 1, family + 1);
                let comma = if number < count { "," } else { "" };
                _ = match self {
                    Self::Csv => writeln!(text, "{number},{family},{board}"),
                    Self::Json => writeln!(
                        text,
                        r#"{{"solution": {number}, "family": {family}, "queens": "{board}"}}{comma}"#
                    ),
                };
            }
            text
        };
        std::iter::once(head)
            .chain((0..count).step_by(Self::SOLUTIONS_A_PART).map(part))
            .chain([tail.into()])
    }
}
