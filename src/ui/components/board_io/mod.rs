//! Boards in and out, for every page that has one. This file only listens: the reader and the
//! dialogs are downloaded when they are first wanted.

mod export;
mod import;

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, File};

use super::{Button, Glyph};
use crate::engine::Board;
use crate::ui::lazy::{lazy_view, nothing};
use crate::ui::shell::Shell;
use crate::ui::shortcuts::control_of;
use crate::ui::{afresh, effect, on_window};

enum Request {
    AskForText,
    Read(String),
    ReadFile(File),
    Export,
}

#[derive(Clone, Copy)]
struct Exchange {
    board: Signal<Board>,
    vectors_by_column: bool,
    on_load: Callback<Board, Result<(), String>>,
    request: RwSignal<Option<Request>, LocalStorage>,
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
    let exchange =
        Exchange { board, vectors_by_column, on_load, request: RwSignal::new_local(None) };
    let is_wanted = RwSignal::new(false);
    let ask = move |request| {
        exchange.request.set(Some(request));
        is_wanted.maybe_update(|is_wanted| !std::mem::replace(is_wanted, true));
    };

    on_window(ev::paste, move |event| {
        let text = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let (Some(text), None) = (text, control_of(&event, "input:not([type=range]), textarea"))
        {
            ask(Request::Read(text));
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
            ask(Request::ReadFile(file));
        }
    });

    let dialogs = move |is_wanted| {
        if is_wanted {
            lazy_view!(dialogs, exchange: Exchange, dialogs(exchange), nothing)
        } else {
            ().into_any()
        }
    };
    view! {
        <Button label="Paste board" glyph=Glyph::IMPORT class="compact" hint="Load a board from text or a file" on_press=move |()| ask(Request::AskForText) />
        <Button label="Export" glyph=Glyph::EXPORT class="compact" hint="Copy or save this board" on_press=move |()| ask(Request::Export) />
        {afresh(move || is_wanted.get(), dialogs)}
    }
}

fn has_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
}

fn dialogs(exchange: Exchange) -> impl IntoView {
    let importer = import::Importer::new(exchange);
    let (shell, is_exporting) = (Shell::get(), RwSignal::new(false));
    effect(move || {
        exchange.request.track();
        match exchange.request.write_untracked().take() {
            Some(Request::AskForText) => importer.ask(),
            Some(Request::Read(text)) => importer.read(&text),
            Some(Request::ReadFile(file)) => importer.read_file(file),
            Some(Request::Export) => {
                // Its text and its pictures must be of one board.
                shell.pause.notify();
                is_exporting.set(true);
            }
            None => {}
        }
    });
    view! {
        <import::ImportDialog importer />
        <import::Outcome importer />
        <export::ExportDialog board=exchange.board vectors_by_column=exchange.vectors_by_column is_open=is_exporting />
    }
}
