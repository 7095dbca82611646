//! Indexes a trace in the background: in a worker, or between frames if the worker fails.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::shell::Shell;
use super::throttle::Throttle;
use super::{Slot, slot};
use crate::engine::{Extent, Run, Trace};
use crate::jobs::IndexJob;
use crate::platform::runner::{self, JobEvent, Running};

/// What the page indexes between frames, if it has to do without a worker.
const STEPS_AT_A_TIME: u64 = 200_000;

pub type Extend<'a> = Box<dyn FnOnce(&mut Trace) + 'a>;
type Grow = Box<dyn Fn(Extend)>;

#[derive(Clone, Copy)]
pub struct Indexer {
    shell: Shell,
    grow: StoredValue<Grow, LocalStorage>,
    worker: Slot<Running>,
    stand_in: Slot<Timeout>,
}

impl Indexer {
    /// `grow` applies a change to the trace, wherever that is kept.
    pub fn new(grow: impl Fn(Extend) + 'static) -> Self {
        Self {
            shell: Shell::get(),
            grow: StoredValue::new_local(Box::new(grow)),
            worker: slot(),
            stand_in: slot(),
        }
    }

    /// Indexes a new trace of this run, and drops the work on any earlier one.
    pub fn start(self, run: Run) {
        self.stand_in.set_value(None);
        self.worker.set_value(None);
        let (gathered, throttle) = (RefCell::new(vec![]), Throttle::default());
        let on_event = move |event| {
            // The page's own first piece comes before there is a worker, and is wanted at once.
            let is_due = throttle.is_due()
                || self.worker.with_value(Option::is_none)
                || matches!(event, JobEvent::Done(_));
            match event {
                JobEvent::Progress(part) | JobEvent::Done(part) => gathered.borrow_mut().push(part),
                JobEvent::Failed(failure) => {
                    self.shell.alert(format!(
                        "{failure} Long runs are worked out in the page instead, more slowly."
                    ));
                    return self.index_in_the_page();
                }
            }
            if is_due {
                self.grow.read_value()(Box::new(|trace| {
                    gathered.take().into_iter().for_each(|part| IndexJob::apply(part, trace))
                }));
            }
        };
        self.worker.set_value(runner::start_here(IndexJob::continuing(&Trace::new(run)), on_event));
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
