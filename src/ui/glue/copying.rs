//! Copying a text that is also on show, for where there is no clipboard.

use leptos::prelude::*;
use leptos::task::spawn_local;
use model::text::words::controls as words;

use crate::platform::clipboard;

/// Copies a text, and puts what the user should know in `outcome`.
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
