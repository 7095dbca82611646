use serde::{Deserialize, Serialize};

use super::Job;
use crate::engine::Size;
use crate::engine::notation::{self, NotationError, Reading};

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
