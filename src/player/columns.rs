//! The picture of a board that has one queen in each column.

use super::sandbox;
use super::scene::Scene;
use crate::engine::Board;

/// Each column has one piece, which slides up and down it.
pub fn scene(board: Board) -> Scene {
    let mut scene = sandbox::scene(board, None, None);
    scene.marks.clear();
    for piece in &mut scene.pieces {
        piece.key = piece.square.column();
    }
    scene
}
