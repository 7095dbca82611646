use engine::local::Landscape;
use engine::{Columns, Size, SizeIndex, Square};
use serde::Deserialize;

use super::Exhibit;
use super::exhibit::Source;
use crate::algorithms::local::write_numbers;
use crate::drawing::scene::{Look, Mark, Scene};
use crate::pages::watch::predict::Question;

/// What a lesson draws besides the queens.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Overlay {
    Nothing,
    /// A ray between queens that attack each other.
    Conflicts,
    /// A cross on each attacked square.
    Attacked,
    /// A cross on each attacked square of the rows that have no queen.
    CrossedOut,
    /// Each square's row plus its column, counting from 0 at the top left.
    Sums,
    /// The attacking pairs that a move to each square would leave.
    Pairs,
    /// Everything that the page in the board's link would draw.
    Page,
}

pub fn sum_of(size: Size, square: Square) -> usize {
    size.row_index(square) + square.column()
}

impl Exhibit {
    pub(super) fn scene(&self, overlay: Overlay) -> Scene {
        let board = self.board();
        let mut scene = match &*self.source {
            Source::Solver(_, trace) => Question::at(trace, self.position, self.naming()).scene(),
            Source::Board(_) | Source::Large(_) => Scene { marks: vec![], ..self.page_view().0 },
            Source::Local(..) | Source::Search(..) => Scene::by_columns(board),
        };
        let size = board.size();
        let attacked = board.empty_squares().filter(|&square| board.threat(square) > 0);
        let cross = |square| (square, Mark::Refused);
        match overlay {
            Overlay::Conflicts => {}
            Overlay::Page => return self.page_view().0,
            Overlay::Nothing => {
                scene.rays.clear();
                scene.pieces.iter_mut().for_each(|piece| piece.look = Look::Placed);
            }
            Overlay::Attacked => scene.marks.extend(attacked.map(cross)),
            Overlay::CrossedOut => {
                let is_open =
                    |&square: &Square| board.empty_rows() & 1 << size.row_index(square) != 0;
                scene.marks.extend(attacked.filter(is_open).map(cross));
            }
            Overlay::Sums => {
                write_numbers(&mut scene, |square| u32::try_from(sum_of(size, square)).ok())
            }
            Overlay::Pairs => {
                scene.rays.clear();
                if let Ok(mut landscape) = Columns::of(&board).map(|queens| Landscape::of(&queens))
                {
                    write_numbers(&mut scene, |square| Some(landscape.score_with(square)));
                }
            }
        }
        scene
    }
}
