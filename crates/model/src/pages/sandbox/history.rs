use engine::{Board, Size, Square};

/// Edits older than this many cannot be undone.
const DEEPEST_UNDO: usize = 1_000;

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
    /// An edit that makes no sense on this board changes nothing.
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

/// Where a game has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub board: Board,
    /// If the last edit changed N, the board before it. Its queens come back when there is room.
    pub before_resize: Option<Board>,
}

/// A board, with undo and redo.
#[derive(Clone, Debug)]
pub struct History {
    boards: Vec<Board>,
    present: usize,
    is_resizing: bool,
}

impl History {
    pub fn new(board: Board) -> Self {
        Self { boards: vec![board], present: 0, is_resizing: false }
    }

    pub fn board(&self) -> Board {
        self.boards[self.present]
    }

    pub fn play(&self) -> Play {
        let before_resize = self.is_resizing.then(|| self.boards[self.present - 1]);
        Play { board: self.board(), before_resize }
    }

    /// Takes up a game from elsewhere. Undo leads back from it.
    pub fn resume(&mut self, play: Play) {
        self.edit(Edit::Replace(play.before_resize.unwrap_or(play.board)));
        self.edit(Edit::Resize(play.board.size()));
    }

    /// Makes sure that Undo or Redo can reach a board.
    pub fn remember(&mut self, board: Board) {
        if !self.boards.contains(&board) {
            self.boards.insert(0, board);
            self.present += 1;
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        let is_resize = matches!(edit, Edit::Resize(_));
        // A drag of the size slider is one edit, and the queens that it passes over come back.
        if is_resize && self.is_resizing {
            self.present -= 1;
            self.boards.pop();
        }
        let board = edit.applied_to(self.board());
        let is_change = board != self.board();
        self.is_resizing = is_resize && is_change;
        if is_change {
            self.boards.truncate(self.present + 1);
            self.boards.drain(..self.boards.len().saturating_sub(DEEPEST_UNDO));
            self.present = self.boards.len();
            self.boards.push(board);
        }
    }

    pub const fn can_undo(&self) -> bool {
        self.present > 0
    }

    pub const fn can_redo(&self) -> bool {
        self.present + 1 < self.boards.len()
    }

    pub fn undo(&mut self) {
        self.present -= usize::from(self.can_undo());
        self.is_resizing = false;
    }

    pub fn redo(&mut self) {
        self.present += usize::from(self.can_redo());
    }
}
