//! Splits the boards into runs: parts of the text such as two algorithms, or five trials.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::captions::Opening;
use super::cues::Label;
use super::{Outline, Role};

/// How many runs a text has, and how many of them reach a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Runs {
    pub count: usize,
    pub solved: usize,
}

impl Outline<'_> {
    /// Splits the boards before each one for which `is_first` is true.
    fn split(&self, is_first: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let count = self.entries.len();
        let starts = (0..count).filter(|&index| index == 0 || is_first(index));
        let starts: Vec<_> = starts.chain([count]).collect();
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    fn starts_a_run(&self, index: usize) -> bool {
        let is_start = |index: usize| self.captions[index].label == Some(Label::Start);
        // "Initial" and then "Step 0" are one start.
        (self.captions[index].opens == Opening::Run || is_start(index)) && !is_start(index - 1)
            || is_start(index) && self.captions[index].opens == Opening::Run
            || self.entries[index].n != self.entries[index - 1].n
                && self.captions[index].label != Some(Label::Debugging)
    }

    /// Finds the runs that the text's headings show, and marks the first board of each.
    pub(super) fn mark_runs(&mut self) -> Vec<Range<usize>> {
        let runs = self.split(|index| self.starts_a_run(index));
        for run in &runs {
            self.entries[run.start].starts_a_run = true;
        }
        runs
    }

    /// The runs, split again wherever a search starts afresh after a solution. In a population the
    /// solution need not come last, so there it takes a heading.
    pub(super) fn searches(&self) -> Vec<Range<usize>> {
        let has_steps = self.captions.iter().any(|caption| caption.label == Some(Label::Step));
        self.split(|index| {
            let is_after_a_solution =
                self.entries[index - 1].is_solution() && !self.entries[index].is_solution();
            self.entries[index].starts_a_run
                || is_after_a_solution
                    && (!has_steps || self.captions[index].opens == Opening::List)
        })
    }

    pub fn count_runs(&self) -> Runs {
        let mut runs = Runs::default();
        for run in self.searches() {
            let entries = &self.entries[run];
            runs.count += usize::from(entries.iter().any(|entry| entry.role != Role::Aside));
            runs.solved += usize::from(
                entries.iter().any(|entry| entry.is_solution() && entry.role != Role::Aside),
            );
        }
        runs
    }
}
