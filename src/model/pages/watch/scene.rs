use super::Moment;
use crate::engine::{Line, Square, Step, Workings, set_bits};
use crate::model::Tone;
use crate::model::drawing::scene::{Look, Mark, Piece, Ray, Scene};

impl Moment {
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::bare(self.cursor.board());
        // A piece is keyed by its level in the search, so it slides as that level's squares are tried.
        let fixed = self.run.fixed().queens().map(|queen| (queen, Look::Fixed));
        for (square, look) in
            fixed.chain(self.cursor.path().iter().map(|&queen| (queen, Look::Placed)))
        {
            add_piece(&mut scene, square, look);
        }
        if let Some(step) = self.step() {
            self.show(&mut scene, step);
        }
        self.mark_squares(&mut scene);
        scene
    }

    fn show(&self, scene: &mut Scene, step: Step) {
        let (size, tone) = (self.run.size(), self.tone());
        let row_squares =
            |row: u8| (0..size.get()).map(move |column| size.square(row.into(), column));
        let board = scene.board;
        match step {
            Step::Solution | Step::Test { .. } => {
                scene.frames.extend(board.queens().map(|queen| (queen, tone)))
            }
            Step::Check { square, .. } => {
                self.work_on(scene, square);
                let lines = [Line::Column, Line::MainDiagonal, Line::AntiDiagonal];
                scene.rays.extend(lines.map(|line| Ray::Probe { through: square, line }));
            }
            Step::Conflict { square, attacker, .. }
            | Step::Reject { queen: square, attacker, .. } => {
                self.work_on(scene, square);
                scene.frames.push((attacker, tone));
                scene.rays.push(Ray::Attack { from: square, to: attacker });
            }
            Step::Place(square) | Step::Backtrack(square) | Step::Pick(square) => {
                self.work_on(scene, square)
            }
            Step::Mask { row, .. } | Step::Choose { row, .. } => {
                scene.band = Some(row.into());
                let free = row_squares(row).filter(|&square| board.threat(square) == 0);
                scene.frames.extend(free.map(|square| (square, tone)));
            }
            Step::CrossOut { row, .. } => {
                scene.band = Some(row.into());
                let Some(&queen) = self.cursor.path().last() else { return };
                for square in row_squares(row).filter(|&square| board.attackers(square).eq([queen]))
                {
                    scene.rays.push(Ray::Attack { from: queen, to: square });
                    scene.frames.push((square, Tone::Conflict));
                }
            }
            Step::WipeOut { row } => {
                scene.frames.extend(row_squares(row).map(|square| (square, tone)))
            }
        }
    }

    /// Shows the square in question.
    fn work_on(&self, scene: &mut Scene, square: Square) {
        let tone = if self.tone() == Tone::Neutral { Tone::Trying } else { self.tone() };
        scene.band = Some(self.run.size().row_of(square));
        scene.frames.push((square, tone));
        if !scene.board.has_queen(square) {
            add_piece(scene, square, Look::Ghost(tone));
        }
    }

    /// Marks what the solver knows of the squares that have no queen.
    fn mark_squares(&self, scene: &mut Scene) {
        let size = self.run.size();
        let workings = self.cursor.workings();
        if let Workings::Remaining(remaining) = workings {
            for row in set_bits(scene.board.empty_rows()) {
                let crossed_out = set_bits(!remaining[row] & size.mask());
                scene
                    .marks
                    .extend(crossed_out.map(|column| (size.square(row, column), Mark::Refused)));
            }
            return;
        }
        let (Some(row), None) = (scene.band, self.run.algorithm().space()) else { return };
        let current = self.square();
        for square in (0..size.get()).map(|column| size.square(row, column)) {
            let is_attacked =
                scene.board.attackers(square).any(|attacker| Some(attacker) != current);
            let is_tried = current.is_some_and(|current| square.column() < current.column());
            if is_attacked && (is_tried || matches!(workings, Workings::Masks { .. })) {
                scene.marks.push((square, Mark::Refused));
            } else if is_tried {
                scene.marks.push((square, Mark::Explored));
            }
        }
    }

    /// The square that the step to show is about, if it is about one.
    pub(super) fn square(&self) -> Option<Square> {
        match self.step()? {
            Step::Check { square, .. }
            | Step::Conflict { square, .. }
            | Step::Place(square)
            | Step::Backtrack(square)
            | Step::Pick(square) => Some(square),
            _ => None,
        }
    }
}

fn add_piece(scene: &mut Scene, square: Square, look: Look) {
    scene.pieces.push(Piece { key: scene.pieces.len(), square, look });
}
