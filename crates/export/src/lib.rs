//! Runs as GIFs, slides and tables, and worksheets with their keys.
//!
//! The page fills in an [`Order`], and a worker of its own does all the rest. So this is a job that
//! stands above `model`, whose scenes and sentences it uses, and it is as pure.

mod excerpt;
mod files;
mod job;
mod order;
mod pictures;
mod replay;
pub mod words;
pub mod worksheets;

pub use job::{ExportJob, Preview, Report};
pub use order::{Background, Form, Format, Goal, Medium, Order, Setting};

/// An error's text is shown to the user.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
