//! Runs one count at a time, spread over workers.

use leptos::prelude::*;

use crate::engine::Size;
use crate::engine::count::{BitwiseCount, Share, Tally};
use crate::jobs::FastCountJob;
use crate::model::Stage;
use crate::model::pages::benchmark::{Count, CountMethod, Task};
use crate::platform::now;
use crate::platform::runner::{self, JobEvent, Running};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::throttle::Throttle;

#[derive(Default)]
struct Crew {
    jobs: Vec<Running>,
    tallies: Vec<Tally>,
    unfinished: u32,
    throttle: Throttle,
}

#[derive(Clone, Copy)]
pub struct Counter {
    pub count: RwSignal<Option<Count>>,
    crew: StoredValue<Crew, LocalStorage>,
    shell: Shell,
}

impl Counter {
    pub fn new() -> Self {
        Self {
            count: RwSignal::new(None),
            crew: StoredValue::new_local(Crew::default()),
            shell: Shell::get(),
        }
    }

    pub fn stage(self) -> Stage {
        self.count.get().map_or(Stage::Ready, |count| count.stage)
    }

    pub fn run(self, task: Task) {
        let task = task.within(runner::memory_budget());
        self.count.set(Some(Count::of(task, Stage::Running, &[], 0.0)));
        self.hire(task, true);
    }

    pub fn stop(self, ending: Stage) {
        self.crew.set_value(Crew::default());
        self.count.update(|count| count.iter_mut().for_each(|count| count.stage.stop(ending)));
    }

    /// Gives each worker its share. First they all count a 1×1 board, so that every one of them is
    /// loaded before the clock starts.
    fn hire(self, task: Task, is_loading: bool) {
        self.crew.set_value(Crew {
            tallies: vec![Tally::default(); task.workers as usize],
            unfinished: task.workers,
            ..Crew::default()
        });
        let size = if is_loading { Size::of::<1>() } else { task.size };
        let start = |index| {
            let (share, hear) = (Share { index, of: task.workers }, move |event| {
                self.hear(task, is_loading, index as usize, event)
            });
            match task.method {
                CountMethod::Bitwise => runner::start(BitwiseCount::new(size, share), hear),
                CountMethod::Fastest => runner::start(FastCountJob::new(size, share), hear),
            }
        };
        let jobs = (0..task.workers).map(start).collect();
        self.crew.write_value().jobs = jobs;
    }

    fn hear(self, task: Task, is_loading: bool, index: usize, event: JobEvent<Tally>) {
        let (tally, is_last) = match event {
            JobEvent::Progress(tally) => (tally, false),
            JobEvent::Done(tally) => (tally, true),
            // The total would be short of that worker's share, so there must be none.
            JobEvent::Failed(failure) => {
                self.stop(Stage::Failed);
                return self
                    .shell
                    .alert(format!("{failure} The count did not finish. Try it again."));
            }
        };
        let mut crew = self.crew.write_value();
        crew.tallies[index] = tally;
        crew.unfinished -= u32::from(is_last);
        let (time, is_done) = (now(), crew.unfinished == 0);
        let started_at = crew.jobs.iter().filter_map(Running::started_at).fold(time, f64::min);
        if is_loading {
            drop(crew);
            if is_done {
                self.hire(task, false);
            }
        } else if is_done || crew.throttle.is_due() {
            let stage = if is_done { Stage::Finished } else { Stage::Running };
            self.count.set(Some(Count::of(task, stage, &crew.tallies, time - started_at)));
        }
    }
}
