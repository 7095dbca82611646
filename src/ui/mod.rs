//! The Leptos interface: components that any page may use, and the pages.

#![expect(clippy::needless_pass_by_value, reason = "Leptos hands a component its props by value")]

mod address;
mod app;
mod catalogue;
pub mod components;
mod lazy;
mod pages;
pub mod playback;
pub mod shell;
mod shortcuts;

use leptos::prelude::*;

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

/// Builds a view from nothing each time its source changes. A plain closure would patch the old
/// elements, and so keep their scroll positions and animate from where they were.
fn afresh<T: Send + 'static>(
    source: impl Fn() -> T + Send + 'static,
    view: impl Fn(T) -> AnyView + Clone + Send + 'static,
) -> impl IntoView {
    let builds = std::cell::Cell::new(0_u32);
    let numbered = move || [(builds.replace(builds.get() + 1), source())];
    view! { <For each=numbered key=|(build, _)| *build children=move |(_, value)| view(value) /> }
}

/// ARIA states are the words "true" and "false", where a `bool` attribute would be empty or absent.
const fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}
