//! The bar above every page: the pages' tabs, and the buttons that they all share.

use leptos::ev;
use leptos::prelude::*;

use super::{Button, Glyph, HelpButton, SettingsButton, ShareButton, SoundButton};
use crate::model::Choice;
use crate::model::pages::Page;
use crate::model::text::words::frame as words;
use crate::platform::screen;
use crate::ui::glue::address::Address;
use crate::ui::glue::shell::{Layout, Shell};
use crate::ui::glue::{effect, on_window};

#[component]
pub fn TopBar(address: Address) -> impl IntoView {
    let shell = Shell::get();
    let page = move || address.opened.read().page();

    // A narrow screen has no room for every tab, so the bar scrolls to the current one.
    let nav = NodeRef::<leptos::html::Nav>::new();
    effect(move || {
        let share = page() as usize as f64 / (Page::ALL.len() - 1) as f64;
        if let Some(nav) = nav.get() {
            nav.scroll_to_with_x_and_y(
                share * f64::from(nav.scroll_width() - nav.client_width()),
                0.0,
            );
        }
    });

    let tab = move |&tab: &Page| {
        view! {
            <a
                href=move || address.fragment_of(tab)
                aria-current=move || (page() == tab).then_some("page")
                on:click=move |click| {
                    if untrack(page) == tab {
                        click.prevent_default()
                    }
                }
            >
                {tab.name()}
            </a>
        }
    };
    let full_page = move || shell.is_embedded().then(|| shell.fragment());
    view! {
        <header class="top-bar">
            <span class="brand">
                <img src="logo.svg" alt="" />
                <span>{words::BRAND}</span>
            </span>
            <nav node_ref=nav aria-label=words::PAGES>
                {Page::ALL.iter().map(tab).collect_view()}
            </nav>
            <a class="text-link full-page" target="_blank" href=full_page>
                {words::OPEN_THE_FULL_PAGE}
            </a>
            <div class="top-actions">
                <ShareButton />
                <PresentButton />
                <SoundButton />
                <HelpButton />
                <SettingsButton />
            </div>
        </header>
    }
}

#[component]
fn PresentButton() -> impl IntoView {
    let layout = Shell::get().layout;
    let is_presenting = move || layout.get() == Layout::Presenting;
    let present = move |is_wanted: bool| {
        if is_wanted != untrack(is_presenting) {
            layout.set(if is_wanted { Layout::Presenting } else { Layout::Full });
            screen::fill(is_wanted);
        }
    };
    // In the full screen the browser keeps Escape for itself.
    on_window(ev::fullscreenchange, move |_| {
        if !screen::is_filled() {
            present(false);
        }
    });
    on_window(ev::keydown, move |event| {
        if event.key() == "Escape" && !event.default_prevented() {
            present(false);
        }
    });
    view! {
        <Button
            label=Signal::derive(move || {
                if is_presenting() { words::STOP_PRESENTING } else { words::PRESENT }
            })
            glyph=Signal::derive(move || {
                if is_presenting() { Glyph::SHRINK } else { Glyph::SCREEN }
            })
            class="compact present-button"
            hint=words::PRESENT_HINT
            on_press=move |()| present(!untrack(is_presenting))
        />
    }
}
