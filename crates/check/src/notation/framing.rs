//! Handles a first or last board that a program may print only for display, and not as a result.

use super::findings::{Ambiguity, Findings, Found};
use crate::Packed;

pub fn drop_display_only_board(_: &str, findings: &mut Findings) {
    let count = findings.boards.len();
    if count < 2 || !findings.moves.is_empty() {
        return;
    }
    if starts_empty(&findings.boards) && findings.picks_other_reading(Ambiguity::EmptyStart) {
        findings.boards = findings.boards.iter().skip(1).collect();
    } else if ends_with_a_repeat(&findings.boards)
        && findings.picks_other_reading(Ambiguity::LastRepeated)
    {
        findings.boards = findings.boards.iter().take(count - 1).collect();
    }
}

/// Whether the first board is empty and all the others are solutions.
fn starts_empty(boards: &Packed<Found>) -> bool {
    boards.get(0).is_some_and(|first| first.placement.queens().is_empty())
        && boards.iter().skip(1).all(|found| found.placement.is_solution())
}

/// Whether the last board may only restate a solution: a list of solutions followed by one of them
/// in another style, or a local search that prints its answer a second time.
fn ends_with_a_repeat(boards: &Packed<Found>) -> bool {
    let count = boards.len();
    let Some((previous, last)) = boards.get(count - 2).zip(boards.get(count - 1)) else {
        return false;
    };
    let earlier = |count| boards.iter().take(count);
    if !last.placement.is_solution() {
        false
    } else if previous.style == last.style {
        count > 2
            && previous.placement == last.placement
            && !earlier(count - 2).any(|found| found.placement.is_solution())
    } else {
        earlier(count - 1).any(|found| found.placement == last.placement)
    }
}
