//! The choices that a search makes: its conditions, and its calls that answer yes or no.

use rustc_hash::{FxHashMap, FxHashSet};

use super::search::Search;
use crate::record::{Flow, FrameId, Recording, Statement, Value};

/// A place in the source: a line, and the function that it calls if that is what decides.
pub type Site = (usize, Option<usize>);

#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub site: Site,
    /// The frame of the site's line.
    pub frame: FrameId,
    pub call: Option<FrameId>,
    pub start: usize,
    pub end: usize,
    /// For a call, 1 or 0 as its result is true or false. For a condition, the line that comes next.
    pub outcome: usize,
}

impl Decision {
    /// The line that gave the answer: the call's `return`, or else the condition.
    pub fn line(&self, recording: &Recording) -> usize {
        self.call.and_then(|call| recording.line_in(call, self.end)).unwrap_or(self.site.0)
    }
}

pub fn of(search: &Search) -> Vec<Decision> {
    let mut decisions: Vec<_> = calls(search.flow).chain(conditions(search)).collect();
    decisions.retain(|it| search.history.steps.contains(&it.start));
    // Of those that end together, the innermost comes first.
    decisions.sort_by_key(|it| (it.end, it.call.is_none(), std::cmp::Reverse(it.call)));
    decisions
}

/// Each site's decisions, in order.
pub fn by_site(decisions: &[Decision]) -> Vec<Vec<Decision>> {
    let mut sites = FxHashMap::<Site, Vec<_>>::default();
    for decision in decisions {
        sites.entry(decision.site).or_default().push(*decision);
    }
    let mut sites: Vec<_> = sites.into_values().collect();
    sites.sort_by_key(|decisions| decisions[0].end);
    sites
}

pub fn calls(flow: &Flow) -> impl Iterator<Item = Decision> {
    let recording = flow.recording;
    recording.frames.iter().enumerate().filter_map(move |(id, call)| {
        let ((end, result), line) = (call.returned()?, recording.line_at(call.called_at));
        let is_a_test = matches!(result, Value::Bool(_))
            || recording.source.statement(line).is_some_and(Statement::is_condition);
        (is_a_test && !flow.is_recursive(call.function)).then_some(Decision {
            site: (line, Some(call.function)),
            frame: call.caller?,
            call: Some(id),
            start: call.start,
            end,
            outcome: recording.is_true(result, end).into(),
        })
    })
}

/// Only those of the functions that are running when a queen is placed.
fn conditions(search: &Search) -> impl Iterator<Item = Decision> {
    let Search { flow, recording, .. } = *search;
    let frames =
        search.placements.iter().flat_map(|placement| flow.stack(placement.made_at).take(3));
    let mut functions: FxHashSet<_> =
        frames.map(|(frame, _)| recording.frames[frame].function).collect();
    functions.insert(search.history.variable.function);
    (1..=recording.step_count()).filter_map(move |start| {
        let step = recording
            .step(start)
            .filter(|it| functions.contains(&recording.frames[it.frame].function))?;
        let statement = recording.source.statement(step.line).filter(|it| it.is_condition())?;
        // A condition of several lines is one decision.
        let is_in_header = |&at: &usize| {
            statement.header_end > statement.line
                && recording.source.statement(recording.line_at(at)) == Some(statement)
        };
        if flow.before(start).next().as_ref().is_some_and(is_in_header) {
            return None;
        }
        let next = flow.after(start).find(|at| !is_in_header(at));
        let end =
            next.map(|next| next - 1).or(recording.frames[step.frame].end.map(|(end, _)| end))?;
        let outcome = next.map_or(0, |next| recording.line_at(next));
        Some(Decision {
            site: (statement.line, None),
            frame: step.frame,
            call: None,
            start,
            end,
            outcome,
        })
    })
}
