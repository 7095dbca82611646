//! Unpacks and marks a class's files. The Class page runs this in a worker, and the `n-queens`
//! command calls it directly, so the two give the same results.

mod intake;
mod job;
mod output;
mod worker;

pub use intake::{Upload, unpack, unpack_one};
pub use job::{MarkJob, ReportsJob, RunJob, RunOutcome, UnpackJob};
pub use output::OutputMarker;
pub use worker::WorkerRequest;
