#![expect(clippy::disallowed_methods, reason = "these tests compare Leptos's own with ours")]

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use n_queens::ui::glue::memo;
use wasm_bindgen_test::wasm_bindgen_test;

type MakeMemo = fn(Box<dyn Fn(Option<&bool>) -> bool + Send + Sync>) -> Memo<bool>;

/// What an effect sees of a switch, if it first reads a memo that reads the switch and stays the
/// same.
async fn seen_through(make: MakeMemo) -> Vec<bool> {
    let (signal, seen) = (RwSignal::new(false), StoredValue::new(vec![]));
    let _mounted = leptos::mount::mount_to(document().body().unwrap(), move || {
        let switch = make(Box::new(move |_| signal.get()));
        let steady = make(Box::new(move |_| u8::from(switch.get()) < 2));
        Effect::new(move || {
            steady.get();
            seen.write_value().push(switch.get());
        });
    });
    for value in [true, false] {
        TimeoutFuture::new(0).await;
        signal.set(value);
    }
    TimeoutFuture::new(0).await;
    seen.get_value()
}

#[wasm_bindgen_test]
async fn an_effect_hears_of_a_memo_that_another_memo_brought_up_to_date() {
    assert_eq!(seen_through(memo).await, [false, true, false]);
}

/// Once this fails, Leptos's memo can take the place of ours.
#[wasm_bindgen_test]
async fn with_the_memo_of_leptos_it_does_not() {
    assert_eq!(seen_through(Memo::new).await, [false]);
}

#[wasm_bindgen_test]
async fn an_effect_still_hears_after_changes_that_came_to_nothing() {
    let (number, seen) = (RwSignal::new(0), StoredValue::new(vec![]));
    let _mounted = leptos::mount::mount_to(document().body().unwrap(), move || {
        let tens = memo(move |_| number.get() / 10);
        let [left, right] = [1, 2].map(|factor| memo(move |_| factor * tens.get()));
        let sum = memo(move |_| left.get() + right.get());
        Effect::new(move || seen.write_value().push(sum.get()));
    });
    for burst in [[1, 2], [10, 11], [20, 12], [13, 30]] {
        TimeoutFuture::new(0).await;
        for value in burst {
            number.set(value);
        }
    }
    TimeoutFuture::new(0).await;
    assert_eq!(seen.get_value(), [0, 3, 9]);
}
