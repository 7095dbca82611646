//! The Leptos interface: the pages, the components that they share, and the glue that connects both
//! to the model and the browser.

#![expect(
    clippy::needless_pass_by_value,
    clippy::large_types_passed_by_value,
    reason = "Leptos hands a component its props by value"
)]

mod app;
pub mod components;
pub mod glue;
mod pages;

use leptos::prelude::*;

/// Mounts the app, and removes the splash screen.
pub fn mount() {
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(app::App);
}
