//! The tests of `engine`, as one program so that they are linked once.

mod board;
mod problems;
mod solvers;
mod trace;
