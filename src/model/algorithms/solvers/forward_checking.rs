use super::{At, Cell, Description, Explanation, Role, Strip, StripRow, common};
use crate::engine::{Square, Step, Workings, set_bits};
use crate::model::Tone;
use crate::model::drawing::scene::{Mark, Ray};
use crate::model::text::format::counted;

/// On larger boards a row's remaining files do not fit the strip, but the board's crosses show them.
const MOST_FILES_LISTED: usize = 12;
/// Up to here the strip has two columns, and room for words.
const MOST_ROWS_IN_WORDS: usize = 8;

pub const FROM_THE_TOP: Description = Description {
    pseudocode: &[
        (None, "solve(row):"),
        (Some(Role::Solution), "  if row == N: record solution; return"),
        (None, "  for r in the empty rows:"),
        (Some(Role::Test), "    left[r] -= what the new queen attacks"),
        (Some(Role::Refuse), "    if left[r] is empty: return"),
        (None, "  for square in left[row]:"),
        (Some(Role::Place), "    place(square); solve({next})"),
        (Some(Role::Backtrack), "    remove(square); restore left"),
    ],
    call: common::call_with_row,
    invitation: common::invitation,
    row_order: common::FROM_THE_TOP,
    gives_up: "as soon as any empty row has no square left to try",
    question: None,
    placement,
    retreat,
    conclusion,
    marks: crossed_out,
    strip: Some(strip),
    is_plain_backtracking: false,
    compares: true,
    space: None,
    children_at_a_time: usize::MAX,
};

pub const MRV: Description = Description {
    pseudocode: &[
        (None, "solve():"),
        (Some(Role::Solution), "  if full: record solution; return"),
        (None, "  for r in the empty rows:"),
        (Some(Role::Test), "    left[r] -= what the new queen attacks"),
        (Some(Role::Refuse), "    if left[r] is empty: return"),
        (Some(Role::Choose), "  row = empty row with the least left"),
        (None, "  for square in left[row]:"),
        (Some(Role::Place), "    place(square); solve()"),
        (Some(Role::Backtrack), "    remove(square); restore left"),
    ],
    call: |_, _| "solve()".into(),
    row_order: "picks the row with the fewest safe squares (the higher, if two tie)",
    ..FROM_THE_TOP
};

pub fn cross_out(at: At, row: usize, tested: u8, left: u8) -> Explanation {
    let (rank, board) = (at.rank(row), at.cursor.board());
    let sentence = match tested - left {
        0 => format!("The new queen crosses out nothing in row {rank}, which leaves {left}."),
        lost => format!(
            "The new queen crosses out {} in row {rank}, which leaves {left}.",
            counted(lost.into(), "square")
        ),
    };
    let log_line = format!("Row {rank}: {left} of {tested} left");
    let mut step = Explanation::new(Role::Test, "Look ahead.", sentence, log_line).in_row(row);
    if let Some(&queen) = at.cursor.path().last() {
        for square in at.squares_in(row).filter(|&square| board.attackers(square).eq([queen])) {
            step.rays.push(Ray::Attack { from: queen, to: square });
            step.frames.push((square, Tone::Conflict));
        }
    }
    step
}

pub fn wipe_out(at: At, row: usize) -> Explanation {
    let rank = at.rank(row);
    let sentence = format!("Row {rank} has no square left, so there is no point going deeper.");
    Explanation::new(Role::Refuse, "Wiped out.", sentence, format!("Row {rank} wiped out"))
        .framing(at.squares_in(row))
}

pub fn choose(at: At, row: usize, left: u8) -> Explanation {
    let (rank, board, squares) = (at.rank(row), at.cursor.board(), counted(left.into(), "square"));
    let sentence = format!("Row {rank} is next: it has {squares} left, and no row has fewer.");
    Explanation::new(Role::Choose, "Choose.", sentence, format!("Chose row {rank}, with {left}"))
        .in_row(row)
        .framing(at.squares_in(row).filter(|&square| board.threat(square) == 0))
}

fn placement(at: At, square: Square) -> String {
    common::last_placement(at, square).unwrap_or_else(|| {
        format!("{square} is not crossed out, so a queen goes there with no check.")
    })
}

fn retreat(at: At, square: Square) -> String {
    common::retreat_from_solution(at, square).unwrap_or_else(|| {
        format!("{square} comes off, and the squares that it crossed out come back.")
    })
}

fn conclusion(at: At) -> String {
    match wiped_out_row(at) {
        Some(row) => format!("Row {} has no free square", at.rank(row)),
        None => common::every_branch_tried(at),
    }
}

fn wiped_out_row(at: At) -> Option<usize> {
    if let Some(Step::WipeOut { row }) = at.cursor.last_step() { Some(row.into()) } else { None }
}

fn crossed_out(at: At, _: Option<&Explanation>) -> Vec<(Square, Mark)> {
    let Workings::Remaining(remaining) = at.cursor.workings() else { return vec![] };
    let squares = set_bits(at.cursor.board().empty_rows()).flat_map(|row| {
        set_bits(!remaining[row] & at.size().mask())
            .map(move |column| at.size().square(row, column))
    });
    squares.map(|square| (square, Mark::Refused)).collect()
}

fn strip(at: At, step: Option<&Explanation>) -> Strip {
    let Workings::Remaining(remaining) = at.cursor.workings() else { return Strip::default() };
    let (size, empty_rows) = (at.size(), at.cursor.board().empty_rows());
    let is_empty = |row: usize| empty_rows & 1 << row != 0;
    let tone = |row| {
        step.filter(|step| step.band.or(wiped_out_row(at)) == Some(row)).map(Explanation::tone)
    };
    let (has_words, has_files) =
        (size.get() <= MOST_ROWS_IN_WORDS, size.get() <= MOST_FILES_LISTED);
    let line = |row: usize| {
        let squares = if is_empty(row) { remaining[row] } else { 0 };
        let files: String =
            set_bits(squares).map(|column| size.square(row, column).file()).collect();
        let text = match squares.count_ones() {
            _ if !is_empty(row) => "–".into(),
            0 if has_files => "none left".into(),
            left if has_words => format!("{left} left: {files}"),
            _ if has_files => files,
            left => left.to_string(),
        };
        let name = format!("{}{}", if has_words { "Row " } else { "" }, at.rank(row));
        StripRow {
            name,
            cells: vec![Cell { text, is_set: is_empty(row), tone: tone(row) }],
            shift: 0,
        }
    };
    let rows = (0..size.get()).map(line).collect();
    Strip { title: "Squares left in each row", rows, is_list_of_rows: true }
}
