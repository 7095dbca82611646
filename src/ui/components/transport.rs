use std::fmt::Write;

use leptos::prelude::*;

use super::{Button, Glyph, Menu, Slider};
use crate::model::playback::{Command, Speed, TIMELINE_SLOTS};
use crate::model::text::format;
use crate::ui::glue::field::Field;
use crate::ui::glue::playback::Playback;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{memo, shortcuts};

/// The bar that drives any replay, with its keyboard shortcuts.
#[component]
pub fn Transport(playback: Playback) -> impl IntoView {
    shortcuts::listen(playback);
    let button = move |command, label, glyph: Glyph, hint| {
        let disabled = memo(move |_| !playback.status.get().allows(command));
        view! { <Button label glyph hint disabled class="icon-only" on_press=move |()| playback.send(command) /> }
    };
    let is_playing = playback.is_playing;
    view! {
        <section class="transport" aria-label="Playback">
            <div class="transport-bar">
                <div class="transport-buttons">
                    {button(Command::Reset, "Reset", Glyph::START, "Reset (Home)")}
                    {button(Command::PreviousSolution, "Previous solution", Glyph::SKIP_BACK, "Previous solution (Shift + ←)")}
                    {button(Command::StepBack, "Step back", Glyph::BACK, "Step back (←)")}
                    <Button
                        label=Signal::derive(move || if is_playing.get() { "Pause" } else { "Play" })
                        glyph=Signal::derive(move || if is_playing.get() { Glyph::PAUSE } else { Glyph::PLAY })
                        hint="Play or pause (Space)"
                        class="primary play"
                        disabled=memo(move |_| !playback.status.get().allows(Command::Play))
                        on_press=move |()| playback.toggle()
                    />
                    {button(Command::StepForward, "Step forward", Glyph::FORWARD, "Step forward (→)")}
                    {button(Command::NextSolution, "Next solution", Glyph::SKIP_FORWARD, "Next solution (Shift + →)")}
                    {button(Command::GoToEnd, "Go to end", Glyph::END, "Go to end (End)")}
                </div>
                <TimelineBar playback />
            </div>
            <Pace has_stop_menu=playback.has_stop_menu />
        </section>
    }
}

#[component]
fn TimelineBar(playback: Playback) -> impl IntoView {
    let status = playback.status;
    let position =
        Field::derive(move || status.get().position, move |to| playback.send(Command::Scrub(to)));
    let caption = memo(move |_| status.get().caption());
    view! {
        <div class="timeline">
            <svg class="solution-marks" viewBox=format!("0 0 {TIMELINE_SLOTS} 10") preserveAspectRatio="none" aria-hidden="true">
                <path d=move || solution_marks(&playback.solutions_by_slot.read()) />
            </svg>
            <Slider label="Timeline" value=position max=memo(move |_| status.get().known_steps) text=caption />
            <span class="timeline-caption">{move || caption.get()}</span>
        </div>
    }
}

/// A tick for each slot with a solution in it, taller where there are more.
fn solution_marks(slots: &[u64]) -> String {
    let most = slots.iter().copied().max().unwrap_or(0) as f64;
    let mut path = String::new();
    for (slot, &solutions) in slots.iter().enumerate().filter(|&(_, &solutions)| solutions > 0) {
        _ = write!(
            path,
            "M{slot}.5 10v-{}",
            format::decimal(3.0 + 7.0 * solutions as f64 / most, 1)
        );
    }
    path
}

#[component]
fn Pace(has_stop_menu: bool) -> impl IntoView {
    let shell = Shell::get();
    let speed = shell.setting(|settings| &mut settings.speed);
    let rung = Field::derive(
        move || speed.get().rung() as u64,
        move |rung| speed.set(Speed::at_rung(format::index(rung))),
    );
    let text = Signal::derive(move || speed.get().label());
    view! {
        <div class="pace">
            {has_stop_menu.then(|| view! { <Menu label="Stop at" choice=shell.setting(|settings| &mut settings.stop_at) /> })}
            <div class="slider-row">
                <span aria-hidden="true">"Speed"</span>
                <Slider label="Speed" value=rung max=Speed::TOP_RUNG as u64 text />
                <span class="slider-value">{move || text.get()}</span>
            </div>
        </div>
    }
}
