//! Runs one count at a time, spread over workers.

use engine::Size;
use engine::count::{BitwiseCount, Share, Tally};
use jobs::{Failure, FastCountJob};
use leptos::prelude::*;
use model::Stage;
use model::pages::benchmark::{Count, CountMethod, Task, words};

use crate::platform::runner;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;

#[derive(Clone, Copy)]
pub struct Counter {
    pub count: RwSignal<Option<Count>>,
    /// Each worker's latest tally, and whether that worker has finished.
    reports: StoredValue<Vec<(Tally, Stage)>>,
    workers: Workers,
    warm_up_workers: Workers,
    shell: Shell,
}

impl Counter {
    pub fn new() -> Self {
        Self {
            count: RwSignal::new(None),
            reports: StoredValue::default(),
            workers: Workers::throttled_until_all_finish(),
            warm_up_workers: Workers::new(),
            shell: Shell::get(),
        }
    }

    pub fn stage(self) -> Stage {
        self.count.get().map_or(Stage::Ready, |count| count.stage)
    }

    /// Loads the method's workers and lets the browser optimise their code before it is timed, by
    /// counting part of a board and discarding the total. A failure is ignored here, since the real
    /// count will fail too and report it.
    pub fn warm_up(self, method: CountMethod, workers: u32) {
        self.warm_up_workers.stop();
        let size = match method {
            CountMethod::Bitwise => Size::of::<12>(),
            CountMethod::Fastest => Size::of::<16>(),
        };
        for _ in 0..workers.min(runner::MAX_IDLE_WORKERS) {
            let half = Share { index: 0, of: 2 };
            add_count(self.warm_up_workers, method, size, half, |_, _| {}, |_| {});
        }
    }

    pub fn run(self, task: Task) {
        self.warm_up_workers.stop();
        let task = task.limited_by_memory(runner::memory_budget());
        self.count.set(Some(Count::of(task, Stage::Running, &[], 0.0)));
        self.start_workers(task, true);
    }

    pub fn stop(self, ending: Stage) {
        self.workers.stop();
        self.count.update(|count| count.iter_mut().for_each(|count| count.stage.stop(ending)));
    }

    /// Starts each worker on its share of the count. With `is_loading` they count a 1×1 board
    /// instead, so that all of them are loaded before the timed count starts.
    fn start_workers(self, task: Task, is_loading: bool) {
        self.workers.stop();
        self.reports.set_value(vec![(Tally::default(), Stage::Running); task.workers as usize]);
        let size = if is_loading { Size::of::<1>() } else { task.size };
        // If one worker fails, the total would lack its share, so the whole count fails.
        let on_failure = move |failure| {
            self.stop(Stage::Failed);
            self.shell.alert_failure(failure, words::COUNT_FAILED);
        };
        for index in 0..task.workers {
            let share = Share { index, of: task.workers };
            let on_report = move |tally, stage| {
                self.reports.write_value()[index as usize] = (tally, stage);
                self.combine_reports(task, is_loading);
            };
            add_count(self.workers, task.method, size, share, on_report, on_failure);
        }
    }

    fn combine_reports(self, task: Task, is_loading: bool) {
        let (tallies, stages): (Vec<_>, Vec<_>) = self.reports.get_value().into_iter().unzip();
        let stage = if stages.contains(&Stage::Running) { Stage::Running } else { Stage::Finished };
        if !is_loading {
            self.count.set(Some(Count::of(task, stage, &tallies, self.workers.elapsed_ms())));
        } else if stage == Stage::Finished {
            self.start_workers(task, false);
        }
    }
}

/// Starts one share of a count in a worker of this group.
fn add_count(
    workers: Workers,
    method: CountMethod,
    size: Size,
    share: Share,
    on_report: impl Fn(Tally, Stage) + 'static,
    on_failure: impl Fn(Failure) + 'static,
) {
    match method {
        CountMethod::Bitwise => workers.add(BitwiseCount::new(size, share), on_report, on_failure),
        CountMethod::Fastest => workers.add(FastCountJob::new(size, share), on_report, on_failure),
    }
}
