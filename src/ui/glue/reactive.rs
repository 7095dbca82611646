//! Leptos's effects and keyed lists, made to forget what has gone.
//!
//! Leptos remembers each one for as long as what it read and what made it are there, which in
//! playback would be 30 KB a second. It also compiles a copy for every closure, so these take a box.

use std::sync::{Arc, Mutex};

use leptos::prelude::*;
use leptos::reactive::graph::{AnySubscriber, Subscriber, ToAnySubscriber};
use leptos::tachys::reactive_graph::OwnedView;

pub(super) fn unsubscribe_on_cleanup(subscriber: AnySubscriber) {
    on_cleanup(move || subscriber.clear_sources(&subscriber));
}

/// Runs soon, and again whenever a signal that it reads changes.
pub fn effect(run: impl FnMut() + 'static) {
    fn start(run: Box<dyn FnMut()>) {
        unsubscribe_on_cleanup(Effect::new(run).to_any_subscriber());
    }
    start(Box::new(run));
}

/// A view for each key. It lasts, with its elements, for as long as its key is in the list.
pub fn keyed(
    keys: impl Fn() -> Vec<usize> + Send + 'static,
    view: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    type View = Box<dyn Fn(usize) -> AnyView + Send + Sync>;
    fn list(keys: Box<dyn Fn() -> Vec<usize> + Send>, view: View) -> AnyView {
        let shared = Arc::new((view, Batches::new()));
        let row = move |_, key| {
            let (view, batches) = &*shared;
            let batch = batches.current();
            let owner = batch.child();
            let row = OwnedView::new_with_owner(owner.with(|| view(key)), owner);
            // Leptos keeps this callback for as long as the row, so it holds the batch.
            (move |_| _ = &batch, row)
        };
        (move || leptos::tachys::view::keyed::keyed(keys(), |key| *key, row.clone())).into_any()
    }
    list(Box::new(keys), Box::new(view))
}

/// Owners for a list's rows. Each takes only so many, and goes with the last of them.
struct Batches {
    parent: Owner,
    latest: Mutex<(Owner, usize)>,
}

impl Batches {
    const ROWS_EACH: usize = 256;

    fn new() -> Self {
        let parent = Owner::current().unwrap_or_default();
        Self { latest: Mutex::new((parent.child(), 0)), parent }
    }

    fn current(&self) -> Owner {
        let (batch, rows) = &mut *self.latest.lock().expect("there is only one thread");
        if *rows == Self::ROWS_EACH {
            (*batch, *rows) = (self.parent.child(), 0);
        }
        *rows += 1;
        batch.clone()
    }
}

/// Builds a view from nothing each time its source changes. A plain closure would patch the old
/// elements, and so keep their scroll positions and animate from where they were.
pub fn afresh<T: Send + 'static>(
    source: impl Fn() -> T + Send + Sync + 'static,
    view: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let (builds, source) = (std::cell::Cell::new(0_usize), Arc::new(source));
    let tracked = source.clone();
    let keys = move || {
        tracked();
        vec![builds.replace(builds.get() + 1)]
    };
    keyed(keys, move |_| view(untrack(&*source)))
}

/// A view that exists only while a condition holds.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed(move || if condition() { vec![0] } else { vec![] }, move |_| view())
}
