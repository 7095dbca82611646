use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, Dialog, Glyph};
use crate::platform::{clipboard, location};
use crate::ui::shell::Shell;

/// Copies a link to this very moment, and shows it too, for where there is no clipboard.
#[component]
pub fn ShareButton() -> impl IntoView {
    let shell = Shell::get();
    let is_open = RwSignal::new(false);
    let address = RwSignal::new(String::new());
    let outcome = RwSignal::new(String::new());
    let share = move |()| {
        let text = location::address_of(&shell.link.read_untracked().fragment());
        address.set(text.clone());
        outcome.set(String::new());
        is_open.set(true);
        spawn_local(async move { outcome.set(clipboard::copy_and_say("Link", &text).await) });
    };
    view! {
        <Button label="Share" glyph=Glyph::LINK class="compact" on_press=share />
        <Dialog title="Share" is_open>
            <p>"This link opens the page just as it is now."</p>
            <input
                class="text-field"
                readonly
                aria-label="Link"
                prop:value=move || address.get()
                on:focus:target=|event| event.target().select()
            />
            <p class="note" role="status">{move || outcome.get()}</p>
        </Dialog>
    }
}
