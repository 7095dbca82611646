use engine::{Board, Size, Square};

use crate::UndoStack;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Places a queen, or removes the one that is there.
    Toggle(Square),
    Move {
        from: Square,
        to: Square,
    },
    Resize(Size),
    Replace(Board),
}

impl Edit {
    /// Returns the edited board. An edit that is invalid on this board changes nothing.
    pub fn applied_to(self, mut board: Board) -> Board {
        _ = match self {
            Self::Toggle(square) => board.remove(square).or_else(|_| board.place(square)),
            Self::Move { from, to } => board.move_queen(from, to),
            Self::Resize(size) => return board.resized(size),
            Self::Replace(other) => return other,
        };
        board
    }
}

/// The current state of a game, without its undo history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameState {
    pub board: Board,
    /// If the last edit changed N, the board before that edit. Queens that no longer fit are
    /// restored from it when the board grows again.
    pub before_resize: Option<Board>,
}

impl GameState {
    /// The board with all of its queens, including any that a change of N has cut off.
    pub fn whole_board(&self) -> Board {
        self.before_resize.unwrap_or(self.board)
    }
}

/// A board, with undo and redo.
#[derive(Clone, Debug)]
pub struct History {
    boards: UndoStack<Board>,
    is_resizing: bool,
}

impl History {
    pub fn new(board: Board) -> Self {
        Self { boards: UndoStack::new(board), is_resizing: false }
    }

    pub fn board(&self) -> Board {
        *self.boards.current()
    }

    pub fn state(&self) -> GameState {
        let before_resize = self.boards.previous().copied().filter(|_| self.is_resizing);
        GameState { board: self.board(), before_resize }
    }

    /// Continues a game that was saved earlier or by another tab. Undo still leads back to the
    /// previous board.
    pub fn resume(&mut self, state: GameState) {
        self.edit(Edit::Replace(state.whole_board()));
        self.edit(Edit::Resize(state.board.size()));
    }

    /// Makes `board` reachable by Undo or Redo: if it is not in the history, it becomes the oldest
    /// entry.
    pub fn remember(&mut self, board: Board) {
        self.boards.remember(board);
    }

    pub fn edit(&mut self, edit: Edit) {
        let is_resize = matches!(edit, Edit::Resize(_));
        // Consecutive resizes, as in a drag of the size slider, count as one edit. So queens that
        // were cut off at a smaller size come back at a larger one.
        if is_resize && self.is_resizing {
            self.boards.pop();
        }
        self.is_resizing = self.boards.push(edit.applied_to(self.board())) && is_resize;
    }

    pub const fn can_undo(&self) -> bool {
        self.boards.can_undo()
    }

    pub const fn can_redo(&self) -> bool {
        self.boards.can_redo()
    }

    pub fn undo(&mut self) {
        self.boards.undo();
        self.is_resizing = false;
    }

    pub fn redo(&mut self) {
        self.boards.redo();
    }
}
