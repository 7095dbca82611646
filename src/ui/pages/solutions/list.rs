use std::ops::Range;

use leptos::prelude::*;

use super::session::Session;
use crate::engine::Board;
use crate::engine::completion::Catalogue;
use crate::model::pages::solutions::{family_summary, number};
use crate::ui::components::{
    Downloads, EmptyState, Glyph, ItemShape, MiniBoard, Panel, SolutionCard, card_shape,
    windowed_list,
};
use crate::ui::glue::{afresh, aria, memo};

const FAMILY_ROW: ItemShape = ItemShape { least_width: f64::INFINITY, height: 5.75 };

/// A solution with its index.
type Entry = (usize, Board);

#[component]
pub fn List(session: Session) -> impl IntoView {
    let Session { by_family, size, .. } = session;
    let mode = move |name: &'static str, is_families| {
        view! {
            <button type="button" aria-pressed=move || aria(by_family.get() == is_families) on:click=move |_| by_family.set(is_families)>
                {name}
            </button>
        }
    };
    let tools = move || {
        view! {
            <div class="segments small" role="group" aria-label="List">{mode("In order", false)}{mode("In families", true)}</div>
            <Downloads catalogue=session.cataloguer.catalogue />
        }
    };
    let empty_text = move || match session.list_length.get() {
        0 if session.is_busy.get() => Some("Listing the solutions…"),
        0 => Some("There is nothing to list at this size."),
        _ => None,
    };
    let summary = move || {
        session.with_catalogue(family_summary).filter(|_| by_family.get()).unwrap_or_default()
    };
    view! {
        <Panel title="All solutions" class="solution-list" aside=tools>
            <p class="note list-summary">{summary}</p>
            <div class="list-room">
                {afresh(move || (size.get(), by_family.get()), move |(_, by_family)| if by_family { families(session) } else { solutions(session) })}
            </div>
            <EmptyState glyph=Glyph::DIAMOND text=Signal::derive(empty_text) />
        </Panel>
    }
}

fn entries(catalogue: &Catalogue, indices: impl IntoIterator<Item = usize>) -> Vec<Entry> {
    indices.into_iter().filter_map(|index| Some((index, catalogue.solution(index)?))).collect()
}

fn is_chosen(session: Session, index: usize) -> bool {
    session.chosen.get().is_some_and(|chosen| chosen.index == index)
}

fn solutions(session: Session) -> AnyView {
    let items = move |range| {
        session.with_catalogue(|catalogue| entries(catalogue, range)).unwrap_or_default()
    };
    let card = move |entry: Memo<Entry>| {
        view! {
            <li>
                <SolutionCard
                    board=Signal::derive(move || entry.get().1)
                    title=Signal::derive(move || format!("Solution {}", number(entry.get().0)))
                    is_current=memo(move |_| is_chosen(session, entry.get().0))
                    on_pick=move |()| session.choose(entry.get_untracked().0)
                />
            </li>
        }
        .into_any()
    };
    let shape = card_shape(session.size.get_untracked());
    windowed_list(
        session.list_length,
        shape.into(),
        session.listed.into(),
        false.into(),
        items,
        card,
    )
    .into_any()
}

fn families(session: Session) -> AnyView {
    let items = move |range: Range<usize>| {
        let families = |catalogue: &Catalogue| {
            range.map(|family| (family, entries(catalogue, catalogue.members(family)))).collect()
        };
        session.with_catalogue(families).unwrap_or_default()
    };
    let row = move |family: Memo<(usize, Vec<Entry>)>| {
        let (name, empty) = (
            move || format!("Family {}", number(family.read().0)),
            Board::empty(session.size.get_untracked()),
        );
        let member = move |place: usize| {
            let entry = memo(move |_| family.read().1.get(place).copied());
            let index = move || entry.get().map(|(index, _)| index);
            view! {
                <button
                    type="button"
                    class="member"
                    hidden=move || index().is_none()
                    aria-current=move || index().is_some_and(|index| is_chosen(session, index)).then_some("true")
                    on:click=move |_| if let Some((index, _)) = entry.get_untracked() { session.choose(index) }
                >
                    <MiniBoard board=Signal::derive(move || entry.get().map_or(empty, |(_, board)| board)) />
                    <span class="visually-hidden">"Solution "</span>
                    {move || index().map(number).unwrap_or_default()}
                </button>
            }
        };
        view! { <li class="family"><strong>{name}</strong>{(0..8).map(member).collect_view()}</li> }
            .into_any()
    };
    windowed_list(
        session.list_length,
        FAMILY_ROW.into(),
        session.listed.into(),
        false.into(),
        items,
        row,
    )
    .into_any()
}
