//! Runs the solvers in workers, a few at a time.

use leptos::prelude::*;

use crate::engine::{Algorithm, Size};
use crate::jobs::MeasureJob;
use crate::model::Stage;
use crate::model::pages::watch::compare::Comparison;
use crate::model::pages::watch::words;
use crate::platform::runner;
use crate::ui::components::Button;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{Rebuild, effect, memo};

const MOST_WORKERS: u32 = 4;

#[derive(Clone, Copy)]
pub struct Measuring {
    pub comparison: RwSignal<Comparison>,
    stage: RwSignal<Stage>,
    algorithms: &'static [Algorithm],
    /// It has a job for each run that has been started, in their order.
    workers: Workers,
    shell: Shell,
}

impl Measuring {
    pub fn follow(size: Memo<Size>, algorithms: &'static [Algorithm]) -> Self {
        let comparison = RwSignal::new(Comparison::of(size.get_untracked(), algorithms));
        let measuring = Self {
            comparison,
            stage: RwSignal::new(Stage::Running),
            algorithms,
            workers: Workers::new(),
            shell: Shell::get(),
        };
        effect(move || measuring.start(size.get()));
        measuring
    }

    fn start(self, size: Size) {
        self.workers.stop();
        let planned = Comparison::of(size, self.algorithms);
        if let Some(kept) = recall::<Comparison>().filter(|kept| kept.covers(&planned)) {
            self.comparison.set(kept);
            return self.stage.set(Stage::Finished);
        }
        self.comparison.set(planned);
        self.stage.set(Stage::Running);
        for _ in 0..runner::cores().min(MOST_WORKERS) {
            self.start_next();
        }
    }

    fn start_next(self) {
        let (index, comparison) = (self.workers.started(), self.comparison.get_untracked());
        let Some(&(algorithm, _)) = comparison.runs.get(index) else { return };
        let on_report = move |measurement, stage| {
            self.comparison.write().runs[index].1 = measurement;
            if stage == Stage::Finished {
                self.start_next();
            }
            if self.comparison.read_untracked().running() == 0 {
                self.stage.set(Stage::Finished);
                keep(self.comparison.get_untracked());
            }
        };
        self.workers.add(MeasureJob::new(algorithm, comparison.size), on_report, move |failure| {
            self.shell.alert_failure(failure, words::NOT_ALL_MEASURED);
            self.stop(Stage::Failed);
        });
    }

    fn stop(self, ending: Stage) {
        self.stage.set(ending);
        self.comparison.write().stop();
        self.workers.stop();
    }
}

/// Progress and Cancel while there is something to wait for, and a way on if it was broken off.
#[component]
pub fn MeasuringNote(measuring: Measuring) -> impl IntoView {
    let Measuring { comparison, stage, shell, .. } = measuring;
    let stage = memo(move |_| stage.get());
    let progress = move || {
        shell.hold_busy();
        view! {
            <div class="measuring note">
                {move || words::measuring(comparison.read().running())}
                <Button
                    label=words::CANCEL
                    class="small"
                    on_press=move |()| measuring.stop(Stage::Cancelled)
                />
            </div>
        }
    };
    let restart = move |()| {
        shell.clear_alerts();
        measuring.start(comparison.get_untracked().size);
    };
    let broken_off = move |text: &'static str| {
        view! {
            <div class="measuring note">
                {text}<Button label=words::MEASURE_AGAIN class="small" on_press=restart />
            </div>
        }
    };
    let note = move |stage| match stage {
        Stage::Running => progress().into_any(),
        Stage::Cancelled => broken_off(words::MEASURING_CANCELLED).into_any(),
        Stage::Failed => broken_off(words::MEASURING_FAILED).into_any(),
        Stage::Ready | Stage::Finished => ().into_any(),
    };
    view! { <Rebuild on=move || stage.get() children=note /> }
}
