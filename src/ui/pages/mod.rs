mod benchmark;
mod watch;

use leptos::prelude::*;

use super::lazy::lazy_view;
use crate::player::link::{BenchmarkLink, Link};

/// The page for a link. Watch comes with the app, and the others when they are first opened.
pub fn open(link: Link) -> AnyView {
    match link {
        Link::Watch(link) => view! { <watch::WatchPage link /> }.into_any(),
        Link::Benchmark(link) => {
            lazy_view!(benchmark, link: BenchmarkLink, view! { <benchmark::BenchmarkPage link /> })
        }
    }
}
