//! Boards with obstacles or regions, as assignments give them and as programs print them.
//!
//! The usual passes learn N from a board's shape, and expect a queen in each row. With a task's
//! board, N is known and a row may have any number, so two passes of their own come first.

mod cells;
mod drawing;
pub mod grids;
mod input;
mod own_board;
pub mod pairs;

pub use input::{read_problem, write_problem};
pub use own_board::own_board_line;
