//! A program's run, ready to be replayed.

use std::sync::Arc;

use engine::Extent;
use jobs::LineIndex;
use program::board::Track;
use program::record::Recording;
use program::{Analysis, Ending, Request};

use crate::pages::check::{Checked, LinkedText, Submission};
use crate::playback::Timeline;
use crate::text::{Labels, format};

#[derive(Clone, Debug)]
pub struct Replay {
    pub request: Arc<Request>,
    pub analysis: Arc<Analysis>,
    /// The output, as Check would show it.
    pub checked: Checked,
    /// Which of the analysis's tracks is drawn.
    pub variable: usize,
}

impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.analysis, &other.analysis) && self.variable == other.variable
    }
}

impl Replay {
    pub fn new(request: Request, analysis: Analysis, lines: LineIndex) -> Self {
        let submission =
            Submission { text: analysis.output.clone(), file_name: None, linked: LinkedText::None };
        let checked =
            Checked::new(submission, analysis.corrections.clone(), analysis.report.clone(), lines);
        Self { request: Arc::new(request), analysis: Arc::new(analysis), checked, variable: 0 }
    }

    /// Draws another variable, if there is one with this index.
    pub fn drawing(self, variable: usize) -> Self {
        Self { variable: if variable < self.analysis.tracks.len() { variable } else { 0 }, ..self }
    }

    pub fn recording(&self) -> &Recording {
        &self.analysis.recording
    }

    pub fn track(&self) -> Option<&Track> {
        self.analysis.tracks.get(self.variable)
    }

    /// Squares are numbered as the program numbers them.
    pub fn labels(&self) -> Labels {
        self.track().map_or(Labels::FromZero, labels_of)
    }

    /// The suspect line, or else the one that cannot run here.
    pub fn marked_line(&self) -> Option<usize> {
        match &self.analysis.ending {
            Ending::CannotRunHere(crash, _) => crash.line,
            _ => self.analysis.suspect_line(),
        }
    }

    /// The step that causes the fault. In a run with none, the last solution if it is printed on the
    /// spot, or else the first.
    pub fn opening_step(&self) -> u64 {
        let (recording, last) = (self.recording(), self.recording().step_count());
        let solved = |track: &Track| {
            let last_print = recording.printed_by(last).map(|print| print.step);
            let printing = last_print.filter(|&step| track.is_solved_at(step));
            printing.or(track.solution_steps.first().map(|&step| format::index(step)))
        };
        let is_over = self.analysis.ending == Ending::Finished;
        let solved = self.analysis.tracks.first().filter(|_| is_over).and_then(solved);
        self.analysis.finding.as_ref().map(|finding| finding.step).or(solved).unwrap_or(last) as u64
    }

    /// How many lines of output there are at a step. What was printed after the last recorded step
    /// is shown with that step.
    pub fn output_lines(&self, step: usize) -> usize {
        match self.recording().printed_by(step) {
            _ if self.analysis.output.is_empty() => 0,
            _ if step == self.recording().step_count() => self.checked.line_count(),
            print => print.map_or(0, |print| print.lines_begun.min(self.checked.line_count())),
        }
    }

    /// A line of the output, from 1, as far as it is printed at a step.
    pub fn output_line(&self, number: usize, step: usize) -> &str {
        let line = self.checked.line(number);
        let is_last_step = step == self.recording().step_count();
        let print = self
            .recording()
            .printed_by(step)
            .filter(|it| it.lines_begun == number && !is_last_step);
        let so_far =
            print.and_then(|print| self.analysis.output[..print.bytes].rsplit('\n').next());
        so_far.filter(|it| !it.is_empty() && line.starts_with(it)).unwrap_or(line)
    }

    /// The step that printed a line of the output. For a line of a board, the step of its last line.
    pub fn step_of_output(&self, number: usize) -> u64 {
        let board = self.checked.selection_at(number).and_then(|it| self.checked.entry(it)?.lines);
        let print = self.recording().print_of(board.map_or(number, |lines| *lines.end()));
        print.map_or(self.recording().step_count(), |print| print.step) as u64
    }

    /// The prompt of an `input()` that is waiting.
    pub fn prompt(&self) -> &str {
        self.checked.line(self.checked.line_count()).trim()
    }
}

pub(super) const fn labels_of(track: &Track) -> Labels {
    if track.counts_from_one { Labels::FromOne } else { Labels::FromZero }
}

/// A run's steps are its lines, and its moves are the changes of the board.
pub struct RunTimeline(pub Replay);

impl RunTimeline {
    fn changes(&self) -> &[u64] {
        self.0.track().map_or(&[], |track| &track.change_steps)
    }
}

impl Timeline for RunTimeline {
    fn known_steps(&self) -> u64 {
        self.0.recording().step_count() as u64
    }

    fn extent(&self) -> Extent {
        if self.0.recording().is_truncated { Extent::Truncated } else { Extent::Complete }
    }

    fn solution_positions(&self) -> &[u64] {
        self.0.track().map_or(&[], |track| &track.solution_steps)
    }

    fn moves_through(&self, position: u64) -> u64 {
        self.changes().partition_point(|&change| change <= position) as u64
    }

    fn move_position(&self, number: u64) -> Option<u64> {
        self.changes().get(format::index(number - 1)).copied()
    }
}
