//! The sums of a class, each of which filters the table, and the notes under it.

use leptos::prelude::*;
use model::pages::class::{Standing, words};

use super::session::Session;
use crate::ui::components::VerdictIcon;
use crate::ui::glue::field::Field;
use crate::ui::glue::{Each, Show, aria, memo};

/// The rest are rare, and the table has them.
const MAX_MISTAKES: usize = 6;

#[component]
pub fn Summary(session: Session) -> impl IntoView {
    let (store, filter) = (session.store, Field::from(session.filter));
    let counts = memo(move |_| store.class.read().counts(&store.decisions.read()));
    let mistakes = memo(move |_| {
        store.class.read().mistakes().into_iter().take(MAX_MISTAKES).collect::<Vec<_>>()
    });
    let standing_chip = move |standing: Standing| {
        let count = move || counts.read().iter().find(|it| it.0 == standing).map_or(0, |it| it.1);
        let is_on = Field::derive(
            move || filter.get().standing == Some(standing),
            move |is_on| filter.edit(|it| it.choose(is_on.then_some(standing), None)),
        );
        view! {
            <Chip is_on attr:data-tone=standing.tone().id()>
                <VerdictIcon tone=standing.tone() />
                {move || words::with_count(standing.name(), count())}
            </Chip>
        }
    };
    let mistake_chip = move |(mistake, count): (String, usize)| {
        let (label, mistake) = (words::with_count(&mistake, count), StoredValue::new(mistake));
        let is_on = Field::derive(
            move || filter.get().mistake == Some(mistake.get_value()),
            move |is_on| filter.edit(|it| it.choose(None, is_on.then(|| mistake.get_value()))),
        );
        view! { <Chip is_on>{label}</Chip> }
    };
    let shows_all = Field::derive(
        move || filter.get().standing.is_none() && filter.get().mistake.is_none(),
        move |_| filter.edit(|it| it.choose(None, None)),
    );
    view! {
        <div class="toolbar" role="group" aria-label=words::RESULT>
            <Chip is_on=shows_all>
                {move || words::with_count(words::ALL, store.class.read().rows().len())}
            </Chip>
            <Each
                each=move || counts.read().iter().map(|it| it.0).collect()
                key=|it| it.id()
                children=standing_chip
            />
            <input
                class="text-field find"
                type="search"
                autocomplete="off"
                aria-label=words::FIND
                placeholder=words::FIND
                prop:value=move || filter.get().text
                on:input:target=move |event| filter.edit(|it| it.text = event.target().value())
            />
        </div>
        <div
            class="toolbar mistakes"
            role="group"
            aria-label=words::COMMON_MISTAKES
            hidden=move || mistakes.read().is_empty()
        >
            <span class="note" aria-hidden="true">
                {words::COMMON_MISTAKES}
            </span>
            {move || mistakes.get().into_iter().map(mistake_chip).collect_view()}
        </div>
    }
}

#[component]
fn Chip(is_on: Field<bool>, children: Children) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button small"
            aria-pressed=move || aria(is_on.get())
            on:click=move |_| is_on.set(!is_on.peek())
        >
            {children()}
        </button>
    }
}

#[component]
pub fn Footnotes(session: Session) -> impl IntoView {
    /// A folder of tools may have thousands.
    const MAX_LISTED: usize = 200;
    let store = session.store;
    let litter_count = memo(move |_| store.class.read().litter().len());
    let litter = move || {
        let class = store.class.read_untracked();
        class.litter()[..litter_count.get().min(MAX_LISTED).min(class.litter().len())].join("\n")
    };
    let note = move || match (session.is_empty.get(), store.decisions.read().count()) {
        _ if session.is_example || store.is_only_in_memory.get() => None,
        (true, 0) => None,
        (true, count) => Some(words::notes_are_kept(count)),
        (false, _) => Some(words::KEPT_UNTIL_CLEARED.into()),
    };
    view! {
        <Show when=move || litter_count.get() != 0>
            <details class="note litter">
                <summary>{move || words::litter(litter_count.get())}</summary>
                <pre>{litter}</pre>
            </details>
        </Show>
        <p class="note">{note}</p>
    }
}
