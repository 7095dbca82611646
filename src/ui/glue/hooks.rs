use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use model::pages::puzzles::Now;

use super::effect;
use super::shell::Shell;
use crate::platform::clock;

/// Holds a timer, a listener or a job, which stops when it is replaced or its component is removed.
pub type Slot<T> = StoredValue<Option<T>, LocalStorage>;

pub fn slot<T: 'static>() -> Slot<T> {
    StoredValue::new_local(None)
}

/// Debounces `describe`: runs it once the signals that `watch` reads have stopped changing. This is
/// for text that only a screen reader needs, which can wait until the frame is drawn, and is
/// skipped during scrubbing and fast playback.
pub fn describe_later(watch: impl Fn() + 'static, describe: impl Fn() + Copy + 'static) {
    const DEBOUNCE_MS: u32 = 30;
    let (timer, is_playing_fast) = (slot(), Shell::get().is_playing_fast);
    effect(move || {
        watch();
        timer.set_value((!is_playing_fast.get()).then(|| Timeout::new(DEBOUNCE_MS, describe)));
    });
}

/// Listens to the window for as long as the current component lives.
pub fn on_window<E: leptos::ev::EventDescriptor + 'static>(
    event: E,
    listener: impl Fn(E::EventType) + 'static,
) where
    E::EventType: wasm_bindgen::JsCast,
{
    let listener: Box<dyn Fn(E::EventType)> = Box::new(listener);
    remove_on_cleanup(window_event_listener(event, listener));
}

fn remove_on_cleanup(handle: WindowListenerHandle) {
    on_cleanup(|| handle.remove());
}

/// The current date in the user's time zone.
pub fn local_now() -> Now {
    let (minutes, zone) = clock::minutes_and_zone();
    Now::at(minutes, zone)
}

/// Writes an ARIA state as "true" or "false". A `bool` attribute would be empty or absent instead.
pub const fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// Sets a signal, but notifies its subscribers only if the value has changed.
pub fn set_if_changed<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|before| std::mem::replace(before, value) != value);
}
