//! Boards in and out, for every page that has one.

mod export;
mod import;

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent};

use super::{Button, Glyph};
use crate::engine::Board;
use crate::model::text::words::boards as words;
use crate::ui::glue::on_window;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::shortcuts::control_of;
use export::ExportDialog;
use import::{ImportDialog, Outcome};

#[derive(Clone, Copy)]
struct PageBoard {
    board: Signal<Board>,
    vectors_by_column: bool,
    on_load: Callback<Board, Result<(), String>>,
}

#[component]
pub fn BoardTools(
    #[prop(into)] board: Signal<Board>,
    /// Shows a board that has been read, or says why this page cannot.
    #[prop(into)]
    on_load: Callback<Board, Result<(), String>>,
    /// Entry i of a vector is the row of the queen in column i.
    #[prop(optional)]
    vectors_by_column: bool,
) -> impl IntoView {
    let importer = import::Importer::new(PageBoard { board, vectors_by_column, on_load });
    let (shell, is_exporting) = (Shell::get(), RwSignal::new(false));
    let export = move |()| {
        // Its text and its pictures must be of one board.
        shell.pause.notify();
        is_exporting.set(true);
    };

    on_window(ev::paste, move |event| {
        let text = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let (Some(text), None) = (text, control_of(&event, "input:not([type=range]), textarea"))
        {
            importer.read(&text);
        }
    });
    on_window(ev::dragover, |event| {
        if has_files(&event) {
            event.prevent_default();
        }
    });
    on_window(ev::drop, move |event| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            importer.read_file(file);
        }
    });

    view! {
        <Button
            label=words::PASTE_BOARD
            glyph=Glyph::IMPORT
            class="compact"
            hint=words::PASTE_BOARD_HINT
            on_press=move |()| importer.ask()
        />
        <Button
            label=words::EXPORT
            glyph=Glyph::EXPORT
            class="compact"
            hint=words::EXPORT_HINT
            on_press=export
        />
        <ImportDialog importer />
        <Outcome importer />
        <ExportDialog board vectors_by_column is_open=is_exporting />
    }
}

fn has_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
}
