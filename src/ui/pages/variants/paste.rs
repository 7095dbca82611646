//! Loads a board from text that is typed or pasted, or from a file.

use check::notation::{self, NotationError};
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::import::Source;
use model::pages::variants::{Draft, words};
use model::text::format;
use model::text::words::boards;
use web_sys::File;

use super::session::Session;
use crate::platform::files;
use crate::ui::components::{Button, Dialog, ErrorMessage, Glyph, PasteBox};
use crate::ui::glue::Show;
use crate::ui::glue::incoming::{on_dropped_file, on_pasted_text};
use crate::ui::glue::shell::Shell;

#[component]
pub fn PasteButton(session: Session) -> impl IntoView {
    let (shell, draft) = (Shell::get(), StoredValue::default());
    let (is_open, error) = (RwSignal::new(false), RwSignal::new(String::new()));
    // The page's alert is out of reach behind the dialog.
    let refuse = move |message| {
        if is_open.get_untracked() { error.set(message) } else { shell.alert(message) }
    };
    let load = move |source: Source, text: Result<String, NotationError>| match text
        .and_then(|it| notation::read_problem(&it))
    {
        Ok((problem, queens)) => {
            is_open.set(false);
            shell.clear_alerts();
            session.replace(&Draft { queens, ..Draft::of(&problem) });
        }
        Err(error) => refuse(boards::not_read(&source, &error)),
    };
    let on_text = move |text: String| load(Source::Text, Ok(text));
    let on_file = move |file: File| {
        let source = Source::File(file.name());
        if let Err(error) = notation::check_length(format::index(format::floor_u64(file.size()))) {
            return load(source, Err(error));
        }
        spawn_local(async move {
            match files::read_text(&file).await {
                _ if is_open.is_disposed() => {}
                Some(text) => load(source, text),
                None => refuse(boards::not_opened(&file.name())),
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
                <Show when=move || !error.read().is_empty()>
                    <ErrorMessage reason=error />
                </Show>
            </PasteBox>
        </Dialog>
    }
}
