//! The run as one call sees it: its own steps, without those of the calls that it makes.

use std::iter::successors;
use std::ops::Range;

use super::{FrameId, Recording, Statement};

/// Searches up the stack stop here, so that a very deep recursion does not make them slow.
const MAX_STACK_SEARCH: usize = 32;

pub struct Flow<'a> {
    pub recording: &'a Recording,
    /// For each step, the one before it and the one after it in the same call, or 0.
    neighbours: Vec<[usize; 2]>,
    is_recursive: Vec<bool>,
}

/// One time round a loop.
#[derive(Clone, Copy, Debug)]
pub struct Iteration {
    pub frame: FrameId,
    pub statement: Statement,
    /// The step of the loop's header.
    pub start: usize,
    /// Its last step in its own call.
    pub last: usize,
    /// The step at which the header runs again. `None` if the loop is left before that.
    pub next: Option<usize>,
}

impl<'a> Flow<'a> {
    pub fn of(recording: &'a Recording) -> Self {
        let mut neighbours = vec![[0, 0]; recording.step_count() + 1];
        let mut latest = vec![0; recording.frames.len()];
        for (step, at) in (1..).zip(&recording.steps) {
            let before = std::mem::replace(&mut latest[recording.frames[at.frame].scope], step);
            (neighbours[step][0], neighbours[before][1]) = (before, step);
        }
        let mut is_recursive = vec![false; recording.source.functions.len()];
        for frame in &recording.frames {
            let callers = successors(frame.caller, |&caller| recording.frames[caller].caller);
            let mut functions = callers.take(3).map(|caller| recording.frames[caller].function);
            is_recursive[frame.function] |= functions.any(|function| function == frame.function);
        }
        Self { recording, neighbours, is_recursive }
    }

    pub fn is_recursive(&self, function: usize) -> bool {
        self.is_recursive[function]
    }

    pub fn is_in_recursion(&self, frame: FrameId) -> bool {
        self.is_recursive(self.recording.frames[frame].function)
    }

    /// The steps after this one in the same call.
    pub fn after(&self, step: usize) -> impl Iterator<Item = usize> {
        self.walk(step, 1)
    }

    /// The steps before this one in the same call, from the latest.
    pub fn before(&self, step: usize) -> impl Iterator<Item = usize> {
        self.walk(step, 0)
    }

    fn walk(&self, step: usize, side: usize) -> impl Iterator<Item = usize> {
        let neighbour = move |&step: &usize| Some(self.neighbours[step][side]).filter(|&it| it > 0);
        successors(Some(step).filter(|&step| step > 0), neighbour).skip(1)
    }

    /// The innermost part of the stack, as [`Recording::stack`] gives it.
    pub fn stack(&self, step: usize) -> impl Iterator<Item = (FrameId, usize)> {
        self.recording.stack(step).take(MAX_STACK_SEARCH)
    }

    /// The iteration of the innermost loop that is running at a step, in its call or in a caller.
    pub fn iteration_at(&self, step: usize) -> Option<Iteration> {
        let line = |step| self.recording.line_at(step);
        let (frame, own_step, statement) = self.stack(step).find_map(|(frame, own_step)| {
            Some((frame, own_step, self.recording.source.enclosing_loop(line(own_step))?))
        })?;
        let is_in_body = |&step: &usize| line(step) > statement.line && line(step) <= statement.end;
        let start =
            [own_step].into_iter().chain(self.before(own_step)).find(|it| !is_in_body(it))?;
        let last = self.after(own_step).take_while(is_in_body).last().unwrap_or(own_step);
        let next = self.after(last).next().filter(|&next| line(next) == statement.line);
        Some(Iteration { frame, statement, start, last, next })
    }

    /// The last call that a step's line makes, if its own call goes on after it.
    pub fn last_callee(&self, step: usize) -> Option<FrameId> {
        let last_inside = self.after(step).next()? - 1;
        let mut frames = self.stack(last_inside).map(|(frame, _)| frame);
        frames.find(|&frame| self.recording.frames[frame].called_at == step)
    }

    /// For each function, the spans of steps in which some call of it is running, each with the
    /// innermost such call.
    pub fn spans(&self) -> Vec<Vec<(Range<usize>, FrameId)>> {
        let (frames, past_the_end) = (&self.recording.frames, self.recording.step_count() + 1);
        let mut spans = vec![vec![]; self.is_recursive.len()];
        // For each function, its calls that are running, and the step that its spans have reached.
        let mut open = vec![(Vec::<FrameId>::new(), 0); spans.len()];
        let mut advance = |function: usize, until: usize, entering: Option<FrameId>| {
            let (running, reached) = &mut open[function];
            while let Some(&frame) = running.last() {
                let end = frames[frame].end.map_or(past_the_end, |(end, _)| end + 1);
                if *reached < end.min(until) {
                    spans[function].push((*reached..end.min(until), frame));
                    *reached = end.min(until);
                }
                if end > until {
                    break;
                }
                running.pop();
            }
            running.extend(entering);
            *reached = until;
        };
        frames.iter().enumerate().for_each(|(id, it)| advance(it.function, it.start, Some(id)));
        (0..self.is_recursive.len()).for_each(|function| advance(function, past_the_end, None));
        spans
    }
}
