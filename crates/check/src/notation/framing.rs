//! The first board and the last, which a program may print for show and not as results.

use super::findings::{Doubt, Findings, Found};
use crate::Packed;

pub fn boards_that_frame_a_run(_: &str, findings: &mut Findings) {
    let count = findings.boards.len();
    if count < 2 || !findings.moves.is_empty() {
        return;
    }
    if starts_empty(&findings.boards) && findings.is_other_reading(Doubt::EmptyStart) {
        findings.boards = findings.boards.iter().skip(1).collect();
    } else if ends_with_an_echo(&findings.boards) && findings.is_other_reading(Doubt::LastAgain) {
        findings.boards = findings.boards.iter().take(count - 1).collect();
    }
}

/// An empty board, and then nothing but solutions.
fn starts_empty(boards: &Packed<Found>) -> bool {
    boards.get(0).is_some_and(|first| first.placement.queens().is_empty())
        && boards.iter().skip(1).all(|found| found.placement.is_solution())
}

/// A list with one of its solutions drawn after it, or a local search that restates its answer.
fn ends_with_an_echo(boards: &Packed<Found>) -> bool {
    let count = boards.len();
    let Some((before, last)) = boards.get(count - 2).zip(boards.get(count - 1)) else {
        return false;
    };
    let earlier = |count| boards.iter().take(count);
    if !last.placement.is_solution() {
        false
    } else if before.style == last.style {
        count > 2
            && before.placement == last.placement
            && !earlier(count - 2).any(|found| found.placement.is_solution())
    } else {
        earlier(count - 1).any(|found| found.placement == last.placement)
    }
}
