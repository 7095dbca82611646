use check::notation::{self, NotationError, Reading};
use engine::Size;
use serde::{Deserialize, Serialize};

use super::Job;

/// Parses a board from text. The work is done in one piece, which the limit on the text's length
/// keeps short.
#[derive(Serialize, Deserialize)]
pub struct ReadJob {
    text: String,
    current_size: Size,
    /// The number that rows and columns count from, if the user's notation names squares by number.
    base: Option<usize>,
    outcome: Option<Result<Reading, NotationError>>,
}

impl ReadJob {
    pub const fn new(text: String, current_size: Size, base: Option<usize>) -> Self {
        Self { text, current_size, base, outcome: None }
    }
}

impl Job for ReadJob {
    type Report = Option<Result<Reading, NotationError>>;

    fn advance(&mut self) {
        let known_pairs = self
            .base
            .and_then(|base| notation::read_known_pairs(&self.text, self.current_size, base));
        self.outcome =
            Some(known_pairs.map_or_else(|| notation::read(&self.text, self.current_size), Ok));
    }

    fn is_done(&self) -> bool {
        self.outcome.is_some()
    }

    fn report(&mut self) -> Self::Report {
        self.outcome.clone()
    }
}
