//! The tests that need a browser but not the whole site: components and sound.

#![cfg(target_arch = "wasm32")]

mod audio;
mod components;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
