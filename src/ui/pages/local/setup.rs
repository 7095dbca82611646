use leptos::prelude::*;

use super::experiment::Lab;
use super::large::Solver;
use super::walker::Walker;
use crate::engine::local::{LargeSearch, Method, Schedule};
use crate::engine::{Board, Columns, Size};
use crate::model::pages::local::{LocalLink, LocalPanel};
use crate::model::playback::Command;
use crate::model::text::format::{decimal, index, whole};
use crate::ui::components::{
    BoardTools, Button, Menu, NumberField, NumberPicker, RunButtons, Slider,
};
use crate::ui::glue::field::Field;
use crate::ui::glue::{afresh, memo, when};

/// Seeds that are drawn are short enough to read out to a class.
const DRAWN_SEEDS: f64 = 99_999.0;

#[component]
pub fn Setup(link: Field<LocalLink>, walker: Walker, solver: Solver, lab: Lab) -> impl IntoView {
    let number = move |part: fn(&mut LocalLink) -> &mut u32| {
        Field::derive(
            move || u64::from(*part(&mut link.get())),
            move |value| link.edit(|link| *part(link) = u32::try_from(value).unwrap_or(u32::MAX)),
        )
    };
    let n =
        Field::derive(move || link.get().n as u64, move |n| link.edit(|link| link.n = index(n)));
    let method = link.part(|link| &mut link.method);
    let is_large = memo(move |_| link.get().plan().is_none());

    let load = move |board: Board| {
        let start =
            Columns::of(&board).map_err(|reason| format!("It was not loaded: {reason}."))?;
        link.edit(|link| (link.n, link.start) = (board.size().get(), Some(start)));
        Ok(())
    };
    let start_tools = move || {
        view! {
            <Button label="Top row" hint="Start with every queen in the top row" on_press=move |()| link.edit(|link| link.start = Size::new(link.n).ok().map(Columns::top_row)) />
            <BoardTools board=Signal::derive(move || walker.moment.read().frame.queens.board()) on_load=load vectors_by_column=true />
        }
        .into_any()
    };
    let randomise = move |()| {
        let seed = u32::try_from(whole(js_sys::Math::random() * DRAWN_SEEDS) + 1).unwrap_or(1);
        link.edit(|link| (link.seed, link.start) = (seed, None));
    };
    let algorithm = move |is_large| {
        if is_large {
            view! { <span class="note">"Above N = 26: "<strong>"min-conflicts"</strong></span> }
                .into_any()
        } else {
            view! { <Menu label="Algorithm" choice=method /> }.into_any()
        }
    };
    let run = move |()| {
        if is_large.get_untracked() { solver.run() } else { walker.playback.send(Command::GoToEnd) }
    };
    let is_running = memo(move |_| solver.is_running.get() || lab.is_running.get());
    let cancel = move |()| {
        solver.cancel();
        lab.cancel();
    };
    // The experiment has annealing among its algorithms.
    let uses_schedule = move || {
        !is_large.get()
            && (method.get() == Method::Annealing || link.get().panel == LocalPanel::Experiment)
    };
    let schedule = move || {
        schedule(
            number(|link| &mut link.schedule.start),
            number(|link| &mut link.schedule.half_life),
        )
    };
    view! {
        <div class="toolbar">
            <NumberPicker n largest=LargeSearch::LARGEST slider_largest=Size::MAX presets=[8, 26, 1_000_000] />
            <div class="toolbar-group">{when(move || !is_large.get(), start_tools)}</div>
        </div>
        <div class="toolbar run-bar">
            {afresh(move || is_large.get(), algorithm)}
            <NumberField label="Seed" value=number(|link| &mut link.seed) min=0 max=u64::from(u32::MAX) />
            <Button label="Random" hint="Draw a new seed, and start from its random board" on_press=randomise />
            <RunButtons is_running on_run=run on_cancel=cancel />
        </div>
        {when(uses_schedule, schedule)}
    }
}

fn schedule(start: Field<u64>, half_life: Field<u64>) -> AnyView {
    let text = Signal::derive(move || decimal(start.get() as f64 / 100.0, 2));
    view! {
        <div class="toolbar schedule">
            <div class="slider-row">
                <span aria-hidden="true">"Annealing’s first temperature"</span>
                <Slider label="First temperature" value=start min=Schedule::FROZEN.into() max=u64::from(Schedule::HOTTEST) text />
                <span class="slider-value">{move || text.get()}</span>
            </div>
            <NumberField label="Steps to halve it" value=half_life max=u64::from(Schedule::LONGEST_HALF_LIFE) />
        </div>
    }
    .into_any()
}
