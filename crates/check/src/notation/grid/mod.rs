//! A grid, top row first. Rows that stand together are a block, which is given its marks and then
//! cut into squares.

mod cells;
mod indents;
mod marks;
mod pieces;
mod shapes;

use cells::{Cells, Content};
use engine::{Board, Placement};
pub use indents::find_by_indents;
use marks::Marks;
use pieces::{Piece, pieces};

use super::findings::{Findings, Layout, Style};
use super::memo::Memo;
use super::text::lines;
use super::{Cause, Form, NotationError, rows_of};

/// The largest N of a grid.
const LARGEST: usize = 2_000;
/// A block is cut about here, at a gap between two boards, so that memory stays small.
const LONG_BLOCK: usize = 4_096;
/// And here, whatever comes next.
const MOST_ROWS: usize = 1_000_000;

/// A line, or a part of one, that could be a row.
struct Row {
    line: usize,
    last_line: usize,
    /// As [`Piece::distance`].
    distance: usize,
    is_listed: bool,
    cells: Cells,
}

impl Row {
    const fn width(&self) -> usize {
        self.cells.marks.len()
    }
}

#[derive(Default)]
struct Block {
    rows: Vec<Row>,
    /// It has vectors around it, so that lines of 0s and 1s may be vectors too.
    is_among_numbers: bool,
    nearest_gap: Option<usize>,
}

pub fn find(text: &str, findings: &mut Findings) {
    single_square(text, findings);
    let (mut block, mut contents) = (Block::default(), Memo::new());
    for piece in pieces(text) {
        if findings.is_over_the_limit() {
            return;
        }
        match contents.get_or((piece.text, piece.is_listed), || cells::read(&piece)) {
            Content::Row(cells) => block.push(&piece, cells, findings),
            Content::Rows(rows) => {
                for cells in rows {
                    block.push(&piece, cells, findings);
                }
            }
            Content::Rule => {}
            Content::Numbers => {
                block.is_among_numbers = true;
                block.finish(findings);
            }
            Content::Other if piece.is_listed => {}
            Content::Other => {
                block.finish(findings);
                block.is_among_numbers = false;
            }
        }
    }
    block.finish(findings);
}

impl Block {
    fn push(&mut self, piece: &Piece, cells: Cells, findings: &mut Findings) {
        if let Some(last) = self.rows.last() {
            let (gap, count) = (piece.distance - last.distance, self.rows.len());
            let nearest =
                *self.nearest_gap.insert(self.nearest_gap.map_or(gap, |nearest| nearest.min(gap)));
            let is_between_boards =
                gap > nearest || count >= 16 * LONG_BLOCK && count.is_multiple_of(last.width());
            if count >= LONG_BLOCK && is_between_boards || count >= MOST_ROWS {
                self.finish(findings);
            }
        }
        self.rows.push(Row {
            line: piece.line,
            last_line: piece.last_line,
            distance: piece.distance,
            is_listed: piece.is_listed,
            cells,
        });
    }

    fn finish(&mut self, findings: &mut Findings) {
        let mut rows = std::mem::take(&mut self.rows);
        self.nearest_gap = None;
        let Some(line) = rows.first().map(|row| row.line) else { return };
        marks::restore_blank_squares(&mut rows);
        marks::strip_labels(&mut rows);
        marks::drop_surroundings(&mut rows);
        for marks in rows.iter_mut().map(|row| &mut row.cells.marks) {
            if let Some(column) = cells::numbered_queen(marks) {
                marks[column] = '1';
            }
        }
        match Marks::of(&rows) {
            Some(Ok(marks)) => {
                rows.retain(|row| marks.admit(row));
                shapes::add_boards(rows, &marks, self.is_among_numbers, findings);
            }
            Some(Err(error)) => findings.object(line, error),
            None => {}
        }
    }
}

fn check_size(n: usize) -> Result<(), NotationError> {
    if n > LARGEST {
        Err(Cause::FormOutOfRange { form: Form::Grid, n, largest: LARGEST }.into())
    } else {
        Ok(())
    }
}

/// A 1×1 board must be all that there is, or come under `n = 1`.
fn single_square(text: &str, findings: &mut Findings) {
    let is_whole_text = sole_mark(text).is_some() && findings.sizes.other_than(1, 1).is_none();
    if !is_whole_text && !findings.sizes.has(1) {
        return;
    }
    for (line, text) in lines(text) {
        let Some(queen) = sole_mark(text) else { continue };
        let (style, stated) =
            (Style::Grid { queen, layout: Layout::Upright }, findings.sizes.at(line));
        if cells::is_queen(queen) && (is_whole_text || stated == Some(1)) {
            findings.add(line..=line, style, Placement::new(1, [(0, 0)]));
        } else if stated.is_none() && matches!(queen, '.' | '1') {
            findings.guess(line..=line, style, Placement::new(1, (queen == '1').then_some((0, 0))));
        }
    }
}

/// The mark of a text that has one cell, however deep in brackets.
fn sole_mark(text: &str) -> Option<char> {
    let cell = text
        .trim_start_matches(|c: char| c.is_whitespace() || "\"[({".contains(c))
        .trim_end_matches(|c: char| c.is_whitespace() || "\"])}".contains(c));
    cell.trim_matches('|').trim_matches([' ', '\t']).parse().ok()
}

pub fn write(board: &Board) -> String {
    let line = |row: Vec<bool>| {
        row.iter().map(|&has_queen| if has_queen { "Q" } else { "." }).collect::<Vec<_>>().join(" ")
    };
    rows_of(board).map(line).collect::<Vec<_>>().join("\n")
}
