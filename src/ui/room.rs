//! The size of an element, as a signal.

use leptos::html;
use leptos::prelude::*;

use super::slot;
use crate::platform::resize::{SizeWatch, rem};

/// Lengths in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Room {
    pub width: f64,
    pub height: f64,
    pub rem: f64,
}

/// It has no width or height until the element is laid out.
pub fn room_of(element: NodeRef<html::Div>) -> RwSignal<Room> {
    let room = RwSignal::new(Room { width: 0.0, height: 0.0, rem: 16.0 });
    let size_watch = slot();
    element.on_load(move |element| {
        let measured = element.clone();
        let measure = move || {
            room.set(Room {
                width: measured.client_width().into(),
                height: measured.client_height().into(),
                rem: rem(),
            });
        };
        size_watch.set_value(SizeWatch::start(&element, measure));
    });
    room
}
