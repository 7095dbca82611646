//! Local search: repairs a full board. A small board is replayed move by move, and a large one is
//! solved in a worker.

mod chart;
mod experiment;
mod experimenter;
mod large;
mod picture;
mod population;
mod results;
mod rules;
mod setup;
mod small;
mod small_run;

use engine::local::Method;
use experimenter::Experimenter;
use large::LargePanels;
pub use large::{LargeBoard, LargeSolver};
use leptos::prelude::*;
use model::Choice;
use model::link::StepLink;
use model::pages::local::LocalLink;
use model::pages::{Link, Page};
use setup::Setup;
use small::{SmallBoard, SmallPanels};
use small_run::SmallRun;

use crate::ui::components::Main;
use crate::ui::glue::field::Field;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{Show, effect, memo};

/// The method chosen for a small board. A large board's link cannot carry it.
#[derive(Clone)]
struct SmallMethod(Method);

#[component]
pub fn LocalPage(link: LocalLink) -> impl IntoView {
    let (shell, opened) = (Shell::get(), link);
    let link = RwSignal::new(LocalLink { run: false, ..opened });
    if let Some(SmallMethod(method)) = recall().filter(|_| opened.plan().is_none()) {
        link.write().method = method;
    }
    effect(move || keep(SmallMethod(link.get().method)));
    let small = SmallRun::follow(link);
    let (solver, experimenter) =
        (LargeSolver::follow(link, opened.run), Experimenter::follow(link, opened.run));
    let is_large = memo(move |_| link.get().plan().is_none());
    small.playback.open_at(
        opened.step,
        false,
        Signal::derive(move || link.get().plan() == opened.plan()),
    );
    // The Runs field may have been changed since the displayed experiment was started.
    let displayed_runs = memo(move |_| {
        experimenter
            .shown
            .read()
            .as_ref()
            .filter(|shown| shown.stage.should_run_from_link())
            .map(|shown| shown.runs)
    });
    small.playback.publish(Callback::new(move |step| {
        let (link, runs) = (link.get(), displayed_runs.get());
        Link::Local(if is_large.get() {
            LocalLink {
                step: StepLink::At(0),
                run: solver.stage.get().should_run_from_link(),
                ..link
            }
        } else {
            LocalLink { step, run: runs.is_some(), runs: runs.unwrap_or(link.runs), ..link }
        })
    }));
    let settings = Field::new(link, move |changed| {
        shell.clear_alerts();
        link.set(LocalLink { zoom: None, member: None, ..changed });
    });
    view! {
        <Main
            class="workspace local"
            heading=Page::Local.name()
            subject=Signal::derive(move || link.get().effective_method().name())
            is_busy=memo(move |_| {
                small.is_recording.get() || solver.is_running.get() || experimenter.is_running.get()
            })
        >
            <Show when=move || is_large.get()>
                <LargeBoard solver />
            </Show>
            <Show when=move || !is_large.get()>
                <SmallBoard small link=settings />
            </Show>
            <div class="side">
                <Setup link=settings small solver experimenter />
                <Show when=move || is_large.get()>
                    <LargePanels solver />
                </Show>
                <Show when=move || !is_large.get()>
                    <SmallPanels small experimenter link />
                </Show>
            </div>
        </Main>
    }
}
