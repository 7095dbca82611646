use std::sync::Arc;

use check::{AnswerKey, Corrections, Judge, Report, Task};
use serde::{Deserialize, Serialize};

use super::Job;

/// Judges a program's output.
#[derive(Serialize, Deserialize)]
pub struct CheckJob {
    corrections: Corrections,
    task: Option<Task>,
    /// The last field to be encoded, so that the buffer does not grow, and get copied, after the
    /// text is in it.
    text: Arc<String>,
    /// Made in the worker.
    #[serde(skip)]
    judge: Option<(Judge, LineIndex)>,
    #[serde(skip)]
    report: Option<Report>,
}

#[derive(Serialize, Deserialize)]
pub enum CheckProgress {
    /// The fraction that is done, from 0 to 1.
    Working(f64),
    Done(Box<Report>, LineIndex),
}

impl CheckJob {
    pub const fn new(text: Arc<String>, corrections: Corrections, task: Option<Task>) -> Self {
        Self { corrections, task, text, judge: None, report: None }
    }
}

impl Job for CheckJob {
    type Report = CheckProgress;

    fn advance(&mut self) {
        let (judge, _) = self.judge.get_or_insert_with(|| {
            let lines = LineIndex::of(&self.text);
            let text = Arc::unwrap_or_clone(std::mem::take(&mut self.text));
            (Judge::new(text, self.corrections.clone(), AnswerKey::of(self.task)), lines)
        });
        self.report = judge.advance();
    }

    fn is_done(&self) -> bool {
        self.report.is_some()
    }

    fn report(&mut self) -> CheckProgress {
        match (self.report.take(), &mut self.judge) {
            (Some(report), Some((_, lines))) => {
                CheckProgress::Done(Box::new(report), std::mem::take(lines))
            }
            (_, judge) => CheckProgress::Working(
                judge.as_ref().map_or(0.0, |(judge, _)| judge.fraction_done()),
            ),
        }
    }
}

/// An index for finding any line of a long text quickly. Lines count from 1, and end in LF, CR or
/// CRLF.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LineIndex {
    /// The line number and starting byte offset of some of the lines.
    checkpoints: Vec<(usize, usize)>,
    count: usize,
}

impl LineIndex {
    /// Every line starts less than this many bytes after a checkpoint.
    const CHECKPOINT_GAP: usize = 4_096;

    pub fn of(text: &str) -> Self {
        let mut index = Self { checkpoints: vec![(1, 0)], count: 0 };
        for start in line_starts(text) {
            index.count += 1;
            if index
                .checkpoints
                .last()
                .is_some_and(|&(_, offset)| start - offset >= Self::CHECKPOINT_GAP)
            {
                index.checkpoints.push((index.count, start));
            }
        }
        index
    }

    pub const fn count(&self) -> usize {
        self.count
    }

    /// The line with this number, cut to at most `max_chars` characters.
    pub fn line<'a>(&self, text: &'a str, number: usize, max_chars: usize) -> Option<&'a str> {
        let checkpoints =
            &self.checkpoints[..self.checkpoints.partition_point(|&(line, _)| line <= number)];
        let &(checkpoint_line, start) = checkpoints.last().filter(|_| number <= self.count)?;
        let rest = &text[start + line_starts(&text[start..]).nth(number - checkpoint_line)?..];
        let end = rest
            .char_indices()
            .enumerate()
            .find(|&(count, (_, c))| count == max_chars || matches!(c, '\n' | '\r'));
        Some(end.map_or(rest, |(_, (end, _))| &rest[..end]))
    }
}

fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    let after_line_break = (1..bytes.len())
        .filter(|&at| bytes[at - 1] == b'\n' || bytes[at - 1] == b'\r' && bytes[at] != b'\n');
    std::iter::once(0).chain(after_line_break)
}
