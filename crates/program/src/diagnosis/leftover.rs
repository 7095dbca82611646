//! Finds what a recursive search does on its way down, and forgets to undo on its way back.

use super::safety::Trial;
use super::search::{Placement, Search};
use super::{Cause, Finding, PassedOver};
use crate::board::Held;
use crate::record::{FrameId, Iteration, ObjectKind, Recording, TOP_LEVEL, Value};

/// A flag that is not undone shows in the first few backtracks.
const MAX_BACKTRACKS_TRIED: usize = 50;

/// A placement that the search has gone on from, and has come back to.
struct Backtrack {
    placement: Placement,
    iteration: Iteration,
    call: FrameId,
    returned_at: usize,
    /// The step at which the loop goes on to another square.
    next: usize,
}

impl Backtrack {
    /// In the order in which they return.
    fn all(search: &Search) -> Vec<Self> {
        let Search { flow, recording, .. } = *search;
        let backtrack = |&placement: &Placement| {
            let iteration =
                flow.iteration_at(placement.made_at).filter(|it| flow.is_in_recursion(it.frame))?;
            let own_steps = flow.after(iteration.start).take_while(|&step| step <= iteration.last);
            let call = own_steps
                .filter_map(|step| flow.last_callee(step))
                .find(|&it| flow.is_in_recursion(it))?;
            let (returned_at, _) = recording.frames[call].end?;
            Some(Self { placement, iteration, call, returned_at, next: iteration.next? })
        };
        let mut all: Vec<_> = search.placements.iter().filter_map(backtrack).collect();
        all.sort_by_key(|it| it.returned_at);
        all
    }

    /// The last line before the loop goes on is where the undoing is, or should follow.
    fn finding(&self, recording: &Recording, cause: Cause) -> Finding {
        Finding {
            step: self.returned_at,
            line: Some(recording.line_at(self.iteration.last)),
            cause,
        }
    }
}

/// The first queen that is still on the board when the search has moved on from it.
pub fn queen(search: &Search) -> Option<Finding> {
    // Such a board need not be cleared, unless its test reads the stale entries.
    (!search.history.may_have_stale_entries()).then(|| queen_on(search))?
}

fn queen_on(search: &Search) -> Option<Finding> {
    let stays = |it: &&Backtrack| {
        let later =
            &search.placements[search.placements.partition_point(|next| next.made_at <= it.next)..];
        let board = search.history.board_at(it.next);
        board.has_queen(it.placement.queen)
            && later.first().is_none_or(|next| {
                next.before.has_queen(it.placement.queen) || search.history.may_have_stale_entries()
            })
    };
    let backtracks = Backtrack::all(search);
    let first = backtracks.iter().find(stays)?;
    Some(first.finding(
        search.recording,
        Cause::QueenStays { square: first.placement.queen, call: first.call },
    ))
}

/// A test may refuse a safe square with good reason, if what it reads was not undone.
pub fn behind_refusal(search: &Search, refusal: &Finding) -> Option<Finding> {
    let Cause::PassedOver { how: PassedOver::Refused { .. }, .. } = refusal.cause else {
        return None;
    };
    let trial =
        search.trials().iter().find(|it| it.decision.end == refusal.step && !it.has_passed)?;
    stale_entry(search, trial).or_else(|| flag(search, trial))
}

/// The test refuses just the squares that are attacked if the stale entries count as queens.
fn stale_entry(search: &Search, refusal: &Trial) -> Option<Finding> {
    let whole = search.history.with_stale_entries(search.recording)?;
    let is_attacked = |trial: &Trial| {
        let (board, square) = (whole.board_at(trial.decision.start), trial.square);
        // The entry of the row that is being filled is about to be replaced.
        let is_same_entry =
            |queen: engine::Square| queen.rank() == square.rank() || queen == square;
        board.attackers(square).any(|queen| !is_same_entry(queen) && !trial.before.has_queen(queen))
    };
    let passes = || {
        search
            .trials()
            .iter()
            .filter(|it| it.has_passed && it.decision.site == refusal.decision.site)
    };
    (is_attacked(refusal) && !passes().any(is_attacked))
        .then(|| queen_on(&Search::new(search.flow, &whole)))?
}

/// A set or a list of flags that the test mentions, and that a backtrack has left changed.
fn flag(search: &Search, refusal: &Trial) -> Option<Finding> {
    let (recording, decision) = (search.recording, refusal.decision);
    let source = &recording.source;
    let test = source.statement(
        decision.call.map_or(decision.site.0, |call| recording.function_of(call).line),
    )?;
    let lines = test.line..=if decision.call.is_some() { test.end } else { test.header_end };
    let is_board = |value| {
        search.history.around(decision.start).0.is_some_and(|it| it.held == Held::Value(value))
    };

    let frames = decision
        .call
        .into_iter()
        .chain(search.flow.stack(decision.start).map(|it| it.0))
        .chain([TOP_LEVEL]);
    let variables = frames
        .flat_map(|frame| recording.variables(frame, decision.start))
        .map(|it| (it.name, it.value));
    let with_attributes =
        variables.flat_map(|it| recording.attributes(it.1, decision.start).chain([it]));
    let flags: Vec<_> = with_attributes
        .filter(|&(name, value)| {
            source.words(lines.clone()).any(|word| word == recording.text(name)) && !is_board(value)
        })
        .collect();

    let backtracks = Backtrack::all(search);
    let mut earlier =
        backtracks.iter().filter(|it| it.next <= decision.start).take(MAX_BACKTRACKS_TRIED);
    earlier.find_map(|it| {
        let is_changed = |value| {
            Some(marks(recording, value, it.iteration.start)? != marks(recording, value, it.next)?)
        };
        let &(name, _) = flags.iter().find(|flag| is_changed(flag.1) == Some(true))?;
        let (variable, square) = (recording.text(name).into(), it.placement.queen);
        Some(it.finding(recording, Cause::NotUndone { variable, square, call: it.call }))
    })
}

/// What a set or a list holds, in a form in which the order of a set does not matter.
fn marks(recording: &Recording, value: Value, step: usize) -> Option<Vec<Value>> {
    let object = recording
        .object(value, step)
        .filter(|it| matches!(it.kind, ObjectKind::Set | ObjectKind::Sequence))?;
    let mut items = recording.items(object).to_vec();
    if object.kind == ObjectKind::Set {
        items.sort_unstable();
    }
    Some(items)
}
