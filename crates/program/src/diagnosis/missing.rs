//! Follows a missing solution down the search, to the place where the search left its path.

use engine::{Board, Square};
use rustc_hash::FxHashMap;

use super::safety::{self, Trial};
use super::search::{Placement, Search};
use super::{Cause, Finding, PassedOver, decisions, leftover};
use crate::record::{Flow, Iteration, Statement, Value};

/// What the search did on one board.
#[derive(Default)]
struct Node<'a> {
    placements: Vec<&'a Placement>,
    trials: Vec<&'a Trial>,
}

/// The earliest step that loses one of the solutions. If the search `has_found_some`, it may have
/// stopped on purpose, so a step after which it places no queen is not blamed.
pub fn first_of(search: &Search, solutions: &[Board], has_found_some: bool) -> Option<Finding> {
    if !search.builds_boards() {
        return None;
    }
    let mut tree = FxHashMap::<Board, Node>::default();
    search.placements.iter().for_each(|it| tree.entry(it.before).or_default().placements.push(it));
    search.trials().iter().for_each(|it| tree.entry(it.before).or_default().trials.push(it));
    let last_placed = search.placements.last()?.made_at;
    let may_be_on_purpose = |finding: &Finding| {
        let is_never_offered =
            matches!(finding.cause, Cause::PassedOver { how: PassedOver::NeverOffered, .. });
        has_found_some && finding.step >= last_placed && !is_never_offered
    };
    let findings = solutions.iter().filter_map(|solution| follow(search, &tree, solution));
    let first = findings
        .filter(|it| !may_be_on_purpose(it))
        .min_by_key(|it| (it.line.is_none(), it.step))?;
    Some(leftover::behind_refusal(search, &first).unwrap_or(first))
}

fn follow(search: &Search, tree: &FxHashMap<Board, Node>, solution: &Board) -> Option<Finding> {
    let mut board = Board::empty(solution.size());
    loop {
        let node = tree.get(&board)?;
        let on_the_path = |square: Square| solution.has_queen(square) && !board.has_queen(square);
        let placed = node.placements.iter().find(|it| on_the_path(it.queen));
        if let Some(next) = placed.map(|it| it.after()).filter(|it| tree.contains_key(it)) {
            board = next;
            continue;
        }
        let passed_over = |step, line, how, square| Finding {
            step,
            line,
            cause: Cause::PassedOver { how, square, solution: *solution },
        };
        let tried = node.trials.iter().filter(|it| on_the_path(it.square));
        if let Some(Trial { decision, square, .. }) = tried.clone().find(|it| !it.has_passed) {
            let decision = safety::or_its_caller(search, *decision);
            let how = PassedOver::Refused { test: decision.call };
            return Some(passed_over(
                decision.end,
                Some(decision.line(search.recording)),
                how,
                *square,
            ));
        }
        if placed.is_some() || tried.count() > 0 {
            return None;
        }
        let square = square_in_turn(node, solution)?;
        let (step, line, how) = never_offered(search, node, square)?;
        return Some(passed_over(step, line, how, square));
    }
}

/// The solution's queen in the row, or the column, that the search was filling on this board.
fn square_in_turn(node: &Node, solution: &Board) -> Option<Square> {
    let tried = node.trials.iter().map(|it| it.square);
    let squares: Vec<_> = node.placements.iter().map(|it| it.queen).chain(tried).collect();
    let board =
        node.placements.first().map(|it| it.before).or(node.trials.first().map(|it| it.before))?;
    let first = *squares.first()?;
    // One square alone does not show the direction, but the queens so far do: they fill the lines
    // from one side.
    let is_by_column = squares.iter().any(|it| it.rank() != first.rank())
        || squares.iter().all(|&it| it == first)
            && first.column() == board.queen_count()
            && first.rank() + board.queen_count() != board.size().get();
    solution.queens().find(|it| {
        if is_by_column { it.column() == first.column() } else { it.rank() == first.rank() }
    })
}

/// Blames the loop that offered the other squares on this board, or whatever left that loop.
fn never_offered(
    search: &Search,
    node: &Node,
    square: Square,
) -> Option<(usize, Option<usize>, PassedOver)> {
    let Search { flow, recording, .. } = *search;
    let placed_in = node.placements.last().and_then(|it| flow.iteration_at(it.made_at));
    let iteration = placed_in.or_else(|| loop_of_trial(search, node.trials.last()?))?;
    let is_in_loop = |&step: &usize| iteration.statement.contains(recording.line_at(step));
    let last = flow.after(iteration.start).take_while(is_in_loop).last().unwrap_or(iteration.start);
    let has_ended =
        flow.after(last).next().is_some() || recording.frames[iteration.frame].end.is_some();
    let line = recording.line_at(last);
    // A condition that is not known to be a test may have refused the square.
    let mut own_steps = flow
        .after(iteration.start)
        .take_while(|&step| node.placements.last().is_some_and(|it| step <= it.made_at));
    let has_condition = own_steps.any(|step| {
        recording.source.statement(recording.line_at(step)).is_some_and(Statement::is_condition)
    });
    has_ended.then_some(if node.trials.is_empty() && has_condition {
        (last, None, PassedOver::Unexplained)
    } else if line <= iteration.statement.header_end {
        (
            passed_at(search, node, square).unwrap_or(last),
            Some(iteration.statement.line),
            PassedOver::NeverOffered,
        )
    } else {
        (last, Some(line), PassedOver::LeftEarly)
    })
}

/// The step at which a loop that goes from left to right, or downwards, offers a later square.
fn passed_at(search: &Search, node: &Node, square: Square) -> Option<usize> {
    let order = |square: Square| (square.column(), std::cmp::Reverse(square.rank()));
    let (first, last) = (node.placements.first()?, node.placements.last()?);
    let is_passed_at_once = node.trials.is_empty()
        && order(square) < order(first.queen)
        && order(first.queen) <= order(last.queen);
    let later = node
        .trials
        .iter()
        .find(|it| order(it.square) > order(square))
        .filter(|_| order(first.queen) <= order(last.queen));
    let iteration = if is_passed_at_once {
        search.flow.iteration_at(first.made_at)
    } else {
        loop_of_trial(search, later?)
    };
    Some(iteration?.start)
}

/// The iteration that a trial is in, of a loop that places queens on other boards.
fn loop_of_trial(search: &Search, trial: &Trial) -> Option<Iteration> {
    let placing = search.flow.iteration_at(search.placements.last()?.made_at)?.statement;
    let mut steps = search.flow.stack(trial.decision.start).map(|(_, step)| step);
    let step = steps.find(|&step| placing.contains(search.recording.line_at(step)))?;
    let is_header = |&step: &usize| search.recording.line_at(step) == placing.line;
    search.flow.iteration_at([step].into_iter().chain(search.flow.before(step)).find(is_header)?)
}

/// For a search that places no queen at all: a test that gives one answer for every square. That
/// may be its caller's fault, unless the test gives no answer because it runs off its end.
pub fn nothing_allowed(flow: &Flow) -> Option<Finding> {
    const MIN_SQUARES: usize = 4;
    let calls: Vec<_> = decisions::calls(flow).collect();
    let (first, recording) = (calls.first()?, flow.recording);
    let is_constant = calls.iter().all(|it| (it.site, it.outcome) == (first.site, first.outcome));
    let (test, (_, result)) = (first.call?, recording.frames[first.call?].returned()?);
    (is_constant && calls.len() >= MIN_SQUARES).then(|| Finding {
        step: first.end,
        line: (result == Value::None).then(|| first.line(recording)),
        cause: Cause::NothingAllowed { test },
    })
}
