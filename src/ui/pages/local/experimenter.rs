//! Runs an experiment in a worker, and shows its results until its settings change.

use jobs::ExperimentJob;
use leptos::prelude::*;
use model::Stage;
use model::pages::local::LocalLink;
use model::pages::local::experiment::{Experiment, words};
use model::text::format;

use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{effect, memo};

#[derive(Clone, Copy)]
pub struct Experimenter {
    /// The experiment for the current settings, started or not. `None` for a large board.
    pub shown: Memo<Option<Experiment>>,
    pub is_running: Memo<bool>,
    latest: RwSignal<Option<Experiment>>,
    pub link: RwSignal<LocalLink>,
    workers: Workers,
    shell: Shell,
}

impl Experimenter {
    pub fn follow(link: RwSignal<LocalLink>, link_requests_run: bool) -> Self {
        let design = memo(move |_| Some(link.get().scope.design(link.get().plan()?)));
        let (shell, opened) = (Shell::get(), link.get_untracked());
        let kept = recall::<Experiment>().filter(|kept| {
            kept.runs == opened.runs && shell.may_use_cached_result(link_requests_run)
        });
        let latest = RwSignal::new(kept);
        let shown = memo(move |_| {
            let design = design.get()?;
            let started = latest.get().filter(|latest| latest.design == design);
            Some(started.unwrap_or(Experiment::new(design, link.get().runs, Stage::Ready)))
        });
        let stage = move || shown.read().as_ref().map(|shown| shown.stage);
        let is_running = memo(move |_| stage() == Some(Stage::Running));
        let experimenter =
            Self { shown, is_running, latest, link, workers: Workers::throttled(), shell };
        experimenter.cancel();
        if link_requests_run && untrack(stage) == Some(Stage::Ready) {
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

    pub fn start(self) {
        let Some(Experiment { design, .. }) = self.shown.get_untracked() else { return };
        let runs = self.link.get_untracked().runs;
        if let Some(reason) = design.refusal(runs) {
            return self.shell.alert(reason);
        }
        let job = ExperimentJob::new(design.setups.clone(), format::index(runs));
        self.latest.set(Some(Experiment::new(design, runs, Stage::Running)));
        let on_report = move |report, stage| {
            if let Some(report) = report
                && let Some(latest) = self.latest.write().as_mut()
            {
                latest.record(report, stage);
            }
        };
        self.workers.start(job, on_report, move |failure| {
            self.shell.alert_failure(failure, words::EXPERIMENT_FAILED);
            self.stop(Stage::Failed);
        });
    }

    pub fn cancel(self) {
        self.stop(Stage::Cancelled);
    }

    fn stop(self, ending: Stage) {
        self.workers.flush();
        self.workers.stop();
        self.latest.update(|latest| latest.iter_mut().for_each(|latest| latest.stage.stop(ending)));
    }
}
