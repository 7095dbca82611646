//! Keeps a file in the browser between visits. It uses the Cache API, since `localStorage` holds
//! only 5 MB. A page that is not served securely has no such API.

use std::cell::RefCell;
use std::sync::Arc;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::Blob;

use super::files;

/// A cache takes an address for a key. Nothing is ever fetched from it.
const KEY: &str = "/stored-file";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = caches, js_name = open)]
    fn open_cache(name: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = caches, js_name = delete)]
    fn delete_cache(name: &str) -> Result<Promise, JsValue>;

    type Cache;
    #[wasm_bindgen(method, js_name = match)]
    fn get(this: &Cache, key: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn put(this: &Cache, key: &str, response: &Response) -> Promise;

    type Response;
    #[wasm_bindgen(constructor)]
    fn new(body: &Blob) -> Response;
    #[wasm_bindgen(method, js_name = arrayBuffer)]
    fn array_buffer(this: &Response) -> Promise;
}

thread_local! {
    static LATEST: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

/// Starts an operation when all the earlier ones have ended, so that a slow write cannot undo a
/// later one. It goes on even if its result is not awaited.
fn in_turn(operation: impl Future<Output = Result<JsValue, JsValue>> + 'static) -> JsFuture {
    let earlier = LATEST.take();
    let promise = future_to_promise(async {
        if let Some(earlier) = earlier {
            _ = JsFuture::from(earlier).await;
        }
        operation.await
    });
    LATEST.set(Some(promise.clone()));
    promise.into()
}

async fn open(name: &str) -> Result<Cache, JsValue> {
    Ok(JsFuture::from(open_cache(name)?).await?.unchecked_into())
}

/// `None` if there is no such file, or it cannot be read.
pub async fn read(name: &'static str) -> Option<Vec<u8>> {
    let buffer = in_turn(async move {
        let response = JsFuture::from(open(name).await?.get(KEY)).await?;
        JsFuture::from(response.dyn_into::<Response>()?.array_buffer()).await
    });
    Some(Uint8Array::new(&buffer.await.ok()?).to_vec())
}

/// The result says whether the file was stored.
pub fn write(name: &'static str, parts: &[Arc<String>]) -> impl Future<Output = bool> + use<> {
    let parts = parts.iter().map(|part| Uint8Array::from(part.as_bytes())).collect();
    let file = files::blob(&parts, "text/plain").ok_or(JsValue::NULL);
    let writing =
        in_turn(
            async move { JsFuture::from(open(name).await?.put(KEY, &Response::new(&file?))).await },
        );
    async { writing.await.is_ok() }
}

pub fn remove(name: &'static str) -> impl Future<Output = ()> {
    let removing = in_turn(async move { JsFuture::from(delete_cache(name)?).await });
    async { _ = removing.await }
}
