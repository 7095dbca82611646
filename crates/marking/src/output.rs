//! Marks one output.

use std::sync::Arc;

use check::{AnswerKey, Corrections, Judge};
use engine::Size;
use jobs::LineIndex;
use model::pages::check::{Checked, LinkedText, Submission};
use model::pages::class::Assessment;
use model::text::Labels;

pub struct OutputMarker {
    text: Arc<String>,
    judge: Judge,
}

impl OutputMarker {
    /// `n` overrules any size that the text gives.
    pub fn new(text: Arc<String>, n: Option<Size>, key: AnswerKey) -> Self {
        let judge = Judge::new(text.to_string(), Corrections { n, ..Corrections::default() }, key)
            .without_needless_lists();
        Self { text, judge }
    }

    /// Does the next step of the work, and returns the assessment if that step was the last.
    pub fn advance(&mut self) -> Option<Assessment> {
        let (report, lines) = (self.judge.advance()?, LineIndex::of(&self.text));
        let submission =
            Submission { text: self.text.clone(), file_name: None, linked: LinkedText::None };
        let checked = Checked::new(submission, Corrections::default(), report, lines);
        Some(Assessment::of_output(&checked.with_labels(Labels::Chess)))
    }

    pub fn finish(mut self) -> Assessment {
        loop {
            if let Some(assessment) = self.advance() {
                return assessment;
            }
        }
    }
}
