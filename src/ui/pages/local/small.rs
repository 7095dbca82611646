//! The page for a board with named squares.

use leptos::prelude::*;

use super::chart;
use super::experiment::{self, Lab};
use super::walker::Walker;
use crate::engine::Columns;
use crate::model::Choice;
use crate::model::pages::local::{LocalLink, LocalPanel, MOVES, TIME, figure_of};
use crate::model::text::{PAIRS, Reading};
use crate::ui::components::{Narrator, StartEditor, Stat, Telemetry, Transport, tabs};
use crate::ui::glue::field::Field;
use crate::ui::glue::{afresh, memo};

pub fn stage(walker: Walker, link: Field<LocalLink>) -> impl IntoView {
    let Walker { playback, moment, .. } = walker;
    let start_from = move |board| link.edit(|link| link.start = Columns::of(&board).ok());
    view! {
        <div class="stage">
            <StartEditor board=memo(move |_| moment.read().frame.queens.board()) playback scene=move |board| moment.read().scene(board) on_change=start_from />
            <Narrator narration=memo(move |_| moment.read().narration()) is_hushed=playback.is_playing />
        </div>
        <Transport playback />
    }
}

pub fn panels(walker: Walker, lab: Lab, link: RwSignal<LocalLink>) -> impl IntoView {
    let Walker { moment, recording, .. } = walker;
    let method = memo(move |_| moment.read().plan.method);
    let own_figure = move |method| {
        view! { <Stat figure=figure_of(method) reading=memo(move |_| moment.read().own_reading()) /> }.into_any()
    };
    let time = memo(move |_| {
        let recording = recording.read();
        recording
            .verdict()
            .map_or_else(Reading::unknown, |_| Reading::duration(recording.times_ms.iter().sum()))
    });
    let panel = Field::derive(move || link.get().panel, move |panel| link.write().panel = panel);
    let body = move |panel| match panel {
        LocalPanel::Chart => chart::chart(walker).into_any(),
        LocalPanel::Experiment => experiment::panel(lab).into_any(),
    };
    view! {
        <Telemetry>
            <Stat figure=PAIRS reading=memo(move |_| Reading::count(moment.read().frame.pairs.into())) />
            <Stat figure=MOVES reading=memo(move |_| Reading::count(moment.read().frame.moves.into())) />
            {afresh(move || method.get(), own_figure)}
            <Stat figure=TIME reading=time />
        </Telemetry>
        <section class="card panel details" aria-label=move || panel.get().name()>
            <div class="panel-head">{tabs(LocalPanel::ALL, panel)}</div>
            <div class="panel-body" tabindex="0">{afresh(move || panel.get(), body)}</div>
        </section>
    }
}
