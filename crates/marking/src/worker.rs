//! Carries this crate's jobs from the page to their worker.

use crate::{MarkJob, ReportsJob, RunJob, UnpackJob};

jobs::requests! {
    WorkerRequest for "marking_worker":
    Unpack(UnpackJob),
    Mark(MarkJob),
    Run(RunJob),
    Reports(ReportsJob),
}
