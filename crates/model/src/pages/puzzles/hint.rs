//! Chooses a hint.

use engine::problem::{Conflict, Constraints, Group};
use engine::puzzle::{Confinement, Deduction, Position, Refutation};
use engine::{Board, BoardIndex, Size, Square};

use super::{Game, SquareAction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    WrongQueen(Square, Flaw),
    /// A cross on a square that has a queen in the solution, and what that leads to.
    WrongCross(Square, Refutation),
    Rule(Deduction),
}

/// What is wrong with a queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A queen that is right rules it out.
    Conflict(Square, Conflict),
    Confined(Confinement),
    Refuted(Refutation),
}

/// How much of a hint has been revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    Where,
    Why,
    Move,
}

/// The squares that hints have been about, so that a hint that comes up again is not counted again.
/// Each `Board` is a set of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hinted {
    pub rules: Board,
    pub mistakes: Board,
}

impl Hinted {
    pub const fn none(size: Size) -> Self {
        Self { rules: Board::empty(size), mistakes: Board::empty(size) }
    }

    pub(super) fn with(mut self, hint: &Hint) -> Self {
        let set = if matches!(hint, Hint::Rule(_)) { &mut self.rules } else { &mut self.mistakes };
        *set = hint.suggested_move().1.iter().copied().fold(*set, Board::with);
        self
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            rules: other.rules.queens().fold(self.rules, Board::with),
            mistakes: other.mistakes.queens().fold(self.mistakes, Board::with),
        }
    }
}

impl Game {
    /// Returns a mistake if there is one, and otherwise the simplest deduction. A solved board has
    /// no hint.
    pub fn hint(&self) -> Option<Hint> {
        let (terrain, solution) = (self.puzzle.problem.terrain(), self.puzzle.solution);
        let constraints = Constraints::of(terrain);
        let position = self.position_without_mistakes(&constraints);
        if let Some(queen) = self.marks.queens.queens().find(|&it| !solution.has_queen(it)) {
            if let Some((other, how)) = terrain.first_conflict(&self.right_queens(), queen) {
                return Some(Hint::WrongQueen(queen, Flaw::Conflict(other, how)));
            }
            let refutation = position.refutation(|it| it.with_queen(queen))?;
            let confinement =
                position.confinement_against(queen).filter(|_| !refutation.earlier.is_empty());
            let flaw = confinement.map_or(Flaw::Refuted(refutation), Flaw::Confined);
            return Some(Hint::WrongQueen(queen, flaw));
        }
        match self.marks.crosses.queens().find(|&it| solution.has_queen(it)) {
            Some(cross) => {
                Some(Hint::WrongCross(cross, position.refutation(|it| it.with_cross(cross))?))
            }
            None => position.simplest_deduction().map(Hint::Rule),
        }
    }

    fn right_queens(&self) -> Board {
        let wrong = self.marks.queens.queens().filter(|&it| !self.puzzle.solution.has_queen(it));
        wrong.fold(self.board(), Board::without)
    }

    pub(super) fn position_without_mistakes<'a>(
        &self,
        constraints: &'a Constraints,
    ) -> Position<'a> {
        let start =
            self.right_queens().queens().fold(Position::start(constraints), Position::with_queen);
        let crosses = self.marks.crosses.queens().filter(|&it| !self.puzzle.solution.has_queen(it));
        crosses.fold(start, Position::with_cross)
    }

    /// Returns the game after making the move that a hint suggests.
    pub fn with_hint_applied(self, hint: &Hint) -> Self {
        let (action, squares) = hint.suggested_move();
        squares.iter().fold(self, |game, &square| game.with(action, square))
    }
}

impl Hint {
    pub(super) fn suggested_move(&self) -> (SquareAction, &[Square]) {
        match self {
            Self::WrongQueen(square, _) | Self::WrongCross(square, _) => {
                (SquareAction::Clear, std::slice::from_ref(square))
            }
            Self::Rule(it @ Deduction::LastSquare(..)) => (SquareAction::Queen, it.squares()),
            Self::Rule(it) => (SquareAction::Cross, it.squares()),
        }
    }

    /// The rows, columns or regions that the hint tells the player to look at.
    pub(super) fn groups(&self, game: &Game) -> Vec<Group> {
        let constraints = Constraints::of(game.puzzle.problem.terrain());
        match self {
            Self::WrongQueen(square, _) | Self::WrongCross(square, _) => {
                Position::start(&constraints).groups_with(*square).take(1).collect()
            }
            Self::Rule(Deduction::LastSquare(group, _) | Deduction::Blockers(group, _)) => {
                vec![*group]
            }
            Self::Rule(Deduction::Confinement(confinement)) => confinement.inner.clone(),
            Self::Rule(Deduction::Trial(square, _)) => {
                let position = game.position_without_mistakes(&constraints);
                let groups = position.groups_with(*square);
                groups.min_by_key(|group| position.free_in(group).len()).into_iter().collect()
            }
        }
    }
}
