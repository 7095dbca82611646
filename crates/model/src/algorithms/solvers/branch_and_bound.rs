use engine::{Line, SizeIndex, SolverData};

use super::{Cell, Description, Explanation, Role, RunState, Strip, StripRow, backtracking};
use crate::Tone;

pub const DESCRIPTION: Description = Description {
    pseudocode: &[
        (None, "solve($row):"),
        (Some(Role::Solution), "  if $row == N: record solution; return"),
        (None, "  for $col in 0..N:"),
        (None, "    m, a = $row - $col + N - 1, $row + $col"),
        (Some(Role::Test), "    if $cols[$col] or main[m] or anti[a]:"),
        (Some(Role::Refuse), "      continue"),
        (Some(Role::Place), "    set all three; solve({next})"),
        (Some(Role::Backtrack), "    clear all three"),
    ],
    python: Some(include_str!("python/branch_and_bound.py.in")),
    question: Some(|at, square| {
        format!("Are the $column and both diagonals of {} free?", at.name(square))
    }),
    strip: Some(strip),
    ..backtracking::DESCRIPTION
};

fn strip(at: RunState, step: Option<&Explanation>) -> Strip {
    let SolverData::Arrays(arrays) = at.cursor.solver_data() else { return Strip::default() };
    let (size, role) = (at.size(), step.map(|step| step.role));
    let (mut rows, mut touched) = (vec![], vec![]);
    let mut square = step.and_then(|step| step.square);
    for ((line, bits), name) in arrays.into_iter().zip(["$cols", "main", "anti"]) {
        let name = at.names.direction.code(name);
        let index = square.map(|square| match line {
            Line::MainDiagonal => size.row_index(square) + size.get() - 1 - square.column(),
            Line::AntiDiagonal => size.row_index(square) + square.column(),
            Line::Column | Line::Row => square.column(),
        });
        let is_set = |index: usize| bits & 1 << index != 0;
        let is_taken = index.is_some_and(is_set);
        let is_passed = role == Some(Role::Refuse) && !is_taken;
        let tone = step.map(|step| if is_passed { Tone::Trying } else { step.tone() });
        let cell = |at| Cell::bit(is_set(at), tone.filter(|_| Some(at) == index));
        let length = if line == Line::Column { size.get() } else { 2 * size.get() - 1 };
        rows.push(StripRow {
            name: name.clone(),
            cells: (0..length).map(cell).collect(),
            shift: 0,
        });
        touched.extend(index.map(|index| format!("{name}[{index}] = {}", u8::from(is_taken))));
        // A check stops at the first entry that is taken.
        square = square.filter(|_| !is_taken || role == Some(Role::Place));
    }
    let name = if matches!(role, Some(Role::Place | Role::Backtrack)) { "set" } else { "read" };
    rows.push(StripRow {
        name: name.into(),
        cells: vec![Cell::plain(touched.join(", "))],
        shift: 0,
    });
    Strip::of_squares(at, "Lookup arrays", rows)
}
