use std::sync::Arc;

use check::notation::Options;
use check::{Judge, Report};
use serde::{Deserialize, Serialize};

use super::Job;

/// Judges a program's output.
#[derive(Serialize, Deserialize)]
pub struct CheckJob {
    options: Options,
    is_decided: bool,
    /// Last, so that the message does not grow, and get copied, once this is in it.
    text: Arc<String>,
    /// Made in the worker.
    #[serde(skip)]
    judge: Option<(Judge, LineIndex)>,
    #[serde(skip)]
    report: Option<Report>,
}

#[derive(Serialize, Deserialize)]
pub enum CheckProgress {
    /// The share that is done, from 0 to 1.
    Working(f64),
    Done(Box<Report>, LineIndex),
}

impl CheckJob {
    /// `is_decided` says that the user has chosen the reading in the options.
    pub const fn new(text: Arc<String>, options: Options, is_decided: bool) -> Self {
        Self { options, is_decided, text, judge: None, report: None }
    }
}

impl Job for CheckJob {
    type Report = CheckProgress;

    fn advance(&mut self) {
        let (judge, _) = self.judge.get_or_insert_with(|| {
            let lines = LineIndex::of(&self.text);
            let text = Arc::unwrap_or_clone(std::mem::take(&mut self.text));
            (Judge::new(text, self.options, self.is_decided), lines)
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
            (_, judge) => {
                CheckProgress::Working(judge.as_ref().map_or(0.0, |(judge, _)| judge.share_done()))
            }
        }
    }
}

/// Finds any line of a long text at once. Lines count from 1, and end in LF, CR or both.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LineIndex {
    /// Some lines, each with the byte that it starts at.
    marks: Vec<(usize, usize)>,
    count: usize,
}

impl LineIndex {
    /// Any line starts within this many bytes of a mark.
    const GAP: usize = 4_096;

    pub fn of(text: &str) -> Self {
        let mut index = Self { marks: vec![(1, 0)], count: 0 };
        for start in line_starts(text) {
            index.count += 1;
            if index.marks.last().is_some_and(|&(_, marked)| start - marked >= Self::GAP) {
                index.marks.push((index.count, start));
            }
        }
        index
    }

    pub const fn count(&self) -> usize {
        self.count
    }

    /// The start of a line, up to so many characters.
    pub fn line<'a>(&self, text: &'a str, number: usize, longest: usize) -> Option<&'a str> {
        let marks = &self.marks[..self.marks.partition_point(|&(line, _)| line <= number)];
        let &(marked, start) = marks.last().filter(|_| number <= self.count)?;
        let rest = &text[start + line_starts(&text[start..]).nth(number - marked)?..];
        let end = rest
            .char_indices()
            .enumerate()
            .find(|&(count, (_, c))| count == longest || matches!(c, '\n' | '\r'));
        Some(end.map_or(rest, |(_, (end, _))| &rest[..end]))
    }
}

fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    let after_an_end = (1..bytes.len())
        .filter(|&at| bytes[at - 1] == b'\n' || bytes[at - 1] == b'\r' && bytes[at] != b'\n');
    std::iter::once(0).chain(after_an_end)
}
