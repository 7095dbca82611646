//! Importing and exporting, for every page that has a board.

mod export;
mod import;
mod paste_box;

use engine::Board;
use export::ExportDialog;
pub use export::{FoundPath, WorksheetsDialog};
use import::{ImportDialog, ImportNotice};
use leptos::prelude::*;
use model::text::words::boards as words;
pub use paste_box::PasteBox;

use super::{Button, Glyph};
use crate::ui::glue::incoming::{on_dropped_file, on_pasted_text};
use crate::ui::glue::shell::Shell;

#[derive(Clone, Copy)]
struct PageBoard {
    board: Signal<Board>,
    vectors_by_column: bool,
    on_load: Callback<Board, Result<(), String>>,
}

#[component]
pub fn BoardTools(
    #[prop(into)] board: Signal<Board>,
    /// Shows an imported board, or returns the reason why this page cannot.
    #[prop(into)]
    on_load: Callback<Board, Result<(), String>>,
    /// True if entry i of a vector is the row of the queen in column i.
    #[prop(optional)]
    vectors_by_column: bool,
) -> impl IntoView {
    let importer = import::Importer::new(PageBoard { board, vectors_by_column, on_load });

    on_pasted_text(move |text| importer.read(&text));
    on_dropped_file(move |file| importer.read_file(file));

    view! {
        <Button
            label=words::PASTE_BOARD
            glyph=Glyph::IMPORT
            class="quiet compact"
            hint=words::PASTE_BOARD_HINT
            on_press=move |()| importer.open_dialog()
        />
        <ExportButton board vectors_by_column />
        <ImportDialog importer />
        <ImportNotice importer />
    }
}

#[component]
pub fn ExportButton(
    #[prop(into)] board: Signal<Board>,
    #[prop(optional)] vectors_by_column: bool,
) -> impl IntoView {
    let (shell, is_open) = (Shell::get(), RwSignal::new(false));
    let export = move |()| {
        // Pause, so that the exported text and pictures all show the same board.
        shell.pause.notify();
        is_open.set(true);
    };
    view! {
        <Button
            label=words::EXPORT
            glyph=Glyph::DOWNLOAD
            class="quiet compact"
            hint=words::EXPORT_HINT
            on_press=export
        />
        <ExportDialog board vectors_by_column is_open />
    }
}
