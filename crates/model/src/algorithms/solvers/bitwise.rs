use engine::{RowAttacks, SizeIndex, SolverData, Square};

use super::{Cell, Description, Explanation, Role, RunState, Strip, StripRow, common};
use crate::text::format::counted;

pub const DESCRIPTION: Description = Description {
    pseudocode: &[
        (None, "solve($cols, ld, rd):"),
        (Some(Role::Solution), "  if full: record solution; return"),
        (Some(Role::Test), "  free = ~($cols | ld | rd) & mask"),
        (None, "  while free != 0:"),
        (Some(Role::Choose), "    bit = free & -free; free ^= bit"),
        (Some(Role::Place), "    place(bit); solve($cols | bit,"),
        (None, "      (ld | bit) << 1, (rd | bit) >> 1)"),
        (Some(Role::Backtrack), "    remove(bit)"),
    ],
    python: Some(include_str!("python/bitwise.py.in")),
    call,
    intro: common::intro,
    rule: Some(common::RULE),
    question: None,
    placement_reason,
    backtrack_reason: common::backtrack_from_row,
    conclusion: common::every_branch_tried,
    annotate: common::row_marks,
    strip: Some(strip),
    is_plain_backtracking: false,
    counts_comparisons: false,
    space: None,
    children_per_page: usize::MAX,
};

pub fn mask(at: RunState, row: usize, free: u8) -> Explanation {
    let (name, board) = (at.names.row(row), at.cursor.board());
    let sentence = match free {
        0 => format!("Every bit of {name} is taken, so free is 0."),
        _ => format!("One expression finds the {} in {name}.", counted(free.into(), "free square")),
    };
    Explanation::new(
        Role::Test,
        "Mask.",
        sentence,
        format!("{}: {free} free", at.capitalised_row(row)),
    )
    .in_row(row)
    .framing(at.squares_in(row).filter(|&square| board.threat(square) == 0))
}

pub fn pick(at: RunState, square: Square) -> Explanation {
    let name = at.name(square);
    let sentence = format!("free & −free keeps only the lowest bit, which is {name}.");
    Explanation::new(Role::Choose, "Pick.", sentence, format!("Lowest bit: {name}"))
        .on_square(at, square)
}

fn placement_reason(at: RunState, square: Square) -> String {
    common::last_placement(at, square).unwrap_or_else(|| {
        let square = at.name(square);
        format!("{square} joins all three masks, and the two diagonals shift for the next $row.")
    })
}

fn call(at: RunState, level: usize) -> String {
    let SolverData::Masks { now, callers } = at.cursor.solver_data() else { return String::new() };
    let RowAttacks { columns, main_diagonals, anti_diagonals } =
        callers.get(level).unwrap_or(&now).attacks;
    let digits = |word| bits(at, word).map(|is_set| if is_set { '1' } else { '0' }).collect();
    let words: [String; 3] = [columns, main_diagonals, anti_diagonals].map(digits);
    format!("solve({})", words.join(","))
}

fn strip(at: RunState, step: Option<&Explanation>) -> Strip {
    let SolverData::Masks { now: masks, .. } = at.cursor.solver_data() else {
        return Strip::default();
    };
    let (role, square) = (step.map(|step| step.role), step.and_then(|step| step.square));
    let row = |name, word: u32, marked: u32, shift| {
        let tones =
            bits(at, marked).map(|is_marked| step.filter(|_| is_marked).map(Explanation::tone));
        let cells = bits(at, word).zip(tones).map(|(is_set, tone)| Cell::bit(is_set, tone));
        StripRow { name: at.names.direction.code(name), cells: cells.collect(), shift }
    };
    let bit = square.map_or(0, |square| 1 << square.column());
    let (shift, new, picked) = match role {
        Some(Role::Place) => (1, bit, 0),
        Some(Role::Backtrack) => (-1, 0, 0),
        Some(Role::Test) => (0, 0, masks.free),
        _ => (0, 0, bit),
    };
    let rows_down = square
        .and_then(|queen| Some(at.free_row_below(queen)? - at.size().row_index(queen)))
        .unwrap_or(1);
    let mut free = row("free", masks.free | picked, picked, 0);
    if matches!(role, None | Some(Role::Place | Role::Solution)) {
        // This call has not computed `free` yet.
        free.cells.fill(Cell::plain(String::new()));
    }
    let mut rows = vec![
        row("$cols", masks.attacks.columns, new, 0),
        row("ld", masks.attacks.main_diagonals, new << rows_down, shift),
        row("rd", masks.attacks.anti_diagonals, new >> rows_down, -shift),
        free,
    ];
    if at.run.fixed().queen_count() > 0 {
        rows.insert(3, row("mask", masks.mask, 0, 0));
    }
    Strip::of_squares(at, &format!("Bit masks, with bit 0 for {}", at.names.column(0)), rows)
}

/// A word's bits in the order of the board's files, so bit 0 is first.
fn bits(at: RunState, word: u32) -> impl Iterator<Item = bool> + use<> {
    (0..at.size().get()).map(move |column| word >> column & 1 == 1)
}
