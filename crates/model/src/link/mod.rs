//! The parts that each page's link is made of.

mod params;
mod problem;
mod step;

pub use params::{LARGEST_BOARD, Params, Query, encoded, listed, typed_number, whole_number};
pub use step::StepLink;
