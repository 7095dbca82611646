//! The document as a whole: its root element, and the full screen.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Document;

use super::ignore_refusal;

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

/// Sets an attribute of `<html>` that the style sheets go by, or removes it.
pub fn mark(name: &str, value: Option<&str>) {
    if let Some(root) = document().and_then(|document| document.document_element()) {
        _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}

pub fn is_filled() -> bool {
    document().is_some_and(|document| document.fullscreen_element().is_some())
}

/// Asks for the full screen, or gives it back. An iPhone has none, and a frame may be refused it.
pub fn fill(is_wanted: bool) {
    // web-sys drops the promise of these two, whose rejection would then be an error in the page.
    let call = |target: &JsValue, name: &str| {
        let method: Function = Reflect::get(target, &name.into())?.dyn_into()?;
        method.call0(target).map(Promise::unchecked_from_js)
    };
    let Some(document) = document().filter(|_| is_wanted != is_filled()) else { return };
    ignore_refusal(match document.document_element() {
        Some(root) if is_wanted => call(&root, "requestFullscreen"),
        _ => call(&document, "exitFullscreen"),
    });
}

/// Scrolls as little as it takes to have an element in view.
pub fn reveal(element: &web_sys::Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
