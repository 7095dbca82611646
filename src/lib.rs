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
pub mod player;

#[doc(hidden)]
#[cfg(all(target_arch = "wasm32", feature = "site"))]
pub mod ui;
