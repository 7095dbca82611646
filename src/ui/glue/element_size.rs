//! The size of an element, as a signal.

use leptos::html;
use leptos::prelude::*;

use super::slot;
use crate::platform::resize::{SizeObserver, rem};

/// Lengths in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct ElementSize {
    pub width: f64,
    pub height: f64,
    pub rem: f64,
}

/// Tracks an element's size. The width and the height are 0 until the element is laid out.
pub fn size_of_element(element: NodeRef<html::Div>) -> RwSignal<ElementSize> {
    let box_size = RwSignal::new(ElementSize { width: 0.0, height: 0.0, rem: 16.0 });
    let size_watch = slot();
    element.on_load(move |element| {
        let measured = element.clone();
        let measure = move || {
            box_size.set(ElementSize {
                width: measured.client_width().into(),
                height: measured.client_height().into(),
                rem: rem(),
            });
        };
        size_watch.set_value(SizeObserver::start(&element, measure));
    });
    box_size
}
