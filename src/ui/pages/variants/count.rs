//! The number of solutions, which is counted again whenever the board changes.

use engine::problem::Solver;
use jobs::ProblemCountJob;
use leptos::prelude::*;
use model::Stage;
use model::pages::variants::{Draft, Method, words};

use crate::ui::components::{Busy, Button, CancelButton, Narrator};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{effect, memo};

#[component]
pub fn CountCard(draft: Memo<Draft>) -> impl IntoView {
    let (shell, workers) = (Shell::get(), Workers::throttled());
    let (solver, is_running) = (RwSignal::new(None::<Solver>), RwSignal::new(true));
    let count_on = move |from: Option<Solver>| {
        workers.stop();
        is_running.set(from.is_some());
        solver.set(from.clone());
        let on_report = move |latest, stage| {
            is_running.set(stage == Stage::Running);
            solver.set(Some(latest));
        };
        let Some(from) = from else { return };
        workers.start(ProblemCountJob::continuing(from), on_report, move |failure| {
            is_running.set(false);
            shell.alert_failure(failure, words::COUNT_FAILED);
        });
    };
    effect(move || count_on(draft.get().search(Method::QUICKEST).map(|search| search.start())));
    let cancel = move |()| {
        workers.flush();
        workers.stop();
        is_running.set(false);
    };
    let narration = memo(move |_| words::count(solver.read().as_ref(), is_running.get()));
    let is_stopped = memo(move |_| {
        !is_running.get() && solver.read().as_ref().is_some_and(|it| !it.is_finished())
    });
    let is_awaited = memo(move |_| {
        is_running.get() && solver.read().as_ref().is_none_or(ProblemCountJob::may_end_soon)
    });
    view! {
        <section class="card count-card" aria-label=words::COUNT>
            <Narrator narration mute_screen_reader=is_running />
            <Button
                label=words::COUNT_ON
                attr:hidden=move || !is_stopped.get()
                on_press=move |()| count_on(solver.get_untracked())
            />
            <CancelButton is_running on_cancel=cancel />
            <Busy when=is_awaited />
        </section>
    }
}
