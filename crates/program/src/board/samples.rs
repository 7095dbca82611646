//! Follows one variable through a run.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::stale::Stacks;
use crate::record::{Flow, FrameId, Recording, Statement, TextId, Value};

/// A search is no deeper than a few calls for each row.
const MAX_CALLERS: usize = 100;

/// A variable of one function, in whichever call of it is the innermost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Variable {
    pub function: usize,
    pub name: TextId,
    pub part: Part,
}

/// Which part of a variable is the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Part {
    Whole,
    Attribute(TextId),
    /// No variable has the whole board. Each call of a recursive function has one queen's column,
    /// as a number or as a bit.
    OneInEachCall {
        is_bit: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Value(Value),
    InCallers { frame: FrameId, name: TextId, is_bit: bool },
}

/// What a variable holds from one step on.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub step: usize,
    pub held: Held,
    /// The step at which it was made or last changed, perhaps under another name.
    pub made_at: usize,
    /// If it is written to as a stack is, the entries from this index on are stale.
    pub stale_from: Option<usize>,
    /// The outermost call of the function.
    pub search: FrameId,
}

pub struct Samples {
    pub all: Vec<Sample>,
    /// The share of the run's steps in which the variable exists.
    pub lifetime: f64,
    /// True in a helper that is shown one board in each call, and does no searching of its own.
    pub is_in_a_helper: bool,
    /// Its own function is recursive, or one that writes to it.
    pub is_in_recursion: bool,
}

impl Variable {
    /// Every variable and attribute that might be a board.
    pub fn candidates(flow: &Flow) -> BTreeSet<Self> {
        let (recording, mut found) = (flow.recording, BTreeSet::new());
        let variables =
            recording.all_assignments().chunk_by(|a, b| (a.scope, a.name) == (b.scope, b.name));
        for last in variables.filter_map(<[_]>::last) {
            let frame = recording.frames[last.scope];
            let mut add =
                |part| _ = found.insert(Self { function: frame.function, name: last.name, part });
            match last.value {
                Value::Int(_) if flow.is_recursive(frame.function) => {
                    add(Part::OneInEachCall { is_bit: false });
                    add(Part::OneInEachCall { is_bit: true });
                }
                Value::Int(_) | Value::Bool(_) | Value::Other(_) => {}
                Value::None | Value::Str(_) | Value::Object(_) => {
                    add(Part::Whole);
                    // An object may get its attributes after it is assigned.
                    let step = frame.end.map_or(usize::MAX, |(end, _)| end);
                    let attributes = recording.attributes(last.value, step);
                    attributes.for_each(|(name, _)| add(Part::Attribute(name)));
                }
            }
        }
        found
    }

    /// `spans` are those of the variable's function, from [`Flow::spans`].
    pub fn follow(
        self,
        flow: &Flow,
        stacks: &Stacks,
        spans: &[(Range<usize>, FrameId)],
    ) -> Samples {
        let recording = flow.recording;
        let (mut all, mut steps_alive) = (Vec::<Sample>::new(), 0);
        let mut changes_in_calls = 0;
        let (mut search, mut search_end) = (0, 0);
        for (span, frame) in spans.iter().cloned() {
            if span.start >= search_end {
                let callers = successors(Some(recording.frames[frame]), |it| {
                    Some(recording.frames[it.caller?])
                });
                let outermost = callers
                    .take(MAX_CALLERS)
                    .filter(|it| it.function == self.function)
                    .last()
                    .unwrap_or(recording.frames[frame]);
                (search, search_end) =
                    (outermost.scope, outermost.end.map_or(usize::MAX, |(end, _)| end + 1));
            }
            let mut step = span.start;
            while step < span.end {
                let (sample, mut next) = self.read(recording, stacks, frame, step);
                let last = all.last();
                // A solution stays on the board while the calls that found it return. The caller's
                // own copy takes its place only when the caller's loop goes on.
                let is_returning = step == span.start
                    && recording.frames[frame].start < step
                    && last.map(|it| it.held) != sample.map(|it| it.held);
                let resumed =
                    is_returning.then(|| next_loop_header(recording, frame, span.clone()));
                if let Some(resumed) = resumed.filter(|&resumed| resumed > step) {
                    next = next.min(resumed);
                } else if let Some(sample) = sample {
                    let state = |it: &Sample| (it.held, it.made_at, it.stale_from);
                    if last.map(state) != Some(state(&sample)) {
                        changes_in_calls += usize::from(step > span.start);
                        all.push(Sample { search, ..sample });
                    }
                }
                steps_alive += sample.map_or(0, |_| next.min(span.end) - step);
                step = next;
            }
        }
        let lifetime = steps_alive as f64 / (recording.step_count() + 1) as f64;
        let is_recursive = flow.is_recursive(self.function);
        let is_in_a_helper = !is_recursive && changes_in_calls <= 3 * spans.len().saturating_sub(1);
        let is_written_in_recursion =
            |it: &Sample| matches!(it.held, Held::Value(value) if stacks.is_in_recursion(value));
        let is_in_recursion = is_recursive || all.iter().any(is_written_in_recursion);
        Samples { all, lifetime, is_in_a_helper, is_in_recursion }
    }

    /// The variable at a step, and the first step at which it may be different.
    fn read(
        self,
        recording: &Recording,
        stacks: &Stacks,
        frame: FrameId,
        step: usize,
    ) -> (Option<Sample>, usize) {
        let sample =
            |held, made_at| Sample { step, held, made_at, stale_from: None, search: frame };
        let (assignment, mut next) = recording.assignment(frame, self.name, step);
        let value = match (self.part, assignment) {
            (Part::OneInEachCall { is_bit }, _) => {
                let held = Held::InCallers { frame, name: self.name, is_bit };
                return (Some(sample(held, recording.frames[frame].start)), usize::MAX);
            }
            (_, None) => None,
            (Part::Whole, Some(made)) => Some(made.value),
            (Part::Attribute(name), Some(made)) => {
                next = next.min(recording.version(made.value, step).1);
                recording.attributes(made.value, step).find(|it| it.0 == name).map(|it| it.1)
            }
        };
        let Some(value @ (Value::Object(_) | Value::Str(_))) = value else { return (None, next) };
        let (in_use, next_in_use) = stacks.in_use(value, step);
        let items = recording.object(value, step).map_or(&[][..], |it| recording.items(it));
        let mut made_at = None;
        for &part in items.iter().chain([&value]) {
            let (object, next_version) = recording.version(part, step);
            (made_at, next) = (made_at.max(object.map(|it| it.step)), next.min(next_version));
        }
        let made_at = made_at.max(in_use.map(|it| it.step)).or(assignment.map(|it| it.step));
        let sample = sample(Held::Value(value), made_at.unwrap_or(step));
        (Some(Sample { stale_from: in_use.map(|it| it.before), ..sample }), next.min(next_in_use))
    }
}

/// The first step of a span at which a frame is at the header of a loop, or else the span's end.
fn next_loop_header(recording: &Recording, frame: FrameId, mut span: Range<usize>) -> usize {
    let is_header = |line| recording.source.statement(line).is_some_and(Statement::is_loop);
    let is_due = |&step: &usize| {
        recording.step(step).is_some_and(|at| at.frame == frame && is_header(at.line))
    };
    span.find(is_due).unwrap_or(span.end)
}
