use engine::solvers::ruled_out;
use engine::{Attacks, SizeIndex, SolverData, Square, Step, set_bits};

use super::strip::{has_room_for_words, labels_of};
use super::{Cell, Description, Explanation, Role, Rule, RunState, Strip, common};
use crate::Tone;
use crate::drawing::scene::{Heat, Mark, Ray, Scene};
use crate::text::Names;
use crate::text::format::counted;

const RULE: Rule =
    Rule { backtracks_when: "as soon as any empty $row has no square left to try", ..common::RULE };

pub const FROM_THE_TOP: Description = Description {
    pseudocode: &[
        (None, "solve($row):"),
        (Some(Role::Solution), "  if $row == N: record solution; return"),
        (None, "  for $r in the empty $rows:"),
        (Some(Role::Test), "    left[$r] -= what the new queen attacks"),
        (Some(Role::Refuse), "    if left[$r] is empty: return"),
        (None, "  for square in {squares}:"),
        (Some(Role::Place), "    place(square); solve({next})"),
        (Some(Role::Backtrack), "    remove(square); restore left"),
    ],
    python: Some(include_str!("python/forward_checking.py.in")),
    call: common::call_with_row,
    intro: common::intro,
    rule: Some(RULE),
    question: None,
    placement_reason,
    backtrack_reason,
    conclusion,
    annotate,
    strip: Some(strip),
    is_plain_backtracking: false,
    counts_comparisons: true,
    space: None,
    children_per_page: usize::MAX,
};

pub const MRV: Description = Description {
    pseudocode: &[
        (None, "solve():"),
        (Some(Role::Solution), "  if full: record solution; return"),
        (None, "  for $r in the empty $rows:"),
        (Some(Role::Test), "    left[$r] -= what the new queen attacks"),
        (Some(Role::Refuse), "    if left[$r] is empty: return"),
        (Some(Role::Choose), "  $row = empty $row with the least left"),
        (None, "  for square in {squares}:"),
        (Some(Role::Place), "    place(square); solve()"),
        (Some(Role::Backtrack), "    remove(square); restore left"),
    ],
    call: |_, _| "solve()".into(),
    rule: Some(Rule {
        row_order: "picks the $row with the fewest safe squares (the $higher, if two tie)",
        ..RULE
    }),
    ..FROM_THE_TOP
};

pub fn cross_out(at: RunState, row: usize, tested: u8, left: u8) -> Explanation {
    let (name, board) = (at.names.row(row), at.cursor.board());
    let sentence = match tested - left {
        0 => format!("The new queen crosses out nothing in {name}, which leaves {left}."),
        lost => format!(
            "The new queen crosses out {} in {name}, which leaves {left}.",
            counted(lost.into(), "square")
        ),
    };
    let log_line = format!("{}: {left} of {tested} left", at.capitalised_row(row));
    let mut step = Explanation::new(Role::Test, "Look ahead.", sentence, log_line).in_row(row);
    if let Some(&queen) = at.cursor.path().last() {
        let SolverData::Remaining { arcs, .. } = at.cursor.solver_data() else { return step };
        let had_support = !arcs.map_or(0, |arcs| arcs.removed_from(row)) & at.size().mask();
        let is_new = |&square: &Square| board.attackers(square).eq([queen]);
        for square in at.squares_of(row, had_support).filter(is_new) {
            step.rays.push(Ray::Attack { from: queen, to: square });
            step.frames.push((square, Tone::Conflict));
        }
    }
    step
}

pub fn wipe_out(at: RunState, row: usize) -> Explanation {
    let name = at.capitalised_row(row);
    let sentence = format!("{name} has no square left, so the search must go back.");
    let role = if was_revising(at) { Role::Unsupported } else { Role::Refuse };
    Explanation::new(role, "Dead end.", sentence, format!("{name} has no square"))
        .framing(at.squares_in(row))
}

/// Whether a wipe-out was caused by AC-3, and not by the forward checking before it.
fn was_revising(at: RunState) -> bool {
    let SolverData::Remaining { arcs: Some(arcs), .. } = at.cursor.solver_data() else {
        return false;
    };
    arcs.has_removal_at(at.cursor.board().queen_count())
}

pub fn choose(at: RunState, row: usize, left: u8) -> Explanation {
    let (name, squares) = (at.capitalised_row(row), counted(left.into(), "square"));
    let sentence = format!("{name} is next: it has {squares} left, and no $row has fewer.");
    let log_line = format!("Chose {}, with {left}", at.names.row(row));
    Explanation::new(Role::Choose, "Choose.", sentence, log_line)
        .in_row(row)
        .framing(at.squares_of(row, remaining(at)[row]))
}

/// For each empty row, a bit for each square that it has left.
pub fn remaining(at: RunState<'_>) -> &[u32] {
    if let SolverData::Remaining { squares, .. } = at.cursor.solver_data() { squares } else { &[] }
}

/// How many squares in the other rows a queen here would rule out. Least-constraining values tries
/// the square with the lowest cost first.
fn cost(at: RunState, square: Square) -> u64 {
    let (empty_rows, row) = (at.cursor.board().empty_rows(), at.size().row_index(square));
    ruled_out(remaining(at), empty_rows, row, square.column()).into()
}

fn placement_reason(at: RunState, square: Square) -> String {
    common::last_placement(at, square).unwrap_or_else(|| {
        let name = at.name(square);
        if at.run.is_least_constraining() {
            let squares = counted(cost(at, square), "square");
            format!(
                "{name} rules out {squares} in the other $rows. That is the fewest of the squares left to try."
            )
        } else {
            format!("{name} is not crossed out, so a queen goes there with no check.")
        }
    })
}

fn backtrack_reason(at: RunState, square: Square) -> String {
    common::backtrack_from_solution(at, square).unwrap_or_else(|| {
        format!("{} comes off, and the squares that it crossed out come back.", at.name(square))
    })
}

fn conclusion(at: RunState) -> String {
    match wiped_out_row(at) {
        Some(row) if was_revising(at) => {
            format!("{} has no square with support", at.capitalised_row(row))
        }
        Some(row) => format!("{} has no free square", at.capitalised_row(row)),
        None => common::every_branch_tried(at),
    }
}

fn wiped_out_row(at: RunState) -> Option<usize> {
    if let Some(Step::WipeOut { row }) = at.cursor.last_step() { Some(row.into()) } else { None }
}

fn annotate(at: RunState, step: Option<&Explanation>, scene: &mut Scene) {
    let (board, remaining) = (at.cursor.board(), remaining(at));
    let attacks = Attacks::on(&board);
    for row in set_bits(board.empty_rows()) {
        for square in at.squares_of(row, !remaining[row] & at.size().mask()) {
            let mark = if attacks.threat(square) > 0 { Mark::Refused } else { Mark::Unsupported };
            scene.marks.push((square, mark));
        }
    }
    let choosing =
        step.filter(|step| matches!(step.role, Role::Choose | Role::Place | Role::Backtrack));
    if let Some(&Explanation { band: Some(row), square: current, .. }) = choosing
        && at.run.is_least_constraining()
    {
        let others = at.squares_of(row, remaining[row]).filter(|&square| Some(square) != current);
        scene.scores.extend(others.map(|square| Heat {
            square,
            count: cost(at, square),
            level: 0,
        }));
    }
}

pub fn strip(at: RunState, step: Option<&Explanation>) -> Strip {
    let (remaining, empty_rows) = (remaining(at), at.cursor.board().empty_rows());
    let cell = |row: usize| {
        let is_empty = empty_rows & 1 << row != 0;
        let labels = labels_of(at, remaining[row], Names::column_label);
        let text = match (remaining[row].count_ones(), labels) {
            _ if !is_empty => "filled".into(),
            (0, _) => if has_room_for_words(at) { "none left" } else { "none" }.into(),
            (left, Some(labels)) if has_room_for_words(at) => format!("{left} left: {labels}"),
            (_, Some(labels)) => labels,
            // A bare number would read as a label.
            (left, None) => format!("({left})"),
        };
        let step = step.filter(|step| step.band.or(wiped_out_row(at)) == Some(row));
        Cell { text, is_set: is_empty, tone: step.map(Explanation::tone) }
    };
    Strip::of_rows(at, "Squares left in each $row", &cell)
}
