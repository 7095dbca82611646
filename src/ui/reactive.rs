//! Leptos's effects and keyed lists, behind boxes.
//!
//! Leptos compiles a copy of each for every closure that it is given. These have one copy, which
//! keeps the download small.

use leptos::prelude::*;

/// Runs soon, and again whenever a signal that it reads changes.
pub fn effect(run: impl FnMut() + 'static) {
    fn start(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    start(Box::new(run));
}

/// A view for each key. It lasts, with its elements, for as long as its key is in the list.
pub fn keyed(
    keys: impl Fn() -> Vec<usize> + Send + 'static,
    view: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    type View = std::sync::Arc<dyn Fn(usize) -> AnyView + Send + Sync>;
    fn list(keys: Box<dyn Fn() -> Vec<usize> + Send>, view: View) -> AnyView {
        view! { <For each=keys key=|key| *key children=move |key| view(key) /> }.into_any()
    }
    list(Box::new(keys), std::sync::Arc::new(view))
}

/// Builds a view from nothing each time its source changes. A plain closure would patch the old
/// elements, and so keep their scroll positions and animate from where they were.
pub fn afresh<T: Send + 'static>(
    source: impl Fn() -> T + Send + Sync + 'static,
    view: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let (builds, source) = (std::cell::Cell::new(0_usize), std::sync::Arc::new(source));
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
