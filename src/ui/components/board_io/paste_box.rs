use leptos::prelude::*;
use model::text::words::boards as words;
use web_sys::File;

use crate::ui::components::{Button, Definitions, FileButton};
use crate::ui::glue::shortcuts::is_submit;

/// The contents of a dialog that takes a board as text or as a file. The children say what went wrong.
#[component]
pub fn PasteBox(
    /// What was typed, which is kept for when the dialog opens again.
    draft: StoredValue<String>,
    placeholder: &'static str,
    /// The forms that can be read, each with an example.
    forms: &'static [(&'static str, &'static str)],
    #[prop(into)] on_text: Callback<String>,
    #[prop(into)] on_file: Callback<File>,
    children: Children,
) -> impl IntoView {
    let load = move || on_text.run(draft.get_value());
    view! {
        <textarea
            class="text-field"
            aria-label=words::BOARD_TEXT
            rows=8
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            placeholder=placeholder
            prop:value=draft.get_value()
            on:focus:target=|event| event.target().select()
            on:input:target=move |event| draft.set_value(event.target().value())
            on:keydown=move |event| {
                if is_submit(&event) {
                    load()
                }
            }
        />
        {children()}
        <Definitions class="examples note" entries=forms />
        <div class="toolbar">
            <FileButton on_file=move |file| on_file.run(file) />
            <span class="note">{words::OR_DROP}</span>
            <div class="toolbar-group">
                <Button label=words::LOAD class="primary" on_press=move |()| load() />
            </div>
        </div>
    }
}
