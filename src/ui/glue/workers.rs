//! The one way that a page starts a job.

use std::collections::VecDeque;
use std::rc::Rc;

use leptos::prelude::*;

use crate::jobs::{Failure, Job, Request};
use crate::model::Stage;
use crate::platform::now;
use crate::platform::runner::{self, JobEvent, Running};

/// Redrawing for every report would take time from the workers.
const THROTTLED_GAP_MS: f64 = 250.0;

/// Some jobs that stop together: when they are replaced or stopped, or their component goes.
#[derive(Clone, Copy)]
pub struct Workers(StoredValue<Inner, LocalStorage>);

#[derive(Default)]
struct Inner {
    running: Vec<Running>,
    /// The least time between two batches of reports.
    gap_ms: f64,
    due_at: Option<f64>,
    /// Each hands one report to the page.
    held: VecDeque<Box<dyn FnOnce()>>,
}

impl Workers {
    pub fn new() -> Self {
        Self(StoredValue::new_local(Inner::default()))
    }

    /// Its reports come in batches, four a second. A job's last report brings the others with it.
    pub fn throttled() -> Self {
        Self(StoredValue::new_local(Inner { gap_ms: THROTTLED_GAP_MS, ..Inner::default() }))
    }

    /// Starts a job in place of any others. Each report comes with `Stage::Running`, and the last
    /// with `Stage::Finished`. A job that starts in the page makes its first during this call.
    pub fn start<J: Job + Into<Request> + 'static>(
        self,
        job: J,
        on_report: impl Fn(J::Report, Stage) + 'static,
        on_failure: impl Fn(Failure) + 'static,
    ) {
        self.stop();
        self.add(job, on_report, on_failure);
    }

    /// The same, but beside the others.
    pub fn add<J: Job + Into<Request> + 'static>(
        self,
        mut job: J,
        on_report: impl Fn(J::Report, Stage) + 'static,
        on_failure: impl Fn(Failure) + 'static,
    ) {
        if job.starts_in_the_page() {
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
            self.0.write_value().held.push_back(Box::new(move || on_report(report, stage)));
            if stage == Stage::Finished || self.is_due() {
                self.flush();
            }
        });
        self.0.write_value().running.push(running);
    }

    /// Ends every job. Nothing more is heard of them.
    pub fn stop(self) {
        self.0.update_value(|inner| *inner = Inner { gap_ms: inner.gap_ms, ..Inner::default() });
    }

    /// Hands over the reports that are being held back.
    pub fn flush(self) {
        // One at a time, since any of them may stop the jobs.
        while let Some(deliver) = self.0.try_update_value(|inner| inner.held.pop_front()).flatten()
        {
            deliver();
        }
    }

    /// How many jobs have been given to workers since the last stop, finished or not.
    pub fn started(self) -> usize {
        self.0.with_value(|inner| inner.running.len())
    }

    /// The time since the first worker was loaded and handed its job.
    pub fn elapsed_ms(self) -> f64 {
        let time = now();
        time - self.0.with_value(|inner| {
            inner.running.iter().filter_map(Running::started_at).fold(time, f64::min)
        })
    }

    fn is_due(self) -> bool {
        let (time, mut inner) = (now(), self.0.write_value());
        let next = time + inner.gap_ms;
        let is_due = time >= *inner.due_at.get_or_insert(next);
        if is_due {
            inner.due_at = Some(next);
        }
        is_due
    }
}

impl Default for Workers {
    fn default() -> Self {
        Self::new()
    }
}
