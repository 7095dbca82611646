//! Gives a program's output to the judge.

use check::notation::{Cause, Found, NotationError};
use check::{AnswerKey, Corrections, Judge, Report, Verdict};
use engine::Size;

use crate::Request;

/// Returns the report, and what had to be said to the judge to get it. `is_whole` is false if the
/// program was ended from outside.
pub fn judge(output: &str, request: &Request, is_whole: bool) -> (Report, Corrections) {
    let (mut corrections, key) = (Corrections::default(), AnswerKey::of(request.task));
    let judge_with = |text: &str, corrections: &Corrections| {
        Judge::new(text.into(), corrections.clone(), key).finish()
    };
    let mut report = judge_with(output, &corrections);
    if !is_whole && let Some(line) = start_of_cut_board(output, &report) {
        corrections.ignore(line..=output.lines().count());
        report = judge_with(output, &corrections);
    }
    // An output such as `92` does not say what N is. The number that the user gave the program does.
    let lacks_size = matches!(
        report.error().as_ref().map(NotationError::cause),
        Some(Cause::TotalNeedsSize | Cause::NoBoard | Cause::EmptyLists)
    );
    let has_size = request.task.is_some_and(|task| task.n().is_some());
    if lacks_size
        && !has_size
        && let Some(n) = request.only_number().and_then(|n| Size::new(n).ok())
    {
        let with_size = Corrections { n: Some(n), ..corrections.clone() };
        let second = judge_with(output, &with_size);
        if second.verdict() != Verdict::Unreadable {
            return (second, with_size);
        }
    }
    (report, corrections)
}

/// The program may have been ended halfway through printing a board, which is no fault of its own.
fn start_of_cut_board(output: &str, report: &Report) -> Option<usize> {
    let lines = output.lines().count();
    let last_boards =
        report.sets().iter().filter_map(|set| set.boards.get(set.boards.len().checked_sub(1)?));
    let last = last_boards.map(|judged| judged.found).max_by_key(|found| *found.lines.end());
    let is_cut = |found: &Found| {
        *found.lines.end() == lines
            && (found.placement.queens().len() < found.placement.n() || report.wrong_size.is_some())
    };
    let error_line =
        report.error().and_then(|error| error.line()).filter(|line| line + Size::MAX > lines);
    let unfinished_line = (!output.is_empty() && !output.ends_with('\n')).then_some(lines);
    last.filter(is_cut).map(|found| *found.lines.start()).or(error_line).or(unfinished_line)
}
