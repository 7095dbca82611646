//! What `glue::reactive` and `glue::memo` are for. Once one of Leptos's own stops leaking, its test
//! here fails, and it can take the place of ours.

#![expect(clippy::disallowed_methods, reason = "these tests compare Leptos's own with ours")]

use std::alloc::System;

use leptos::prelude::*;
use leptos::task::tick;
use n_queens::ui::components::Main;
use n_queens::ui::glue::shell::Shell;
use n_queens::ui::glue::{Each, effect, memo};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use wasm_bindgen_test::wasm_bindgen_test;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const ROWS: usize = 2_048;

/// The bytes that stay for each row that comes and goes, in a list that shows one at a time.
async fn leaked_by(list: impl FnOnce(RwSignal<usize>) -> AnyView + 'static) -> usize {
    let key = RwSignal::new(0);
    let _mounted = leptos::mount::mount_to(document().body().unwrap(), move || list(key));
    let mut in_use = vec![];
    for _ in 0..2 {
        for _ in 0..ROWS {
            key.update(|key| *key += 1);
            tick().await;
            tick().await;
        }
        let stats = ALLOCATOR.stats();
        in_use.push(stats.bytes_allocated.wrapping_sub(stats.bytes_deallocated));
    }
    in_use[1].saturating_sub(in_use[0]) / ROWS
}

/// The same, where each row does something with a memo that outlives it.
async fn leaked_by_rows_that(read: fn(Memo<bool>)) -> usize {
    leaked_by(move |key| {
        let steady = Memo::new(|_| true);
        view! { <Each each=move || vec![key.get()] key=|key| *key children=move |_| read(steady) /> }.into_any()
    })
    .await
}

#[wasm_bindgen_test]
async fn each_forgets_a_row_that_has_gone_and_for_does_not() {
    let ours = leaked_by_rows_that(|_| {}).await;
    let theirs = leaked_by(|key| {
        view! { <For each=move || [key.get()] key=|key| *key children=|_| () /> }.into_any()
    })
    .await;
    assert!(ours <= 2 && theirs >= 50, "{ours} and {theirs} bytes a row");
}

#[wasm_bindgen_test]
async fn our_effect_is_forgotten_by_what_it_read_and_that_of_leptos_is_not() {
    let ours = leaked_by_rows_that(|steady| effect(move || _ = steady.get())).await;
    let theirs = leaked_by_rows_that(|steady| _ = Effect::new(move || _ = steady.get())).await;
    assert!(ours <= 2 && theirs >= 20, "{ours} and {theirs} bytes a row");
}

#[wasm_bindgen_test]
async fn our_memo_is_forgotten_by_what_it_read() {
    let ours = leaked_by_rows_that(|steady| _ = memo(move |_| steady.get()).get_untracked()).await;
    assert!(ours <= 2, "{ours} bytes a row");
}

#[wasm_bindgen_test]
async fn a_page_that_has_gone_is_forgotten_by_the_shell() {
    let leaked = leaked_by(|key| {
        Shell::provide();
        let page = |_| {
            view! {
                <Main class="" heading="" is_busy=false>
                    "A page"
                </Main>
            }
        };
        view! { <Each each=move || vec![key.get()] key=|key| *key children=page /> }.into_any()
    })
    .await;
    assert!(leaked <= 2, "{leaked} bytes a page");
}
