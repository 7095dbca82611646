//! Thin wrappers on the browser. Any of its features may be missing or refused, and none of these
//! panics when that happens.

pub mod audio;
pub mod clipboard;
pub mod files;
pub mod frames;
pub mod location;
pub mod picture;
pub mod resize;
pub mod runner;
pub mod storage;
pub mod synth;
pub mod worker;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a steady clock, in a page or a worker.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}
