//! Indexes a trace in the background: in a worker, or between frames if the worker fails.

use engine::{Algorithm, Extent, Run, Size, Trace};
use gloo_timers::callback::Timeout;
use jobs::IndexJob;
use leptos::prelude::*;
use model::text::words::failures;

use super::shell::Shell;
use super::workers::Workers;
use super::{Slot, slot};
use crate::platform::runner;

/// How many steps the page indexes between frames, when it has no worker.
const STEPS_PER_SLICE: u64 = 200_000;

pub type TraceUpdate<'a> = Box<dyn FnOnce(&mut Trace) + 'a>;
type UpdateTrace = Box<dyn Fn(TraceUpdate)>;

#[derive(Clone, Copy)]
pub struct Indexer {
    shell: Shell,
    update_trace: StoredValue<UpdateTrace, LocalStorage>,
    workers: Workers,
    warm_up_workers: Workers,
    fallback_timer: Slot<Timeout>,
}

impl Indexer {
    /// `update_trace` applies a change to the trace, wherever the page stores it.
    pub fn new(update_trace: impl Fn(TraceUpdate) + 'static) -> Self {
        Self {
            shell: Shell::get(),
            update_trace: StoredValue::new_local(Box::new(update_trace)),
            workers: Workers::throttled(),
            warm_up_workers: Workers::new(),
            fallback_timer: slot(),
        }
    }

    /// Indexes a new trace of this run, and drops the work on any earlier one.
    pub fn start(self, run: Run) {
        self.fallback_timer.set_value(None);
        let on_report = move |part, _| {
            self.update_trace.read_value()(Box::new(|trace| IndexJob::apply(part, trace)))
        };
        self.workers.start(IndexJob::continuing(&Trace::new(run)), on_report, move |failure| {
            self.shell.alert_failure(failure, failures::INDEXED_IN_THE_PAGE);
            self.index_in_the_page();
        });
        if self.workers.started_count() > 0 {
            self.warm_up_workers.stop();
        }
    }

    /// Loads a worker and lets the browser optimise its code before a long run needs it, by
    /// indexing a short run and discarding the result. A failure is ignored here, since the real
    /// job will fail too and report it.
    pub fn warm_up(self) {
        if self.workers.started_count() + self.warm_up_workers.started_count() == 0
            && !runner::has_idle_worker::<IndexJob>()
        {
            let run = Run::new(Algorithm::Backtracking, Size::of::<10>());
            self.warm_up_workers.start(IndexJob::continuing(&Trace::new(run)), |_, _| {}, |_| {});
        }
    }

    fn index_in_the_page(self) {
        let mut is_growing = false;
        self.update_trace.read_value()(Box::new(|trace| {
            trace.extend(STEPS_PER_SLICE);
            is_growing = trace.extent() == Extent::Growing;
        }));
        self.fallback_timer
            .set_value(is_growing.then(|| Timeout::new(0, move || self.index_in_the_page())));
    }
}
