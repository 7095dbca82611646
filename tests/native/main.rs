//! The tests of everything that needs no browser: `engine`, `jobs` and `player`.

#![cfg(not(target_arch = "wasm32"))]

mod board;
mod jobs;
mod links;
mod playback;
mod settings;
mod solvers;
mod support;
mod trace;
mod watch;
