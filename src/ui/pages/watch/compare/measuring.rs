//! Runs the solvers in workers, a few at a time.

use leptos::prelude::*;

use crate::engine::{Algorithm, Size};
use crate::jobs::MeasureJob;
use crate::model::Stage;
use crate::model::pages::watch::compare::Comparison;
use crate::model::text::format::counted;
use crate::platform::runner::{self, JobEvent, Running};
use crate::ui::components::Button;
use crate::ui::glue::kept::{keep, recall};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::{afresh, effect, memo};

const MOST_WORKERS: u32 = 4;

#[derive(Clone, Copy)]
pub struct Measuring {
    pub comparison: RwSignal<Comparison>,
    stage: RwSignal<Stage>,
    algorithms: &'static [Algorithm],
    /// One for each run that has been started, in their order.
    jobs: StoredValue<Vec<Running>, LocalStorage>,
    shell: Shell,
}

impl Measuring {
    pub fn follow(size: Memo<Size>, algorithms: &'static [Algorithm]) -> Self {
        let comparison = RwSignal::new(Comparison::of(size.get_untracked(), algorithms));
        let measuring = Self {
            comparison,
            stage: RwSignal::new(Stage::Running),
            algorithms,
            jobs: StoredValue::new_local(vec![]),
            shell: Shell::get(),
        };
        effect(move || measuring.start(size.get()));
        measuring
    }

    fn start(self, size: Size) {
        self.jobs.set_value(vec![]);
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
        let (index, comparison) = (self.jobs.with_value(Vec::len), self.comparison.get_untracked());
        let Some(&(algorithm, _)) = comparison.runs.get(index) else { return };
        let job =
            runner::start(MeasureJob::new(algorithm, comparison.size), move |event| match event {
                JobEvent::Progress(measurement) => {
                    self.comparison.write().runs[index].1 = measurement
                }
                JobEvent::Done(measurement) => {
                    self.comparison.write().runs[index].1 = measurement;
                    self.start_next();
                    if self.comparison.read_untracked().running() == 0 {
                        self.stage.set(Stage::Finished);
                        keep(self.comparison.get_untracked());
                    }
                }
                JobEvent::Failed(failure) => {
                    self.shell.alert(format!("{failure} The solvers were not all measured."));
                    self.stop(Stage::Failed);
                }
            });
        self.jobs.write_value().push(job);
    }

    fn stop(self, ending: Stage) {
        self.stage.set(ending);
        self.comparison.write().stop();
        self.jobs.set_value(vec![]);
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
                {move || format!("Measuring: {} to go…", counted(comparison.read().running() as u64, "solver"))}
                <Button label="Cancel" class="small" on_press=move |()| measuring.stop(Stage::Cancelled) />
            </div>
        }
    };
    let restart = move |()| {
        shell.clear_alerts();
        measuring.start(comparison.get_untracked().size);
    };
    let broken_off = move |text: &'static str| {
        view! { <div class="measuring note">{text}<Button label="Measure again" class="small" on_press=restart /></div> }
    };
    afresh(
        move || stage.get(),
        move |stage| match stage {
            Stage::Running => progress().into_any(),
            Stage::Cancelled => broken_off("Cancelled: some figures are partial.").into_any(),
            Stage::Failed => broken_off("Measuring failed: some figures are partial.").into_any(),
            Stage::Ready | Stage::Finished => ().into_any(),
        },
    )
}
