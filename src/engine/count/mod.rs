//! Counting solutions as fast as possible, with no trace.

mod bitwise;

pub use bitwise::{BitwiseCount, Tally};
