//! Cuts the rows of a block into square boards.

use engine::Placement;

use super::Row;
use super::cells::{BLANK, Spacing, is_queen};
use super::marks::{Marks, is_rule_mark};
use crate::notation::findings::{Doubt, Findings, Layout, SMALLEST_SURE, Style};
use crate::notation::text::paragraphs;
use crate::notation::{Cause, NotationError};

pub fn add_boards(
    mut rows: Vec<Row>,
    marks: &Marks,
    is_among_numbers: bool,
    findings: &mut Findings,
) {
    if marks.empty() == Some(BLANK)
        && rows.iter().all(|row| row.cells.spacing == Spacing::Separators)
    {
        trim_margins(&mut rows, marks, findings);
        if has_a_separator_too_many(&rows) {
            for row in &mut rows {
                row.cells.marks.pop();
            }
        }
    }
    if marks.empty().is_some_and(is_rule_mark) {
        drop_rules(&mut rows, marks);
    }
    let mut cutter = Cutter { marks, is_among_numbers, findings };
    // A stray blank line does not cut one board in two.
    if rows.first().is_some_and(|first| first.width() == rows.len() && first.cells.parts == 1) {
        return cutter.add(&rows);
    }
    for paragraph in paragraphs(&rows, |row| row.distance) {
        cutter.add(paragraph);
    }
}

/// Whether the rows would be square but for a separator at the end of each.
fn has_a_separator_too_many(rows: &[Row]) -> bool {
    rows.len() > 1
        && rows
            .iter()
            .all(|row| row.width() == rows.len() + 1 && row.cells.marks.ends_with(&[BLANK]))
}

/// A spreadsheet may have blank columns on either side of the board.
fn trim_margins(rows: &mut [Row], marks: &Marks, findings: &mut Findings) {
    let queens = || {
        rows.iter()
            .flat_map(|row| row.cells.marks.iter().enumerate())
            .filter(|&(_, &mark)| marks.is_queen(mark))
            .map(|(column, _)| column)
    };
    let Some((left, right)) = queens().min().zip(queens().max()) else { return };
    let (n, filled) =
        (right + 1 - left, rows.iter().filter(|row| marks.queens_in(row) > 0).count());
    let width = rows[0].width();
    let runs_of_filled_rows =
        rows.split(|row| marks.queens_in(row) == 0).filter(|run| !run.is_empty());
    let is_inset = left > 0 && runs_of_filled_rows.count() == 1;
    let is_square_already = rows.iter().all(|row| row.width() == width)
        && rows.len().is_multiple_of(width)
        || has_a_separator_too_many(rows) && !is_inset;
    let has_margins =
        n >= SMALLEST_SURE && filled.is_multiple_of(n) && rows.iter().any(|row| row.width() != n);
    if has_margins && (!is_square_already || findings.is_other_reading(Doubt::Margins)) {
        for row in rows {
            row.cells.marks.resize(right + 1, BLANK);
            row.cells.marks.drain(..left);
        }
    }
}

/// Rules and blank spreadsheet rows can look just like empty rows. They show by being extra: the
/// other rows make whole boards without them.
fn drop_rules(rows: &mut Vec<Row>, marks: &Marks) {
    let Some(width) = rows.first().map(Row::width).filter(|&width| rows.len() > width) else {
        return;
    };
    let is_filled = |row: &Row| marks.queens_in(row) > 0;
    let (mut filled, mut are_between_boards, mut are_everywhere) = (0_usize, true, true);
    for run in rows.chunk_by(|one, other| is_filled(one) == is_filled(other)) {
        if is_filled(&run[0]) {
            filled += run.len();
            are_everywhere &= run.len() == 1;
        } else {
            are_between_boards &=
                filled.is_multiple_of(width) && (run.len() < width || marks.empty() == Some(BLANK));
        }
    }
    let is_left_over = !rows.len().is_multiple_of(width);
    if filled > 0
        && filled.is_multiple_of(width)
        && (are_between_boards || are_everywhere || is_left_over)
    {
        // Each board's rows close up, and any gap between boards goes with the rules.
        rows.retain(is_filled);
        for row in rows {
            row.distance = 0;
        }
    } else if is_filled(&rows[0]) && !rows[width..].iter().any(is_filled) && is_left_over {
        rows.truncate(width);
    }
}

struct Cutter<'a> {
    marks: &'a Marks,
    is_among_numbers: bool,
    findings: &'a mut Findings,
}

impl Cutter<'_> {
    fn add(&mut self, rows: &[Row]) {
        let queens: usize = rows.iter().map(|row| self.marks.queens_in(row)).sum();
        let is_digits = self.marks.queen == '1' || self.marks.empty() == Some('0');
        let (n, layout) = match self.shape(rows, queens) {
            Ok(shape) => shape,
            Err(error) => {
                let is_like_a_board = if is_queen(self.marks.queen) {
                    queens > 0
                        && (rows.len() > 1 || rows[0].width() >= SMALLEST_SURE && queens == 1)
                } else {
                    rows.len() > 2
                        && rows[0].width() >= SMALLEST_SURE
                        && queens > 0
                        && !(is_digits && self.is_among_numbers)
                };
                if is_like_a_board {
                    self.findings.object(rows[0].line, error);
                }
                return;
            }
        };
        // With no queen, blank rows of a spreadsheet and rules are seldom a board.
        let is_bare = queens == 0
            && match rows[0].cells.spacing {
                Spacing::None => self.marks.empty().is_some_and(is_rule_mark),
                Spacing::Separators => self.marks.empty() == Some(BLANK),
                Spacing::Spaces | Spacing::Frame => false,
            };
        let is_of_other_size =
            n < SMALLEST_SURE && self.findings.sizes.other_than(n, rows[0].line).is_some();
        if is_digits
            && (is_of_other_size
                || self.is_among_numbers && layout == Layout::Upright && queens > rows.len())
        {
            return;
        }
        let is_stated = self.findings.sizes.has(n);
        // Two lines of two digits may be part of a longer list, and under a size two lists are pairs.
        let are_pairs = rows[0].is_listed
            && rows[0].cells.spacing != Spacing::None
            && self.marks.empty().is_none_or(|mark| mark == '0');
        let may_be_numbers =
            is_digits && (self.is_among_numbers || n == 2 && (!is_stated || are_pairs));
        let is_plainly_a_grid = n > 1 && rows.len() == n && !may_be_numbers;
        let is_sure = !is_bare
            && (n >= SMALLEST_SURE
                || is_queen(self.marks.queen) && queens > 0
                || n == 3 && queens > 0 && !self.is_among_numbers
                || is_stated && is_plainly_a_grid);
        let style = Style::Grid { queen: self.marks.queen, layout };
        let height = if layout == Layout::OnOneLine { 1 } else { n };
        for band in rows.chunks(height) {
            for part in 0..band[0].width() * height / (n * n) {
                let width = n * n / height;
                let cells = band.iter().flat_map(|row| &row.cells.marks[part * width..][..width]);
                let squares = (0..).zip(cells).filter(|&(_, &mark)| self.marks.is_queen(mark));
                let placement =
                    Placement::new(n, squares.map(|(square, _)| (square / n, square % n)));
                let lines = band[0].line..=band[height - 1].last_line;
                if is_sure {
                    self.findings.add(lines, style, placement);
                } else if n > 1 {
                    if is_plainly_a_grid {
                        // Its labels and its digits would otherwise be read as vectors.
                        self.findings.take(lines.clone());
                    }
                    self.findings.guess(lines, style, placement);
                }
            }
        }
    }

    /// The N of the boards in some rows, and how they lie.
    fn shape(&mut self, rows: &[Row], queens: usize) -> Result<(usize, Layout), NotationError> {
        let usual = rows
            .iter()
            .take(3)
            .map(Row::width)
            .min_by_key(|&width| rows.iter().filter(|row| row.width() != width).count());
        let (height, width, parts) = (rows.len(), usual.unwrap_or(0), rows[0].cells.parts);
        if let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.width() != width) {
            return Err(
                Cause::WrongRowWidth { row: number, width: row.width(), usual: width }.into()
            );
        }
        let (root, part) = (width.isqrt(), width / parts);
        let has_parts = parts > 1
            && part >= 3
            && part * parts == width
            && rows.iter().all(|row| row.cells.parts == parts);
        let is_flat = root >= SMALLEST_SURE
            && root * root == width
            && 2 * queens > root * height
            && queens <= 2 * root * height;
        let shape = match (has_parts && height.is_multiple_of(part), has_parts && parts == part) {
            _ if height == width && queens <= 2 * height => (width, Layout::Upright),
            (true, true) if !self.findings.is_other_reading(Doubt::SideBySide) => {
                (part, Layout::SideBySide)
            }
            (true, false) => (part, Layout::SideBySide),
            (_, true) => (part, Layout::OnOneLine),
            _ if is_flat
                && (height != width || queens == root * height)
                && (height > 1 || queens + 1 >= root) =>
            {
                (root, Layout::OnOneLine)
            }
            _ if height.is_multiple_of(width) => (width, Layout::Upright),
            _ => return Err(Cause::GridNotSquare { height, width }.into()),
        };
        super::check_size(shape.0).map(|()| shape)
    }
}
