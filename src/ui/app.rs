use leptos::prelude::*;

use super::address::Address;
use super::components::{Alerts, SettingsButton, ShareButton, SoundButton};
use super::pages;
use super::shell::Shell;
use super::{afresh, effect};
use crate::platform::audio;
use crate::player::Choice;
use crate::player::link::Page;

#[component]
pub fn App() -> impl IntoView {
    let shell = Shell::provide();
    if shell.settings().sound {
        audio::prepare();
    }
    let address = Address::follow(shell);
    let page = Memo::new(move |_| address.opened.read().page());

    let (board, interface) = (shell.setting(|s| &mut s.board), shell.setting(|s| &mut s.interface));
    effect(move || {
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("data-board-theme", board.get().id());
            _ = root.set_attribute("data-interface", interface.get().id());
        }
    });
    effect(move || document().set_title(&format!("{} · N-Queens", page.get().name())));

    // A narrow screen has no room for every tab, so the bar scrolls to the current one.
    let nav = NodeRef::<leptos::html::Nav>::new();
    effect(move || {
        let share = page.get() as usize as f64 / (Page::ALL.len() - 1) as f64;
        if let Some(nav) = nav.get() {
            nav.scroll_to_with_x_and_y(
                share * f64::from(nav.scroll_width() - nav.client_width()),
                0.0,
            );
        }
    });

    let tab = move |&tab: &Page| {
        let is_current = move || page.get() == tab;
        view! {
            <a
                href=move || address.fragment_of(tab)
                aria-current=move || is_current().then_some("page")
                on:click=move |click| {
                    if page.get_untracked() == tab {
                        click.prevent_default();
                    }
                }
            >
                {tab.name()}
            </a>
        }
    };
    view! {
        <div class="app">
            <header class="top-bar">
                <span class="brand"><img src="logo.svg" alt="" />"N-Queens"</span>
                <nav node_ref=nav aria-label="Pages">{Page::ALL.iter().map(tab).collect_view()}</nav>
                <div class="top-actions"><ShareButton /><SoundButton /><SettingsButton /></div>
            </header>
            <Alerts />
            {afresh(move || address.opened.get(), pages::open)}
        </div>
    }
}
