//! A grid in which all the empty squares, or half of them, are spaces, so that a queen's column is
//! known only from its offset in the line.

use engine::Placement;

use super::cells::is_queen;
use crate::notation::findings::{Findings, Layout, MAX_QUEEN_LINES, Style};
use crate::notation::text::{lines, paragraphs};
use crate::notation::{Cause, NotationError};

struct Row<'a> {
    line: usize,
    text: &'a str,
    /// The number of characters before the queen.
    offset: usize,
}

pub fn find_by_indents(text: &str, findings: &mut Findings) {
    let row = |(line, text)| Some(Row { line, text, offset: offset(text)? });
    let rows = findings.collect_at_most(MAX_QUEEN_LINES, lines(text).filter_map(row));
    for rows in paragraphs(&rows, |row| row.line).filter(|rows| rows.len() > 1) {
        let indent = |row: &Row| row.text.len() - row.text.trim_start().len();
        let has_only_a_queen = |row: &Row| row.text.trim_matches([' ', '|']).chars().all(is_queen);
        // Squares of one colour are spaces, so the indents vary: " Q .", ". .Q", "Q. .", ". Q ".
        let is_chequered =
            rows.len() > 3 && rows.windows(2).any(|pair| indent(&pair[0]) != indent(&pair[1]));
        let (lines, style) = (
            rows[0].line..=rows[rows.len() - 1].line,
            Style::Grid { queen: 'Q', layout: Layout::Upright },
        );
        if rows.iter().all(has_only_a_queen) {
            findings.add_result(lines, placement(rows).map(|placement| (style, placement)));
        } else if is_chequered && let Ok(placement) = placement(rows) {
            findings.add(lines, style, placement);
        }
    }
}

/// The queen's offset, in a line with one queen, at most one other kind of mark, and perhaps a
/// frame.
fn offset(line: &str) -> Option<usize> {
    let offset = line.chars().position(is_queen)?;
    let inside = line.trim_matches([' ', '|']);
    let mut others = inside.chars().filter(|&c| c != ' ' && !is_queen(c));
    let has_one_mark = others.next().is_none_or(|mark| {
        !mark.is_alphanumeric() && !"|,;\t".contains(mark) && others.all(|other| other == mark)
    });
    (has_one_mark && inside.matches(is_queen).count() == 1 && line.matches('|').count() <= 2)
        .then_some(offset)
}

fn placement(rows: &[Row]) -> Result<Placement, NotationError> {
    super::check_size(rows.len())?;
    let offsets = || rows.iter().map(|row| row.offset);
    let (left, right, last) =
        (offsets().min().unwrap_or(0), offsets().max().unwrap_or(0), rows.len() - 1);
    // Either each character is a column, or else the leftmost and the rightmost queen are assumed
    // to be in the first and the last column.
    let (margin, cell_width) = if right <= last && !rows[0].text.contains('|') {
        (0, 1)
    } else {
        (left, (right - left) / last)
    };
    let column = |offset: usize| {
        (offset - margin)
            .checked_div(cell_width)
            .filter(|&column| column <= last && margin + column * cell_width == offset)
    };
    match offsets().map(column).collect::<Option<Vec<_>>>() {
        Some(columns) => Ok(Placement::new(rows.len(), columns.into_iter().enumerate())),
        None => Err(Cause::UnclearIndents.into()),
    }
}
