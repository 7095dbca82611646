//! A grid, top row first. Consecutive rows are collected into a block. The block's marks (the
//! characters that stand for a queen and for an empty square) are identified, and then the block is
//! split into square boards.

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

use super::cache::ParseCache;
use super::findings::{Findings, Layout, Style};
use super::text::lines;
use super::{Cause, Form, NotationError, rows_of};

/// The largest N of a grid.
const MAX_GRID_N: usize = 2_000;
/// After this many rows, a block ends at the next gap between two boards, to keep memory use low.
const LONG_BLOCK: usize = 4_096;
/// After this many rows, a block ends even in the middle of a board.
const MAX_ROWS: usize = 1_000_000;

/// A line, or a part of one, that could be a row.
struct Row {
    line: usize,
    last_line: usize,
    /// See [`Piece::position`].
    position: usize,
    is_in_list: bool,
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
    /// There are vectors next to the block, so its lines of 0s and 1s may be vectors too.
    is_among_numbers: bool,
    /// The smallest difference in position between two consecutive rows.
    min_gap: Option<usize>,
}

pub fn find(text: &str, findings: &mut Findings) {
    single_square(text, findings);
    let (mut block, mut cache) = (Block::default(), ParseCache::new());
    for piece in pieces(text) {
        if findings.is_over_the_limit() {
            return;
        }
        match cache.get_or_insert_with((piece.text, piece.is_in_list), || cells::read(&piece)) {
            Content::Row(cells) => block.push(&piece, cells, findings),
            Content::Rows(rows) => {
                for cells in rows {
                    block.push(&piece, cells, findings);
                }
            }
            Content::Divider => {}
            Content::Numbers => {
                block.is_among_numbers = true;
                block.finish(findings);
            }
            Content::Other if piece.is_in_list => {}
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
            let (gap, count) = (piece.position - last.position, self.rows.len());
            let min_gap =
                *self.min_gap.insert(self.min_gap.map_or(gap, |min_gap| min_gap.min(gap)));
            // Boards with no gap between them are split, much later, after a whole number of
            // boards.
            let is_between_boards =
                gap > min_gap || count >= 16 * LONG_BLOCK && count.is_multiple_of(last.width());
            if count >= LONG_BLOCK && is_between_boards || count >= MAX_ROWS {
                self.finish(findings);
            }
        }
        self.rows.push(Row {
            line: piece.line,
            last_line: piece.last_line,
            position: piece.position,
            is_in_list: piece.is_in_list,
            cells,
        });
    }

    fn finish(&mut self, findings: &mut Findings) {
        let mut rows = std::mem::take(&mut self.rows);
        self.min_gap = None;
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
                rows.retain(|row| marks.includes(row));
                shapes::add_boards(rows, &marks, self.is_among_numbers, findings);
            }
            Some(Err(error)) => findings.report_problem(line, error),
            None => {}
        }
    }
}

fn check_size(n: usize) -> Result<(), NotationError> {
    if n > MAX_GRID_N {
        Err(Cause::FormOutOfRange { form: Form::Grid, n, largest: MAX_GRID_N }.into())
    } else {
        Ok(())
    }
}

/// Finds 1×1 boards. One is accepted only if it is the whole text, or comes under `n = 1`.
fn single_square(text: &str, findings: &mut Findings) {
    let is_whole_text =
        sole_mark(text).is_some() && findings.sizes.conflicting_with(1, 1).is_none();
    if !is_whole_text && !findings.sizes.contains(1) {
        return;
    }
    for (line, text) in lines(text) {
        let Some(queen) = sole_mark(text) else { continue };
        let (style, stated) =
            (Style::Grid { queen, layout: Layout::Upright }, findings.sizes.in_force_at(line));
        if cells::is_queen(queen) && (is_whole_text || stated == Some(1)) {
            findings.add(line..=line, style, Placement::new(1, [(0, 0)]));
        } else if stated.is_none() && matches!(queen, '.' | '1') {
            findings.add_guess(
                line..=line,
                style,
                Placement::new(1, (queen == '1').then_some((0, 0))),
            );
        }
    }
}

/// The mark of a text that has one cell, however deep in brackets: the `Q` of `[["Q"]]`.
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
