//! A grid, top row first: queens, and one other mark for the empty squares.

use super::text::{entries, integer, quoted};
use super::{
    Attempt, ErrorKind, Form, NotationError, Reading, board_of, cells, refuse, rows_of, size_for,
};
use crate::engine::{Board, Size};

/// Marks that also draw rules and frames. A line of one that is the wrong width is no row.
const RULE_MARKS: &str = "-_=*#~+─━═ ";

const fn is_queen(symbol: char) -> bool {
    matches!(symbol, 'Q' | 'q' | '♛' | '♕' | '1')
}

/// A line that could be a row.
struct Row {
    squares: Vec<bool>,
    /// `None` for a row that is all queens.
    mark: Option<char>,
    is_digits: bool,
    label: Option<i64>,
}

impl Row {
    fn of(cells: &[&str], label: Option<i64>) -> Option<Self> {
        let symbols: Vec<char> = match cells {
            [unseparated] => unseparated.chars().collect(),
            _ => cells.iter().map(|cell| cells::symbol(cell)).collect::<Option<_>>()?,
        };
        let mark = symbols.iter().copied().find(|&symbol| !is_queen(symbol));
        let has_one_mark = symbols.iter().all(|&symbol| is_queen(symbol) || Some(symbol) == mark);
        // "a1" and "q10" are squares, and "2 1 2" is a vector.
        let is_name = symbols.contains(&'1') && symbols.iter().any(|symbol| symbol.is_alphabetic());
        let is_row =
            symbols.len() > 1 && has_one_mark && !is_name && !matches!(mark, Some('2'..='9' | ':'));
        is_row.then(|| Self {
            squares: symbols.iter().map(|&symbol| is_queen(symbol)).collect(),
            mark,
            is_digits: symbols.iter().all(char::is_ascii_digit),
            label,
        })
    }

    fn has_queen(&self) -> bool {
        self.squares.contains(&true)
    }
}

pub fn read(text: &str) -> Attempt {
    let text = cells::unfold(text);
    if let Some(reading) = single_square(&text).or_else(|| spaced_queens(&text)) {
        return Some(reading);
    }
    let lines: Vec<_> = text.lines().map(cells::split).filter(|cells| !cells.is_empty()).collect();
    let rows = labelled_rows(&lines)
        .unwrap_or_else(|| lines.iter().filter_map(|cells| Row::of(cells, None)).collect());
    let (rows, width) = of_one_kind(rows)?;

    // A line or two of 0s and 1s among other numbers belongs to a vector.
    let numeric_lines =
        lines.iter().filter(|cells| cells.iter().all(|cell| integer(cell).is_some())).count();
    let is_vector = rows.iter().all(|row| row.is_digits) && numeric_lines >= 2 * rows.len();
    let is_empty_square = rows.len() == width && rows[0].mark != Some(' ');
    (rows.len() > 1 && !is_vector && (rows.iter().any(Row::has_queen) || is_empty_square))
        .then(|| reading(rows, width).map_err(|error| stray_mark(&lines, width).unwrap_or(error)))
}

fn single_square(text: &str) -> Attempt {
    let symbol = cells::symbol(text.trim_matches([' ', '\n', '\t', '|']))
        .filter(|&symbol| symbol == '.' || is_queen(symbol))?;
    let board = board_of(Size::of::<1>(), [vec![is_queen(symbol)]].iter());
    Some(Ok(Reading::new(board, Form::Grid, 1)))
}

/// One queen a line with nothing but spaces around it, where only its indent tells its column.
fn spaced_queens(text: &str) -> Attempt {
    let is_lone_queen = |line: &&str| {
        cells::symbol(line.trim_matches([' ', '|']))
            .is_some_and(|symbol| is_queen(symbol) && symbol != '1')
            && line.matches('|').count() <= 2
    };
    let indent = |line: &str| line.chars().take_while(|&symbol| !is_queen(symbol)).count();
    let indents: Vec<_> = text.lines().filter(is_lone_queen).map(indent).collect();
    let (&leftmost, &rightmost) = (indents.iter().min()?, indents.iter().max()?);
    let last = indents.len().checked_sub(1).filter(|&last| last > 0)?;
    let (margin, pitch) = if rightmost <= last && !text.contains('|') {
        (0, 1)
    } else {
        (leftmost, (rightmost - leftmost) / last)
    };
    Some(size_for(indents.len(), "rows in the grid").and_then(|size| {
        let fits = |indent: &usize| pitch > 0 && (indent - margin).is_multiple_of(pitch) && (indent - margin) / pitch <= last;
        if indents.iter().all(fits) {
            Ok(Reading::new(Board::from_columns(size, indents.iter().map(|indent| (indent - margin) / pitch)), Form::Grid, 1))
        } else {
            refuse!(Ambiguous, "the spaces do not show which columns the queens are in; write “.” for an empty square")
        }
    }))
}

/// The rows without their labels, if they have labels at either end or both.
fn labelled_rows(lines: &[Vec<&str>]) -> Option<Vec<Row>> {
    [(1, 1), (1, 0), (0, 1)].into_iter().find_map(|(left, right)| {
        let row = |cells: &Vec<&str>| {
            let (first, last) = (cells::label(cells.first()?), cells::label(cells.last()?));
            let label =
                if left == 1 { first.filter(|_| right == 0 || last == first) } else { last }?;
            Row::of(cells.get(left..cells.len() - right)?, Some(label))
        };
        let (rows, width) = of_one_kind(lines.iter().filter_map(row).collect())?;
        let steps: Vec<_> = rows
            .windows(2)
            .take(width - 1)
            .map(|pair| Some(pair[1].label?.wrapping_sub(pair[0].label?)))
            .collect();
        let are_counted =
            [1, -1].into_iter().any(|step| steps.iter().all(|&each| each == Some(step)));
        // Two labels may be a 0 and a 1, or a P and a Q, that are really squares.
        (are_counted && (steps.len() > 1 || steps.len() == 1 && width == 2 && !rows[0].is_digits))
            .then_some(rows)
    })
}

/// The rows that have the commonest mark, and their commonest width.
fn of_one_kind(mut rows: Vec<Row>) -> Option<(Vec<Row>, usize)> {
    let has_queens = rows.iter().any(Row::has_queen);
    let samples = || rows.iter().filter(|row| row.has_queen() || !has_queens).take(2 * Size::MAX);
    let width = commonest(&samples().map(|row| row.squares.len()).collect::<Vec<_>>())?;
    let mark = commonest(&samples().filter_map(|row| row.mark).collect::<Vec<_>>())
        .or_else(|| rows.iter().filter(|row| row.squares.len() == width).find_map(|row| row.mark));
    rows.retain(|row| {
        let is_rule = !row.has_queen()
            && row.squares.len() != width
            && mark.is_some_and(|mark| RULE_MARKS.contains(mark));
        (row.mark.is_none() || row.mark == mark) && !is_rule
    });
    (!rows.is_empty()).then_some((rows, width))
}

/// The earliest of the values that occur most.
fn commonest<T: Copy + PartialEq>(values: &[T]) -> Option<T> {
    values
        .iter()
        .rev()
        .copied()
        .max_by_key(|value| values.iter().filter(|&other| other == value).count())
}

fn reading(mut rows: Vec<Row>, mut width: usize) -> Result<Reading, NotationError> {
    // A separator at the end of each spreadsheet row makes one blank column too many.
    if rows.len() + 1 == width
        && rows.iter().all(|row| row.mark == Some(' ') && row.squares.last() == Some(&false))
    {
        width -= 1;
        for row in &mut rows {
            row.squares.pop();
        }
    }
    // Rules and blank spreadsheet rows can look just like empty rows. They show by being extra.
    if rows[0].mark.is_some_and(|mark| RULE_MARKS.contains(mark)) && rows.len() > width {
        let with_queens = rows.iter().filter(|row| row.has_queen()).count();
        if with_queens > 0 && with_queens.is_multiple_of(width) {
            rows.retain(Row::has_queen);
        } else if rows[0].has_queen() && !rows[width..].iter().any(Row::has_queen) {
            rows.truncate(width);
        }
    }
    if let Some((index, row)) =
        rows.iter().enumerate().take(width).find(|(_, row)| row.squares.len() != width)
    {
        return refuse!(
            Misshapen,
            "row {} has {} squares, not {width}",
            index + 1,
            row.squares.len()
        );
    }
    if !rows.len().is_multiple_of(width) {
        return refuse!(
            Misshapen,
            "the grid has {} rows of {width} squares, so it is not square",
            rows.len()
        );
    }
    let board =
        board_of(size_for(width, "squares in each row")?, rows.iter().map(|row| &row.squares));
    Ok(Reading::new(board, Form::Grid, rows.len() / width))
}

/// A better message, for when a row went missing because it has a second mark in it.
fn stray_mark(lines: &[Vec<&str>], width: usize) -> Option<NotationError> {
    let line = lines
        .iter()
        .filter(|cells| Row::of(cells, None).is_none())
        .map(|cells| cells.concat())
        .find(|line| {
            line.chars().count() == width
                && line.contains(is_queen)
                && entries(line).all(|entry| integer(entry).is_none())
        })?;
    Some(NotationError::new(
        ErrorKind::Ambiguous,
        format!("the row {} has more than one mark for an empty square", quoted(&line)),
    ))
}

pub fn write(board: &Board) -> String {
    let line = |row: Vec<bool>| {
        row.iter().map(|&has_queen| if has_queen { "Q" } else { "." }).collect::<Vec<_>>().join(" ")
    };
    rows_of(board).map(line).collect::<Vec<_>>().join("\n")
}
