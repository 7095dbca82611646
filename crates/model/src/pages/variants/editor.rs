//! What taps, drags and keys do to a board, with undo.

use engine::problem::Tile;
use engine::{BoardIndex, Size, Square};

use super::{Draft, Kind};
use crate::UndoStack;
use crate::drawing::gesture::squares_along;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Queen,
    Paint(Tile),
}

/// Edits that follow each other and are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Series {
    Stroke,
    Resizing,
}

#[derive(Clone, Debug)]
pub struct Editor {
    drafts: UndoStack<Draft>,
    series: Option<Series>,
    /// The queen that was placed last, whose rays are drawn.
    newest_queen: Option<Square>,
    dragged_queen: Option<Square>,
}

impl Draft {
    /// The queen on `square`, or else the board's last queen.
    pub(super) fn queen_or_last(&self, square: Option<Square>) -> Option<Square> {
        square.filter(|&square| self.queens.has_queen(square)).or(self.queens.queens().last())
    }

    pub fn tools(&self) -> Vec<Tool> {
        let tiles = match self.kind() {
            Kind::Obstacles => vec![Tile::Wall, Tile::Blocked, Tile::Free],
            Kind::Regions => self.letters().into_iter().map(Tile::Region).collect(),
        };
        std::iter::once(Tool::Queen).chain(tiles.into_iter().map(Tool::Paint)).collect()
    }

    /// The tool that a typed letter stands for: `q`, `w`, `x` or a region's own.
    pub fn tool_for_key(&self, key: &str) -> Option<Tool> {
        let symbol = |tool: &Tool| if let Tool::Paint(tile) = tool { tile.symbol() } else { b'q' };
        self.tools().into_iter().rfind(|tool| key.as_bytes().eq_ignore_ascii_case(&[symbol(tool)]))
    }

    /// An obstacle, or the eraser, removes a queen.
    fn painted(mut self, square: Square, tile: Tile) -> Self {
        self.terrain = self.terrain.with(square, tile);
        if self.kind() == Kind::Obstacles {
            self.queens = self.queens.without(square);
        }
        self
    }
}

impl Editor {
    pub fn new(draft: &Draft, newest_queen: Option<Square>) -> Self {
        Self { drafts: UndoStack::new(*draft), series: None, newest_queen, dragged_queen: None }
    }

    pub fn draft(&self) -> &Draft {
        self.drafts.current()
    }

    pub fn newest_queen(&self) -> Option<Square> {
        self.draft().queen_or_last(self.newest_queen)
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut draft = *self.draft();
        change(&mut draft);
        self.series = None;
        self.drafts.push(draft);
    }

    /// A second tap takes a queen or an obstacle away again.
    pub fn tap(&mut self, tool: Tool, square: Square) {
        if !self.draft().size().contains(square) {
            return;
        }
        self.newest_queen = Some(square).filter(|_| tool == Tool::Queen).or(self.newest_queen);
        self.edit(|draft| match tool {
            Tool::Queen if draft.queens.has_queen(square) => {
                draft.queens = draft.queens.without(square)
            }
            Tool::Queen => draft.queens = draft.queens.with(square),
            Tool::Paint(tile) if tile == draft.terrain.tile(square) => {
                *draft = draft.painted(square, Tile::Free)
            }
            Tool::Paint(tile) => *draft = draft.painted(square, tile),
        });
    }

    /// Removes a square's queen, or else its obstacle.
    pub fn erase(&mut self, square: Square) {
        let has_queen = self.draft().queens.has_queen(square);
        self.tap(if has_queen { Tool::Queen } else { Tool::Paint(Tile::Free) }, square);
    }

    /// One part of a drag, which paints or else moves a queen. A whole drag is one edit.
    pub fn stroke(&mut self, tool: Tool, from: Square, to: Square, is_first_part: bool) {
        let mut draft = *self.draft();
        if is_first_part {
            self.series = None;
            self.dragged_queen =
                Some(from).filter(|&it| tool == Tool::Queen && draft.queens.has_queen(it));
        }
        if let Tool::Paint(tile) = tool {
            draft = squares_along(draft.size(), from, to)
                .into_iter()
                .fold(draft, |it, square| it.painted(square, tile));
        } else if self.dragged_queen.is_some_and(|queen| draft.queens.move_queen(queen, to).is_ok())
        {
            (self.dragged_queen, self.newest_queen) = (Some(to), Some(to));
        }
        self.go_on_with(Series::Stroke, |_| draft);
    }

    /// Resizes that follow each other are one edit, so what a small size cuts off comes back.
    pub fn resize(&mut self, size: Size) {
        self.go_on_with(Series::Resizing, |before| before.resized(size));
    }

    /// `edited` gets the draft from before the series.
    fn go_on_with(&mut self, series: Series, edited: impl FnOnce(&Draft) -> Draft) {
        if self.series == Some(series) {
            self.drafts.pop();
        }
        self.series = self.drafts.push(edited(self.draft())).then_some(series);
    }

    pub const fn can_undo(&self) -> bool {
        self.drafts.can_undo()
    }

    pub const fn can_redo(&self) -> bool {
        self.drafts.can_redo()
    }

    pub fn undo(&mut self) {
        self.series = None;
        self.drafts.undo();
    }

    pub fn redo(&mut self) {
        self.drafts.redo();
    }
}
