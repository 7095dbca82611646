//! The Leptos interface: components that any page may use, and the pages.

#![expect(clippy::needless_pass_by_value, reason = "Leptos hands a component its props by value")]

mod address;
mod app;
mod catalogue;
pub mod components;
mod copying;
mod gestures;
mod indexer;
mod lazy;
mod pages;
pub mod playback;
mod reactive;
mod record;
mod room;
pub mod shell;
mod shortcuts;
mod top_bar;

use leptos::prelude::*;
use reactive::{afresh, effect, keyed, memo, when};

/// Puts the app in the page, in place of the splash screen.
pub fn mount() {
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(app::App);
}

/// Holds a timer, a listener or a job, which stops when it is replaced or its component goes.
type Slot<T> = StoredValue<Option<T>, LocalStorage>;

fn slot<T: 'static>() -> Slot<T> {
    StoredValue::new_local(None)
}

/// Listens to the window for as long as the current component lives.
fn on_window<E: leptos::ev::EventDescriptor + 'static>(
    event: E,
    listener: impl Fn(E::EventType) + 'static,
) where
    E::EventType: wasm_bindgen::JsCast,
{
    let handle = window_event_listener(event, listener);
    on_cleanup(|| handle.remove());
}

/// ARIA states are the words "true" and "false", where a `bool` attribute would be empty or absent.
const fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}
