//! Runs one count at a time, spread over workers.

use engine::Size;
use engine::count::{BitwiseCount, Share, Tally};
use jobs::FastCountJob;
use leptos::prelude::*;
use model::Stage;
use model::pages::benchmark::{Count, CountMethod, Task, words};

use crate::platform::runner;
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;

#[derive(Clone, Copy)]
pub struct Counter {
    pub count: RwSignal<Option<Count>>,
    /// Each worker's latest report, and whether it is its last.
    shares: StoredValue<Vec<(Tally, Stage)>>,
    workers: Workers,
    shell: Shell,
}

impl Counter {
    pub fn new() -> Self {
        Self {
            count: RwSignal::new(None),
            shares: StoredValue::default(),
            workers: Workers::sharing_one_task(),
            shell: Shell::get(),
        }
    }

    pub fn stage(self) -> Stage {
        self.count.get().map_or(Stage::Ready, |count| count.stage)
    }

    pub fn run(self, task: Task) {
        let task = task.within(runner::memory_budget());
        self.count.set(Some(Count::of(task, Stage::Running, &[], 0.0)));
        self.start_workers(task, true);
    }

    pub fn stop(self, ending: Stage) {
        self.workers.stop();
        self.count.update(|count| count.iter_mut().for_each(|count| count.stage.stop(ending)));
    }

    /// Gives each worker its share. First they all count a 1×1 board, so that every one of them is
    /// loaded before the clock starts.
    fn start_workers(self, task: Task, is_loading: bool) {
        self.workers.stop();
        self.shares.set_value(vec![(Tally::default(), Stage::Running); task.workers as usize]);
        let size = if is_loading { Size::of::<1>() } else { task.size };
        // The total would be short of that worker's share, so there must be none.
        let on_failure = move |failure| {
            self.stop(Stage::Failed);
            self.shell.alert_failure(failure, words::COUNT_FAILED);
        };
        for index in 0..task.workers {
            let share = Share { index, of: task.workers };
            let on_report = move |tally, stage| {
                self.shares.write_value()[index as usize] = (tally, stage);
                self.add_up(task, is_loading);
            };
            match task.method {
                CountMethod::Bitwise => {
                    self.workers.add(BitwiseCount::new(size, share), on_report, on_failure)
                }
                CountMethod::Fastest => {
                    self.workers.add(FastCountJob::new(size, share), on_report, on_failure)
                }
            }
        }
    }

    fn add_up(self, task: Task, is_loading: bool) {
        let (tallies, stages): (Vec<_>, Vec<_>) = self.shares.get_value().into_iter().unzip();
        let stage = if stages.contains(&Stage::Running) { Stage::Running } else { Stage::Finished };
        if !is_loading {
            self.count.set(Some(Count::of(task, stage, &tallies, self.workers.elapsed_ms())));
        } else if stage == Stage::Finished {
            self.start_workers(task, false);
        }
    }
}
