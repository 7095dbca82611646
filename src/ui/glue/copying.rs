//! Copies text to the clipboard. Callers also display the text, so that the user can copy it by
//! hand if the clipboard is unavailable.

use leptos::prelude::*;
use leptos::task::spawn_local;
use model::text::words::controls as words;

use crate::platform::clipboard;

/// Copies a text, and puts a message about the success or failure in `outcome`.
pub fn copy(name: &'static str, text: String, outcome: RwSignal<String>) {
    spawn_local(async move {
        let message = if clipboard::copy(&text).await {
            words::copied(name)
        } else {
            words::COPY_BY_HAND.into()
        };
        _ = outcome.try_set(message);
    });
}
