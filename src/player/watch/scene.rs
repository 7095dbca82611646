use super::Moment;
use crate::engine::{Line, Square, Step};
use crate::player::scene::{Look, Mark, Piece, Ray, Scene, Tone};

impl Moment {
    pub fn scene(&self) -> Scene {
        let (board, fixed) = (self.cursor.board(), self.run.fixed());
        let mut scene = Scene::bare(board);
        for queen in board.queens() {
            let look = if fixed.has_queen(queen) { Look::Fixed } else { Look::Placed };
            scene.pieces.push(self.piece(queen, look));
        }
        match self.cursor.last_step() {
            Some(Step::Solution) => {
                scene.frames.extend(board.queens().map(|queen| (queen, Tone::Solution)));
            }
            None => {}
            Some(_) if self.cursor.is_finished() => {}
            Some(Step::Check { square, .. }) => {
                self.work_on(&mut scene, square, Tone::Trying);
                let lines = [Line::Column, Line::MainDiagonal, Line::AntiDiagonal];
                scene.rays.extend(lines.map(|line| Ray::Probe { through: square, line }));
            }
            Some(Step::Conflict { square, attacker, .. }) => {
                self.work_on(&mut scene, square, Tone::Conflict);
                scene.frames.push((attacker, Tone::Conflict));
                scene.rays.push(Ray::Attack { from: square, to: attacker });
            }
            Some(Step::Place(square)) => self.work_on(&mut scene, square, Tone::Safe),
            Some(Step::Backtrack(square)) => self.work_on(&mut scene, square, Tone::Backtrack),
        }
        scene
    }

    /// Each row has one piece, which slides along it as the squares are tried.
    fn piece(&self, square: Square, look: Look) -> Piece {
        Piece { key: self.run.size().row_of(square), square, look }
    }

    /// Shows the square in question, and what became of those before it in its row.
    fn work_on(&self, scene: &mut Scene, square: Square, tone: Tone) {
        let size = self.run.size();
        let row = size.row_of(square);
        scene.band = Some(row);
        scene.frames.push((square, tone));
        if !scene.board.has_queen(square) {
            scene.pieces.push(self.piece(square, Look::Ghost(tone)));
        }
        for earlier in (0..square.column()).map(|column| size.square(row, column)) {
            let is_attacked = scene.board.attackers(earlier).any(|attacker| attacker != square);
            scene.marks.push((earlier, if is_attacked { Mark::Refused } else { Mark::Explored }));
        }
    }
}
