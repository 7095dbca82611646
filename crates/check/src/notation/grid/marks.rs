//! Which cells of a block are labels, which are queens, and which are empty squares.

use super::Row;
use super::cells::{self, BLANK, NUMBER, Spacing, is_queen};
use crate::notation::findings::SMALLEST_SURE;
use crate::notation::{Cause, NotationError, Quote};

/// The rows that a block's marks and shape are judged by.
const SAMPLE: usize = 64;

pub struct Marks {
    pub queen: char,
    empty: Vec<char>,
    width: usize,
    spacing: Spacing,
}

const fn may_be_queen(mark: char) -> bool {
    is_queen(mark) || mark == '1'
}

/// Where empty squares are blank, the blanks around a run of queens are squares and no margin.
pub fn restore_blank_squares(rows: &mut [Row]) {
    let has_blank_squares = |row: &Row| {
        row.cells.marks.contains(&BLANK) && row.cells.marks[1..].iter().copied().any(may_be_queen)
    };
    if !rows.iter().any(has_blank_squares) {
        return;
    }
    for cells in rows.iter_mut().map(|row| &mut row.cells) {
        // The first may be a label.
        if cells.marks[1..].iter().copied().all(may_be_queen) {
            let [before, after] = cells.margins.map(|count| vec![BLANK; count]);
            cells.labels = [0, 1].map(|end| cells.labels[end].filter(|_| cells.margins[end] == 0));
            cells.marks = [&before[..], &cells.marks, &after].concat();
        }
    }
}

/// Takes off the titles and rules around whole grids, which show by having none of their marks.
pub fn drop_surroundings(rows: &mut Vec<Row>) {
    // The very middle may be a rule between two boards.
    let has_queen = |row: &&Row| row.cells.marks.iter().copied().any(may_be_queen);
    let (upper, lower) = rows.split_at(rows.len() / 2);
    let middle = lower.iter().chain(upper.iter().rev()).find(has_queen).unwrap_or(&lower[0]);
    let middle = &middle.cells.marks;
    if middle.len() < 2 || middle.iter().copied().all(may_be_queen) {
        return;
    }
    let is_foreign = |row: &&Row| {
        !row.cells.marks.iter().any(|mark| may_be_queen(*mark) || middle.contains(mark))
    };
    let start = rows.iter().take_while(is_foreign).count();
    let end = rows.len() - rows.iter().rev().take_while(is_foreign).count();
    if (end - start).is_multiple_of(middle.len()) {
        rows.truncate(end);
        rows.drain(..start);
    }
}

/// Takes off the first cells, or the last, if they count the rows.
pub fn strip_labels(rows: &mut [Row]) {
    let Some((width, spacing)) = usual_shape(rows) else { return };
    for end in [1, 0] {
        let usual = || {
            rows.iter()
                .filter(|row| row.cells.spacing == spacing && row.cells.labels[end].is_some())
                .take(SAMPLE)
        };
        let labels: Vec<_> = usual().filter_map(|row| row.cells.labels[end]).collect();
        let steps = |step| labels.windows(2).filter(|pair| pair[1] - pair[0] == step).count();
        // Two labels may be a 0 and a 1, or a P and a Q, that are really squares.
        let mark_at_end = |row: &Row| row.cells.marks[end * (row.width() - 1)];
        let is_drawn = |mark: char| !mark.is_ascii_digit() && !matches!(mark, NUMBER | BLANK);
        let is_plain = usual().any(|row| row.cells.marks.iter().any(|&mark| is_drawn(mark)))
            && !usual().map(mark_at_end).any(is_queen)
            && usual().all(|row| {
                row.cells.marks.iter().filter(|&&mark| mark == mark_at_end(row)).count() == 1
                    || width == 3
                    || width == 4 && row.cells.labels[0] == row.cells.labels[1]
            });
        let counted = steps(1).max(steps(-1));
        let are_labels = counted > 0
            && (3 * counted >= 2 * (labels.len() - 1) || is_plain && width == 3)
            && 2 * labels.len() >= width.min(SAMPLE) - 1
            && (is_plain
                || labels.iter().max() > labels.iter().min().map(|least| least + 1).as_ref());
        for row in rows
            .iter_mut()
            .filter(|row| are_labels && row.cells.labels[end].is_some() && row.width() > 1)
        {
            row.cells.marks.remove(end * (row.width() - 1));
            row.cells.parts = 1;
        }
    }
}

/// The commonest width and spacing, among the rows that have two marks if any do.
fn usual_shape(rows: &[Row]) -> Option<(usize, Spacing)> {
    let is_mixed = |row: &&Row| cells::distinct(&row.cells.marks) > 1;
    let has_mixed = rows.iter().any(|row| is_mixed(&row));
    let sample = rows.iter().filter(|row| !has_mixed || is_mixed(row)).take(SAMPLE);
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
        let (width, spacing) = usual_shape(rows)?;
        let usual =
            || rows.iter().filter(|row| (row.width(), row.cells.spacing) == (width, spacing));
        let all_marks = || usual().flat_map(|row| row.cells.marks.iter().copied());
        let queen = all_marks()
            .find(|&mark| is_queen(mark))
            .or_else(|| all_marks().find(|&mark| mark == '1'));
        let queen = queen
            .or_else(|| rare_mark(usual(), width))
            .or_else(|| (tally(usual()).len() == 1).then_some('Q'))?;
        let mut marks = Self { queen, empty: vec![], width, spacing };

        let mut empty = tally(usual().filter(|row| marks.queens_in(row) > 0));
        empty.retain(|&(mark, _)| !marks.is_queen(mark));
        if empty.is_empty() {
            empty =
                tally(rows.iter().filter(|row| row.width() == width && marks.queens_in(row) == 0));
        }
        // Digits with no 0 are a vector, and so are those with a 2.
        if empty.iter().any(|&(mark, _)| mark == NUMBER || mark.is_ascii_digit() && mark != '0') {
            return None;
        }
        // A third mark, or a second that comes once, is a slip or a queen of another kind.
        if let Some(&(stray, _)) =
            empty.get(2).or(empty.get(1).filter(|&&(_, count)| count == 1 && width > 2))
        {
            let row = usual()
                .find(|row| row.cells.marks.contains(&stray))
                .filter(|_| usual().filter(|row| marks.queens_in(row) > 0).count() > 2)?;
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

    /// Whether a row is part of the grid, and not a rule or a title beside it.
    pub fn admit(&self, row: &Row) -> bool {
        let is_own = |&mark: &char| self.is_queen(mark) || self.empty.contains(&mark);
        let is_usual = row.width() == self.width;
        let is_unspaced = row.cells.spacing == Spacing::None && self.spacing != Spacing::None;
        let is_plain_rule = (!is_usual || is_unspaced)
            && self.queens_in(row) == 0
            && self.empty().is_some_and(is_rule_mark);
        let is_title =
            row.cells.spacing != self.spacing && !is_usual || row.width() <= 2 && self.width > 3;
        row.cells.marks.iter().all(is_own) && !is_plain_rule && !is_title
    }
}

/// Marks that also draw rules and frames.
pub fn is_rule_mark(mark: char) -> bool {
    "-_=*#~+ ".contains(mark)
}

/// The first few marks with their counts, the commonest first.
fn tally<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<(char, usize)> {
    const MOST_KINDS: usize = 8;
    let mut tally: Vec<(char, usize)> = vec![];
    for &mark in rows.flat_map(|row| &row.cells.marks) {
        match tally.iter().position(|&(other, _)| other == mark) {
            Some(kind) => tally[kind].1 += 1,
            None if tally.len() < MOST_KINDS => tally.push((mark, 1)),
            None => {}
        }
    }
    tally.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    tally
}

/// The mark that is plainly rarer than the others, with about one to a row at most.
fn rare_mark<'a>(rows: impl Iterator<Item = &'a Row> + Clone, width: usize) -> Option<char> {
    let mixed = rows.filter(|row| cells::distinct(&row.cells.marks) > 1);
    let most: usize = mixed.clone().map(|row| row.cells.parts).sum();
    match tally(mixed)[..] {
        [.., (_, next), (mark, count)] if count < next && 2 * count <= 3 * most => Some(mark)
            .filter(|&mark| width >= SMALLEST_SURE && !matches!(mark, BLANK | NUMBER | '0')),
        _ => None,
    }
}
