//! Versions of Leptos's effects and keyed lists that free their memory when they are disposed.
//!
//! Leptos keeps a record of each effect and each row for as long as the signals that it read and
//! its owner exist. In playback that would leak 30 KB a second. `tests/browser/leaks.rs` measures
//! both Leptos's versions and these.

use std::cell::Cell;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use leptos::either::Either;
use leptos::prelude::*;
use leptos::reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber};
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;

use super::memo;

pub(super) fn unsubscribe_on_cleanup(subscriber: AnySubscriber) {
    on_cleanup(move || subscriber.clear_sources(&subscriber));
}

/// Schedules `run`, and runs it again whenever a signal that it reads changes.
#[expect(clippy::disallowed_methods, reason = "this is the wrapper to use")]
pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    unsubscribe_on_cleanup(Effect::new(run).to_any_subscriber());
}

/// Replaces Leptos's `<For>` for a list that keeps getting new keys, where `<For>` would leak.
#[component]
pub fn Each<Item, Key, Row>(
    each: impl Fn() -> Vec<Item> + Send + 'static,
    key: fn(&Item) -> Key,
    children: impl Fn(Item) -> Row + Send + Clone + 'static,
) -> impl IntoView
where
    Item: Send + 'static,
    Key: Copy + Eq + Hash + Send + 'static,
    Row: IntoView + 'static,
{
    let row = move |item| -> (Key, BuildRow) {
        let children = children.clone();
        (key(&item), Box::new(move || children(item).into_any()))
    };
    keyed_rows(Box::new(move || each().into_iter().map(&row).collect()))
}

type BuildRow = Box<dyn FnOnce() -> AnyView + Send>;

/// Builds each row whose key is new, and keeps the others.
fn keyed_rows<Key: Copy + Eq + Hash + Send + 'static>(
    rows: Box<dyn Fn() -> Vec<(Key, BuildRow)> + Send>,
) -> impl IntoView {
    let batches = Arc::new(Batches::new());
    let row = move |_, (_, build): (Key, BuildRow)| {
        let batch = batches.current();
        let owner = batch.child();
        let row = OwnedView::new_with_owner(owner.with(build), owner);
        // Leptos keeps this callback for as long as the row, so it keeps the batch alive.
        (move |_| _ = &batch, row)
    };
    move || keyed(rows(), |row| row.0, row.clone())
}

/// Rebuilds its children from scratch whenever a signal that `on` reads changes. A plain closure
/// would patch the old elements, which would keep their scroll positions and animate from where
/// they were.
#[component]
pub fn Rebuild<Value: Send + 'static, Content: IntoView + 'static>(
    on: impl Fn() -> Value + Send + 'static,
    children: impl Fn(Value) -> Content + Send + Clone + 'static,
) -> impl IntoView {
    let builds = Cell::new(0_usize);
    keyed_rows(Box::new(move || {
        let (value, children) = (on(), children.clone());
        let build: BuildRow = Box::new(move || children(value).into_any());
        vec![(builds.replace(builds.get().wrapping_add(1)), build)]
    }))
}

/// Replaces Leptos's `<Show>` with one that is built on our `memo`.
#[component]
pub fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    either(memo(move |_| when()), children, fallback)
}

fn either(is_shown: Memo<bool>, children: ChildrenFn, fallback: ViewFn) -> impl IntoView {
    move || if is_shown.get() { Either::Left(children()) } else { Either::Right(fallback.run()) }
}

/// Reactive owners for a list's rows. Each owns a limited number of rows and is dropped with the
/// last of them, which frees its record of those rows.
struct Batches {
    parent: Owner,
    latest: Mutex<(Owner, usize)>,
}

impl Batches {
    const ROWS_PER_BATCH: usize = 256;

    fn new() -> Self {
        let parent = Owner::current().unwrap_or_default();
        Self { latest: Mutex::new((parent.child(), 0)), parent }
    }

    fn current(&self) -> Owner {
        let (batch, rows) = &mut *self.latest.lock().expect("there is only one thread");
        if *rows == Self::ROWS_PER_BATCH {
            (*batch, *rows) = (self.parent.child(), 0);
        }
        *rows += 1;
        batch.clone()
    }
}
