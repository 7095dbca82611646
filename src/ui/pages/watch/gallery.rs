use leptos::prelude::*;

use super::session::Session;
use crate::engine::Size;
use crate::model::pages::watch::{Found, found_solutions};
use crate::model::playback::Command;
use crate::model::text::format;
use crate::ui::components::{
    EmptyState, Glyph, ItemShape, Panel, SolutionCard, card_shape, windowed_list,
};
use crate::ui::glue::memo;

/// The solutions found so far. Picking one rewinds to it, and `held` keeps the later ones listed.
#[component]
pub fn Gallery(session: Session, size: Size) -> impl IntoView {
    let Session { playback, position, moment, held, .. } = session;
    let found = memo(move |_| format::index(moment.read().cursor.counters().solutions));
    let count = memo(move |_| found.get().max(held.get()));

    let solutions = move |range| session.with_trace(|trace| found_solutions(trace, range));
    let card = move |solution: Memo<Found>| {
        let on_pick = move |()| {
            held.set(count.get_untracked());
            playback.send(Command::Seek(solution.get_untracked().position));
        };
        let board = Signal::derive(move || solution.get().board);
        let title =
            Signal::derive(move || format!("Solution {}", format::grouped(solution.get().number)));
        let is_current = memo(move |_| position.get() == solution.get().position);
        view! { <li><SolutionCard board title is_current on_pick /></li> }.into_any()
    };

    let tally = move || view! { <span class="note">{move || format::grouped(count.get() as u64) + " found"}</span> };
    let empty_text = move || match count.get() {
        0 if moment.read().cursor.is_finished() => Some("This search found no solution."),
        0 => Some("Solutions appear here as they are found."),
        _ => None,
    };
    let shape = card_shape(size);
    let latest = Signal::derive(move || found.get().checked_sub(1));
    view! {
        <Panel title="Gallery" class="gallery" aside=tally>
            <div style:height=format::decimal(shape.height + 0.5, 2) + "rem" />
            {windowed_list(count, ItemShape { height: f64::INFINITY, ..shape }.into(), latest, playback.is_playing.into(), solutions, card)}
            <EmptyState glyph=Glyph::DIAMOND text=Signal::derive(empty_text) />
        </Panel>
    }
}
