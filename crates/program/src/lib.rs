//! Makes sense of a Python program's run. The recorder in `python/recorder/` knows nothing of
//! queens, so all the reasoning is here:
//!
//! 1. [`record`] reads what the recorder sent, and can give any variable at any step.
//! 2. `check` judges what the program printed.
//! 3. [`board`] finds the variables that hold a board, by their shapes.
//! 4. [`diagnosis`] searches the run for the cause, if the output is wrong.

mod analysis;
pub mod board;
pub mod diagnosis;
mod obstacle;
mod output;
pub mod record;
mod request;

pub use analysis::{Analysis, Ending, Interruption};
pub use obstacle::Obstacle;
pub use request::Request;
