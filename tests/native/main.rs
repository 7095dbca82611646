//! The tests of everything that needs no browser: `engine`, `jobs` and `model`.

#![cfg(not(target_arch = "wasm32"))]

mod board;
mod catalogue;
mod check_bugs;
mod check_logs;
mod check_properties;
mod check_reading;
mod compare;
mod completions;
mod count;
mod explanations;
mod jobs;
mod lessons;
mod library;
mod links;
mod local;
mod local_large;
mod notation;
mod playback;
mod predict;
mod released_3a830ed;
mod sandbox;
mod search;
mod settings;
mod solutions;
mod solvers;
mod support;
mod trace;
mod tree;
mod watch;
