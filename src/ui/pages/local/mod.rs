//! Local search: repair a full board, move by move if it is small and in a worker if it is large.

mod chart;
mod experiment;
mod large;
mod picture;
mod setup;
mod small;
mod walker;

use leptos::prelude::*;

use crate::engine::Columns;
use crate::engine::local::Method;
use crate::model::link::StepLink;
use crate::model::pages::Link;
use crate::model::pages::local::LocalLink;
use crate::ui::components::Main;
use crate::ui::glue::field::Field;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{afresh, effect, memo};
use experiment::Lab;
use large::Solver;
use walker::Walker;

/// What was chosen for a small board, which the link of a large one cannot carry.
#[derive(Clone)]
struct SmallChoices(Method, Option<Columns>);

#[component]
pub fn LocalPage(link: LocalLink) -> impl IntoView {
    let (shell, opened) = (Shell::get(), link);
    let link = RwSignal::new(LocalLink { run: false, ..opened });
    if let Some(SmallChoices(method, start)) = recall().filter(|_| opened.plan().is_none()) {
        link.update(|link| (link.method, link.start) = (method, start));
    }
    effect(move || keep(SmallChoices(link.get().method, link.get().start)));
    let walker = Walker::follow(link);
    let (solver, lab) = (Solver::follow(link, opened.run), Lab::follow(link, opened.run));
    let is_large = memo(move |_| link.get().plan().is_none());
    walker.playback.open_at(
        opened.step,
        false,
        Signal::derive(move || link.get().plan() == opened.plan()),
    );
    // The Runs field may have been changed since the experiment on show was started.
    let runs_on_show = memo(move |_| {
        lab.shown.read().as_ref().filter(|shown| shown.stage.is_linked()).map(|shown| shown.runs)
    });
    walker.playback.publish(Callback::new(move |step| {
        let (link, runs) = (link.get(), runs_on_show.get());
        Link::Local(if is_large.get() {
            LocalLink { step: StepLink::At(0), run: solver.stage.get().is_linked(), ..link }
        } else {
            LocalLink { step, run: runs.is_some(), runs: runs.unwrap_or(link.runs), ..link }
        })
    }));
    let settings = Field::new(link, move |changed| {
        shell.clear_alerts();
        link.set(LocalLink { zoom: None, ..changed });
    });
    let stage = move |is_large| {
        if is_large {
            large::stage(solver).into_any()
        } else {
            small::stage(walker, settings).into_any()
        }
    };
    let panels = move |is_large| {
        if is_large {
            large::panels(solver).into_any()
        } else {
            small::panels(walker, lab, link).into_any()
        }
    };
    view! {
        <Main class="workspace local" heading="Local search" is_busy=memo(move |_| walker.is_walking.get() || solver.is_running.get() || lab.is_running.get())>
            {afresh(move || is_large.get(), stage)}
            <div class="side">
                <setup::Setup link=settings walker solver lab />
                {afresh(move || is_large.get(), panels)}
            </div>
        </Main>
    }
}
