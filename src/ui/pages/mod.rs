mod benchmark;
mod local;
mod race;
mod sandbox;
mod search;
mod solutions;
mod watch;

use leptos::prelude::*;

use super::components::Main;
use super::lazy::lazy_view;
use crate::player::link::{
    BenchmarkLink, Link, LocalLink, SandboxLink, SearchLink, SolutionsLink, WatchLink,
};
use benchmark::BenchmarkPage;
use local::LocalPage;
use race::RacePage;
use sandbox::SandboxPage;
use search::SearchPage;
use solutions::SolutionsPage;
use watch::WatchPage;

/// The page for a link. Watch comes with the app, and the others when they are first opened.
pub fn open(link: Link) -> AnyView {
    match link {
        Link::Watch(link) if link.rival.is_some() => {
            lazy_view!(watch_more, link: WatchLink, view! { <RacePage link /> }, blank)
        }
        Link::Watch(link) => view! { <WatchPage link /> }.into_any(),
        Link::Sandbox(link) => {
            lazy_view!(sandbox, link: SandboxLink, view! { <SandboxPage link /> }, blank)
        }
        Link::Solutions(link) => {
            lazy_view!(solutions, link: SolutionsLink, view! { <SolutionsPage link /> }, blank)
        }
        Link::Search(link) => {
            lazy_view!(search, link: SearchLink, view! { <SearchPage link /> }, blank)
        }
        Link::Local(link) => {
            lazy_view!(local, link: LocalLink, view! { <LocalPage link /> }, blank)
        }
        Link::Benchmark(link) => {
            lazy_view!(benchmark, link: BenchmarkLink, view! { <BenchmarkPage link /> }, blank)
        }
    }
}

fn blank(is_loading: bool) -> AnyView {
    let text = if is_loading { "Loading…" } else { "This page is not available." };
    view! { <Main class="blank" heading="N-Queens" is_busy=is_loading><p class="note">{text}</p></Main> }.into_any()
}
