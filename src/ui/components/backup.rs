//! Saves the user's records to a file, and loads them from one.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::store::backup::{self, BackupError};
use model::text::format;
use model::text::words::records as words;
use web_sys::File;

use super::{Button, ErrorMessage, FileButton, Glyph, StatusLine};
use crate::platform::{files, screen};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{local_now, memo};

#[component]
pub fn SaveRecordsButton() -> impl IntoView {
    let shell = Shell::get();
    let save = move |()| {
        let name = words::file_name(local_now().today);
        shell.save_text(&shell.records().export(), backup::MEDIA_TYPE, &name);
    };
    view! { <Button label=words::SAVE glyph=Glyph::DOWNLOAD on_press=save /> }
}

/// The part of Settings that is about the records.
#[component]
pub fn BackupControls() -> impl IntoView {
    let records = Shell::get().records();
    let (outcome, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let section = NodeRef::<html::Fieldset>::new();
    let load = move |file: File| {
        spawn_local(async move {
            let result = read(&file).await.and_then(|text| records.import(&text));
            _ = outcome.try_set(result.as_deref().map(words::loaded).unwrap_or_default());
            _ = refusal.try_set(result.err().map(|error| words::not_loaded(&file.name(), error)));
            // The reply is at the end of a dialog that may be taller than the screen.
            if let Some(section) = section.try_get_untracked().flatten() {
                request_animation_frame(move || screen::scroll_into_view(&section));
            }
        })
    };
    let problem = memo(move |_| {
        refusal.get().or_else(|| Some(words::not_saved(records.save_error.get()?).to_owned()))
    });
    view! {
        <fieldset node_ref=section>
            <legend>{words::YOUR_RECORDS}</legend>
            <div class="stack">
                <p class="note">{words::ABOUT}</p>
                <div class="toolbar">
                    <SaveRecordsButton />
                    <FileButton label=words::LOAD on_file=load />
                </div>
                {move || problem.get().map(|reason| view! { <ErrorMessage reason /> })}
                <StatusLine outcome />
            </div>
        </fieldset>
    }
}

async fn read(file: &File) -> Result<String, BackupError> {
    let length = format::index(format::floor_u64(file.size()));
    check::check_length(length).map_err(|_| BackupError::NotABackup)?;
    files::read_text(file)
        .await
        .ok_or(BackupError::Unreadable)?
        .map_err(|_| BackupError::NotABackup)
}
