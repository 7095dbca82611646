use leptos::prelude::*;
use model::pages::check::{CheckLink, LinkedText};
use model::pages::program::{LinkedCode, ProgramLink};
use model::pages::{Link, ViewLink, embed_snippet};
use model::text::words::frame as words;

use super::{Button, Dialog, Glyph, StatusLine};
use crate::platform::location;
use crate::ui::glue::copying::copy;
use crate::ui::glue::shell::Shell;

/// Copies a link to the page's current state. A dialog shows the link too, in case the clipboard is
/// unavailable.
#[component]
pub fn ShareButton() -> impl IntoView {
    let shell = Shell::get();
    let (is_open, outcome) = (RwSignal::new(false), RwSignal::new(String::new()));
    // Safari allows a copy only straight after the click, so this cannot wait for the dialog.
    let share = move |()| {
        shell.pause.notify();
        outcome.set(String::new());
        let (link, view) = link_to_share(shell);
        copy(words::LINK, location::address_of(&link.fragment_with(view)), outcome);
        is_open.set(true);
    };
    view! {
        <Button
            label=words::SHARE
            glyph=Glyph::LINK
            class="compact"
            hint=words::SHARE
            on_press=share
        />
        <Dialog title=words::SHARE is_open>
            <ShareFields outcome />
        </Dialog>
    }
}

fn link_to_share(shell: Shell) -> (Link, ViewLink) {
    let (link, view) = untrack(|| (shell.permalink(), shell.view()));
    let view = view.for_sharing(&link, shell.settings());
    (link, view)
}

#[component]
fn ShareFields(outcome: RwSignal<String>) -> impl IntoView {
    let (link, view) = link_to_share(Shell::get());
    let legend = match &link {
        Link::Check(CheckLink { text: LinkedText::Kept(_), .. }) => words::LINK_LACKS_TEXT,
        Link::Program(ProgramLink { code: LinkedCode::Kept(_), .. }) => words::LINK_LACKS_CODE,
        Link::Class(link) if !link.is_example => words::LINK_LACKS_CLASS,
        _ => words::LINK_LEGEND,
    };
    let address = location::address_of(&link.fragment_with(view));
    let embedded = link.fragment_with(ViewLink { is_embedded: true, ..view });
    let snippet = embed_snippet(&location::address_of(&embedded), link.page());
    let snippet_to_copy = snippet.clone();
    view! {
        <LinkField legend address outcome has_focus=true />
        <fieldset class="stack">
            <legend>{words::EMBED_LEGEND}</legend>
            <textarea
                class="text-field"
                readonly
                rows=4
                aria-label=words::EMBED_CODE
                prop:value=snippet
                on:focus:target=|event| event.target().select()
            />
            <div class="toolbar">
                <Button
                    label=words::COPY_EMBED_CODE
                    on_press=move |()| copy(words::EMBED_CODE, snippet_to_copy.clone(), outcome)
                />
            </div>
        </fieldset>
        <StatusLine outcome />
    }
}

/// An address, and a button that copies it.
#[component]
pub fn LinkField(
    legend: &'static str,
    address: String,
    outcome: RwSignal<String>,
    #[prop(optional)] has_focus: bool,
) -> impl IntoView {
    let field = NodeRef::<leptos::html::Input>::new();
    if has_focus {
        field.on_load(|field| _ = field.focus());
    }
    view! {
        <fieldset class="stack">
            <legend>{legend}</legend>
            <input
                node_ref=field
                class="text-field"
                readonly
                aria-label=words::LINK
                prop:value=address.clone()
                on:focus:target=|event| event.target().select()
            />
            <div class="toolbar">
                <Button
                    label=words::COPY_LINK
                    class="primary"
                    on_press=move |()| copy(words::LINK, address.clone(), outcome)
                />
            </div>
        </fieldset>
    }
}
