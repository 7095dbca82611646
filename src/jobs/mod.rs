//! The work that a page hands to a worker, and the messages between the two.
//!
//! It is as pure as the engine: `platform` brings the threads and the clock.

mod catalogue;
mod completions;
mod count;
mod hint;
mod index;
mod read;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use crate::engine::catalogue::Catalogue;
pub use crate::engine::count::{BitwiseCount, Tally};
pub use catalogue::CatalogueJob;
pub use completions::{Completions, CompletionsJob};
pub use hint::{Hint, HintJob};
pub use index::IndexJob;
pub use read::ReadJob;

/// Differs between any two builds whose messages might differ.
pub const BUILD_ID: &str = env!("BUILD_ID");

/// Long work that is done in short pieces.
pub trait Job {
    type Report: Serialize + DeserializeOwned;

    /// Works for a few milliseconds at most.
    fn advance(&mut self);
    fn is_done(&self) -> bool;
    /// What the page should hear now. The last report is made when the job is done.
    fn report(&mut self) -> Self::Report;
}

/// From a worker to its page.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// The worker listens from now on. This stays first, so that every build can read it.
    Ready { build_id: String },
    /// An encoded `Job::Report`.
    Report { bytes: Vec<u8>, is_last: bool },
}

/// Makes `Request`, which carries any one of the jobs from a page to its worker.
macro_rules! requests {
    ($($variant:ident($job:ty)),+ $(,)?) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($variant(Box<$job>),)+
        }

        impl Request {
            /// Works for as long as `has_time` says so, and reports.
            pub fn work(&mut self, has_time: impl FnMut() -> bool) -> Reply {
                match self { $(Self::$variant(job) => work(&mut **job, has_time),)+ }
            }
        }

        $(impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$variant(Box::new(job))
            }
        })+
    };
}

requests! {
    Index(IndexJob),
    BitwiseCount(BitwiseCount),
    Catalogue(CatalogueJob),
    Completions(CompletionsJob),
    Hint(HintJob),
    Read(ReadJob),
}

fn work(job: &mut impl Job, mut has_time: impl FnMut() -> bool) -> Reply {
    while !job.is_done() && has_time() {
        job.advance();
    }
    Reply::Report { bytes: encode(&job.report()), is_last: job.is_done() }
}

/// # Panics
/// Never for the messages here, which are plain data.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("plain data can always be encoded")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
