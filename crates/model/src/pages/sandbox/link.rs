use engine::{Board, Size};

use crate::link::{Params, Query};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SandboxLink {
    /// `None` means the most recently saved board.
    pub board: Option<Board>,
    pub shows_completions: bool,
}

impl SandboxLink {
    pub const fn to(board: Board) -> Self {
        Self { board: Some(board), shows_completions: false }
    }

    pub fn read(params: &mut Params) -> Self {
        let size = params.size(Size::MAX).unwrap_or(Size::of::<8>());
        let board = params.queens(size, |board, _| Ok(board)).unwrap_or(Board::empty(size));
        Self {
            board: (params.has("n") || params.has("queens")).then_some(board),
            shows_completions: params.flag("completions"),
        }
    }

    pub fn write(&self, query: &mut Query) {
        if let Some(board) = &self.board {
            query.set("n", board.size().get());
            query.queens(board);
        }
        query.flag("completions", self.shows_completions);
    }
}
