//! Local search: repair a full board, move by move if it is small and in a worker if it is large.

mod chart;
mod experiment;
mod large;
mod picture;
mod setup;
mod small;
mod walker;

use leptos::prelude::*;

use crate::player::link::{Link, LocalLink, StepLink};
use crate::ui::components::Main;
use crate::ui::field::Field;
use crate::ui::shell::Shell;
use crate::ui::{afresh, memo};
use large::Solver;
use walker::Walker;

#[component]
pub fn LocalPage(link: LocalLink) -> impl IntoView {
    let (opened, link) = (link, RwSignal::new(link));
    let (walker, solver) = (Walker::follow(link), Solver::follow(link));
    let is_large = memo(move |_| link.get().plan().is_none());
    walker.playback.open_at(
        opened.step,
        false,
        Signal::derive(move || link.get().plan() == opened.plan()),
    );
    walker.playback.publish(Callback::new(move |step| {
        Link::Local(LocalLink {
            step: if is_large.get() { StepLink::At(0) } else { step },
            ..link.get()
        })
    }));

    let shell = Shell::get();
    let settings = Field::new(link, move |changed| {
        shell.clear_alerts();
        link.set(LocalLink { run: false, ..changed });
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
            small::panels(walker, link).into_any()
        }
    };
    view! {
        <Main class="workspace local" heading="Local search" is_busy=memo(move |_| walker.is_walking.get() || solver.is_running.get())>
            {afresh(move || is_large.get(), stage)}
            <div class="side">
                <setup::Setup link=settings walker solver />
                {afresh(move || is_large.get(), panels)}
            </div>
        </Main>
    }
}
