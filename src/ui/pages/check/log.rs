//! A log on the board, with the transport.

use leptos::prelude::*;
use model::link::StepLink;
use model::pages::check::{BoardList, LogMoment, LogTimeline, Selection};
use model::playback::{Command, Player};
use model::text::format;

use super::Shown;
use super::source::Marked;
use crate::ui::components::{BoardView, Narrator, Transport};
use crate::ui::glue::playback::Playback;
use crate::ui::glue::{effect, memo};

#[component]
pub fn LogStage(shown: Shown) -> impl IntoView {
    let Shown { session, marked, wanted_line, .. } = shown;
    let checked = shown.checked.get_value();
    let log = checked.log()?;
    let playback = Playback::by_steps(RwSignal::new(Player::new(LogTimeline::of(log))));
    let first_stop = StepLink::At(log.mistake.map_or(0, |mistake| mistake.number as u64));
    playback.open_at(
        session.step.get_untracked().unwrap_or(first_stop),
        false,
        Signal::stored(true),
    );

    let (step, position) = (playback.step_link(), memo(move |_| playback.status.get().position));
    effect(move || session.step.set(Some(step.get()).filter(|&step| step != first_stop)));
    effect(move || session.is_playing.set(playback.is_playing.get()));
    on_cleanup(move || _ = session.is_playing.try_set(false));

    // A missing solution has the board until the log moves.
    let leave_missing = move || {
        if session.selection.get_untracked().list == BoardList::Missing {
            session.selection.set(Selection::default());
        }
    };
    let mut last_position = position.get_untracked();
    effect(move || {
        if std::mem::replace(&mut last_position, position.get()) != position.get() {
            leave_missing();
        }
    });
    wanted_line.set(None);
    effect(move || {
        let Some(line) = wanted_line.get() else { return };
        leave_missing();
        playback.send(Command::Seek(
            shown.checked.read_value().log().map_or(0, |log| LogMoment::position_of(log, line)),
        ));
    });

    let start = LogMoment::at(log, 0, checked.labels);
    let moment = memo(move |_| {
        let (checked, selection) = (shown.checked.read_value(), session.selection.get());
        let missing = checked.entry(selection).filter(|entry| entry.status.is_none());
        let of_missing = missing.and_then(|entry| {
            Some(LogMoment {
                scene: entry.scene()?,
                narration: checked.narration_of(&entry),
                line: None,
            })
        });
        of_missing
            .or_else(|| {
                Some(LogMoment::at(checked.log()?, format::index(position.get()), checked.labels))
            })
            .unwrap_or_else(|| start.clone())
    });
    effect(move || {
        marked.set(moment.with(|moment| {
            moment.line.map(|line| Marked { lines: line..=line, tone: moment.narration.tone })
        }))
    });
    Some(view! {
        <div class="stage logged">
            <BoardView
                scene=memo(move |_| moment.read().scene.clone())
                glide_ms=playback.glide_ms()
                is_plain=true
            />
            <Narrator
                narration=memo(move |_| moment.read().narration.clone())
                is_hushed=playback.is_playing
            />
        </div>
        <Transport playback />
    })
}
