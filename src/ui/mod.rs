//! The Leptos interface: components that any page may use, and the pages.

#![expect(clippy::needless_pass_by_value, reason = "Leptos hands a component its props by value")]

mod address;
mod app;
mod catalogue;
pub mod components;
mod copying;
pub mod field;
mod gestures;
mod indexer;
mod kept;
mod memo;
mod pages;
pub mod playback;
mod reactive;
mod record;
mod room;
pub mod shell;
mod shortcuts;
mod sound;
mod throttle;
mod top_bar;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
pub use memo::memo;
use reactive::{afresh, effect, keyed, when};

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

/// Runs `describe` once what `watch` reads has been still for a moment. What only a screen reader
/// needs can wait until the frame is drawn, and a scrub or fast playback does without it.
fn describe_later(watch: impl Fn() + 'static, describe: impl Fn() + Copy + 'static) {
    const LULL_MS: u32 = 30;
    let timer = slot();
    effect(move || {
        watch();
        timer.set_value(Some(Timeout::new(LULL_MS, describe)));
    });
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
