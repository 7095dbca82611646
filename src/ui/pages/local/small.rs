//! The board and panels of Local search, for a board small enough to show move by move.

use engine::Columns;
use engine::local::Score;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::Choice;
use model::algorithms::local::{RESTARTS, describe};
use model::pages::local::{LocalLink, LocalPanel, boards_as_text, words};
use model::text::Reading;
use model::text::words::boards::PAIRS;
use model::text::words::controls;

use super::chart::Chart;
use super::experiment::ExperimentPanel;
use super::experimenter::Experimenter;
use super::population::Population;
use super::small_run::SmallRun;
use crate::ui::components::{
    Button, Copyable, Dialog, Figures, Narrator, StartEditor, Stat, Tabs, Transport,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::labels;
use crate::ui::glue::{Rebuild, Show, memo};

const BOARDS_PER_BATCH: usize = 1_000;

#[component]
pub fn SmallBoard(small: SmallRun, link: Field<LocalLink>) -> impl IntoView {
    let SmallRun { playback, moment, .. } = small;
    let start_from = move |board| {
        if let Ok(start) = Columns::of(&board) {
            link.edit(|link| link.set_start(start));
        }
    };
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
                mute_screen_reader=playback.is_playing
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
    let rules = memo(move |_| moment.read().plan.rules());
    let time = memo(move |_| {
        let recording = recording.read();
        recording
            .verdict()
            .map_or_else(Reading::unknown, |_| Reading::duration(recording.times_ms.iter().sum()))
    });
    let moves = memo(move |_| {
        let is_genetic = describe(method.get()).has_population;
        if is_genetic {
            Reading::not_applicable()
        } else {
            Reading::count(moment.read().frame.counts.moves.into())
        }
    });
    let panel = Field::derive(move || link.get().panel, move |panel| link.write().panel = panel);
    let picked = Field::from(link).part(|link| &mut link.member);
    let body = move |panel| match panel {
        LocalPanel::Population => view! { <Population small picked /> }.into_any(),
        LocalPanel::Chart => view! { <Chart small /> }.into_any(),
        LocalPanel::Experiment => view! { <ExperimentPanel experimenter /> }.into_any(),
    };
    view! {
        <Figures>
            <Stat
                figure=PAIRS
                reading=memo(move |_| Reading::count(moment.read().frame.pairs.into()))
            />
            <Show when=move || rules.get().score == Score::Queens>
                <Stat
                    figure=words::ATTACKED_QUEENS
                    reading=memo(move |_| Reading::count(moment.read().frame.score.into()))
                />
            </Show>
            <Stat figure=words::MOVES reading=moves />
            <Rebuild on=move || method.get() let:method>
                <Stat
                    figure=describe(method).figure
                    reading=memo(move |_| moment.read().method_reading())
                />
            </Rebuild>
            <Show when=move || rules.get().may_restart && !method.get().always_restarts()>
                <Stat
                    figure=RESTARTS
                    reading=memo(move |_| Reading::count(
                        moment.read().frame.counts.restarts.into(),
                    ))
                />
            </Show>
            <Stat figure=words::TIME reading=time />
        </Figures>
        <section class="card panel details" aria-label=move || panel.get().name()>
            <div class="panel-head">
                <Tabs choice=panel offered=move |_| LocalPanel::offered_for(method.get()) />
                <CopyBoards small />
            </div>
            <div class="panel-body" tabindex="0">
                <Rebuild on=move || panel.get() children=body />
            </div>
        </section>
    }
}

#[component]
fn CopyBoards(small: SmallRun) -> impl IntoView {
    let (is_open, labels) = (RwSignal::new(false), labels());
    let (text, is_writing) = (RwSignal::new(String::new()), RwSignal::new(false));
    // A run may have 100,000 boards, so write them in batches and yield to the browser in between.
    let open = move |()| {
        is_writing.set(true);
        let notation = labels.get_untracked();
        spawn_local(async move {
            let (mut written, plan) = (String::new(), small.recording.read_untracked().plan);
            for batch in 0.. {
                let lines = small.recording.try_with_untracked(|recording| {
                    let frames = recording.frames.chunks(BOARDS_PER_BATCH).nth(batch)?;
                    Some(boards_as_text(&plan, frames, notation))
                });
                match lines {
                    Some(Some(lines)) => written += &lines,
                    Some(None) => break,
                    None => return,
                }
                TimeoutFuture::new(0).await;
            }
            _ = (text.try_set(written), is_writing.try_set(false));
            _ = is_open.try_set(small.recording.read_untracked().plan == plan);
        });
    };
    view! {
        <Button
            label=words::COPY_BOARDS
            class="quiet small"
            disabled=Signal::derive(move || small.is_recording.get() || is_writing.get())
            on_press=open
        />
        <Dialog title=words::COPY_BOARDS is_open>
            <Copyable name=words::THE_BOARDS action=controls::COPY rows=12 text>
                <span class="note">{words::BOARDS_NOTE}</span>
            </Copyable>
        </Dialog>
    }
}
