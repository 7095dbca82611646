use engine::solvers::Jump;
use engine::{BoardIndex, SizeIndex, SolverData, Square, set_bits};

use super::strip::{has_room_for_words, labels_of};
use super::{Cell, Description, Explanation, Role, RunState, Strip, backtracking, common};
use crate::Tone;
use crate::drawing::scene::{Mark, Ray, Scene};
use crate::text::Names;

pub const DESCRIPTION: Description = Description {
    pseudocode: &[
        (None, "solve($row):"),
        (Some(Role::Solution), "  if $row == N: record; return all $rows"),
        (None, "  for $col in 0..N:"),
        (Some(Role::Test), "    if any queen attacks (row, col):"),
        (Some(Role::Refuse), "      blame[$row] += its $row; continue"),
        (Some(Role::Place), "    place(row, col); b = solve({next})"),
        (None, "    remove(row, col)"),
        (Some(Role::Jump), "    if $row not in b: return b"),
        (Some(Role::Backtrack), "    blame[$row] += b - $row"),
        (None, "  return blame[$row]"),
    ],
    python: Some(include_str!("python/backjumping.py.in")),
    rule: None,
    conclusion: |at| match at.cursor.jump() {
        Some(Jump { from, culprit: None }) => {
            format!(
                "{} had no square left, and no queen caused that",
                at.capitalised_row(from.into())
            )
        }
        _ => common::every_branch_tried(at),
    },
    annotate,
    strip: Some(strip),
    is_plain_backtracking: false,
    ..backtracking::DESCRIPTION
};

/// Explains a step that removes a queen because a row has run out of squares.
pub fn backtrack(at: RunState, queen: Square, Jump { from, culprit }: Jump) -> Explanation {
    let (from, name) = (usize::from(from), at.name(queen));
    let (dead_row, is_adjacent) =
        (at.capitalised_row(from), at.free_row_below(queen) == Some(from));
    let (role, lead, sentence) = match culprit {
        None => (
            Role::Jump,
            "Jump.",
            format!(
                "{dead_row} is a dead end, caused only by fixed queens. {name} comes off, and the search ends."
            ),
        ),
        Some(culprit) if culprit != queen => (
            Role::Jump,
            "Jump.",
            format!(
                "{dead_row} is a dead end. The cause is {} and not {name}, so the search jumps over {name}.",
                at.name(culprit)
            ),
        ),
        Some(_) => (
            Role::Backtrack,
            if is_adjacent { "Backtrack." } else { "Landed." },
            format!(
                "{dead_row} is a dead end. {name} is the newest queen that caused it, and comes \
                 off. Its $row gets the other causes."
            ),
        ),
    };
    let log_line = if role == Role::Jump {
        format!("Jumped over {name}")
    } else {
        format!("Took back {name}")
    };
    let mut step = Explanation::new(role, lead, sentence, log_line).on_square(at, queen);
    if let Some(to) = culprit.filter(|&culprit| culprit != queen || !is_adjacent) {
        step.rays.push(Ray::Jump { from: at.size().square_at(from, to.column()), to });
        step.frames.extend((to != queen).then_some((to, Tone::Conflict)));
    }
    step
}

/// The row that has run out of squares keeps its marks until the jump is over.
fn annotate(at: RunState, step: Option<&Explanation>, scene: &mut Scene) {
    common::tried_squares(at, step, scene);
    let is_drawn = step.is_some_and(|step| !step.rays.is_empty());
    if let Some(Jump { from, culprit: Some(culprit) }) = at.cursor.jump().filter(|_| is_drawn) {
        // No queen newer than the culprit was the reason for refusing a square of that row.
        let board = at.cursor.board().with(culprit);
        let mark = |square| if board.threat(square) > 0 { Mark::Refused } else { Mark::Explored };
        scene.marks.extend(at.squares_in(from.into()).map(|square| (square, mark(square))));
    }
}

fn strip(at: RunState, step: Option<&Explanation>) -> Strip {
    let SolverData::ConflictSets { sets, .. } = at.cursor.solver_data() else {
        return Strip::default();
    };
    let empty_rows = at.cursor.board().empty_rows();
    let dead_row = at.cursor.jump().filter(|_| step.is_some()).map(|jump| usize::from(jump.from));
    let cell = |row: usize| {
        let step = step.filter(|step| step.band == Some(row));
        let is_placed = at.free_rows().any(|free| free == row) && empty_rows & 1 << row == 0;
        let is_active = is_placed || step.is_some() || dead_row == Some(row);
        let text = match (sets[row].count_ones(), labels_of(at, sets[row], Names::row_label)) {
            _ if !is_active => String::new(),
            (0, _) => if has_room_for_words(at) { "blames none" } else { "none" }.into(),
            (_, Some(rows)) if has_room_for_words(at) => format!("blames {rows}"),
            (_, Some(rows)) => rows,
            (count, None) => format!("({count})"),
        };
        let dead = (dead_row == Some(row)).then_some(Tone::Conflict);
        Cell { text, is_set: is_active, tone: step.map(Explanation::tone).or(dead) }
    };
    // On a large board a cell has no room for a whole conflict set, so the footer shows the set of
    // the current row.
    let footer = match dead_row
        .or(step.and_then(|step| step.band))
        .filter(|&row| !has_room_for_words(at) && sets[row] != 0)
    {
        Some(row) => {
            let blamed: Vec<_> =
                set_bits(sets[row]).map(|other| at.names.row_label(other)).collect();
            format!("{} blames {}", at.names.row(row), blamed.join(" "))
        }
        None => at.names.direction.words("the $rows whose queens block a $row"),
    };
    Strip::of_rows(at, "Each $row’s conflict set", &cell).with_footer("Conflict set:", footer)
}
