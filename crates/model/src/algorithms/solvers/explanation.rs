use engine::{SizeIndex, Square};

use super::RunState;
use crate::Tone;
use crate::drawing::scene::Ray;
use crate::text::Narration;

/// Everything that the page says and draws for one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub role: Role,
    /// The narration's tone is the step's colour everywhere on the page.
    pub narration: Narration,
    pub log_line: String,
    /// The square that is being tried, filled or emptied.
    pub square: Option<Square>,
    /// The row being worked on, which the board highlights as a band.
    pub band: Option<usize>,
    pub frames: Vec<(Square, Tone)>,
    pub rays: Vec<Ray>,
}

/// The purpose of a step, which decides its line of pseudocode, its sound and its default colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Test,
    Revise,
    Refuse,
    /// A row has been wiped out by an arc revision.
    Unsupported,
    Choose,
    Place,
    Backtrack,
    /// Backjumping removes a queen that was not to blame for the dead end.
    Jump,
    Solution,
}

impl Explanation {
    /// Creates an explanation that draws nothing on the board yet.
    pub fn new(role: Role, lead: impl Into<String>, sentence: String, log_line: String) -> Self {
        let tone = match role {
            Role::Test | Role::Revise | Role::Choose => Tone::Trying,
            Role::Refuse | Role::Unsupported => Tone::Conflict,
            Role::Place => Tone::Safe,
            Role::Backtrack | Role::Jump => Tone::Backtrack,
            Role::Solution => Tone::Solution,
        };
        let narration = Narration::new(tone, lead, sentence);
        Self { role, narration, log_line, square: None, band: None, frames: vec![], rays: vec![] }
    }

    pub const fn tone(&self) -> Tone {
        self.narration.tone
    }

    pub fn in_row(self, row: usize) -> Self {
        Self { band: Some(row), ..self }
    }

    /// Frames squares in the step's colour.
    pub fn framing(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        let tone = self.tone();
        self.frames.extend(squares.into_iter().map(|square| (square, tone)));
        self
    }

    /// Shows the square that is being tried, filled or emptied, in its row.
    pub fn on_square(self, at: RunState, square: Square) -> Self {
        Self { square: Some(square), ..self }.in_row(at.size().row_index(square)).framing([square])
    }

    /// Shows the queen that attacks a square, and the line between the two.
    pub fn with_attack(mut self, square: Square, attacker: Square) -> Self {
        self.rays.push(Ray::Attack { from: square, to: attacker });
        self.framing([attacker])
    }
}
