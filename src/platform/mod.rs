//! Thin wrappers on the browser. Any of its features may be missing or refused, and none of these
//! panics when that happens.

pub mod audio;
pub mod clipboard;
pub mod clock;
pub mod files;
pub mod frames;
pub mod location;
pub mod picture;
pub mod resize;
pub mod runner;
pub mod screen;
pub mod storage;
pub mod synth;

pub use jobs::worker::now;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// A whole number under `limit`, drawn with no seed.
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

fn ignore_refusal(request: Result<js_sys::Promise, JsValue>) {
    if let Ok(promise) = request {
        spawn_local(async { _ = JsFuture::from(promise).await });
    }
}
