mod benchmark;
mod check;
mod class;
mod learn;
mod local;
mod program;
mod puzzles;
mod sandbox;
mod search;
mod solutions;
mod variants;
mod watch;

use self::program::ProgramPage;
use benchmark::BenchmarkPage;
use check::CheckPage;
use class::ClassPage;
use learn::LearnPage;
use leptos::prelude::*;
use local::LocalPage;
use model::pages::Link;
use puzzles::PuzzlesPage;
use sandbox::SandboxPage;
use search::SearchPage;
use solutions::SolutionsPage;
use variants::VariantsPage;
use watch::{RacePage, WatchPage};

pub fn open(link: Link) -> AnyView {
    match link {
        Link::Watch(link) if link.rival.is_some() => view! { <RacePage link /> }.into_any(),
        Link::Watch(link) => view! { <WatchPage link /> }.into_any(),
        Link::Sandbox(link) => view! { <SandboxPage link /> }.into_any(),
        Link::Solutions(link) => view! { <SolutionsPage link /> }.into_any(),
        Link::Search(link) => view! { <SearchPage link /> }.into_any(),
        Link::Local(link) => view! { <LocalPage link /> }.into_any(),
        Link::Benchmark(link) => view! { <BenchmarkPage link /> }.into_any(),
        Link::Check(link) => view! { <CheckPage link /> }.into_any(),
        Link::Program(link) => view! { <ProgramPage link /> }.into_any(),
        Link::Class(link) => view! { <ClassPage link /> }.into_any(),
        Link::Puzzles(link) => view! { <PuzzlesPage link /> }.into_any(),
        Link::Variants(link) => view! { <VariantsPage link /> }.into_any(),
        Link::Learn(link) => view! { <LearnPage link /> }.into_any(),
    }
}
