use serde::{Deserialize, Serialize};

use super::Job;
use crate::engine::Size;
use crate::engine::notation::{self, NotationError, Reading};

/// A shorter text is read within a frame.
const WORTH_A_WORKER: usize = 20_000;

/// Reads a board from a text. It is one piece of work, but the limit on text bounds it.
#[derive(Serialize, Deserialize)]
pub struct ReadJob {
    text: String,
    current: Size,
    outcome: Option<Result<Reading, NotationError>>,
}

impl ReadJob {
    pub const fn new(text: String, current: Size) -> Self {
        Self { text, current, outcome: None }
    }
}

impl Job for ReadJob {
    type Report = Option<Result<Reading, NotationError>>;

    fn starts_in_the_page(&self) -> bool {
        self.text.len() < WORTH_A_WORKER
    }

    fn advance(&mut self) {
        self.outcome = Some(notation::read(&self.text, self.current));
    }

    fn is_done(&self) -> bool {
        self.outcome.is_some()
    }

    fn report(&mut self) -> Self::Report {
        self.outcome.clone()
    }
}
