use wasm_bindgen_futures::JsFuture;

/// Copies text, and returns whether that succeeded. There is no clipboard on plain HTTP, and the
/// user may deny access to it.
pub async fn copy(text: &str) -> bool {
    let clipboard = web_sys::window().map(|window| window.navigator().clipboard());
    match clipboard.filter(|clipboard| !clipboard.is_undefined()) {
        Some(clipboard) => JsFuture::from(clipboard.write_text(text)).await.is_ok(),
        None => false,
    }
}
