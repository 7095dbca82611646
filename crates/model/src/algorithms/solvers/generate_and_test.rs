use engine::{Line, SizeIndex, Space, Square};

use super::{Description, Explanation, Role, RunState, common};
use crate::text::format::{counted, grouped};

pub const PERMUTATIONS: Description = Description {
    pseudocode: &[
        (None, "generate($row):"),
        (None, "  if $row == N:"),
        (Some(Role::Test), "    if any two queens attack:"),
        (Some(Role::Refuse), "      return"),
        (Some(Role::Solution), "    record solution; return"),
        (None, "  for $col in the unused $columns:"),
        (Some(Role::Place), "    place(row, col); generate($row + 1)"),
        (Some(Role::Backtrack), "    remove(row, col)"),
    ],
    python: None,
    call: |_, row| format!("generate({row})"),
    intro: |_| intro("with a queen in each row and column"),
    rule: None,
    question: None,
    placement_reason: |at, square| {
        format!("A queen goes on {} with no check. Only a full board is tested.", at.name(square))
    },
    backtrack_reason: |at, square| {
        format!("The queen on {} comes off, to make the next board.", at.name(square))
    },
    conclusion: |_| "Every board was tested".into(),
    annotate: |_, _, _| {},
    strip: None,
    is_plain_backtracking: false,
    counts_comparisons: true,
    space: Some(Space::Permutations),
    children_per_page: usize::MAX,
};

pub const ONE_PER_ROW: Description = Description {
    pseudocode: &[
        (None, "generate($row):"),
        (None, "  if $row == N:"),
        (Some(Role::Test), "    if any two queens attack:"),
        (Some(Role::Refuse), "      return"),
        (Some(Role::Solution), "    record solution; return"),
        (None, "  for $col in 0..N:"),
        (Some(Role::Place), "    place(row, col); generate($row + 1)"),
        (Some(Role::Backtrack), "    remove(row, col)"),
    ],
    intro: |_| intro("with a queen in each $row"),
    space: Some(Space::OnePerRow),
    ..PERMUTATIONS
};

pub const BRUTE_FORCE: Description = Description {
    pseudocode: &[
        (None, "generate(first, needed):"),
        (None, "  if needed == 0:"),
        (Some(Role::Test), "    if any two queens attack:"),
        (Some(Role::Refuse), "      return"),
        (Some(Role::Solution), "    record solution; return"),
        (None, "  for s in first..=N*N - needed:"),
        (Some(Role::Place), "    place(s); generate(s + 1, needed - 1)"),
        (Some(Role::Backtrack), "    remove(s)"),
    ],
    call: call_with_first_square,
    intro: |at| intro(&format!("of {}", counted(at.size().get() as u64, "queen"))),
    space: Some(Space::AnySquares),
    // A node has up to N² children.
    children_per_page: 5,
    ..PERMUTATIONS
};

pub fn test(at: RunState) -> Explanation {
    let number = grouped(at.cursor.counters().checks);
    let sentence = format!("Board {number} is full. Do any two of its queens attack each other?");
    Explanation::new(Role::Test, "Test.", sentence, format!("Test board {number}"))
        .framing(at.cursor.board().queens())
}

pub fn reject(at: RunState, queen: Square, attacker: Square, line: Line) -> Explanation {
    common::explain_attack(at, "Rejected.", queen, attacker, line)
        .in_row(at.size().row_index(queen))
        .framing([queen])
        .with_attack(queen, attacker)
}

fn intro(kind: &str) -> String {
    format!("Press Play to test every board {kind}. It always starts from an empty board.")
}

fn call_with_first_square(at: RunState, level: usize) -> String {
    let (size, n) = (at.size(), at.size().get());
    let after = |queen: &Square| size.row_index(*queen) * n + queen.column() + 1;
    format!("generate({}, {})", at.cursor.path()[..level].last().map_or(0, after), n - level)
}
