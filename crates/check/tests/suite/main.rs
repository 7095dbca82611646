//! The tests of `check`, as one program so that they are linked once.

mod notation;
mod outputs;
mod tasks;
mod variants;
