use leptos::prelude::*;
use model::text::words::controls as words;

use super::{Button, Glyph};
use crate::ui::glue::shortcuts::{USES_EVERY_KEY, closest_to_target, on_key};

/// The Undo and Redo buttons, with their keyboard shortcuts.
#[component]
pub fn UndoButtons(
    can_undo: Signal<bool>,
    can_redo: Signal<bool>,
    #[prop(into)] on_undo: Callback<()>,
    #[prop(into)] on_redo: Callback<()>,
) -> impl IntoView {
    on_key(move |event| {
        let is_shortcut = (event.ctrl_key() || event.meta_key())
            && closest_to_target(event, USES_EVERY_KEY).is_none();
        match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
            ("z", false) if is_shortcut => on_undo.run(()),
            ("z", true) | ("y", false) if is_shortcut => on_redo.run(()),
            _ => return,
        }
        event.prevent_default();
    });
    let button = move |label: &'static str,
                       glyph: Glyph,
                       hint,
                       is_enabled: Signal<bool>,
                       on_press: Callback<()>| {
        let disabled = Signal::derive(move || !is_enabled.get());
        view! { <Button label glyph class="icon-only essential" hint disabled on_press /> }
    };
    [
        button(words::UNDO, Glyph::UNDO, words::UNDO_HINT, can_undo, on_undo),
        button(words::REDO, Glyph::REDO, words::REDO_HINT, can_redo, on_redo),
    ]
}
