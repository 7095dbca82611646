//! Thin wrappers around browser APIs. Any API may be missing or denied, and no wrapper panics when
//! that happens.

pub mod audio;
pub mod clipboard;
pub mod clock;
pub mod file_store;
pub mod files;
pub mod folders;
pub mod frames;
pub mod location;
pub mod python;
pub mod resize;
pub mod runner;
pub mod screen;
pub mod share_sheet;
pub mod storage;
pub mod synth;

pub use jobs::worker::now;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// An unseeded random integer in `0..limit`.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is under the limit"
)]
pub fn random_below(limit: u32) -> u32 {
    (js_sys::Math::random() * f64::from(limit)) as u32
}

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}

fn ignore_rejection(promise_result: Result<js_sys::Promise, JsValue>) {
    if let Ok(promise) = promise_result {
        spawn_local(async { _ = JsFuture::from(promise).await });
    }
}
