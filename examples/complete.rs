//! Edits a board, and prints every solution that keeps its queens.

use std::error::Error;

use n_queens::engine::notation::{self, Form};
use n_queens::engine::{Board, Size, completion};

fn main() -> Result<(), Box<dyn Error>> {
    let mut board = Board::empty(Size::new(8)?);
    board.place("b4".parse()?)?;
    board.place("d2".parse()?)?;
    if let Err(reason) = completion::complete(&board) {
        println!("{board}: {reason}.");
    }

    board.move_queen("d2".parse()?, "d5".parse()?)?;
    for solution in completion::solutions(&board) {
        println!("\n{}", notation::write(&solution, Form::Grid)?);
    }
    Ok(())
}
