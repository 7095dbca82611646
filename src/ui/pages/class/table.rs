//! The table, with a row for each submission.

use std::sync::Arc;

use check::Grade;
use gloo_timers::callback::Timeout;
use leptos::html;
use leptos::prelude::*;
use model::Choice;
use model::pages::class::{Column, Decision, Kind, Row, Standing, words};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::session::Session;
use crate::ui::components::{Busy, Glyph, Icon, VerdictIcon};
use crate::ui::glue::{Each, Show, effect, memo, slot};

/// A long table is drawn in parts of this many rows, so that the page does not freeze.
const ROWS_AT_A_TIME: usize = 100;

#[component]
pub fn Table(session: Session) -> impl IntoView {
    let Session { store, sort, filter, .. } = session;
    // A row stays where it is while its note or its result is changed.
    let shown = memo(move |_| {
        store.class.read().shown(sort.get(), &filter.read(), &store.decisions.read_untracked())
    });
    let (limit, timer) = (RwSignal::new(ROWS_AT_A_TIME), slot());
    let is_drawing = memo(move |_| shown.read().len() > limit.get());
    effect(move || {
        let (count, drawn) = (shown.read().len(), limit.get());
        if count > drawn {
            timer.set_value(Some(Timeout::new(0, move || limit.set(drawn + ROWS_AT_A_TIME))));
        } else if count + ROWS_AT_A_TIME < drawn {
            limit.set(count.max(ROWS_AT_A_TIME));
        } else if let Some(place) = session.place.try_update_value(Option::take).flatten() {
            timer.set_value(Some(Timeout::new(0, move || return_to(place.row, place.scroll))));
        }
    });
    let rows = move || {
        let (class, shown) = (store.class.read(), shown.read());
        let rows = shown
            .iter()
            .take(limit.get())
            .filter_map(|&index| Some((index, class.rows().get(index)?.clone())));
        rows.collect()
    };
    let heading = move |&column: &Column| {
        let direction = move || {
            let sort = Some(sort.get()).filter(|sort| sort.column == column)?;
            Some(if sort.is_reversed { "descending" } else { "ascending" })
        };
        view! {
            <th scope="col" aria-sort=direction>
                <button type="button" on:click=move |_| sort.update(|sort| *sort = sort.by(column))>
                    {column.name()}
                    <Icon glyph=Glyph::DOWN />
                </button>
            </th>
        }
    };
    view! {
        <table class="card submissions" aria-label=words::SUBMISSIONS>
            <thead>
                <tr>
                    {Column::ALL.iter().map(heading).collect_view()}
                    <th scope="col">{words::YOUR_RESULT}</th> <th scope="col">{words::NOTE}</th>
                </tr>
            </thead>
            <tbody>
                <Each
                    each=rows
                    key=|(index, row): &(usize, Arc<Row>)| (*index, Arc::as_ptr(row).addr())
                    children=move |(index, row)| view! { <TableRow session index row /> }
                />
            </tbody>
        </table>
        <Show when=move || shown.read().is_empty()>
            <p role="status">{words::NONE_SHOWN}</p>
        </Show>
        <Busy when=is_drawing />
    }
}

/// Puts the focus back on the row that was opened, and the window where it was.
fn return_to(index: usize, scroll: f64) {
    if let Ok(Some(button)) = document().query_selector(&format!("[data-row='{index}']")) {
        _ = button.unchecked_into::<HtmlElement>().focus();
    }
    window().scroll_to_with_x_and_y(0.0, scroll);
}

#[component]
fn TableRow(session: Session, index: usize, row: Arc<Row>) -> impl IntoView {
    let (store, stored, automatic) =
        (session.store, StoredValue::new(row.clone()), row.automatic());
    let decision = memo(move |_| store.decisions.read().of(&stored.read_value()));
    let standing = memo(move |_| decision.read().result.map_or(automatic, Standing::Graded));
    let decide = move |changed: Decision| {
        if changed.result != decision.read_untracked().result {
            session.filter.write().overruled.push(index);
        }
        store.decide(&stored.read_value(), changed);
    };
    let name = match row.kind {
        Kind::Other => view! { <samp>{row.name.clone()}</samp> }.into_any(),
        Kind::Output | Kind::Program => view! {
            <button
                type="button"
                data-row=index
                on:click=move |_| session.open_row(index, &stored.get_value())
            >
                <samp>{row.name.clone()}</samp>
            </button>
        }
        .into_any(),
    };
    let result = move || {
        let standing = standing.get();
        view! {
            <VerdictIcon tone=standing.tone() />
            <strong>{standing.name()}</strong>
            {(standing != automatic)
                .then(|| view! { <span class="note">{words::was(automatic.name())}</span> })}
        }
    };
    let menu = NodeRef::<html::Select>::new();
    effect(move || {
        _ = menu.get().inspect(|menu| menu.set_value(decision.read().result.map_or("", Choice::id)))
    });
    let option = |grade: &Grade| view! { <option value=grade.id()>{grade.name()}</option> };
    view! {
        <tr
            data-submission=row.name.clone()
            data-result=move || {
                matches!(standing.get(), Standing::Graded(_)).then(|| standing.get().id())
            }
            data-verdict=matches!(automatic, Standing::Judged(_)).then(|| automatic.id())
            data-tone=move || standing.get().tone().id()
        >
            <th scope="row">{name}</th>
            <td class="result">{result}</td>
            <td class="reason">{row.sentence().to_owned()}</td>
            <td>
                <select
                    node_ref=menu
                    class="button small"
                    aria-label=words::field_for(words::YOUR_RESULT, &row.name)
                    on:change:target=move |event| decide(Decision {
                        result: Grade::from_id(&event.target().value()),
                        ..decision.get_untracked()
                    })
                >
                    <option value="">{words::AUTOMATIC}</option>
                    {Grade::ALL.iter().map(option).collect_view()}
                </select>
            </td>
            <td>
                <input
                    class="text-field"
                    autocomplete="off"
                    placeholder=words::NOTE
                    aria-label=words::field_for(words::NOTE, &row.name)
                    prop:value=move || decision.read().note.clone()
                    on:input:target=move |event| decide(Decision {
                        note: event.target().value(),
                        ..decision.get_untracked()
                    })
                />
            </td>
        </tr>
    }
}
