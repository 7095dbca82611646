//! Checked edits of a board. An edit that fails returns an error and leaves the board unchanged.

use super::{Board, BoardError, Square};
use crate::BoardIndex;

impl Board {
    /// Puts a queen on an empty square, attacked or not.
    ///
    /// # Errors
    /// If the square is off the board, or has a queen.
    ///
    /// ```
    /// use n_queens::engine::{Board, BoardError, Size};
    ///
    /// let (mut board, c3) = (Board::empty(Size::new(8)?), "c3".parse()?);
    /// board.place(c3)?;
    /// assert_eq!(board.place(c3), Err(BoardError::Occupied(c3)));
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn place(&mut self, square: Square) -> Result<(), BoardError> {
        if self.is_taken(square)? {
            return Err(BoardError::Occupied(square));
        }
        *self = self.with(square);
        Ok(())
    }

    /// Removes the queen from a square.
    ///
    /// # Errors
    /// If the square is off the board, or has no queen.
    ///
    /// ```
    /// use n_queens::engine::{Board, Size};
    ///
    /// let mut board = Board::with_queens(Size::new(8)?, ["a1".parse()?, "c2".parse()?])?;
    /// board.remove("a1".parse()?)?;
    /// assert_eq!(board.to_string(), "C2");
    /// # Ok::<(), n_queens::engine::BoardError>(())
    /// ```
    pub fn remove(&mut self, square: Square) -> Result<(), BoardError> {
        if !self.is_taken(square)? {
            return Err(BoardError::NoQueen(square));
        }
        *self = self.without(square);
        Ok(())
    }

    /// Moves a queen to any empty square.
    ///
    /// # Errors
    /// If either square is off the board, `from` has no queen, or `to` has another.
    ///
    /// ```
    /// use n_queens::engine::{Board, Size};
    ///
    /// let mut board = Board::with_queens(Size::new(8)?, ["a1".parse()?])?;
    /// board.move_queen("a1".parse()?, "b3".parse()?)?;
    /// assert_eq!(board.to_string(), "B3");
    /// # Ok::<(), n_queens::engine::BoardError>(())
    /// ```
    pub fn move_queen(&mut self, from: Square, to: Square) -> Result<(), BoardError> {
        let mut moved = *self;
        moved.remove(from)?;
        moved.place(to)?;
        *self = moved;
        Ok(())
    }

    fn is_taken(&self, square: Square) -> Result<bool, BoardError> {
        let off_board = BoardError::OffBoard(square, self.size);
        self.size.contains(square).then(|| self.has_queen(square)).ok_or(off_board)
    }
}
