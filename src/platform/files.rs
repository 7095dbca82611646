//! Reads files, and saves them as downloads.

use check::notation::NotationError;
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, FileReader, HtmlAnchorElement, Url};

use super::{document, now};

/// The browser may read a download some time after the click, so its object URL is kept this long.
const KEEP_URL_MS: u32 = 60_000;

/// A large file is written in slices of this length, so that the page stays responsive between
/// them.
const SLICE_MS: f64 = 12.0;

/// Reading starts at once, so that many files can be read side by side.
pub fn read(file: &Blob) -> impl Future<Output = Option<Vec<u8>>> + use<> {
    let reading = JsFuture::from(file.array_buffer());
    async { Some(Uint8Array::new(&reading.await.ok()?).to_vec()) }
}

/// Decodes a file as `check::decode` does, but in the browser's own threads.
pub async fn read_text(file: &Blob) -> Option<Result<String, NotationError>> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)));
    reader.read_as_text_with_label(file, "utf-8").ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string().map(check::check_text)
}

/// Joins strings, bytes and other blobs.
pub(super) fn blob(parts: &Array, media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(parts, &options).ok()
}

pub fn text_blob(text: &str, media_type: &str) -> Option<Blob> {
    blob(&Array::of1(&JsValue::from_str(text)), media_type)
}

pub fn byte_blob(bytes: &[u8], media_type: &str) -> Option<Blob> {
    blob(&Array::of1(&Uint8Array::from(bytes)), media_type)
}

/// Offers a file to the user as a download.
pub fn save(file: &Blob, name: &str) -> Option<()> {
    let anchor: HtmlAnchorElement = document()?.create_element("a").ok()?.unchecked_into();
    let url = Url::create_object_url_with_blob(file).ok()?;
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(KEEP_URL_MS, move || _ = Url::revoke_object_url(&url)).forget();
    Some(())
}

/// Saves a text of any size. Each slice becomes a blob at once, which keeps it out of wasm memory.
pub async fn save_in_parts(
    parts: impl Iterator<Item = String>,
    media_type: &str,
    name: &str,
) -> Option<()> {
    let (blobs, mut parts) = (Array::new(), parts.peekable());
    while parts.peek().is_some() {
        let deadline = now() + SLICE_MS;
        let slice: String = std::iter::from_fn(|| parts.next_if(|_| now() < deadline)).collect();
        blobs.push(text_blob(&slice, media_type)?.as_ref());
        TimeoutFuture::new(0).await;
    }
    save(&blob(&blobs, media_type)?, name)
}
