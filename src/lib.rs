//! An interactive N-Queens visualiser, and the rewindable solvers behind it.
//!
//! [`engine`] is the library. Every other module is internal to the site and may change freely.

#[warn(missing_docs)]
pub mod engine;

#[doc(hidden)]
pub mod jobs;

#[doc(hidden)]
#[cfg(target_arch = "wasm32")]
pub mod platform;

#[doc(hidden)]
pub mod model;

#[doc(hidden)]
#[cfg(feature = "export")]
pub mod export;

#[doc(hidden)]
#[cfg(all(target_arch = "wasm32", feature = "site"))]
pub mod ui;

/// The parts of the engine that are no API, for the tests.
#[doc(hidden)]
pub mod internals {
    pub use crate::engine::completion::catalogue::Catalogue;
    pub use crate::engine::count::bitwise::BitwiseCount;
    pub use crate::engine::count::share::{Share, Tally};
    pub use crate::engine::local::large::LargeSearch;
    pub use crate::engine::local::methods::{Birth, Event, Member};
    pub use crate::engine::local::verify::Verifier;
    pub use crate::engine::local::walk::{Frame, Plan, Walk};
    pub use crate::engine::puzzle::{Level, Puzzle, Recipe};
    pub use crate::engine::search::searcher::{Ending, Problem};
    pub use crate::engine::search::state::State;
    pub use crate::engine::search::threats::Rules;
}
