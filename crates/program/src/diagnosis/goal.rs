//! Finds a wrong test of whole boards, in a program that makes full boards and then judges them.

use engine::Board;
use rustc_hash::FxHashMap;

use super::decisions::{Decision, by_site};
use super::search::{Search, has_attack};
use super::{Cause, Finding};
use crate::record::{Exit, FrameId, Value};

/// With fewer boards than this, one outcome may be the rarer by chance.
const MIN_BOARDS: usize = 6;

struct Verdict {
    decision: Decision,
    board: Board,
    is_accepted: bool,
}

/// The test that took `answer` for a solution, or else the first wrong board that one took.
pub fn accepted(search: &Search, answer: Option<Board>) -> Option<Finding> {
    let is_wanted = |board: &Board| answer.is_none_or(|it| it == *board) && has_attack(board);
    let wrongly = |verdicts: Vec<Verdict>| {
        verdicts.into_iter().find(|it| it.is_accepted && is_wanted(&it.board))
    };
    let by_a_test = || {
        let Verdict { decision, board, .. } =
            goal_tests(search, answer.is_some()).into_iter().find_map(wrongly)?;
        let cause = Cause::Accepted { test: decision.call, board };
        Some(Finding { step: decision.end, line: Some(decision.line(search.recording)), cause })
    };
    match answer.and_then(|answer| Some((answer, cost_of(search, &answer)?))) {
        Some((board, (call, step, 0))) => Some(Finding {
            step,
            line: Some(search.recording.line_in(call, step)?),
            cause: Cause::Accepted { test: Some(call), board },
        }),
        // The program's own count of attacks is not what is wrong.
        Some(_) if !search.builds_boards() => None,
        _ => by_a_test(),
    }
}

/// The test that did not take one of these solutions for a solution.
pub fn rejected(search: &Search, solutions: &[Board]) -> Option<Finding> {
    let wrongly = |verdicts: Vec<Verdict>| {
        let can_accept = verdicts.iter().any(|it| it.is_accepted || it.decision.call.is_some());
        verdicts
            .into_iter()
            .find(|it| can_accept && !it.is_accepted && solutions.contains(&it.board))
    };
    let Verdict { decision, .. } = goal_tests(search, false).into_iter().find_map(wrongly)?;
    Some(Finding {
        step: decision.end,
        line: Some(decision.line(search.recording)),
        cause: Cause::Rejected { test: decision.call },
    })
}

/// Each site that runs once for each full board, and never for another, with calls first. Few boards
/// are solutions, so its commonest outcome is its "no". But if the program `has_an_answer`, a call
/// with only one outcome must have said "yes".
fn goal_tests(search: &Search, has_an_answer: bool) -> Vec<Vec<Verdict>> {
    let of_site = |decisions: Vec<Decision>| {
        let boards: Vec<_> = decisions.iter().map(|it| search.history.board_at(it.start)).collect();
        let are_full = boards.iter().all(|board| board.queen_count() == board.size().get());
        let repeats = boards.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let mut counts = FxHashMap::<usize, usize>::default();
        for decision in &decisions {
            *counts.entry(decision.outcome).or_default() += 1;
        }
        let (&no, _) = counts.iter().max_by_key(|&(_, count)| count)?;
        let always_accepts = has_an_answer && counts.len() == 1 && decisions[0].call.is_some();
        let verdict = |(decision, board): (Decision, Board)| Verdict {
            decision,
            board,
            is_accepted: always_accepts || decision.outcome != no,
        };
        let verdicts: Vec<_> = decisions.into_iter().zip(boards).map(verdict).collect();
        let wrong_boards = verdicts.iter().filter(|it| has_attack(&it.board)).count();
        (are_full && wrong_boards >= MIN_BOARDS && 10 * repeats < verdicts.len())
            .then_some(verdicts)
    };
    let mut tests: Vec<_> = by_site(search.decisions()).into_iter().filter_map(of_site).collect();
    tests.sort_by_key(|verdicts| verdicts[0].decision.call.is_none());
    // A test that is part of a longer one passes boards that the rest of it then refuses.
    let accepts = |verdicts: &[Verdict]| verdicts.iter().filter(|it| it.is_accepted).count();
    let fewest = tests.iter().map(|it| accepts(it)).filter(|&count| count > 0).min().unwrap_or(0);
    tests.retain(|verdicts| accepts(verdicts) == fewest);
    tests
}

/// The last call that was given this board and nothing else that varies, and that returned a
/// number: the call, the step at which it returned, and the number.
fn cost_of(search: &Search, answer: &Board) -> Option<(FrameId, usize, i32)> {
    let Search { recording, history, flow, .. } = *search;
    let arguments =
        |call: FrameId| recording.variables(call, recording.frames[call].start).map(|it| it.value);
    let numbers =
        |call| arguments(call).filter(|it| matches!(it, Value::Int(_))).collect::<Vec<_>>();
    let mut calls = recording.frames.iter().enumerate().rev();
    calls.find_map(|(id, call)| {
        let Some((step, Exit::Return(Value::Int(cost)))) = call.end else { return None };
        let is_the_answer = |value| history.read(recording, value, call.start) == Some(*answer);
        let n = Value::Int(answer.size().get().try_into().ok()?);
        let is_a_cost = !flow.is_recursive(call.function)
            && numbers(id).iter().all(|&it| it == n)
            && arguments(id).any(is_the_answer);
        // A function that always returns 0, such as one that prints, counts nothing.
        let counts = || {
            recording.frames.iter().any(|it| {
                it.function == call.function && matches!(it.returned(), Some((_, Value::Int(1..))))
            })
        };
        (is_a_cost && counts()).then_some((id, step, cost))
    })
}
