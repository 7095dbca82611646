//! The document as a whole: its root element, the full screen and printing.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::{document, ignore_rejection};

/// Sets an attribute of `<html>` for the style sheets to match on. `None` removes it.
pub fn set_root_attribute(name: &str, value: Option<&str>) {
    if let Some(root) = document().and_then(|document| document.document_element()) {
        _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}

pub fn prefers_light() -> bool {
    matches("(prefers-color-scheme: light)")
}

pub fn prefers_reduced_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

fn matches(media_query: &str) -> bool {
    let query = web_sys::window().and_then(|window| window.match_media(media_query).ok()?);
    query.is_some_and(|query| query.matches())
}

/// Sets the markup that the browser prints in place of the page. If it is empty, the page is
/// printed.
pub fn set_printout(markup: &str) {
    if let Some(printout) = document().and_then(|document| document.get_element_by_id("printout")) {
        printout.set_inner_html(markup);
    }
}

pub fn print() {
    _ = web_sys::window().map(|window| window.print());
}

pub fn is_fullscreen() -> bool {
    document().is_some_and(|document| document.fullscreen_element().is_some())
}

/// Enters or leaves full screen. An iPhone has no full screen, and an iframe may be denied it.
pub fn set_fullscreen(is_wanted: bool) {
    // web-sys drops the promises that these two methods return, so a rejection would be an
    // unhandled error in the page.
    let call = |target: &JsValue, name: &str| {
        let method: Function = Reflect::get(target, &name.into())?.dyn_into()?;
        method.call0(target).map(Promise::unchecked_from_js)
    };
    let Some(document) = document().filter(|_| is_wanted != is_fullscreen()) else { return };
    ignore_rejection(match document.document_element() {
        Some(root) if is_wanted => call(&root, "requestFullscreen"),
        _ => call(&document, "exitFullscreen"),
    });
}

/// Scrolls as little as possible to bring an element into view.
pub fn scroll_into_view(element: &web_sys::Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
