//! The device's own share sheet, which phones have and most desktop browsers lack.

use js_sys::{Array, Error, Reflect, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, Navigator, ShareData};

fn navigator_with(method: &str) -> Option<Navigator> {
    let navigator = web_sys::window()?.navigator();
    Reflect::get(&navigator, &method.into()).ok()?.is_function().then_some(navigator)
}

pub fn is_available() -> bool {
    navigator_with("share").is_some()
}

/// Shares a text, and a PNG too if the device can. Call it straight after a click. It returns false
/// if it failed, which it has not if the user only closed the sheet.
pub fn share(text: &str, png: Option<&[u8]>, name: &str) -> impl Future<Output = bool> + use<> {
    let data = png.and_then(|png| with_png(png, name)).unwrap_or_default();
    data.set_text(text);
    let sharing = navigator_with("share").map(|it| JsFuture::from(it.share_with_data(&data)));
    async move {
        let Some(sharing) = sharing else { return false };
        sharing
            .await
            .err()
            .is_none_or(|error| error.unchecked_into::<Error>().name() == "AbortError")
    }
}

fn with_png(png: &[u8], name: &str) -> Option<ShareData> {
    let (options, data) = (FilePropertyBag::new(), ShareData::new());
    options.set_type("image/png");
    let parts = Array::of1(&Uint8Array::from(png));
    data.set_files(&Array::of1(
        &File::new_with_u8_array_sequence_and_options(&parts, name, &options).ok()?.into(),
    ));
    navigator_with("canShare")?.can_share_with_data(&data).then_some(data)
}
