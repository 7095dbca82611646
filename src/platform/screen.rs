//! The document as a whole: its root element, the full screen and printing.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::{document, ignore_refusal};

/// Sets an attribute of `<html>` that the style sheets go by, or removes it.
pub fn mark(name: &str, value: Option<&str>) {
    if let Some(root) = document().and_then(|document| document.document_element()) {
        _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}

pub fn prefers_light() -> bool {
    let query = web_sys::window()
        .and_then(|window| window.match_media("(prefers-color-scheme: light)").ok()?);
    query.is_some_and(|query| query.matches())
}

/// Markup for the browser to print in place of the page, unless it is empty.
pub fn set_printout(markup: &str) {
    if let Some(printout) = document().and_then(|document| document.get_element_by_id("printout")) {
        printout.set_inner_html(markup);
    }
}

pub fn print() {
    _ = web_sys::window().map(|window| window.print());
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
