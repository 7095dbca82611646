use engine::Square;

use super::{Description, Role, RunState, common};

pub const DESCRIPTION: Description = Description {
    pseudocode: &[
        (None, "solve($row):"),
        (Some(Role::Solution), "  if $row == N: record solution; return"),
        (None, "  for $col in 0..N:"),
        (Some(Role::Test), "    if any queen attacks (row, col):"),
        (Some(Role::Refuse), "      continue"),
        (Some(Role::Place), "    place(row, col); solve({next})"),
        (Some(Role::Backtrack), "    remove(row, col)"),
    ],
    python: Some(include_str!("python/backtracking.py.in")),
    call: common::call_with_row,
    intro: common::intro,
    rule: Some(common::RULE),
    question: Some(question),
    placement_reason: common::checked_placement,
    backtrack_reason: common::backtrack_from_row,
    conclusion: common::every_branch_tried,
    annotate: common::tried_squares,
    strip: None,
    is_plain_backtracking: true,
    counts_comparisons: true,
    space: None,
    children_per_page: usize::MAX,
};

fn question(at: RunState, square: Square) -> String {
    let square = at.name(square);
    match at.cursor.board().queen_count() {
        0 => format!("Is {square} safe? The board has no queens yet."),
        1 => format!("Is {square} safe from the queen on the board?"),
        queens => format!("Is {square} safe from the {queens} queens on the board?"),
    }
}
