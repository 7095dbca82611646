use wasm_bindgen_futures::JsFuture;

/// Whether the text was copied. There is no clipboard on plain HTTP, and a user may refuse it.
async fn copy(text: &str) -> bool {
    let clipboard = web_sys::window().map(|window| window.navigator().clipboard());
    match clipboard.filter(|clipboard| !clipboard.is_undefined()) {
        Some(clipboard) => JsFuture::from(clipboard.write_text(text)).await.is_ok(),
        None => false,
    }
}

/// Copies a text that is also on show, and says what the user should know.
pub async fn copy_and_say(name: &str, text: &str) -> String {
    if copy(text).await {
        format!("{name} copied to the clipboard.")
    } else {
        "Select the text and copy it.".into()
    }
}
