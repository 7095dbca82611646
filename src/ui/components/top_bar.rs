//! The bar above every page: the sections, the current section's pages, and the buttons that all
//! pages share.

use leptos::ev;
use leptos::prelude::*;
use model::Choice;
use model::pages::{Link, Page, Section};
use model::text::words::frame as words;

use super::{Button, Glyph, HelpButton, Icon, SettingsButton, ShareButton, SoundButton};
use crate::platform::screen;
use crate::ui::glue::address::Address;
use crate::ui::glue::shell::{Layout, Shell};
use crate::ui::glue::{Rebuild, memo, on_window};

#[component]
pub fn TopBar(address: Address) -> impl IntoView {
    let shell = Shell::get();
    let page = memo(move |_| address.opened.read().page());
    let section = memo(move |_| Section::of(page.get()));

    let section_tab = move |&tab: &Section| {
        let href = Signal::derive(move || address.fragment_of_section(tab));
        let is_current = memo(move |_| section.get() == tab);
        view! { <Tab name=tab.name() href is_current overview=tab.overview() /> }
    };
    let page_tab = move |&tab: &Page| {
        let href = Signal::derive(move || address.fragment_of(tab));
        view! { <Tab name=tab.tab_name() href is_current=memo(move |_| page.get() == tab) /> }
    };
    let pages = move |section: Section| {
        (section.pages().len() > 1).then(|| {
            view! {
                <nav class="pages" aria-label=words::PAGES>
                    {section.pages().iter().map(page_tab).collect_view()}
                </nav>
            }
        })
    };
    let full_page = move || shell.is_embedded().then(|| shell.fragment());
    view! {
        <header class="top-bar">
            <span class="brand">
                <img src="logo.svg" alt="" />
                <span>{words::BRAND}</span>
            </span>
            <nav class="sections" aria-label=words::SECTIONS>
                {Section::ALL.iter().map(section_tab).collect_view()}
            </nav>
            <Rebuild on=move || section.get() children=pages />
            <a
                class="button quiet compact full-page"
                target="_blank"
                href=full_page
                title=words::OPEN_THE_FULL_PAGE
            >
                <Icon glyph=Glyph::ENLARGE />
                <span class="label">{words::OPEN_THE_FULL_PAGE}</span>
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
fn Tab(
    name: &'static str,
    href: Signal<String>,
    is_current: Memo<bool>,
    /// Where the tab leads while it is the current one. With `None`, clicking it then does nothing.
    #[prop(optional_no_strip)]
    overview: Option<Link>,
) -> impl IntoView {
    let has_overview = overview.is_some();
    let href = move || match &overview {
        Some(link) if is_current.get() => link.fragment(),
        _ => href.get(),
    };
    view! {
        <a
            href=href
            aria-current=move || is_current.get().then_some("page")
            on:click=move |click| {
                if is_current.get_untracked() && !has_overview {
                    click.prevent_default()
                }
            }
        >
            {name}
        </a>
    }
}

#[component]
fn PresentButton() -> impl IntoView {
    let shell = Shell::get();
    let is_presenting = move || shell.layout.get() == Layout::Presenting;
    // In full-screen mode the browser handles Escape itself, and sends no key event.
    on_window(ev::fullscreenchange, move |_| {
        if !screen::is_fullscreen() {
            shell.present(false);
        }
    });
    on_window(ev::keydown, move |event| {
        if event.key() == "Escape" && !event.default_prevented() {
            shell.present(false);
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
            on_press=move |()| shell.present(!untrack(is_presenting))
        />
    }
}
