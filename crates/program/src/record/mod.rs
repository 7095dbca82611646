//! The record of a run. Nothing is replayed: each variable and each object has its values in order
//! of time, so any of them at any step is one binary search away.
//!
//! Steps count from 1, and each is one line of the program. "At a step" means after its line has
//! run, or has started a call.

mod builder;
mod entry;
mod events;
mod flow;
mod marshal;
mod repr;
mod source;
mod values;

use std::iter::successors;

pub use events::{Crash, End};
pub(crate) use flow::{Flow, Iteration};
use serde::{Deserialize, Serialize};
pub use source::{Function, Source, Statement, StatementKind};
pub(crate) use values::around;
pub use values::{Assignment, Object, ObjectId, ObjectKind, TextId, Value};

/// An index into [`Recording::frames`].
pub type FrameId = usize;

/// The frame of the program's top level, which has the global variables.
pub const TOP_LEVEL: FrameId = 0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Step {
    pub line: usize,
    pub frame: FrameId,
}

/// One call of a function. A generator gets a new frame each time that it is resumed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Frame {
    /// An index into [`Source::functions`].
    pub function: usize,
    /// The frame that has its variables: itself, or a generator's first.
    pub scope: FrameId,
    pub caller: Option<FrameId>,
    /// The step of the caller's line.
    pub called_at: usize,
    /// The step during which it started. Its own first line is the next.
    pub start: usize,
    /// The step during which it ended, and how.
    pub end: Option<(usize, Exit)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Return(Value),
    Yield(Value),
    Raise,
}

impl Frame {
    /// The step at which it returned, and the value.
    pub const fn returned(&self) -> Option<(usize, Value)> {
        match self.end {
            Some((step, Exit::Return(value))) => Some((step, value)),
            _ => None,
        }
    }
}

/// A piece of the output.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Print {
    pub step: usize,
    /// The line that printed it. That is not the step's, if a call in the line came first.
    pub line: usize,
    /// The lines of output that are at least begun, once it is printed.
    pub lines_begun: usize,
    /// The bytes of output, once it is printed.
    pub bytes: usize,
}

/// An assignment to one index of an object, such as `columns[2] = 5`, even if it changes nothing.
#[derive(Clone, Copy, Debug)]
pub struct Write {
    pub step: usize,
    pub object: ObjectId,
    pub index: usize,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Recording {
    pub source: Source,
    steps: Vec<Step>,
    pub frames: Vec<Frame>,
    /// Sorted by scope, name and step.
    assignments: Vec<Assignment>,
    /// Sorted by id and step.
    objects: Vec<Object>,
    items: Vec<Value>,
    texts: Vec<String>,
    #[serde(skip)]
    pub(crate) writes: Vec<Write>,
    prints: Vec<Print>,
    /// True if the program ran on past the last step that is recorded.
    pub is_truncated: bool,
}

impl Recording {
    pub const fn step_count(&self) -> usize {
        self.steps.len()
    }

    pub fn step(&self, step: usize) -> Option<Step> {
        self.steps.get(step.checked_sub(1)?).copied()
    }

    /// A step's line, or 0 if there is no such step.
    pub fn line_at(&self, step: usize) -> usize {
        self.step(step).map_or(0, |step| step.line)
    }

    /// The frames that are running at a step, from the innermost. Each comes with its own step: this
    /// one, or the one at which it made its call.
    pub fn stack(&self, step: usize) -> impl Iterator<Item = (FrameId, usize)> {
        successors(self.step(step).map(|at| (at.frame, step)), |&(frame, _)| {
            let Frame { caller, called_at, .. } = self.frames[frame];
            Some((caller?, called_at))
        })
    }

    /// The line that a frame is on at a step, if it is running then.
    pub fn line_in(&self, frame: FrameId, step: usize) -> Option<usize> {
        self.stack(step).find(|it| it.0 == frame).map(|(_, own_step)| self.line_at(own_step))
    }

    pub fn function_of(&self, frame: FrameId) -> &Function {
        &self.source.functions[self.frames[frame].function]
    }

    /// The output up to and including a step.
    pub fn printed_by(&self, step: usize) -> Option<Print> {
        self.prints[..self.prints.partition_point(|print| print.step <= step)].last().copied()
    }

    /// What began a line of the output, counted from 1. `None` if that came after the last step.
    pub fn print_of(&self, output_line: usize) -> Option<Print> {
        let index = self.prints.partition_point(|print| print.lines_begun < output_line);
        self.prints.get(index).copied()
    }
}
