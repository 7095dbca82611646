use std::fmt::Write;

use leptos::prelude::*;
use model::Choice;
use model::playback::{Command, RedrawTurn, Speed, Status, StopAt, TIMELINE_SLOTS};
use model::text::format;
use model::text::words::transport as words;

use super::{Button, Glyph, Menu, Slider, SliderRow};
use crate::ui::glue::field::Field;
use crate::ui::glue::playback::Playback;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{memo, shortcuts};

/// The playback controls for any replay, with their keyboard shortcuts.
#[component]
pub fn Transport(
    playback: Playback,
    /// What the page calls each kind of stop.
    #[prop(default = StopAt::name)]
    stop_names: fn(StopAt) -> &'static str,
) -> impl IntoView {
    shortcuts::listen(playback);
    let button = move |command, label, glyph, hint| view! { <CommandButton playback command label glyph hint /> };
    view! {
        <section class="transport" aria-label=words::PLAYBACK>
            <div class="transport-bar">
                <div class="transport-buttons">
                    {button(Command::Reset, words::RESET, Glyph::START, words::RESET_HINT)}
                    {button(
                        Command::PreviousSolution,
                        words::PREVIOUS_SOLUTION,
                        Glyph::SKIP_BACK,
                        words::PREVIOUS_SOLUTION_HINT,
                    )} <StepAndPlay playback />
                    {button(
                        Command::NextSolution,
                        words::NEXT_SOLUTION,
                        Glyph::SKIP_FORWARD,
                        words::NEXT_SOLUTION_HINT,
                    )}
                    {button(Command::GoToEnd, words::GO_TO_END, Glyph::END, words::GO_TO_END_HINT)}
                </div>
                <TimelineBar playback />
            </div>
            <SpeedControls playback stop_names />
        </section>
    }
}

/// A one-row version of [`Transport`], for a short replay.
#[component]
pub fn SmallTransport(playback: Playback) -> impl IntoView {
    shortcuts::listen(playback);
    let status = playback.status;
    view! {
        <div class="small-transport" role="group" aria-label=words::PLAYBACK>
            <StepAndPlay playback />
            <Slider
                label=words::TIMELINE
                value=position_field(playback, status)
                max=memo(move |_| status.get().known_steps)
            />
            <span class="note">{move || status.get().short_caption()}</span>
        </div>
    }
}

#[component]
fn CommandButton(
    playback: Playback,
    command: Command,
    label: &'static str,
    glyph: Glyph,
    hint: &'static str,
) -> impl IntoView {
    let disabled = memo(move |_| !playback.status.get().allows(command));
    view! {
        <Button
            label
            glyph
            hint
            disabled
            class="icon-only"
            on_press=move |()| playback.send(command)
        />
    }
}

#[component]
fn StepAndPlay(playback: Playback) -> impl IntoView {
    let is_playing = playback.is_playing;
    view! {
        <CommandButton
            playback
            command=Command::StepBack
            label=words::STEP_BACK
            glyph=Glyph::BACK
            hint=words::STEP_BACK_HINT
        />
        <Button
            label=Signal::derive(move || if is_playing.get() { words::PAUSE } else { words::PLAY })
            glyph=Signal::derive(move || if is_playing.get() { Glyph::PAUSE } else { Glyph::PLAY })
            hint=words::PLAY_HINT
            class="primary play"
            disabled=memo(move |_| !playback.status.get().allows(Command::Play))
            on_press=move |()| playback.toggle()
        />
        <CommandButton
            playback
            command=Command::StepForward
            label=words::STEP_FORWARD
            glyph=Glyph::FORWARD
            hint=words::STEP_FORWARD_HINT
        />
    }
}

fn position_field(playback: Playback, status: Memo<Status>) -> Field<u64> {
    Field::derive(move || status.get().position, move |to| playback.send(Command::Scrub(to)))
}

#[component]
fn TimelineBar(playback: Playback) -> impl IntoView {
    let status = playback.throttled_by_turn(RedrawTurn::Timeline, playback.status);
    let caption = memo(move |_| status.get().caption());
    view! {
        <div class="timeline">
            <svg
                class="solution-marks"
                viewBox=format!("0 0 {TIMELINE_SLOTS} 10")
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path d=move || solution_marks(&playback.solutions_by_slot.read()) />
            </svg>
            <Slider
                label=words::TIMELINE
                value=position_field(playback, status)
                max=memo(move |_| status.get().known_steps)
                text=caption
            />
            <span class="timeline-caption">{move || caption.get()}</span>
        </div>
    }
}

/// An SVG path with a tick for each slot of the timeline that has solutions, taller where there are
/// more.
fn solution_marks(slots: &[u64]) -> String {
    let max_solutions = slots.iter().copied().max().unwrap_or(0) as f64;
    let mut path = String::new();
    for (slot, &solutions) in slots.iter().enumerate().filter(|&(_, &solutions)| solutions > 0) {
        _ = write!(path, "M{slot}.5 10v-{:.1}", 3.0 + 7.0 * solutions as f64 / max_solutions);
    }
    path
}

#[component]
fn SpeedControls(playback: Playback, stop_names: fn(StopAt) -> &'static str) -> impl IntoView {
    let (shell, has_stop_menu) = (Shell::get(), playback.has_stop_menu);
    let chosen = shell.setting(|settings| &mut settings.speed);
    let rung = Field::derive(
        move || playback.speed.get().index() as u64,
        move |rung| chosen.set(Some(Speed::from_index(format::index(rung)))),
    );
    let text = Signal::derive(move || chosen.get().map_or(words::AUTOMATIC.into(), Speed::label));
    view! {
        <div class="pace">
            {has_stop_menu
                .then(|| {
                    view! {
                        <Menu
                            label=words::STOP_AT
                            choice=shell.setting(|settings| &mut settings.stop_at)
                            names=stop_names
                        />
                    }
                })} <SliderRow label=words::SPEED value=rung max=Speed::MAX_INDEX as u64 text />
        </div>
    }
}
