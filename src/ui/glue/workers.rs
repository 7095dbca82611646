//! Runs jobs in web workers. Pages start all their jobs through [`Workers`].

use std::collections::VecDeque;
use std::rc::Rc;

use jobs::{Dispatch, Failure};
use leptos::prelude::*;
use model::Stage;

use crate::platform::now;
use crate::platform::runner::{self, JobEvent, RunningJob};

/// Redrawing for every report would take time from the workers.
const BATCH_INTERVAL_MS: f64 = 250.0;

/// A group of jobs that stop together: when they are replaced or stopped, or when their component
/// is removed.
#[derive(Clone, Copy)]
pub struct Workers(StoredValue<Inner, LocalStorage>);

#[derive(Clone, Copy, Default, PartialEq)]
enum Batching {
    #[default]
    None,
    UntilAnyEnds,
    UntilAllEnd,
}

#[derive(Default)]
struct Inner {
    running: Vec<RunningJob>,
    finished: usize,
    batching: Batching,
    next_flush_at: Option<f64>,
    /// Callbacks waiting for the next flush. Each delivers one report to the page.
    pending: VecDeque<Box<dyn FnOnce()>>,
}

impl Workers {
    pub fn new() -> Self {
        Self(StoredValue::new_local(Inner::default()))
    }

    /// Delivers reports in batches, four a second. A job's final report flushes the batch at once.
    pub fn throttled() -> Self {
        Self(StoredValue::new_local(Inner { batching: Batching::UntilAnyEnds, ..Inner::default() }))
    }

    /// For jobs that share one task. Delivers reports in batches, four a second, and flushes early
    /// only when every job has finished.
    pub fn throttled_until_all_finish() -> Self {
        Self(StoredValue::new_local(Inner { batching: Batching::UntilAllEnd, ..Inner::default() }))
    }

    /// Stops any other jobs and starts this one. Each report comes with `Stage::Running`, except
    /// the last, which has `Stage::Finished`. A job with `STARTS_IN_THE_PAGE` makes its first
    /// report during this call.
    pub fn start<J: Dispatch + 'static>(
        self,
        job: J,
        on_report: impl Fn(J::Report, Stage) + 'static,
        on_failure: impl Fn(Failure) + 'static,
    ) {
        self.stop();
        self.add(job, on_report, on_failure);
    }

    /// Starts a job as [`Self::start`] does, but leaves the other jobs running.
    pub fn add<J: Dispatch + 'static>(
        self,
        mut job: J,
        on_report: impl Fn(J::Report, Stage) + 'static,
        on_failure: impl Fn(Failure) + 'static,
    ) {
        if J::STARTS_IN_THE_PAGE {
            job.advance();
            if job.is_done() {
                return on_report(job.report(), Stage::Finished);
            }
            on_report(job.report(), Stage::Running);
        }
        let on_report = Rc::new(on_report);
        let running = runner::start(job, move |event| {
            let (report, stage) = match event {
                JobEvent::Progress(report) => (report, Stage::Running),
                JobEvent::Done(report) => (report, Stage::Finished),
                JobEvent::Failed(failure) => {
                    self.flush();
                    return on_failure(failure);
                }
            };
            let on_report = on_report.clone();
            self.0.write_value().pending.push_back(Box::new(move || on_report(report, stage)));
            if self.should_flush(stage) {
                self.flush();
            }
        });
        self.0.write_value().running.push(running);
    }

    /// Stops every job and discards the undelivered reports. No callback runs after this.
    pub fn stop(self) {
        self.0
            .update_value(|inner| *inner = Inner { batching: inner.batching, ..Inner::default() });
    }

    /// Delivers the reports that are waiting in the current batch.
    pub fn flush(self) {
        // One at a time, since any of them may stop the jobs.
        while let Some(deliver) =
            self.0.try_update_value(|inner| inner.pending.pop_front()).flatten()
        {
            deliver();
        }
    }

    /// How many jobs have been given to workers since the last stop, finished or not.
    pub fn started_count(self) -> usize {
        self.0.with_value(|inner| inner.running.len())
    }

    /// The time since the first worker was loaded and handed its job.
    pub fn elapsed_ms(self) -> f64 {
        let time = now();
        time - self.0.with_value(|inner| {
            inner.running.iter().filter_map(RunningJob::started_at).fold(time, f64::min)
        })
    }

    /// Records that a report has arrived, and returns whether to deliver its batch.
    fn should_flush(self, stage: Stage) -> bool {
        let (time, mut inner) = (now(), self.0.write_value());
        inner.finished += usize::from(stage == Stage::Finished);
        if time >= *inner.next_flush_at.get_or_insert(time + BATCH_INTERVAL_MS) {
            inner.next_flush_at = Some(time + BATCH_INTERVAL_MS);
            return true;
        }
        match inner.batching {
            Batching::None => true,
            Batching::UntilAnyEnds => stage == Stage::Finished,
            Batching::UntilAllEnd => inner.finished == inner.running.len(),
        }
    }
}

impl Default for Workers {
    fn default() -> Self {
        Self::new()
    }
}
