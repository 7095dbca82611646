//! Many runs of every algorithm, in a worker.

use leptos::prelude::*;

use crate::engine::local::{Method, Plan};
use crate::jobs::{ExperimentJob, Trials};
use crate::model::pages::local::experiment::{Experiment, MOST_RUNS};
use crate::model::pages::local::{LocalLink, words};
use crate::model::text::format::decimal;
use crate::model::{Choice, Stage};
use crate::ui::components::charts::per_cent;
use crate::ui::components::{Button, Glyph, NumberField};
use crate::ui::glue::field::Field;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{effect, memo};

#[derive(Clone, Copy)]
pub struct Experimenter {
    /// The experiment for the present settings, started or not. A large board has none.
    pub shown: Memo<Option<Experiment>>,
    pub is_running: Memo<bool>,
    latest: RwSignal<Option<Experiment>>,
    link: RwSignal<LocalLink>,
    workers: Workers,
    shell: Shell,
}

impl Experimenter {
    pub fn follow(link: RwSignal<LocalLink>, has_run: bool) -> Self {
        // The algorithm and the start on show make no difference to it.
        let plan = memo(move |_| {
            Some(Plan { method: Method::MinConflicts, start: None, ..link.get().plan()? })
        });
        let (shell, opened) = (Shell::get(), link.get_untracked());
        let kept = recall::<Experiment>()
            .filter(|kept| kept.runs == opened.runs && shell.may_recall(has_run));
        let latest = RwSignal::new(kept);
        let shown = memo(move |_| {
            let plan = plan.get()?;
            let started = latest.get().filter(|latest| latest.plan == plan);
            Some(started.unwrap_or(Experiment::new(plan, link.get().runs, Stage::Ready)))
        });
        let stage = move || shown.read().as_ref().map(|shown| shown.stage);
        let is_running = memo(move |_| stage() == Some(Stage::Running));
        let experimenter = Self { shown, is_running, latest, link, workers: Workers::new(), shell };
        experimenter.cancel();
        if has_run && untrack(stage) == Some(Stage::Ready) {
            experimenter.start();
        }
        effect(move || {
            if !is_running.get() {
                experimenter.cancel();
            }
        });
        effect(move || latest.get().into_iter().for_each(keep));
        experimenter
    }

    fn start(self) {
        let Some(Experiment { plan, .. }) = self.shown.get_untracked() else { return };
        let runs = self.link.get_untracked().runs;
        self.latest.set(Some(Experiment::new(plan, runs, Stage::Running)));
        let job = ExperimentJob::new(plan, Method::ALL, u32::try_from(runs).unwrap_or(u32::MAX));
        let on_report =
            move |results, stage| self.latest.set(Some(Experiment { plan, runs, stage, results }));
        self.workers.start(job, on_report, move |failure| {
            self.shell.alert_failure(failure, words::EXPERIMENT_FAILED);
            self.stop(Stage::Failed);
        });
    }

    pub fn cancel(self) {
        self.stop(Stage::Cancelled);
    }

    fn stop(self, ending: Stage) {
        self.workers.stop();
        self.latest.update(|latest| latest.iter_mut().for_each(|latest| latest.stage.stop(ending)));
    }
}

#[component]
pub fn ExperimentPanel(experimenter: Experimenter) -> impl IntoView {
    let Experimenter { shown, is_running, link, shell, .. } = experimenter;
    let results = memo(move |_| shown.get().map(|shown| shown.results).unwrap_or_default());
    let start = move |()| {
        shell.clear_alerts();
        experimenter.start();
    };
    let save = move |()| {
        if let Some(shown) = shown.get_untracked() {
            let name = format!("n-queens-{}-experiment.csv", shown.plan.size.get());
            shell.save_text(&shown.csv(), "text/csv", &name);
        }
    };
    view! {
        <div class="experiment">
            <div class="toolbar">
                <NumberField
                    label=words::RUNS
                    value=Field::from(link).part(|link| &mut link.runs)
                    max=MOST_RUNS
                />
                <Button
                    label=words::RUN_EXPERIMENT
                    class="small"
                    disabled=is_running
                    on_press=start
                />
                <Show when=move || is_running.get()>
                    <Button
                        label=words::CANCEL_EXPERIMENT
                        class="small"
                        on_press=move |()| experimenter.cancel()
                    />
                </Show>
                <div class="toolbar-group">
                    <Button
                        label=words::CSV
                        glyph=Glyph::DOWNLOAD
                        class="quiet small"
                        disabled=Signal::derive(move || results.read().is_empty())
                        on_press=save
                    />
                </div>
            </div>
            <p class="note">
                {move || shown.read().as_ref().map(Experiment::summary)} " "
                {move || shown.read().as_ref().map(Experiment::schedule_note)}
            </p>
            {move || table(&results.read())}
        </div>
    }
}

/// Each figure has a bar behind it: the rates on a plain scale, and the moves on a log scale.
fn table(results: &[Trials]) -> Option<impl IntoView + use<>> {
    results.first()?;
    let most_moves = results
        .iter()
        .flat_map(|trials| trials.means().into_iter().skip(1).flatten())
        .fold(1.0, f64::max);
    let row = |trials: &Trials| {
        let cell = |(column, mean): (usize, Option<f64>)| {
            let (text, share) = match (column, mean) {
                (_, None) => ("–".into(), 0.0),
                (0, Some(rate)) => (decimal(rate, 1) + "%", rate / 100.0),
                (_, Some(moves)) => (decimal(moves, 1), moves.ln_1p() / most_moves.ln_1p()),
            };
            view! { <td>{text}<span data-series=column.to_string() style:width=per_cent(share) /></td> }
        };
        view! {
            <tr>
                <th scope="row">{trials.method.name()}</th>
                {trials.means().into_iter().enumerate().map(cell).collect_view()}
            </tr>
        }
    };
    let headings =
        [words::ALGORITHM, words::SOLVED, words::MEAN_MOVES_IF_SOLVED, words::MEAN_MOVES_IF_NOT]
            .map(|text| view! { <th scope="col">{text}</th> });
    Some(view! {
        <table aria-label=words::RESULTS>
            <thead>
                <tr>{headings}</tr>
            </thead>
            <tbody>{results.iter().map(row).collect_view()}</tbody>
        </table>
        <p class="note">{words::BARS_NOTE}</p>
    })
}
