use engine::solvers::Arcs;
use engine::{SolverData, Square};

use super::forward_checking::{self, remaining};
use super::{Description, Explanation, Role, RunState, Strip};
use crate::Tone;
use crate::drawing::scene::Ray;
use crate::text::format::{counted, listed};

/// The maximum number of queued arcs to name under the board.
const MAX_ARCS_LISTED: usize = 9;

/// Builds pseudocode from the lines before AC-3, the shared AC-3 lines, and the lines after them.
macro_rules! around_propagation {
    ([$($before:expr),+], [$($after:expr,)+]) => {
        &[
            $($before,)+
            (Some(Role::Test), "  cross out what the new queen attacks"),
            (Some(Role::Refuse), "  if a $row has none left: return"),
            (None, "  for ($r, s) in the queue of arcs:"),
            (Some(Role::Revise), "    left[$r] -= what s cannot support"),
            (Some(Role::Unsupported), "    if left[$r] is empty: return"),
            (None, "    if it shrank: queue each (k, $r)"),
            $($after,)+
        ]
    };
}

pub const FROM_THE_TOP: Description = Description {
    pseudocode: around_propagation!(
        [(None, "solve($row):"), (Some(Role::Solution), "  if $row == N: record solution; return")],
        [
            (None, "  for square in {squares}:"),
            (Some(Role::Place), "    place(square); solve({next})"),
            (Some(Role::Backtrack), "    remove(square); restore left"),
        ]
    ),
    rule: None,
    strip: Some(strip),
    ..forward_checking::FROM_THE_TOP
};

pub const MRV: Description = Description {
    pseudocode: around_propagation!(
        [(None, "solve():"), (Some(Role::Solution), "  if full: record solution; return")],
        [
            (Some(Role::Choose), "  $row = empty $row with the least left"),
            (None, "  for square in {squares}:"),
            (Some(Role::Place), "    place(square); solve()"),
            (Some(Role::Backtrack), "    remove(square); restore left"),
        ]
    ),
    call: forward_checking::MRV.call,
    ..FROM_THE_TOP
};

pub fn revise(at: RunState, row: usize, other: usize, has_lost: bool) -> Explanation {
    let (arc, supporters) = (arc_name(at, row, other), at.squares_of(other, remaining(at)[other]));
    let (name, other_name) = (at.names.row(row), at.names.row(other));
    let lost = arcs(at).filter(|_| has_lost).map_or(0, Arcs::last_removed);
    let lost: Vec<Square> = at.squares_of(row, lost).collect();
    let lost_names = listed(lost.iter().map(|&square| at.name(square)), "and");
    let sentence = match lost.len() {
        0 => format!("Each square of {name} has support: it leaves a safe square in {other_name}."),
        1 => format!("{lost_names} has no support: it attacks every square left in {other_name}."),
        _ => {
            format!("{lost_names} have no support: each attacks every square left in {other_name}.")
        }
    };
    let outcome = if has_lost { format!("lost {lost_names}") } else { "no change".into() };
    let (lead, log_line) = (format!("Arc {arc}."), format!("Arc {arc}: {outcome}"));
    let mut step =
        Explanation::new(Role::Revise, lead, sentence, log_line).in_row(row).framing(supporters);
    for from in lost {
        step.frames.push((from, Tone::Conflict));
        step.rays
            .extend(at.squares_of(other, remaining(at)[other]).map(|to| Ray::Attack { from, to }));
    }
    step
}

fn arcs(at: RunState<'_>) -> Option<&Arcs> {
    if let SolverData::Remaining { arcs, .. } = at.cursor.solver_data() { arcs } else { None }
}

fn arc_name(at: RunState, row: usize, other: usize) -> String {
    format!("{}→{}", at.names.row_label(row), at.names.row_label(other))
}

fn strip(at: RunState, step: Option<&Explanation>) -> Strip {
    let Some(Arcs { queue, .. }) = arcs(at) else { return Strip::default() };
    let first = queue.iter().take(MAX_ARCS_LISTED);
    let names: Vec<_> = first.map(|&(row, other)| arc_name(at, row.into(), other.into())).collect();
    let footer = match queue.len() {
        0 => "empty".into(),
        length => format!(
            "{}: {}{}",
            counted(length as u64, "arc"),
            names.join(", "),
            if length > MAX_ARCS_LISTED { "…" } else { "" }
        ),
    };
    forward_checking::strip(at, step).with_footer("Queue", footer)
}
