//! Replays a program's log on the board, with playback controls.

use leptos::prelude::*;
use model::link::StepLink;
use model::pages::check::{BoardList, LogMoment, LogTimeline, Selection};
use model::playback::{Command, Player};
use model::text::format;

use super::ReportState;
use super::source::Highlight;
use crate::ui::components::{BoardView, Narrator, Transport};
use crate::ui::glue::playback::Playback;
use crate::ui::glue::{effect, memo};

#[component]
pub fn LogStage(state: ReportState) -> impl IntoView {
    let ReportState { session, highlight, requested_line, .. } = state;
    let checked = state.checked.get_value();
    let log = checked.log()?;
    let playback =
        Playback::stopping_at_every_step(RwSignal::new(Player::new(LogTimeline::of(log))));
    let default_step = StepLink::At(log.mistake.map_or(0, |mistake| mistake.number as u64));
    playback.open_at(
        session.step.get_untracked().unwrap_or(default_step),
        false,
        Signal::stored(true),
    );

    let (step, position) = (playback.step_link(), memo(move |_| playback.status.get().position));
    effect(move || session.step.set(Some(step.get()).filter(|&step| step != default_step)));
    effect(move || session.is_playing.set(playback.is_playing.get()));
    on_cleanup(move || _ = session.is_playing.try_set(false));

    // When a missing solution is selected, the board shows it until the log's position changes.
    let deselect_missing = move || {
        if session.selection.get_untracked().list == BoardList::Missing {
            session.selection.set(Selection::default());
        }
    };
    let mut last_position = position.get_untracked();
    effect(move || {
        if std::mem::replace(&mut last_position, position.get()) != position.get() {
            deselect_missing();
        }
    });
    requested_line.set(None);
    effect(move || {
        let Some(line) = requested_line.get() else { return };
        deselect_missing();
        playback.send(Command::Seek(
            state.checked.read_value().log().map_or(0, |log| LogMoment::position_of(log, line)),
        ));
    });

    let start = LogMoment::at(log, 0, checked.labels);
    let moment = memo(move |_| {
        let (checked, selection) = (state.checked.read_value(), session.selection.get());
        let missing = checked.entry(selection).filter(|entry| entry.status.is_none());
        let missing_moment = missing.and_then(|entry| {
            Some(LogMoment {
                scene: entry.scene()?,
                narration: checked.narration_of(&entry),
                line: None,
            })
        });
        missing_moment
            .or_else(|| {
                Some(LogMoment::at(checked.log()?, format::index(position.get()), checked.labels))
            })
            .unwrap_or_else(|| start.clone())
    });
    effect(move || {
        highlight.set(moment.with(|moment| {
            moment.line.map(|line| Highlight { lines: line..=line, tone: moment.narration.tone })
        }))
    });
    Some(view! {
        <div class="stage logged">
            <BoardView
                scene=memo(move |_| moment.read().scene.clone())
                glide_ms=playback.glide_ms()
                ignores_overlay_settings=true
            />
            <Narrator
                narration=memo(move |_| moment.read().narration.clone())
                mute_screen_reader=playback.is_playing
            />
        </div>
        <Transport playback />
    })
}
