use std::ops::Range;

use engine::completion::Catalogue;
use engine::{Board, Size};
use leptos::prelude::*;
use model::pages::solutions::number;
use model::pages::solutions::words::{self, family_summary};

use super::session::Session;
use crate::ui::components::{
    Downloads, EmptyState, Glyph, ItemShape, MiniBoard, Panel, Segment, SolutionCard, WindowedList,
    card_shape,
};
use crate::ui::glue::shell::labels;
use crate::ui::glue::{Rebuild, Show, memo};

const FAMILY_ROW: ItemShape = ItemShape { min_width: f64::INFINITY, height: 5.75 };

/// A solution with its index.
type Entry = (usize, Board);

#[component]
pub fn List(session: Session) -> impl IntoView {
    let Session { by_family, size, .. } = session;
    let mode = move |label: &'static str, is_families| {
        let is_pressed = Signal::derive(move || by_family.get() == is_families);
        view! { <Segment label is_pressed on_press=move |()| by_family.set(is_families) /> }
    };
    let tools = move || {
        view! {
            <div class="segments small" role="group" aria-label=words::LIST>
                {mode(words::IN_ORDER, false)}
                {mode(words::IN_FAMILIES, true)}
            </div>
            <Downloads catalogue=session.cataloguer.catalogue />
        }
    };
    let empty_text = move || match session.list_length.get() {
        0 if session.is_busy.get() => Some(words::LISTING_THE_SOLUTIONS),
        0 => Some(words::NOTHING_TO_LIST),
        _ => None,
    };
    let summary = move || {
        session.with_catalogue(family_summary).filter(|_| by_family.get()).unwrap_or_default()
    };
    view! {
        <Panel title=words::ALL_SOLUTIONS class="solution-list" aside=tools>
            <p class="note list-summary">{summary}</p>
            <div class="list-room">
                <Rebuild on=move || size.get() let:size>
                    <Show
                        when=move || by_family.get()
                        fallback=move || view! { <Solutions session size /> }
                    >
                        <Families session size />
                    </Show>
                </Rebuild>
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

#[component]
fn Solutions(session: Session, size: Size) -> impl IntoView {
    let items = move |range| {
        session.with_catalogue(|catalogue| entries(catalogue, range)).unwrap_or_default()
    };
    let card = move |entry: Memo<Entry>| {
        view! {
            <li>
                <SolutionCard
                    board=Signal::derive(move || entry.get().1)
                    title=Signal::derive(move || words::solution(entry.get().0))
                    is_current=memo(move |_| is_chosen(session, entry.get().0))
                    on_pick=move |()| session.choose(entry.get_untracked().0)
                />
            </li>
        }
    };
    let labels = labels();
    view! {
        <Rebuild on=move || labels.get() let:labels>
            <WindowedList
                count=session.list_length
                shape=card_shape(size, size.get(), labels)
                current=session.list_index
                items
                children=card
            />
        </Rebuild>
    }
}

#[component]
fn Families(session: Session, size: Size) -> impl IntoView {
    let items = move |range: Range<usize>| {
        let families = |catalogue: &Catalogue| {
            range.map(|family| (family, entries(catalogue, catalogue.members(family)))).collect()
        };
        session.with_catalogue(families).unwrap_or_default()
    };
    let row = move |family: Memo<(usize, Vec<Entry>)>| {
        let (name, empty) = (move || words::family(family.read().0), Board::empty(size));
        let member = move |slot: usize| {
            let entry = memo(move |_| family.read().1.get(slot).copied());
            let index = move || entry.get().map(|(index, _)| index);
            view! {
                <button
                    type="button"
                    class="member"
                    hidden=move || index().is_none()
                    aria-current=move || {
                        index().is_some_and(|index| is_chosen(session, index)).then_some("true")
                    }
                    on:click=move |_| {
                        if let Some((index, _)) = entry.get_untracked() {
                            session.choose(index)
                        }
                    }
                >
                    <MiniBoard board=Signal::derive(move || {
                        entry.get().map_or(empty, |(_, board)| board)
                    }) />
                    <span class="visually-hidden">{words::SOLUTION}" "</span>
                    {move || index().map(number).unwrap_or_default()}
                </button>
            }
        };
        view! {
            <li class="family">
                <strong>{name}</strong>
                {(0..8).map(member).collect_view()}
            </li>
        }
    };
    view! {
        <WindowedList
            count=session.list_length
            shape=FAMILY_ROW
            current=session.list_index
            items
            children=row
        />
    }
}
