use std::sync::Arc;

use engine::completion::Catalogue;
use leptos::prelude::*;
use model::Choice;
use model::pages::solutions::Listing;
use model::text::words::boards as words;

use super::{Button, Glyph};
use crate::platform::files;
use crate::ui::glue::shell::Shell;

/// Saves every solution as one file.
#[component]
pub fn Downloads(catalogue: Memo<Option<Arc<Catalogue>>>) -> impl IntoView {
    let shell = Shell::get();
    let is_writing = RwSignal::new(false);
    let download = move |listing: Listing| {
        let Some(catalogue) = catalogue.get_untracked() else { return };
        shell.save_async(is_writing, async move { save(&catalogue, listing).await });
    };
    let disabled = Signal::derive(move || {
        is_writing.get()
            || catalogue.read().as_ref().is_none_or(|catalogue| catalogue.solution_count() == 0)
    });
    let button = move |&listing: &Listing| {
        view! {
            <Button
                label=listing.name()
                glyph=Glyph::DOWNLOAD
                class="quiet small"
                hint=words::DOWNLOAD_HINT
                disabled
                on_press=move |()| download(listing)
            />
        }
    };
    view! {
        <div class="downloads" role="group" aria-label=words::DOWNLOAD>
            <span class="note" role="status">
                {move || if is_writing.get() { words::WRITING } else { "" }}
            </span>
            {Listing::ALL.iter().map(button).collect_view()}
        </div>
    }
}

async fn save(catalogue: &Catalogue, listing: Listing) -> Option<()> {
    let media_type = match listing {
        Listing::Csv => "text/csv",
        Listing::Json => "application/json",
    };
    files::save_in_parts(listing.parts(catalogue), media_type, &listing.file_name(catalogue.size()))
        .await
}
