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

/// What the page indexes between frames, if it has to do without a worker.
const STEPS_AT_A_TIME: u64 = 200_000;

pub type Extend<'a> = Box<dyn FnOnce(&mut Trace) + 'a>;
type Grow = Box<dyn Fn(Extend)>;

#[derive(Clone, Copy)]
pub struct Indexer {
    shell: Shell,
    grow: StoredValue<Grow, LocalStorage>,
    workers: Workers,
    rehearsal: Workers,
    stand_in: Slot<Timeout>,
}

impl Indexer {
    /// `grow` applies a change to the trace, wherever that is kept.
    pub fn new(grow: impl Fn(Extend) + 'static) -> Self {
        Self {
            shell: Shell::get(),
            grow: StoredValue::new_local(Box::new(grow)),
            workers: Workers::throttled(),
            rehearsal: Workers::new(),
            stand_in: slot(),
        }
    }

    /// Indexes a new trace of this run, and drops the work on any earlier one.
    pub fn start(self, run: Run) {
        self.stand_in.set_value(None);
        let on_report =
            move |part, _| self.grow.read_value()(Box::new(|trace| IndexJob::apply(part, trace)));
        self.workers.start(IndexJob::continuing(&Trace::new(run)), on_report, move |failure| {
            self.shell.alert_failure(failure, failures::INDEXED_IN_THE_PAGE);
            self.index_in_the_page();
        });
        if self.workers.started() > 0 {
            self.rehearsal.stop();
        }
    }

    /// Has a worker loaded, and its code optimised, before a long run needs it. It indexes a short
    /// run for that, which is thrown away. If it fails, so will the real one, and that says so.
    pub fn warm_up(self) {
        if self.workers.started() + self.rehearsal.started() == 0 && !runner::has_idle_worker() {
            let run = Run::new(Algorithm::Backtracking, Size::of::<10>());
            self.rehearsal.start(IndexJob::continuing(&Trace::new(run)), |_, _| {}, |_| {});
        }
    }

    fn index_in_the_page(self) {
        let mut is_growing = false;
        self.grow.read_value()(Box::new(|trace| {
            trace.extend(STEPS_AT_A_TIME);
            is_growing = trace.extent() == Extent::Growing;
        }));
        self.stand_in
            .set_value(is_growing.then(|| Timeout::new(0, move || self.index_in_the_page())));
    }
}
