//! Loads a board from text that is typed or pasted, or from a file.

use check::notation;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::import::Source;
use model::pages::variants::{Draft, words};
use model::text::words::boards;
use web_sys::File;

use super::session::Session;
use crate::ui::components::{Button, Dialog, ErrorMessage, Glyph, PasteBox};
use crate::ui::glue::incoming::{on_dropped_file, on_pasted_text, read_file};
use crate::ui::glue::shell::Shell;

#[component]
pub fn PasteButton(session: Session) -> impl IntoView {
    let (shell, draft) = (Shell::get(), StoredValue::default());
    let (is_open, error) = (RwSignal::new(false), RwSignal::new(String::new()));
    // The page's alert is out of reach behind the dialog.
    let refuse = move |message| {
        if is_open.get_untracked() { error.set(message) } else { shell.alert(message) }
    };
    let load = move |source: Source, text: &str| match notation::read_problem(text) {
        Ok((problem, queens)) => {
            is_open.set(false);
            shell.clear_alerts();
            session.replace(&Draft { queens, ..Draft::of(&problem) });
        }
        Err(error) => refuse(boards::not_read(&source, &error)),
    };
    let on_text = move |text: String| load(Source::Text, &text);
    let on_file = move |file: File| {
        spawn_local(async move {
            match read_file(&file, notation::check_length).await {
                _ if is_open.is_disposed() => {}
                Ok(text) => load(Source::File(file.name()), &text),
                Err(message) => refuse(message),
            }
        });
    };
    on_pasted_text(on_text);
    on_dropped_file(on_file);
    let open = move |()| {
        error.set(String::new());
        is_open.set(true);
    };
    view! {
        <Button
            label=boards::PASTE_BOARD
            glyph=Glyph::IMPORT
            class="quiet compact"
            hint=boards::PASTE_BOARD_HINT
            on_press=open
        />
        <Dialog title=boards::PASTE_BOARD is_open>
            <PasteBox draft placeholder=words::PLACEHOLDER forms=words::FORMS on_text on_file>
                <ErrorMessage reason=error />
            </PasteBox>
        </Dialog>
    }
}
