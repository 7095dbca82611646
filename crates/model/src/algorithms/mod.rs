//! One description for each algorithm, with all the text and drawing that is specific to it.

pub mod local;
pub mod solvers;
pub mod strategies;
