//! The work that a page hands to a worker, and the messages between the two.
//!
//! Like the engine, the jobs do not touch the browser. Only `worker`, which runs them, does.

mod analysis;
mod catalogue;
mod check;
mod completions;
mod count;
mod expansions;
mod experiment;
mod hint;
mod index;
mod large;
pub mod matching;
mod measure;
mod problem;
mod puzzle;
mod read;
mod search;
mod statistics;
mod walk;
#[cfg(target_arch = "wasm32")]
pub mod worker;

pub use analysis::AnalysisJob;
pub use catalogue::CatalogueJob;
pub use completions::{Completions, CompletionsJob};
pub use count::FastCountJob;
use engine::count::BitwiseCount;
pub use expansions::{Expansion, Expansions, ExpansionsJob};
pub use experiment::{ExperimentJob, ExperimentReport, Pace, RunRecord, setup_of_run};
pub use hint::{Hint, HintJob};
pub use index::IndexJob;
pub use large::{LargeJob, LargeProgress};
pub use measure::{MeasureJob, Measurement, Progress, Subject};
pub use problem::{ProblemCountJob, ProblemIndexJob};
pub use puzzle::PuzzleJob;
pub use read::ReadJob;
pub use search::{SearchJob, SearchPlan, SearchReport};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use statistics::{Measure, RunResults, Spread};
pub use walk::{WalkJob, WalkReport};

pub use self::check::{CheckJob, CheckProgress, LineIndex};

/// Long work that is done in short pieces.
pub trait Job {
    type Report: Serialize + DeserializeOwned;

    /// Whether the job runs in the SIMD worker, if the browser can load that worker.
    const USES_SIMD: bool = false;

    /// Whether the page does the first piece itself. A small job then answers in the same frame,
    /// and needs no worker at all, but the page must download its code.
    const STARTS_IN_THE_PAGE: bool = false;

    /// Works for a few milliseconds at most.
    fn advance(&mut self);
    fn is_done(&self) -> bool;
    /// Whether to end this time slice early, because the report is large or the job needs to read
    /// the clock.
    fn must_report(&self) -> bool {
        false
    }
    /// Called after each piece of work in a worker, with the time that it took.
    fn time_last_piece(&mut self, _ms: f64) {}
    /// Called just before each report with the job's running time, by the worker's clock.
    fn set_elapsed_ms(&mut self, _elapsed_ms: f64) {}
    /// The next report for the page. The last report is made when the job is done.
    fn report(&mut self) -> Self::Report;
}

/// How a job gets to a worker.
pub trait Dispatch: Job {
    /// The name of the worker program that runs the job without SIMD.
    const PROGRAM: &str;

    /// Returns the name of the worker program that runs the job, and the encoded request for it.
    fn dispatch(self, can_use_simd: bool) -> (&'static str, Vec<u8>);
}

/// Why a job ended without its final report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NotLoaded,
    /// The worker sent a message that this page cannot decode, so it is from another build.
    OtherBuild,
    Died,
}

/// A message from a worker to its page.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// The worker has loaded, and can receive a request.
    Ready,
    /// An encoded `Job::Report`.
    Report {
        is_last: bool,
        /// The last field, so that the encoding buffer does not grow, and get copied, after these
        /// bytes are in it.
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// Sent before the final report if the worker's memory has grown too large to keep it for
    /// reuse.
    TooLargeToReuse,
}

/// Makes an enum that carries any one of some jobs from a page to a worker's program.
#[macro_export]
macro_rules! requests {
    ($name:ident for $program:literal: $($variant:ident($job:ty)),+ $(,)?) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($variant(Box<$job>),)+
        }

        impl $name {
            pub fn work(&mut self, elapsed_ms: $crate::Clock, slice_ms: f64) -> $crate::Reply {
                match self { $(Self::$variant(job) => $crate::work(&mut **job, elapsed_ms, slice_ms),)+ }
            }
        }

        $(impl $crate::Dispatch for $job {
            const PROGRAM: &str = $program;

            fn dispatch(self, can_use_simd: bool) -> (&'static str, Vec<u8>) {
                if <Self as $crate::Job>::USES_SIMD && can_use_simd {
                    ("simd_worker", $crate::encode(&self))
                } else {
                    (Self::PROGRAM, $crate::encode(&$name::$variant(Box::new(self))))
                }
            }
        })+
    };
}

requests! {
    IndexRequest for "index_worker":
    Index(IndexJob),
}

requests! {
    Request for "worker":
    Measure(MeasureJob),
    BitwiseCount(BitwiseCount),
    FastCount(FastCountJob),
    Catalogue(CatalogueJob),
    Completions(CompletionsJob),
    ProblemIndex(ProblemIndexJob),
    ProblemCount(ProblemCountJob),
    Puzzle(PuzzleJob),
    Hint(HintJob),
    Read(ReadJob),
    Search(SearchJob),
    Expansions(ExpansionsJob),
    Walk(WalkJob),
    Experiment(ExperimentJob),
    Large(LargeJob),
    Check(CheckJob),
    Analysis(AnalysisJob),
    Match(matching::MatchJob),
}

/// Returns the milliseconds since a job began.
pub type Clock<'a> = &'a mut dyn FnMut() -> f64;

/// Advances a job for about `slice_ms`, or until it is done or must report, and returns its report.
// If this were inlined, all the jobs would be in one function, which the browser would be slow to
// optimise.
#[inline(never)]
pub fn work(job: &mut impl Job, elapsed_ms: Clock, slice_ms: f64) -> Reply {
    let deadline = elapsed_ms() + slice_ms;
    let mut now = elapsed_ms();
    while !job.is_done() && !job.must_report() && now < deadline {
        advance(job);
        let before = std::mem::replace(&mut now, elapsed_ms());
        job.time_last_piece(now - before);
    }
    job.set_elapsed_ms(now);
    let is_last = job.is_done();
    Reply::Report { is_last, bytes: encode(&job.report()) }
}

/// Kept out of the loop in [`work`]. A browser optimises a function only between calls, so code
/// inlined there would stay unoptimised for the whole of the first slice.
#[inline(never)]
fn advance(job: &mut impl Job) {
    job.advance();
}

/// # Panics
/// Never for the messages here, which are plain data.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("plain data can always be encoded")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
