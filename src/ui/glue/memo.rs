//! A memo whose changes are never lost.
//!
//! Leptos's `Memo` can lose an update. Suppose that an effect reads the memos A and B, and A reads
//! B. To decide whether it must run, the effect checks A, which recomputes B. B notifies all its
//! subscribers except the current observer, which is the effect. If A turns out to be unchanged,
//! the effect then checks B, which is already up to date and so reports no change.
//!
//! This memo checks its inputs inside `untrack`, where there is no current observer, so B notifies
//! every subscriber. `tests/browser/memo.rs` shows both behaviours.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, Weak};

use leptos::prelude::*;
use leptos::reactive::graph::{
    AnySource, AnySubscriber, ReactiveNode, Source, Subscriber, ToAnySubscriber, WithObserver,
};

use super::reactive::unsubscribe_on_cleanup;

/// A cached value that is recomputed when a signal that it reads changes. `compute` receives the
/// previous value, if there is one.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    from_boxed(Box::new(compute))
}

type Compute<T> = Box<dyn Fn(Option<&T>) -> T + Send + Sync>;

/// There are hundreds of memos, and few types of value. The box keeps the build from growing with each.
fn from_boxed<T: PartialEq + Send + Sync + 'static>(compute: Compute<T>) -> Memo<T> {
    let inputs = Arc::new(Inputs::default());
    let subscriber =
        AnySubscriber(Arc::as_ptr(&inputs) as usize, Arc::downgrade(&inputs) as Weak<_>);
    unsubscribe_on_cleanup(subscriber.clone());
    let memo = ArcMemo::new_owning({
        let inputs = inputs.clone();
        move |previous: Option<T>| {
            let latest = match previous {
                Some(previous) if !inputs.update_if_necessary() => (previous, false),
                _ => {
                    inputs.clear_sources(&subscriber);
                    let value = subscriber.with_observer(|| compute(previous.as_ref()));
                    let has_changed = previous.as_ref() != Some(&value);
                    (value, has_changed)
                }
            };
            inputs.has_notified.store(false, Relaxed);
            latest
        }
    });
    _ = inputs.memo.set(memo.to_any_subscriber());
    memo.into()
}

/// Subscribes to signals on a memo's behalf. Leptos sees a memo with no inputs, so it never checks
/// them itself.
#[derive(Default)]
struct Inputs {
    memo: OnceLock<AnySubscriber>,
    sources: Mutex<Vec<AnySource>>,
    has_changed: AtomicBool,
    /// True if the memo's subscribers have been notified since it was last read. Without this flag,
    /// Leptos would visit them all again, once for every path to them in the reactive graph.
    has_notified: AtomicBool,
}

impl Inputs {
    fn sources(&self) -> MutexGuard<'_, Vec<AnySource>> {
        self.sources.lock().expect("there is only one thread")
    }
}

impl ReactiveNode for Inputs {
    /// An input has changed.
    fn mark_dirty(&self) {
        self.has_changed.store(true, Relaxed);
        self.mark_check();
    }

    /// An input may have changed.
    fn mark_check(&self) {
        if !self.has_notified.swap(true, Relaxed) {
            self.memo.get().into_iter().for_each(ReactiveNode::mark_dirty);
        }
    }

    fn mark_subscribers_check(&self) {}

    fn update_if_necessary(&self) -> bool {
        let sources = self.sources().clone();
        let has_changed = || self.has_changed.load(Relaxed);
        untrack(|| sources.iter().any(|source| has_changed() || source.update_if_necessary()))
            || has_changed()
    }
}

impl Subscriber for Inputs {
    fn add_source(&self, source: AnySource) {
        let mut sources = self.sources();
        if !sources.contains(&source) {
            sources.push(source);
        }
    }

    fn clear_sources(&self, subscriber: &AnySubscriber) {
        self.has_changed.store(false, Relaxed);
        let sources = std::mem::take(&mut *self.sources());
        for source in sources {
            source.remove_subscriber(subscriber);
        }
    }
}
