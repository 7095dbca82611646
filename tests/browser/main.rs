//! The tests that need a browser but not the whole site: components, signals, sound and the SIMD
//! counter.

#![cfg(target_arch = "wasm32")]

mod audio;
mod components;
mod count;
mod leaks;
mod memo;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
