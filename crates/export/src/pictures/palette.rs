//! The colours that one picture is drawn in.

use model::Tone;
use theme::{BoardColours, BoardTheme, Colour, InterfaceColours};

use crate::Background;

pub struct Palette {
    pub board: BoardColours,
    pub interface: InterfaceColours,
}

impl Palette {
    pub const fn new(theme: BoardTheme, background: Background) -> Self {
        let interface = match background {
            Background::Light => InterfaceColours::LIGHT,
            Background::Dark => InterfaceColours::DARK,
        };
        Self { board: *theme.colours(), interface }
    }

    pub const fn for_paper() -> Self {
        let black = BoardColours::PAPER.queen;
        let interface = InterfaceColours { track: black, muted: black, ..InterfaceColours::LIGHT };
        Self { board: BoardColours::PAPER, interface }
    }

    /// The colour of a tone's lines on the board, and of the square under them.
    pub const fn ink_and_wash(&self, tone: Tone) -> [Colour; 2] {
        let board = &self.board;
        match tone {
            Tone::Neutral => [board.mini_queen, board.light_square],
            Tone::Trying => [board.trying_ink, board.trying_wash],
            Tone::Safe | Tone::Solution => [board.safe_ink, board.safe_wash],
            Tone::Conflict => [board.conflict_ink, board.conflict_wash],
            Tone::Backtrack => [board.backtrack_ink, board.backtrack_wash],
        }
    }

    /// The colour of a tone's text.
    pub const fn text(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Neutral => self.interface.text,
            Tone::Trying => self.interface.accent,
            Tone::Safe | Tone::Solution => self.interface.green,
            Tone::Conflict => self.interface.red,
            Tone::Backtrack => self.interface.amber,
        }
    }
}
