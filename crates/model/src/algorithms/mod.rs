//! One description for each algorithm: all that the site says of it and draws for it.

pub mod local;
pub mod solvers;
pub mod strategies;
