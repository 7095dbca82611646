//! Boards in and out, for every page that has one.

mod export;
mod import;

use engine::Board;
use export::ExportDialog;
pub use export::FoundPath;
use import::{ImportDialog, Outcome};
use leptos::prelude::*;
use model::text::words::boards as words;

use super::{Button, Glyph};
use crate::ui::glue::incoming::{on_dropped_file, on_pasted_text};
use crate::ui::glue::shell::Shell;

#[derive(Clone, Copy)]
struct PageBoard {
    board: Signal<Board>,
    vectors_by_column: bool,
    writes_ranks: Signal<bool>,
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
    /// The page lists boards as their queens' chess ranks.
    #[prop(optional, into)]
    writes_ranks: Signal<bool>,
) -> impl IntoView {
    let importer =
        import::Importer::new(PageBoard { board, vectors_by_column, writes_ranks, on_load });
    let (shell, is_exporting) = (Shell::get(), RwSignal::new(false));
    let export = move |()| {
        // Its text and its pictures must be of one board.
        shell.pause.notify();
        is_exporting.set(true);
    };

    on_pasted_text(move |text| importer.read(&text));
    on_dropped_file(move |file| importer.read_file(file));

    view! {
        <Button
            label=words::PASTE_BOARD
            glyph=Glyph::IMPORT
            class="quiet compact"
            hint=words::PASTE_BOARD_HINT
            on_press=move |()| importer.ask()
        />
        <Button
            label=words::EXPORT
            glyph=Glyph::DOWNLOAD
            class="quiet compact"
            hint=words::EXPORT_HINT
            on_press=export
        />
        <ImportDialog importer />
        <Outcome importer />
        <ExportDialog board vectors_by_column is_open=is_exporting />
    }
}
