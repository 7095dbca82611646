//! The tests of `marking`, as one program so that they are linked once.

mod class;
mod intake;
mod programs;
