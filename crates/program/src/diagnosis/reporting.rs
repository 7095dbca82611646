//! Finds where a search that is right goes wrong in keeping, storing, returning or printing its board.

use engine::count::published;
use engine::{Board, Size, Square};
use rustc_hash::FxHashSet;

use super::search::Search;
use super::{Cause, Finding};
use crate::board::{Cells, Change, Form, Held};
use crate::record::{Exit, Frame, Object, ObjectKind, Recording, Value};

/// A solution, as it is added to a list or is yielded.
struct Stored {
    step: usize,
    line: usize,
    value: Value,
}

/// A grid made by `[[0] * n] * n`.
pub fn shared_rows(search: &Search) -> Option<Finding> {
    let Search { recording, history, .. } = *search;
    let grid = |change: &Change| recording.object(value_of(change)?, change.step);
    let has_one_row = |grid: &&Object| matches!(recording.items(grid), [first @ Value::Object(_), second, ..] if first == second);
    let change = history.changes.iter().find(|it| it.board.queen_count() > 1)?;
    let grid = grid(change).filter(has_one_row).filter(|_| history.form() == Form::Grid)?;
    Some(Finding { step: change.step, line: Some(grid.line), cause: Cause::SharedRows })
}

/// A solution that was stored, and then changed because the search went on with the same object.
/// `answer` is a wrong board of the output, if the judge could read one.
pub fn stored_without_a_copy(
    search: &Search,
    output: &str,
    answer: Option<Board>,
) -> Option<Finding> {
    let Search { recording, history, .. } = *search;
    let last = recording.step_count();
    let (solution, stored) =
        history.solutions().take(1).find_map(|it| Some((it, stored(search, it)?)))?;
    let [then, at_the_end] = [stored.step, last].map(|step| recording.repr(stored.value, step));
    let working = value_of(solution)?;
    let rows = |value| recording.object(value, stored.step).map(|it| recording.items(it));
    let only_rows = stored.value != working;
    let is_shared = !only_rows || rows(stored.value) == rows(working);
    // It does no harm if the list is only counted, or is printed before the search goes on.
    let changed_at = history.around(solution.step).1;
    let printed_later = &output[recording.printed_by(changed_at).map_or(0, |it| it.bytes)..];
    let is_printed_later = printed_later.lines().count()
        >= solution.board.size().get().min(history.solutions().count() + 2);
    let is_the_cause = printed_later.contains(&at_the_end)
        || answer
            .map_or(is_printed_later, |it| history.read(recording, stored.value, last) == Some(it));
    (is_shared && then != at_the_end && is_the_cause).then_some(Finding {
        step: stored.step,
        line: Some(stored.line),
        cause: Cause::StoredWithoutCopy { only_rows },
    })
}

/// The board held as many solutions as the output has answers, but some answer is not one.
pub fn printed_wrongly(search: &Search, output_line: usize, answers: usize) -> Option<Finding> {
    let Search { recording, history, .. } = *search;
    let solutions: Vec<_> = history.solutions().collect();
    let print = recording
        .print_of(output_line)
        .filter(|_| solutions.len() == answers && search.builds_boards())?;
    let latest = *solutions.iter().rfind(|it| it.step <= print.step)?;
    let is_printed_at_once = history.around(latest.step).1 > print.step;
    let solution = if is_printed_at_once { latest } else { solutions[0] };
    let stored = stored(search, solution).filter(|it| it.step <= print.step);
    let is_right_at = |step| {
        stored.as_ref().map(|it| is_a_solution(recording, it.value, step, solution.board.size()))
    };
    match stored {
        Some(Stored { step, line, .. }) if is_right_at(step) == Some(false) => {
            Some(Finding { step, line: Some(line), cause: Cause::StoredWrongly })
        }
        _ => {
            let is_sure = is_printed_at_once || is_right_at(print.step) == Some(true);
            Some(Finding {
                step: solution.step,
                line: is_sure.then_some(print.line),
                cause: Cause::PrintedWrongly { output_line },
            })
        }
    }
}

/// The board held a solution that the output lacks. That may be on purpose, so no line is named.
pub fn not_printed(search: &Search, missing: &[Board]) -> Option<Finding> {
    let solution = search.history.solutions().find(|it| missing.contains(&it.board))?;
    Some(Finding { step: solution.step, line: None, cause: Cause::NotPrinted })
}

/// A recursive call that returns `False` or `None` while the board is a solution.
pub fn success_lost(search: &Search) -> Option<Finding> {
    let Search { recording, history, flow, .. } = *search;
    let solution = history.solutions().next()?;
    let until = history.around(solution.step).1;
    let innermost = (solution.step..until.min(recording.step_count() + 1))
        .max_by_key(|&step| flow.stack(step).filter(|it| flow.is_in_recursion(it.0)).count())?;
    let calls: Vec<_> =
        flow.stack(innermost).map(|it| it.0).filter(|&it| flow.is_in_recursion(it)).collect();
    let has_failed = |call: usize| {
        recording.frames[call].returned().filter(|&(step, result)| !recording.is_true(result, step))
    };
    // In a search for every solution, no call's result means anything.
    let returns_a_value = |it: &Frame| {
        flow.is_recursive(it.function) && matches!(it.returned(), Some((_, Value::Bool(_))))
    };
    let (call, (step, _)) = calls.into_iter().find_map(|call| Some((call, has_failed(call)?)))?;
    let own_line = recording.line_in(call, step)?;
    let line = recording.frames.iter().any(returns_a_value).then_some(own_line);
    Some(Finding { step: step.min(until - 1), line, cause: Cause::SuccessLost { call } })
}

/// The board held each solution, so only the counting is wrong. The run does not show where.
pub fn miscounted(search: &Search) -> Option<Finding> {
    let last = search.history.solutions().last()?;
    let solutions: FxHashSet<_> = search.solutions_held().into_iter().collect();
    let has_all = published::solutions(last.board.size().get()) == Some(solutions.len() as u64);
    has_all.then_some(Finding {
        step: last.step,
        line: None,
        cause: Cause::Miscounted { solutions: solutions.len() },
    })
}

const fn value_of(change: &Change) -> Option<Value> {
    match change.held {
        Held::Value(value) => Some(value),
        Held::InCallers { .. } => None,
    }
}

/// The first value with a board's shape that is added to a list, or yielded, while the board holds
/// this solution.
fn stored(search: &Search, solution: &Change) -> Option<Stored> {
    let recording = search.recording;
    let meanwhile = solution.step..search.history.around(solution.step).1;
    let versions = recording
        .all_objects()
        .windows(2)
        .filter(|pair| pair[0].id == pair[1].id && meanwhile.contains(&pair[1].step));
    let appended = versions.filter(|pair| {
        pair[1].kind == ObjectKind::Sequence && pair[1].length == pair[0].length + 1
    });
    let added = appended.filter_map(|pair| {
        Some(Stored {
            step: pair[1].step,
            line: pair[1].line,
            value: *recording.items(&pair[1]).last()?,
        })
    });
    let yielded = recording.frames.iter().filter_map(|frame| match frame.end? {
        (step, Exit::Yield(value)) if meanwhile.contains(&step) => {
            Some(Stored { step, line: recording.line_at(step), value })
        }
        _ => None,
    });
    let is_a_board = |it: &Stored| {
        recording
            .object(it.value, it.step)
            .is_some_and(|it| it.length + 1 >= solution.board.size().get())
            && Cells::of(recording, Held::Value(it.value), it.step).is_some()
    };
    added.chain(yielded).filter(is_a_board).min_by_key(|it| it.step)
}

/// Whether a value is a solution in any of the forms that a board may have.
fn is_a_solution(recording: &Recording, value: Value, step: usize, size: Size) -> bool {
    let cells = Cells::of(recording, Held::Value(value), step).map_or(vec![], |it| it.cells);
    let symbols: FxHashSet<_> = cells.iter().map(|cell| cell.symbol).collect();
    let is_solution = |symbol, bases: [i32; 2]| {
        let queens = cells.iter().filter(|cell| cell.symbol == symbol).filter_map(
            |cell| -> Option<Square> {
                size.square(
                    (cell.index.checked_sub(bases[0])?).try_into().ok()?,
                    (cell.value.checked_sub(bases[1])?).try_into().ok()?,
                )
            },
        );
        Board::with_queens(size, queens).is_ok_and(|board| board.is_solution())
    };
    symbols
        .into_iter()
        .any(|symbol| [[0, 0], [0, 1], [1, 1]].into_iter().any(|bases| is_solution(symbol, bases)))
}
