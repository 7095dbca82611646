//! The page for a board with named squares.

use leptos::prelude::*;

use super::chart::Chart;
use super::experiment::{ExperimentPanel, Experimenter};
use super::small_run::SmallRun;
use crate::engine::Columns;
use crate::model::Choice;
use crate::model::algorithms::local::describe;
use crate::model::pages::local::{LocalLink, LocalPanel, words};
use crate::model::text::Reading;
use crate::model::text::words::boards::PAIRS;
use crate::ui::components::{Figures, Narrator, StartEditor, Stat, Tabs, Transport};
use crate::ui::glue::field::Field;
use crate::ui::glue::{Rebuild, memo};

#[component]
pub fn SmallBoard(small: SmallRun, link: Field<LocalLink>) -> impl IntoView {
    let SmallRun { playback, moment, .. } = small;
    let start_from = move |board| link.edit(|link| link.start = Columns::of(&board).ok());
    view! {
        <div class="stage">
            <StartEditor
                board=memo(move |_| moment.read().frame.queens.board())
                playback
                scene=move |board| moment.read().scene(board)
                on_change=start_from
            />
            <Narrator
                narration=memo(move |_| moment.read().narration())
                is_hushed=playback.is_playing
            />
        </div>
        <Transport playback />
    }
}

#[component]
pub fn SmallPanels(
    small: SmallRun,
    experimenter: Experimenter,
    link: RwSignal<LocalLink>,
) -> impl IntoView {
    let SmallRun { moment, recording, .. } = small;
    let method = memo(move |_| moment.read().plan.method);
    let time = memo(move |_| {
        let recording = recording.read();
        recording
            .verdict()
            .map_or_else(Reading::unknown, |_| Reading::duration(recording.times_ms.iter().sum()))
    });
    let panel = Field::derive(move || link.get().panel, move |panel| link.write().panel = panel);
    let body = move |panel| match panel {
        LocalPanel::Chart => view! { <Chart small /> }.into_any(),
        LocalPanel::Experiment => view! { <ExperimentPanel experimenter /> }.into_any(),
    };
    view! {
        <Figures>
            <Stat
                figure=PAIRS
                reading=memo(move |_| Reading::count(moment.read().frame.pairs.into()))
            />
            <Stat
                figure=words::MOVES
                reading=memo(move |_| Reading::count(moment.read().frame.moves.into()))
            />
            <Rebuild on=move || method.get() let:method>
                <Stat
                    figure=describe(method).figure
                    reading=memo(move |_| moment.read().own_reading())
                />
            </Rebuild>
            <Stat figure=words::TIME reading=time />
        </Figures>
        <section class="card panel details" aria-label=move || panel.get().name()>
            <div class="panel-head">
                <Tabs choice=panel />
            </div>
            <div class="panel-body" tabindex="0">
                <Rebuild on=move || panel.get() children=body />
            </div>
        </section>
    }
}
