//! Notices that an output is for a board with obstacles or regions, when no task says so.

use engine::Place;

use super::cells::{QUEEN, Row, is_chequered, is_frame, rows_on, tally};
use crate::notation::text::lines;
use crate::notation::vocabulary::Words;

/// A program shows its board early, and a long text must not be read twice.
const MAX_BYTES: usize = 20_000;
/// Three marks on a line are more often a move, such as `+ 1 2`, than a row.
const SIZES: std::ops::RangeInclusive<usize> = 4..=40;

/// The first line of a grid that has such a board in it.
pub fn own_board_line(text: &str) -> Option<usize> {
    let text = &text[..text.floor_char_boundary(MAX_BYTES)];
    let mut rows: Vec<_> = lines(text)
        .filter(|it| !is_frame(it.1))
        .flat_map(|(line, it)| rows_on(it).into_iter().map(move |row| (line, row)))
        .filter(|(_, row)| !is_heading(row))
        .collect();
    rows.chunk_by_mut(|one, next| one.1.len() == next.1.len()).for_each(drop_labels);
    let blocks = rows.chunk_by(|one, next| one.1.len() == next.1.len());
    let grids = blocks.filter(|block| SIZES.contains(&block[0].1.len())).flat_map(|block| {
        // A title or a heading may have a row's width.
        block[block.len() % block[0].1.len()..].chunks_exact(block[0].1.len())
    });
    let mut first = None;
    for grid in grids {
        let cells = cells_of(grid);
        if cells.iter().any(|cell| cell.1.chars().count() > 2) {
            continue;
        }
        if has_regions(&cells, grid.len()) {
            return Some(grid[0].0);
        }
        // An obstacle never moves, unlike the marks of a search.
        match (obstacles(&cells), &first) {
            (Some(places), None) if !places.is_empty() => first = Some((grid[0].0, places)),
            (Some(places), Some((_, earlier))) if !places.is_empty() && places != *earlier => {
                return None;
            }
            _ => {}
        }
    }
    first.map(|(line, _)| line)
}

/// Whether a row only numbers or letters the columns.
fn is_heading(row: &Row) -> bool {
    let counts_from = |first: usize| (first..).zip(row).all(|(at, mark)| mark.parse() == Ok(at));
    let is_lettered =
        (b'a'..=b'z').zip(row).all(|(at, mark)| mark.as_bytes().eq_ignore_ascii_case(&[at]));
    counts_from(0) || counts_from(1) || is_lettered
}

/// Rows that start with numbers that count up or down are labelled.
fn drop_labels(block: &mut [(usize, Row)]) {
    let label = |(_, row): &(usize, Row)| row.first()?.parse::<i32>().ok();
    let labels: Vec<_> = block.iter().take(4).map_while(label).collect();
    let counts_by = |step| labels.windows(2).all(|two| two[0].checked_add(step) == Some(two[1]));
    if labels.len() == 4 && (counts_by(1) || counts_by(-1)) {
        for (_, row) in block {
            row.remove(0);
        }
    }
}

fn cells_of<'a>(grid: &[(usize, Row<'a>)]) -> Vec<(Place, &'a str)> {
    let rows = grid.iter().enumerate();
    rows.flat_map(|(row, (_, marks))| {
        marks.iter().enumerate().map(move |(column, &mark)| ((row, column), mark))
    })
    .collect()
}

/// About N different letters, in patches.
fn has_regions(cells: &[(Place, &str)], n: usize) -> bool {
    let is_letter =
        |mark: &&str| mark.len() == 1 && mark.starts_with(char::is_alphabetic) && !QUEEN.has(mark);
    let letters = || cells.iter().map(|cell| cell.1).filter(is_letter);
    let joins = cells.windows(2).filter(|two| is_letter(&two[0].1) && two[0].1 == two[1].1).count();
    letters().count() + 2 * n >= n * n && tally(letters()).len() >= (n - 2).max(3) && 2 * joins >= n
}

/// The squares that are neither queens nor empty. `None` if the cells are not a board.
fn obstacles(cells: &[(Place, &str)]) -> Option<Vec<Place>> {
    const OBSTACLE: Words = Words::of(&["2", "w", "t", "x", "#"]);
    let marks = tally(cells.iter().map(|cell| cell.1));
    let has = |wanted: fn(&str) -> bool| marks.iter().map(|it| it.0).find(|mark| wanted(mark));
    let queen = has(|mark| QUEEN.has(mark))
        .or_else(|| has(|mark| mark == "1"))
        .or_else(|| match marks[..] {
            // Two kinds of thing stand on the board, such as lizards and trees.
            [_, one, other] if 3 * one.1 <= cells.len() => {
                [one.0, other.0].into_iter().find(|mark| !OBSTACLE.has(mark))
            }
            _ => None,
        })
        .or_else(|| has(|mark| matches!(mark, "#" | "*")));
    let (queens, rest): (Vec<(Place, &str)>, Vec<_>) =
        cells.iter().partition(|cell| Some(cell.1) == queen);
    let &(empty, empties) = marks.iter().find(|it| Some(it.0) != queen)?;
    let others: Vec<_> = rest.iter().filter(|cell| cell.1 != empty).collect();
    // With no queens it may be the input, if its mark cannot be a queen's.
    let is_input = others.iter().all(|cell| matches!(cell.1, "2" | "w" | "W" | "T"));
    let are_digits_walls = !empty.starts_with(|c: char| c.is_ascii_digit())
        || empty == "0"
            && others.iter().all(|cell| !cell.1.starts_with(|c| ('3'..='9').contains(&c)));
    if marks.len() > 4
        || 2 * empties < rest.len()
        || !are_digits_walls
        || queen.is_none() && !is_input
    {
        return None;
    }
    let is_attacked = |(row, column): Place| {
        queens
            .iter()
            .any(|&((r, c), _)| r == row || c == column || r.abs_diff(row) == c.abs_diff(column))
    };
    let shows_attacks =
        is_chequered(rest.iter().map(|&(place, mark)| (is_attacked(place).into(), mark)));
    let is_pattern = shows_attacks
        || is_chequered(rest.iter().map(|&((row, column), mark)| (row + column, mark)));
    Some(others.iter().filter(|_| !is_pattern).map(|cell| cell.0).collect())
}
