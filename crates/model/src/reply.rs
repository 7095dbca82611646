use engine::{Line, Square};

use super::Tone;
use super::drawing::scene::{Ray, Scene};
use super::text::Narration;
use super::text::words::replies as words;

/// The feedback on an answer: whether it is right, and why, in words and on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub is_right: bool,
    pub reason: String,
    frames: Vec<(Square, Tone)>,
    rays: Vec<Ray>,
}

impl Reply {
    pub fn right(reason: impl Into<String>) -> Self {
        Self { is_right: true, reason: reason.into(), frames: vec![], rays: vec![] }
    }

    pub fn wrong(reason: impl Into<String>) -> Self {
        Self::right(reason).marked_right_if(false)
    }

    pub fn marked_right_if(self, is_right: bool) -> Self {
        Self { is_right, ..self }
    }

    pub fn framing(mut self, squares: impl IntoIterator<Item = Square>, tone: Tone) -> Self {
        for square in squares {
            self.frames.retain(|&(other, _)| other != square);
            self.frames.push((square, tone));
        }
        self
    }

    /// Shows a queen that attacks a square, and the line between the two.
    pub fn with_attack(mut self, square: Square, attacker: Square) -> Self {
        self.rays.push(Ray::Attack { from: square, to: attacker });
        self.framing([square, attacker], Tone::Conflict)
    }

    /// Shows the four lines that a square lies on.
    pub fn with_lines_through(mut self, through: Square) -> Self {
        let lines = [Line::Row, Line::Column, Line::MainDiagonal, Line::AntiDiagonal];
        self.rays.extend(lines.map(|line| Ray::Probe { through, line }));
        self.framing([through], Tone::Trying)
    }

    pub fn draw_on(&self, scene: &mut Scene) {
        scene.frames.retain(|&(square, _)| self.frames.iter().all(|&(own, _)| own != square));
        scene.frames.extend(&self.frames);
        scene.rays.retain(|ray| !self.rays.contains(ray));
        scene.rays.extend(&self.rays);
    }

    pub fn narration(&self) -> Narration {
        if self.is_right {
            Narration::new(Tone::Safe, words::RIGHT, &self.reason)
        } else {
            Narration::new(Tone::Conflict, words::NOT_QUITE, &self.reason)
        }
    }
}
