//! An interactive N-Queens visualiser, and the rewindable solvers behind it.
//!
//! [`engine`] is the library. The rest of this package is the site, which is built only for wasm32.

pub mod engine;
#[cfg(all(target_arch = "wasm32", feature = "site"))]
pub mod platform;
#[cfg(all(target_arch = "wasm32", feature = "site"))]
pub mod ui;
