//! What a player has put on a puzzle's board, and what their taps do to it.

use engine::puzzle::{Kind, Puzzle};
use engine::{Board, BoardIndex, Size, SizeIndex, Square};

use crate::Tone;
use crate::drawing::gesture::squares_along;
use crate::drawing::region_colours::Colouring;
use crate::drawing::scene::{Look, Mark, Scene};

/// The player's queens and crosses. No square has both, and a given queen's square has neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub queens: Board,
    /// A `Board` used as a set of squares: its "queens" are the crosses.
    pub crosses: Board,
}

impl Marks {
    pub const fn none(size: Size) -> Self {
        Self { queens: Board::empty(size), crosses: Board::empty(size) }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::none(self.queens.size())
    }
}

/// An action on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareAction {
    /// From empty to a cross, to a queen, and to empty again.
    Cycle,
    Queen,
    Cross,
    Clear,
    /// This and `ClearIfCrossed` are for drags, and leave a queen alone.
    CrossIfEmpty,
    ClearIfCrossed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub puzzle: Puzzle,
    pub marks: Marks,
}

impl Game {
    /// Creates a game, dropping any marks that are invalid for this puzzle.
    pub fn new(puzzle: Puzzle, marks: Marks) -> Self {
        let mut game = Self { puzzle, marks: Marks::none(puzzle.givens.size()) };
        for (squares, action) in
            [(marks.crosses, SquareAction::Cross), (marks.queens, SquareAction::Queen)]
        {
            game = squares.queens().fold(game, |game, square| game.with(action, square));
        }
        game
    }

    /// Returns the game after an action on one square. A given queen cannot be changed.
    pub fn with(self, action: SquareAction, square: Square) -> Self {
        let Marks { queens, crosses } = self.marks;
        let (is_queen, is_crossed) =
            match (action, queens.has_queen(square), crosses.has_queen(square)) {
                _ if self.puzzle.givens.has_queen(square) => return self,
                (SquareAction::CrossIfEmpty | SquareAction::ClearIfCrossed, true, _) => {
                    return self;
                }
                (SquareAction::Queen, ..) | (SquareAction::Cycle, _, true) => (true, false),
                (SquareAction::Cross | SquareAction::CrossIfEmpty, ..)
                | (SquareAction::Cycle, false, _) => (false, true),
                (SquareAction::Clear | SquareAction::ClearIfCrossed | SquareAction::Cycle, ..) => {
                    (false, false)
                }
            };
        let set = |squares: Board, is_in| {
            if is_in { squares.with(square) } else { squares.without(square) }
        };
        Self {
            marks: Marks { queens: set(queens, is_queen), crosses: set(crosses, is_crossed) },
            ..self
        }
    }

    /// Applies an action to each square of a drag.
    pub fn dragged(self, action: SquareAction, from: Square, to: Square) -> Self {
        let squares = squares_along(self.puzzle.givens.size(), from, to);
        squares.into_iter().fold(self, |game, square| game.with(action, square))
    }

    /// The board with both the given queens and the player's queens.
    pub fn board(&self) -> Board {
        self.marks.queens.queens().fold(self.puzzle.givens, Board::with)
    }

    pub fn is_solved(&self) -> bool {
        self.board() == self.puzzle.solution
    }

    pub const fn kind(&self) -> Kind {
        if self.puzzle.problem.terrain().has_regions() { Kind::Regions } else { Kind::Classic }
    }

    /// The game's scene. It depends only on the rules, so it never reveals the solution.
    pub fn scene(&self, marks_ruled_out: bool) -> Scene {
        let (board, Puzzle { problem, givens, .. }) = (self.board(), self.puzzle);
        let (size, terrain) = (problem.size(), problem.terrain());
        let mut scene = match self.kind() {
            Kind::Classic => Scene::with_attacks(board, |square| {
                size.row_index(square) * size.get() + square.column()
            }),
            Kind::Regions => Scene::on_terrain(board, terrain, problem.count()),
        };
        if self.kind() == Kind::Regions {
            // A red queen alone is hard to see on a red region.
            let mut unframed: Vec<_> =
                scene.queens_with_look(Look::Attacked).map(|it| (it, Tone::Conflict)).collect();
            unframed.retain(|frame| !scene.frames.contains(frame));
            scene.frames.append(&mut unframed);
        }
        scene.terrain_style.colouring = Colouring::ByContrast;
        for piece in scene.pieces.iter_mut().filter(|piece| givens.has_queen(piece.square)) {
            piece.look = Look::Fixed;
        }
        let mark = |square| {
            if self.marks.crosses.has_queen(square) {
                Some((square, Mark::Crossed))
            } else {
                let is_marked = marks_ruled_out && terrain.first_conflict(&board, square).is_some();
                is_marked.then_some((square, Mark::RuledOut))
            }
        };
        if problem.flaw(&board).is_some() {
            scene.marks.extend(board.empty_squares().filter_map(mark));
        }
        scene
    }
}
