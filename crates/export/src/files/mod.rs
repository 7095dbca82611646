//! A writer for each kind of file.

pub mod animation;
pub mod beamer;
pub mod slides;
pub mod table;

use super::{Result, words};

const MAX_BYTES: usize = 50_000_000;

/// Writes a file one stop at a time, so that progress can be shown.
pub trait Writer {
    fn add(&mut self, index: usize) -> Result<()>;
    fn finish(self: Box<Self>) -> Result<Vec<u8>>;
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES { Err(words::too_large(MAX_BYTES).into()) } else { Ok(()) }
}
