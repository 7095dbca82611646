use std::cell::Cell;

use crate::platform::now;

/// Spaces out the redraws for a job's reports, which would otherwise take time from its worker.
#[derive(Default)]
pub struct Throttle {
    due_at: Cell<Option<f64>>,
}

impl Throttle {
    const GAP_MS: f64 = 250.0;

    /// Whether to redraw for this report. The first only starts the clock.
    pub fn is_due(&self) -> bool {
        let (time, due_at) = (now(), self.due_at.get());
        let is_due = due_at.is_some_and(|due_at| time >= due_at);
        if is_due || due_at.is_none() {
            self.due_at.set(Some(time + Self::GAP_MS));
        }
        is_due
    }
}
