//! The Work against N panel: the choice of what to measure, and the resulting plot and table.

use engine::Size;
use leptos::prelude::*;
use model::Choice;
use model::pages::watch::growth::{Growth, GrowthPlan, Solver};
use model::pages::watch::words;
use model::text::Direction;
use model::text::words::controls;

use super::measuring::{Measuring, MeasuringNote};
use super::session::Session;
use crate::ui::components::{Button, Glyph, Menu, NumberField, PlotView, TextTable, Toggle};
use crate::ui::glue::field::Field;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Rebuild, Show, memo};

#[component]
pub fn GrowthPanel(session: Session) -> impl IntoView {
    let (plan, direction) = (session.option(|options| &mut options.growth), session.direction);
    let measuring = Measuring::follow(memo(move |_| plan.get().trials()));
    let growth =
        memo(move |_| Growth::of(plan.get(), &measuring.measurements.read(), direction.get()));
    let no_solvers_note = || view! { <p class="note">{words::NO_SOLVERS}</p> };
    view! {
        <div class="scrolling sheet growth" tabindex="0">
            <Choices plan direction />
            <Show when=move || !plan.get().solvers.list().is_empty() fallback=no_solvers_note>
                <PlotView plot=memo(move |_| growth.read().plot()) />
                <SaveButtons growth />
                <Table growth />
            </Show>
        </div>
        <MeasuringNote measuring />
    }
}

#[component]
fn Choices(plan: Field<GrowthPlan>, direction: RwSignal<Direction>) -> impl IntoView {
    let solver = move |solver: Solver, direction| {
        let is_on = Field::derive(
            move || plan.get().solvers.has(solver),
            move |is_in| plan.edit(|plan| plan.set_solver(solver, is_in)),
        );
        view! { <Toggle label=solver.name_by(direction) hint=words::SOLVER_HINT is_on /> }
    };
    let solvers =
        move |direction| Solver::ALL.iter().map(|&each| solver(each, direction)).collect_view();
    view! {
        <div class="toolbar">
            <Menu label=words::MEASURE choice=plan.part(|plan| &mut plan.work) />
            <Menu label=words::SEARCH_FOR choice=plan.part(|plan| &mut plan.goal) />
            <NumberField
                label=words::FROM_N
                value=plan.part(|plan| &mut plan.from)
                max=Size::MAX as u64
            />
            <NumberField
                label=words::TO_N
                value=plan.part(|plan| &mut plan.to)
                max=Size::MAX as u64
            />
            <Menu label=words::SCALE choice=plan.part(|plan| &mut plan.scale) />
            <details>
                <summary>{move || words::solvers_chosen(plan.get().solvers.list().len())}</summary>
                <div class="toolbar">
                    <Rebuild on=move || direction.get() children=solvers />
                </div>
            </details>
        </div>
    }
}

#[component]
fn Table(growth: Memo<Growth>) -> impl IntoView {
    view! {
        <div>
            <TextTable label=words::WORK_AGAINST_N rows=memo(move |_| growth.read().table()) />
            <p class="note">{move || growth.read().notes().join(" ")}</p>
        </div>
    }
}

#[component]
fn SaveButtons(growth: Memo<Growth>) -> impl IntoView {
    let shell = Shell::get();
    let button = move |label, extension, media_type, write: fn(&Growth) -> String| {
        let save = move |()| {
            let growth = growth.get_untracked();
            shell.save_text(&write(&growth), media_type, &growth.file_name(extension));
        };
        view! { <Button label glyph=Glyph::DOWNLOAD class="small" on_press=save /> }
    };
    view! {
        <div class="toolbar">
            {button(controls::SAVE_CSV, "csv", "text/csv", Growth::csv)}
            {button(controls::SAVE_MARKDOWN, "md", "text/markdown", Growth::markdown)}
            {button(controls::SAVE_PLOT, "svg", "image/svg+xml", |growth| growth.plot().file())}
        </div>
    }
}
