use check::notation::{self, NotationError, Reading};
use engine::Size;
use serde::{Deserialize, Serialize};

use super::Job;

/// Reads a board from a text. It is one piece of work, but the limit on text bounds it.
#[derive(Serialize, Deserialize)]
pub struct ReadJob {
    text: String,
    current: Size,
    /// What rows and columns count from, if the reader names squares by number.
    base: Option<usize>,
    outcome: Option<Result<Reading, NotationError>>,
}

impl ReadJob {
    pub const fn new(text: String, current: Size, base: Option<usize>) -> Self {
        Self { text, current, base, outcome: None }
    }
}

impl Job for ReadJob {
    type Report = Option<Result<Reading, NotationError>>;

    fn advance(&mut self) {
        let known =
            self.base.and_then(|base| notation::read_known_pairs(&self.text, self.current, base));
        self.outcome = Some(known.map_or_else(|| notation::read(&self.text, self.current), Ok));
    }

    fn is_done(&self) -> bool {
        self.outcome.is_some()
    }

    fn report(&mut self) -> Self::Report {
        self.outcome.clone()
    }
}
