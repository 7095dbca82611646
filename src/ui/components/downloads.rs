use std::sync::Arc;

use gloo_timers::future::TimeoutFuture;
use js_sys::Array;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, Glyph};
use crate::jobs::Catalogue;
use crate::platform::{files, now};
use crate::player::Choice;
use crate::player::solutions::Listing;
use crate::ui::shell::Shell;

/// The file is written for this long at a time, between which the page goes on working.
const SLICE_MS: f64 = 12.0;

/// Saves every solution as one file.
#[component]
pub fn Downloads(catalogue: Memo<Option<Arc<Catalogue>>>) -> impl IntoView {
    let shell = Shell::get();
    let is_writing = RwSignal::new(false);
    let download = move |listing: Listing| {
        let Some(catalogue) = catalogue.get_untracked() else { return };
        is_writing.set(true);
        spawn_local(async move {
            if save(&catalogue, listing).await.is_none() {
                shell.alert("This browser would not make the file.");
            }
            _ = is_writing.try_set(false);
        });
    };
    let disabled = Signal::derive(move || {
        is_writing.get()
            || catalogue.read().as_ref().is_none_or(|catalogue| catalogue.solution_count() == 0)
    });
    let button = move |&listing: &Listing| {
        view! {
            <Button label=listing.name() glyph=Glyph::DOWNLOAD class="quiet small" hint="Download every solution" disabled on_press=move |()| download(listing) />
        }
    };
    view! {
        <div class="downloads" role="group" aria-label="Download">
            <span class="note" role="status">{move || if is_writing.get() { "Writing…" } else { "" }}</span>
            {Listing::ALL.iter().map(button).collect_view()}
        </div>
    }
}

async fn save(catalogue: &Catalogue, listing: Listing) -> Option<()> {
    let media_type = match listing {
        Listing::Csv => "text/csv",
        Listing::Json => "application/json",
    };
    // Each slice becomes a blob at once, which keeps the 30 MB of N = 14 out of the page's memory.
    let (blobs, mut parts) = (Array::new(), listing.parts(catalogue).peekable());
    while parts.peek().is_some() {
        let deadline = now() + SLICE_MS;
        let slice: String = std::iter::from_fn(|| parts.next_if(|_| now() < deadline)).collect();
        blobs.push(files::text_blob(&slice, media_type)?.as_ref());
        TimeoutFuture::new(0).await;
    }
    files::save(&files::blob(&blobs, media_type)?, &listing.file_name(catalogue.size()))
}
