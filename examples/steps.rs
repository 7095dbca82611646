//! Prints each move that backtracking makes on its way to the first solution of 4×4.

use n_queens::engine::{Algorithm, BoardError, Run, Size, Step};

fn main() -> Result<(), BoardError> {
    let mut cursor = Run::new(Algorithm::Backtracking, Size::new(4)?).first_only(true).start();
    for step in cursor.by_ref() {
        match step {
            Step::Place(square) => println!("place {square}"),
            Step::Backtrack(square) => println!("take back {square}"),
            _ => {}
        }
    }
    println!("{}, after {} checks", cursor.board(), cursor.counters().checks);
    Ok(())
}
