use leptos::prelude::*;

use super::{Button, Dialog, Glyph};
use crate::model::pages::{ViewLink, embed_snippet};
use crate::platform::location;
use crate::ui::glue::copying::copy;
use crate::ui::glue::shell::Shell;

/// Copies a link to this very moment, and shows it too, for where there is no clipboard.
#[component]
pub fn ShareButton() -> impl IntoView {
    let shell = Shell::get();
    let (is_open, outcome) = (RwSignal::new(false), RwSignal::new(String::new()));
    // Safari allows a copy only straight after the click, so this cannot wait for the dialog.
    let share = move |()| {
        shell.pause.notify();
        outcome.set(String::new());
        copy("Link", location::address_of(&untrack(|| shell.fragment())), outcome);
        is_open.set(true);
    };
    view! {
        <Button label="Share" glyph=Glyph::LINK class="compact" on_press=share />
        <Dialog title="Share" is_open>
            {choices(outcome)}
        </Dialog>
    }
}

fn choices(outcome: RwSignal<String>) -> impl IntoView {
    let shell = Shell::get();
    let (link, view) = untrack(|| (shell.link.get(), shell.view()));
    let address = location::address_of(&link.fragment_with(view));
    let embedded = link.fragment_with(ViewLink { is_embedded: true, ..view });
    let snippet = embed_snippet(&location::address_of(&embedded), link.page());
    let (field, copied) = (NodeRef::<leptos::html::Input>::new(), snippet.clone());
    field.on_load(|field| _ = field.focus());
    view! {
        <fieldset class="stack">
            <legend>"This link opens the page as you have set it up."</legend>
            <input node_ref=field class="text-field" readonly aria-label="Link" prop:value=address on:focus:target=|event| event.target().select() />
        </fieldset>
        <fieldset class="stack">
            <legend>"This code puts the board in a page of your own."</legend>
            <textarea class="text-field" readonly rows=4 aria-label="Embed code" prop:value=snippet on:focus:target=|event| event.target().select() />
            <div class="toolbar"><Button label="Copy embed code" on_press=move |()| copy("Embed code", copied.clone(), outcome) /></div>
        </fieldset>
        <p class="note status" role="status">{move || outcome.get()}</p>
    }
}
