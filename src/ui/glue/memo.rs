//! A memo whose changes are never lost.
//!
//! Leptos's own can lose one. Say that an effect reads the memos A and B, and A reads B. To learn
//! whether it must run, the effect asks A, which brings B up to date. B tells all its readers but
//! the one that is asking. If A turns out the same, the effect then asks B, which has no news left.
//! This memo asks its inputs in nobody's name, so that B tells everyone. `tests/browser/memo.rs`
//! shows both.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, Weak};

use leptos::prelude::*;
use leptos::reactive::graph::{
    AnySource, AnySubscriber, ReactiveNode, Source, Subscriber, ToAnySubscriber, WithObserver,
};

use super::reactive::unsubscribe_on_cleanup;

/// A value that is worked out again when a signal that it reads changes. It is given its last one.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let inputs = Arc::new(Inputs::default());
    let reader = AnySubscriber(Arc::as_ptr(&inputs) as usize, Arc::downgrade(&inputs) as Weak<_>);
    unsubscribe_on_cleanup(reader.clone());
    let memo = ArcMemo::new_owning({
        let inputs = inputs.clone();
        move |before: Option<T>| {
            let latest = match before {
                Some(before) if !inputs.update_if_necessary() => (before, false),
                _ => {
                    inputs.clear_sources(&reader);
                    let value = reader.with_observer(|| compute(before.as_ref()));
                    let has_changed = before.as_ref() != Some(&value);
                    (value, has_changed)
                }
            };
            inputs.has_warned.store(false, Relaxed);
            latest
        }
    });
    _ = inputs.memo.set(memo.to_any_subscriber());
    memo.into()
}

/// Reads the signals on a memo's behalf. Leptos sees a memo with no inputs, and so asks none.
#[derive(Default)]
struct Inputs {
    memo: OnceLock<AnySubscriber>,
    sources: Mutex<Vec<AnySource>>,
    has_changed: AtomicBool,
    /// The memo's readers have been told since it was last read. Leptos would walk through them all
    /// again, once for every path that leads to them.
    has_warned: AtomicBool,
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
        if !self.has_warned.swap(true, Relaxed) {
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

    fn clear_sources(&self, reader: &AnySubscriber) {
        self.has_changed.store(false, Relaxed);
        let sources = std::mem::take(&mut *self.sources());
        for source in sources {
            source.remove_subscriber(reader);
        }
    }
}
