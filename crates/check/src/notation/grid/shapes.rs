//! Splits the rows of a block into square boards.

use engine::Placement;

use super::Row;
use super::cells::{BLANK, Spacing, is_queen};
use super::marks::{Marks, is_divider_mark};
use crate::notation::findings::{Ambiguity, Findings, Layout, MIN_CONFIDENT_N, Style};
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
        if has_trailing_separators(&rows) {
            for row in &mut rows {
                row.cells.marks.pop();
            }
        }
    }
    if marks.empty().is_some_and(is_divider_mark) {
        drop_dividers(&mut rows, marks);
    }
    let mut splitter = BoardSplitter { marks, is_among_numbers, findings };
    // A stray blank line does not cut one board in two.
    if rows.first().is_some_and(|first| first.width() == rows.len() && first.cells.parts == 1) {
        return splitter.add(&rows);
    }
    for paragraph in paragraphs(&rows, |row| row.position) {
        splitter.add(paragraph);
    }
}

/// Whether the rows would make a square without the separator at the end of each: `,Q,,,` for 4×4.
fn has_trailing_separators(rows: &[Row]) -> bool {
    rows.len() > 1
        && rows
            .iter()
            .all(|row| row.width() == rows.len() + 1 && row.cells.marks.ends_with(&[BLANK]))
}

/// Removes the blank columns that a spreadsheet may have on either side of the board.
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
    // The queens' rows are consecutive, and have a blank column to their left: `,,Q,,`, `,,,,Q`,
    // `,Q,,,`, `,,,Q,`.
    let is_inset = left > 0 && runs_of_filled_rows.count() == 1;
    let is_square_already = rows.iter().all(|row| row.width() == width)
        && rows.len().is_multiple_of(width)
        || has_trailing_separators(rows) && !is_inset;
    let has_margins =
        n >= MIN_CONFIDENT_N && filled.is_multiple_of(n) && rows.iter().any(|row| row.width() != n);
    if has_margins && (!is_square_already || findings.picks_other_reading(Ambiguity::Margins)) {
        for row in rows {
            row.cells.marks.resize(right + 1, BLANK);
            row.cells.marks.drain(..left);
        }
    }
}

/// Removes dividers such as `----` and blank spreadsheet rows, which can look just like rows with
/// no queen. They are recognised by being extra: the other rows make whole boards without them.
fn drop_dividers(rows: &mut Vec<Row>, marks: &Marks) {
    let Some(width) = rows.first().map(Row::width).filter(|&width| rows.len() > width) else {
        return;
    };
    let is_filled = |row: &Row| marks.queens_in(row) > 0;
    let (mut filled, mut are_between_boards, mut are_between_rows) = (0_usize, true, true);
    for run in rows.chunk_by(|one, other| is_filled(one) == is_filled(other)) {
        if is_filled(&run[0]) {
            filled += run.len();
            are_between_rows &= run.len() == 1;
        } else {
            are_between_boards &=
                filled.is_multiple_of(width) && (run.len() < width || marks.empty() == Some(BLANK));
        }
    }
    let has_leftover_rows = !rows.len().is_multiple_of(width);
    if filled > 0 && filled.is_multiple_of(width) && (are_between_boards || are_between_rows) {
        // The positions are reset, so that the removed rows leave no gaps to split the boards at.
        rows.retain(is_filled);
        for row in rows {
            row.position = 0;
        }
    } else if is_filled(&rows[0]) && !rows[width..].iter().any(is_filled) && has_leftover_rows {
        // One board, followed by a few dividers or blank rows.
        rows.truncate(width);
    }
}

struct BoardSplitter<'a> {
    marks: &'a Marks,
    is_among_numbers: bool,
    findings: &'a mut Findings,
}

impl BoardSplitter<'_> {
    fn add(&mut self, rows: &[Row]) {
        let queens: usize = rows.iter().map(|row| self.marks.queens_in(row)).sum();
        let is_digits = self.marks.queen == '1' || self.marks.empty() == Some('0');
        let (n, layout) = match self.shape(rows, queens) {
            Ok(shape) => shape,
            Err(error) => {
                // A misshapen grid is an error only if it was clearly meant as a board. A `Q` is
                // good evidence. Other marks, as in `0 1 0 0`, need three rows of at least four
                // cells.
                let is_like_a_board = if is_queen(self.marks.queen) {
                    queens > 0
                        && (rows.len() > 1 || rows[0].width() >= MIN_CONFIDENT_N && queens == 1)
                } else {
                    rows.len() > 2
                        && rows[0].width() >= MIN_CONFIDENT_N
                        && queens > 0
                        && !(is_digits && self.is_among_numbers)
                };
                if is_like_a_board {
                    let row = match *error.cause() {
                        Cause::WrongRowWidth { row, .. } => row - 1,
                        _ => 0,
                    };
                    self.findings.report_problem(rows[row].line, error);
                }
                return;
            }
        };
        // With no queen, blank spreadsheet rows and dividers such as `----` are seldom a board.
        let may_be_filler = queens == 0
            && match rows[0].cells.spacing {
                Spacing::None => self.marks.empty().is_some_and(is_divider_mark),
                Spacing::Separators => self.marks.empty() == Some(BLANK),
                Spacing::Spaces | Spacing::Frame => false,
            };
        let contradicts_stated_size =
            n < MIN_CONFIDENT_N && self.findings.sizes.conflicting_with(n, rows[0].line).is_some();
        // Digits are left for later passes if they make a small grid of another size than the
        // stated one, or if they are among vectors and have more queens than rows, as `0 1 1 0`
        // lines do.
        if is_digits
            && (contradicts_stated_size
                || self.is_among_numbers && layout == Layout::Upright && queens > rows.len())
        {
            return;
        }
        let is_stated = self.findings.sizes.contains(n);
        // Two lines of two digits may be part of a longer list. Even with a stated size,
        // `[[0, 1], [1, 0]]` is two pairs and not a 2×2 grid.
        let are_pairs = rows[0].is_in_list
            && rows[0].cells.spacing != Spacing::None
            && self.marks.empty().is_none_or(|mark| mark == '0');
        let may_be_numbers =
            is_digits && (self.is_among_numbers || n == 2 && (!is_stated || are_pairs));
        let is_clearly_a_grid = n > 1 && rows.len() == n && !may_be_numbers;
        // A grid below 4×4 needs more evidence: a `Q`, a 3×3 grid with a queen and no vectors next
        // to it, or a stated size.
        let is_sure = !may_be_filler
            && (n >= MIN_CONFIDENT_N
                || is_queen(self.marks.queen) && queens > 0
                || n == 3 && queens > 0 && !self.is_among_numbers
                || is_stated && is_clearly_a_grid);
        let style = Style::Grid { queen: self.marks.queen, layout };
        let height = if layout == Layout::OnOneLine { 1 } else { n };
        // A band is the lines of one board, or of several boards that stand side by side.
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
                    if is_clearly_a_grid {
                        // Its labels and its digits would otherwise be read as vectors.
                        self.findings.consume(lines.clone());
                    }
                    self.findings.add_guess(lines, style, placement);
                }
            }
        }
    }

    /// The N of the boards in some rows, and their layout.
    fn shape(&mut self, rows: &[Row], queens: usize) -> Result<(usize, Layout), NotationError> {
        let commonest_width = rows
            .iter()
            .take(3)
            .map(Row::width)
            .min_by_key(|&width| rows.iter().filter(|row| row.width() != width).count());
        let (height, width, parts) =
            (rows.len(), commonest_width.unwrap_or(0), rows[0].cells.parts);
        if let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.width() != width) {
            return Err(
                Cause::WrongRowWidth { row: number, width: row.width(), usual: width }.into()
            );
        }
        let (root, part_width) = (width.isqrt(), width / parts);
        // Every line has the same number of groups, as in `.Q..  ..Q.`.
        let has_parts = parts > 1
            && part_width >= 3
            && part_width * parts == width
            && rows.iter().all(|row| row.cells.parts == parts);
        // Each line has N² cells and roughly N queens, as in `0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0`.
        let is_flat = root >= MIN_CONFIDENT_N
            && root * root == width
            && 2 * queens > root * height
            && queens <= 2 * root * height;
        // Groups are boards side by side if there are enough lines for whole boards. They are the
        // rows of one board if a line has N groups of N, as in `.Q.. ...Q Q... ..Q.`. Both may be
        // true.
        let shape = match (
            has_parts && height.is_multiple_of(part_width),
            has_parts && parts == part_width,
        ) {
            _ if height == width && queens <= 2 * height => (width, Layout::Upright),
            (true, true) if !self.findings.picks_other_reading(Ambiguity::SideBySide) => {
                (part_width, Layout::SideBySide)
            }
            (true, false) => (part_width, Layout::SideBySide),
            (_, true) => (part_width, Layout::OnOneLine),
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
