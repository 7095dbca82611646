//! Runs the solvers in workers, a few at a time.

use leptos::prelude::*;

use crate::engine::{Algorithm, Size};
use crate::jobs::MeasureJob;
use crate::platform::runner::{self, JobEvent, Running};
use crate::player::format::counted;
use crate::player::watch::compare::Comparison;
use crate::ui::components::Button;
use crate::ui::shell::Shell;
use crate::ui::{afresh, effect, memo};

const MOST_WORKERS: u32 = 4;

#[derive(Clone, Copy)]
pub struct Measuring {
    pub comparison: RwSignal<Comparison>,
    /// One for each run that has been started, in their order.
    jobs: StoredValue<Vec<Running>, LocalStorage>,
    shell: Shell,
}

impl Measuring {
    pub fn follow(size: Memo<Size>, algorithms: &'static [Algorithm]) -> Self {
        let comparison = RwSignal::new(Comparison::of(size.get_untracked(), algorithms));
        let measuring =
            Self { comparison, jobs: StoredValue::new_local(vec![]), shell: Shell::get() };
        effect(move || {
            measuring.jobs.set_value(vec![]);
            comparison.set(Comparison::of(size.get(), algorithms));
            for _ in 0..runner::cores().min(MOST_WORKERS) {
                measuring.start_next();
            }
        });
        measuring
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
                }
                JobEvent::Failed(failure) => {
                    self.shell.alert(format!("{failure} The solvers were not all measured."));
                    self.cancel();
                }
            });
        self.jobs.write_value().push(job);
    }

    fn cancel(self) {
        self.comparison.write().stop();
        self.jobs.set_value(vec![]);
    }
}

/// Progress and Cancel, while there is something to wait for.
#[component]
pub fn MeasuringNote(measuring: Measuring) -> impl IntoView {
    let running = memo(move |_| measuring.comparison.read().running());
    let is_running = memo(move |_| running.get() > 0);
    afresh(
        move || is_running.get(),
        move |is_running| {
            if !is_running {
                return ().into_any();
            }
            measuring.shell.hold_busy();
            view! {
            <div class="measuring note">
                {move || format!("Measuring: {} to go…", counted(running.get() as u64, "solver"))}
                <Button label="Cancel" class="small" on_press=move |()| measuring.cancel() />
            </div>
        }
        .into_any()
        },
    )
}
