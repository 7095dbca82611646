//! The address bar.

use wasm_bindgen::JsValue;

/// The fragment, with its `#`.
pub fn fragment() -> String {
    web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

/// Rewrites the fragment, with no new history entry and no `hashchange`.
pub fn replace_fragment(fragment: &str) {
    if let Some(history) = web_sys::window().and_then(|window| window.history().ok()) {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// Follows a link, as a click on it would.
pub fn go_to(fragment: &str) {
    if let Some(window) = web_sys::window() {
        _ = window.location().set_hash(fragment);
    }
}

/// This page's full address with another fragment.
pub fn address_of(fragment: &str) -> String {
    let address = web_sys::window().and_then(|window| window.location().href().ok());
    let address = address.unwrap_or_default();
    format!("{}{fragment}", address.split('#').next().unwrap_or_default())
}
