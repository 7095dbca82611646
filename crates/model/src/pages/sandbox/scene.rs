use engine::{Attacks, Board, SizeIndex, Square};
use jobs::{Completions, Hint};

use crate::Tone;
use crate::drawing::scene::{Heat, Mark, Scene};

/// A hint, and the board to show it on.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub board: Board,
    pub hint: Hint,
}

/// The sandbox's scene. During a drag, `dragged` holds the square where the queen was picked up and
/// the square where it is now.
pub fn scene(board: Board, dragged: Option<(Square, Square)>, hint: Option<&Hint>) -> Scene {
    let (size, attacks) = (board.size(), Attacks::on(&board));
    let mut scene = Scene::with_attacks(board, |square| {
        let origin = dragged.filter(|&(_, now)| now == square).map_or(square, |(origin, _)| origin);
        size.row_index(origin) * size.get() + origin.column()
    });
    if board.is_solution() {
        return scene;
    }
    let attacked = board.empty_squares().filter(|&square| attacks.threat(square) > 0);
    scene.marks.extend(attacked.map(|square| (square, Mark::Attacked)));
    match hint {
        Some(Hint::Place(square)) => scene.frames.push((*square, Tone::Safe)),
        Some(Hint::TakeOff { queens, .. }) => {
            scene.frames.extend(queens.iter().map(|&queen| (queen, Tone::Backtrack)));
        }
        _ => {}
    }
    scene
}

/// The heatmap of completions: for each empty, unattacked square, how many of them have a queen
/// there.
pub fn completion_heat(board: &Board, completions: &Completions) -> Vec<Heat> {
    let attacks = Attacks::on(board);
    let counts = board.size().squares().zip(completions.per_square.iter().copied());
    let open: Vec<_> = counts
        .filter(|&(square, _)| !board.has_queen(square) && attacks.threat(square) == 0)
        .collect();
    let max_count = open.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    open.into_iter()
        .map(|(square, count)| Heat {
            square,
            count,
            level: (count * Heat::MAX_LEVEL).div_ceil(max_count),
        })
        .collect()
}
