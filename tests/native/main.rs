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
mod constraints;
mod count;
mod experiments;
mod explanations;
mod export;
mod growth;
mod jobs;
mod lessons;
mod library;
mod links;
mod local;
mod local_by_hand;
mod local_large;
mod matching;
mod naming;
mod notation;
mod playback;
mod predict;
mod puzzle_records;
mod puzzles;
mod python;
mod released_3a830ed;
mod sandbox;
mod search;
mod settings;
mod solutions;
mod solvers;
mod support;
mod textbook;
mod trace;
mod tree;
mod watch;
mod worksheets;
