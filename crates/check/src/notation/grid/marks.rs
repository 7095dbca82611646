//! Decides which cells of a block are labels, which are queens, and which are empty squares.

use super::Row;
use super::cells::{self, BLANK, NUMBER, Spacing, is_queen};
use crate::notation::findings::MIN_CONFIDENT_N;
use crate::notation::{Cause, NotationError, Quote, text};

/// The number of rows that are sampled to find a block's shape and labels.
const SAMPLE_SIZE: usize = 64;

pub struct Marks {
    pub queen: char,
    empty: Vec<char>,
    width: usize,
    spacing: Spacing,
}

const fn may_be_queen(mark: char) -> bool {
    is_queen(mark) || mark == '1'
}

/// Puts back the blank cells that were trimmed as a margin, as from `,1,1,1`, if other rows show
/// that this grid's empty squares are blank.
pub fn restore_blank_squares(rows: &mut [Row]) {
    let has_blank_squares = |row: &Row| {
        row.cells.marks.contains(&BLANK) && row.cells.marks[1..].iter().copied().any(may_be_queen)
    };
    if !rows.iter().any(has_blank_squares) {
        return;
    }
    for cells in rows.iter_mut().map(|row| &mut row.cells) {
        // The first cell may be a label.
        if cells.marks[1..].iter().copied().all(may_be_queen) {
            let [before, after] = cells.margins.map(|count| vec![BLANK; count]);
            cells.labels = [0, 1].map(|end| cells.labels[end].filter(|_| cells.margins[end] == 0));
            cells.marks = [&before[..], &cells.marks, &after].concat();
        }
    }
}

/// Removes titles and dividers, such as `====`, from above and below whole grids. They are
/// recognised by sharing no mark with a row from the middle of the block.
pub fn drop_surroundings(rows: &mut Vec<Row>) {
    // The middle row itself may be a divider between two boards, so one with a queen is used.
    let has_queen = |row: &&Row| row.cells.marks.iter().copied().any(may_be_queen);
    let (upper, lower) = rows.split_at(rows.len() / 2);
    let middle = lower.iter().chain(upper.iter().rev()).find(has_queen).unwrap_or(&lower[0]);
    let middle = &middle.cells.marks;
    if middle.len() < 2 || middle.iter().copied().all(may_be_queen) {
        return;
    }
    let is_unrelated = |row: &&Row| {
        !row.cells.marks.iter().any(|mark| may_be_queen(*mark) || middle.contains(mark))
    };
    let start = rows.iter().take_while(is_unrelated).count();
    let end = rows.len() - rows.iter().rev().take_while(is_unrelated).count();
    if (end - start).is_multiple_of(middle.len()) {
        rows.truncate(end);
        rows.drain(..start);
    }
}

/// Removes the first or the last cell of each row, or both, if they number the rows: `4 . Q . . 4`.
pub fn strip_labels(rows: &mut [Row]) {
    let Some((width, spacing)) = commonest_shape(rows) else { return };
    for end in [1, 0] {
        let labelled_rows = || {
            rows.iter()
                .filter(|row| row.cells.spacing == spacing && row.cells.labels[end].is_some())
                .take(SAMPLE_SIZE)
        };
        let labels: Vec<_> = labelled_rows().filter_map(|row| row.cells.labels[end]).collect();
        let steps = |step| labels.windows(2).filter(|pair| pair[1] - pair[0] == step).count();
        let mark_at_end = |row: &Row| row.cells.marks[end * (row.width() - 1)];
        let is_drawn = |mark: char| !mark.is_ascii_digit() && !matches!(mark, NUMBER | BLANK);
        // What look like two labels may really be squares: a 0 and a 1, or a P and a Q. Labels
        // stand out if the grid is not all digits, none of them is a queen, and each is unique in
        // its row (or the grid is 2×2, as in `1 Q .` and `1 Q . 1`).
        let stand_out = labelled_rows()
            .any(|row| row.cells.marks.iter().any(|&mark| is_drawn(mark)))
            && !labelled_rows().map(mark_at_end).any(is_queen)
            && labelled_rows().all(|row| {
                row.cells.marks.iter().filter(|&&mark| mark == mark_at_end(row)).count() == 1
                    || width == 3
                    || width == 4 && row.cells.labels[0] == row.cells.labels[1]
            });
        let counting_steps = steps(1).max(steps(-1));
        // Two thirds of the labels count up or down by one, there are enough for about half a
        // board, and they either stand out or span more than two values.
        let are_labels = counting_steps > 0
            && (3 * counting_steps >= 2 * (labels.len() - 1) || stand_out && width == 3)
            && 2 * labels.len() >= width.min(SAMPLE_SIZE) - 1
            && (stand_out || labels.iter().max() > labels.iter().min().map(|min| min + 1).as_ref());
        for row in rows
            .iter_mut()
            .filter(|row| are_labels && row.cells.labels[end].is_some() && row.width() > 1)
        {
            row.cells.marks.remove(end * (row.width() - 1));
            row.cells.parts = 1;
        }
    }
}

/// The commonest width and spacing. Rows with a single kind of mark count only if all are like
/// that.
fn commonest_shape(rows: &[Row]) -> Option<(usize, Spacing)> {
    let is_mixed = |row: &&Row| cells::count_distinct(&row.cells.marks) > 1;
    let has_mixed = rows.iter().any(|row| is_mixed(&row));
    let sample = rows.iter().filter(|row| !has_mixed || is_mixed(row)).take(SAMPLE_SIZE);
    let shapes: Vec<_> = sample.map(|row| (row.width(), row.cells.spacing)).collect();
    shapes
        .iter()
        .rev()
        .copied()
        .max_by_key(|shape| shapes.iter().filter(|&other| other == shape).count())
}

impl Marks {
    /// `None` if the rows are nothing like a board.
    pub fn of(rows: &[Row]) -> Option<Result<Self, NotationError>> {
        let (width, spacing) = commonest_shape(rows)?;
        let typical_rows =
            || rows.iter().filter(|row| (row.width(), row.cells.spacing) == (width, spacing));
        let all_marks = || typical_rows().flat_map(|row| row.cells.marks.iter().copied());
        // The queen is a `Q`, or else a `1`, or else the rare mark, such as the `X` of `. X . .`.
        // With only one kind of mark, the board is empty.
        let queen = all_marks()
            .find(|&mark| is_queen(mark))
            .or_else(|| all_marks().find(|&mark| mark == '1'));
        let queen = queen.or_else(|| rare_mark(typical_rows(), width)).or_else(|| {
            match tally(typical_rows())[..] {
                // An empty board has no queen's mark, so it gets the likeliest.
                [('0', _)] => Some('1'),
                [_] => Some('Q'),
                _ => None,
            }
        })?;
        let mut marks = Self { queen, empty: vec![], width, spacing };

        let mut empty = tally(typical_rows().filter(|row| marks.queens_in(row) > 0));
        empty.retain(|&(mark, _)| !marks.is_queen(mark));
        if empty.is_empty() {
            empty =
                tally(rows.iter().filter(|row| row.width() == width && marks.queens_in(row) == 0));
        }
        // If an empty square would be a digit other than 0, as in `1 3 0 2`, the rows are vectors.
        if empty.iter().any(|&(mark, _)| mark == NUMBER || mark.is_ascii_digit() && mark != '0') {
            return None;
        }
        // A third mark for an empty square, or a second that appears only once, is a typo or a
        // queen of another kind.
        if let Some(&(stray, _)) =
            empty.get(2).or(empty.get(1).filter(|&&(_, count)| count == 1 && width > 2))
        {
            let row = typical_rows()
                .find(|row| row.cells.marks.contains(&stray))
                .filter(|_| typical_rows().filter(|row| marks.queens_in(row) > 0).count() > 2)?;
            let row = Quote::of(&String::from_iter(&row.cells.marks));
            return Some(Err(Cause::SeveralEmptyMarks { row }.into()));
        }
        marks.empty = empty.into_iter().map(|(mark, _)| mark).collect();
        Some(Ok(marks))
    }

    pub const fn is_queen(&self, mark: char) -> bool {
        mark == self.queen || is_queen(mark) && is_queen(self.queen)
    }

    pub fn queens_in(&self, row: &Row) -> usize {
        row.cells.marks.iter().filter(|&&mark| self.is_queen(mark)).count()
    }

    /// The commonest mark of an empty square.
    pub fn empty(&self) -> Option<char> {
        self.empty.first().copied()
    }

    /// Whether a row is part of the grid, and not a divider or a title next to it.
    pub fn includes(&self, row: &Row) -> bool {
        let is_own = |&mark: &char| self.is_queen(mark) || self.empty.contains(&mark);
        let has_grid_width = row.width() == self.width;
        let is_unspaced = row.cells.spacing == Spacing::None && self.spacing != Spacing::None;
        let is_plain_divider = (!has_grid_width || is_unspaced)
            && self.queens_in(row) == 0
            && self.empty().is_some_and(is_divider_mark);
        let is_title = row.cells.spacing != self.spacing && !has_grid_width
            || row.width() <= 2 && self.width > 3;
        row.cells.marks.iter().all(is_own) && !is_plain_divider && !is_title
    }
}

/// Whether a mark is also used to draw dividers and frames.
pub fn is_divider_mark(mark: char) -> bool {
    "-_=*#~+ ".contains(mark)
}

/// The first few marks with their counts, the commonest first.
fn tally<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<(char, usize)> {
    const MAX_KINDS: usize = 8;
    text::tally(rows.flat_map(|row| &row.cells.marks).copied(), MAX_KINDS)
}

/// The mark that is rarer than all the others, if it appears at most about once in each row.
fn rare_mark<'a>(rows: impl Iterator<Item = &'a Row> + Clone, width: usize) -> Option<char> {
    let height = rows.clone().count();
    let mixed = rows.filter(|row| cells::count_distinct(&row.cells.marks) > 1);
    let expected_queens: usize = mixed.clone().map(|row| row.cells.parts).sum();
    // With a queen in each column, some rows have several and others none.
    let is_rare = |count| 2 * count <= 3 * expected_queens || count == height;
    match tally(mixed)[..] {
        [.., (_, next), (mark, count)] if count < next && is_rare(count) => Some(mark)
            .filter(|&mark| width >= MIN_CONFIDENT_N && !matches!(mark, BLANK | NUMBER | '0')),
        _ => None,
    }
}
