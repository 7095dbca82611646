//! The tests of `jobs`, as one program so that they are linked once.

mod catalogue;
mod completions;
mod count;
mod index;
