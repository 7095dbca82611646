use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use model::pages::puzzles::Now;

use super::effect;
use super::shell::Shell;
use crate::platform::clock;

/// Holds a timer, a listener or a job, which stops when it is replaced or its component goes.
pub type Slot<T> = StoredValue<Option<T>, LocalStorage>;

pub fn slot<T: 'static>() -> Slot<T> {
    StoredValue::new_local(None)
}

/// Runs `describe` once what `watch` reads has been still for a moment. What only a screen reader
/// needs can wait until the frame is drawn, and a scrub or fast playback does without it.
pub fn describe_later(watch: impl Fn() + 'static, describe: impl Fn() + Copy + 'static) {
    const LULL_MS: u32 = 30;
    let (timer, is_hurried) = (slot(), Shell::get().is_hurried);
    effect(move || {
        watch();
        timer.set_value((!is_hurried.get()).then(|| Timeout::new(LULL_MS, describe)));
    });
}

/// Listens to the window for as long as the current component lives.
pub fn on_window<E: leptos::ev::EventDescriptor + 'static>(
    event: E,
    listener: impl Fn(E::EventType) + 'static,
) where
    E::EventType: wasm_bindgen::JsCast,
{
    let handle = window_event_listener(event, listener);
    on_cleanup(|| handle.remove());
}

/// The date where the user is.
pub fn local_now() -> Now {
    let (minutes, zone) = clock::minutes_and_zone();
    Now::at(minutes, zone)
}

/// ARIA states are the words "true" and "false", where a `bool` attribute would be empty or absent.
pub const fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// Unlike `set`, this wakes nothing when the value is the same.
pub fn set_if_changed<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|before| std::mem::replace(before, value) != value);
}
