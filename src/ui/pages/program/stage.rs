//! The board, its sentence, and the transport.

use engine::{Board, Size};
use leptos::prelude::*;
use model::Tone;
use model::drawing::scene::Scene;
use model::link::StepLink;
use model::pages::program::{Replay, RunTimeline, words};
use model::playback::{Command, Player};
use model::text::{Figure, Narration, Reading, format};

use super::session::Session;
use crate::ui::components::{BoardView, EmptyState, Glyph, Narrator, StatValue, Transport};
use crate::ui::glue::playback::Playback;
use crate::ui::glue::shell::OwnLabels;
use crate::ui::glue::{effect, memo, set_if_changed};

/// Holds the board's place until there is a run, so that the editor does not move.
#[component]
pub fn EmptyStage() -> impl IntoView {
    view! {
        <div class="stage waiting">
            <BoardView
                scene=memo(|_| Scene::bare(Board::empty(Size::of::<8>())))
                glide_ms=0.0
                ignores_overlay_settings=true
                is_secondary=true
            />
            <Narrator narration=memo(|_| Narration::new(Tone::Neutral, "", words::NOT_RUN_YET)) />
        </div>
    }
}

#[component]
pub fn ReplayStage(session: Session, replay: Replay) -> impl IntoView {
    provide_context(OwnLabels(replay.labels()));
    let playback = Playback::new(RwSignal::new(Player::new(RunTimeline(replay.clone()))));
    let (opening, total) = (replay.opening_step(), replay.recording().step_count());
    playback.open_at(
        session.step.get_untracked().unwrap_or(StepLink::At(opening)),
        false,
        Signal::stored(true),
    );

    let position = memo(move |_| format::index(playback.status.get().position));
    session.position.set(position.get_untracked());
    effect(move || set_if_changed(session.position, position.get()));
    effect(move || {
        session
            .step
            .set(Some(playback.step_link().get()).filter(|_| position.get() as u64 != opening))
    });
    effect(move || session.is_playing.set(playback.is_playing.get()));
    on_cleanup(move || _ = session.is_playing.try_set(false));
    session.requested_step.set(None);
    effect(move || {
        session.requested_step.get().into_iter().for_each(|step| playback.send(Command::Seek(step)))
    });

    let why_no_board = words::why_no_board(&replay.analysis);
    let first_scene = replay.moment(0).scene;
    let moment = memo(move |_| replay.moment(position.get()));
    let board = move |first: Scene| {
        let scene = memo(move |_| moment.read().scene.clone().unwrap_or(first.clone()));
        view! {
            <BoardView
                scene
                glide_ms=playback.glide_ms()
                ignores_overlay_settings=true
                is_too_fast_to_read=playback.is_too_fast_to_read
            />
        }
        .into_any()
    };
    let no_board = move || {
        view! {
            <div class="card no-board">
                <EmptyState glyph=Glyph::LENS text=Some(why_no_board) />
            </div>
        }
        .into_any()
    };
    let hook = |figure: Figure, count: Signal<Option<usize>>| {
        let reading = memo(move |_| {
            count.get().map_or_else(Reading::unknown, |it| Reading::count(it as u64))
        });
        view! { <StatValue figure reading /> }
    };
    view! {
        <div class="stage">
            {first_scene.map_or_else(no_board, board)}
            <Narrator
                narration=memo(move |_| moment.read().narration.clone())
                mute_screen_reader=playback.is_playing
                has_code=true
            />
        </div>
        // The transport and the sentence show these.
        <div hidden>
            {hook(words::STEP, Signal::derive(move || Some(position.get())))}
            {hook(words::TOTAL_STEPS, Signal::stored(Some(total)))}
            {hook(words::LINE, Signal::derive(move || moment.read().line))}
        </div>
        <Transport playback stop_names=words::stop_name />
    }
}
