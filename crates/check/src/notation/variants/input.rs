//! Reads and writes a problem as assignments give it: a grid, perhaps after its size and its count.

use engine::problem::{Problem, ProblemError, Terrain, Tile, square_size};
use engine::{Board, BoardIndex, Size, SizeIndex};

use super::cells::{QUEEN, Row, is_frame, row_of, tally};
use crate::notation::numerals::Numerals;
use crate::notation::text::{check_length, lines, normalise};
use crate::notation::vocabulary::Words;
use crate::notation::{Cause, NotationError};

/// More than any board has, with its heading.
const MAX_LINES: usize = 100;
const MAX_LINE_BYTES: usize = 400;

/// Returns the problem, and any queens that are drawn on it.
///
/// # Errors
/// If the text is not one such board.
pub fn read_problem(text: &str) -> Result<(Problem, Board), NotationError> {
    check_length(text.len())?;
    // A list of lists, or the form that a link has, is on one line.
    let text = normalise(text).replace("],", "]\n").replace("\",", "\n").replace('/', "\n");
    let has_content =
        |(_, text): &(usize, &str)| !is_frame_line(text) && !row_of_start(text).is_empty();
    let lines: Vec<_> = lines(&text).filter(has_content).take(MAX_LINES).collect();
    let (heading, grid) = lines.split_at(heading_length(&lines));
    let rows: Vec<_> = grid.iter().map(|(_, text)| row_of_start(text)).collect();
    let size = square_size(rows.iter().map(Vec::len)).map_err(Cause::BadProblem)?;
    let (terrain, queens) = terrain_of(&rows, size).map_err(Cause::BadProblem)?;
    let problem = Problem::of(&terrain).map_err(Cause::BadProblem)?;
    let count = stated_count(heading, size)?.unwrap_or(size.get());
    Ok((problem.with_count(count).map_err(Cause::BadProblem)?, queens))
}

/// The grid, with a `Q` for each queen, as a program would print its answer.
pub fn write_problem(terrain: &Terrain, queens: &Board) -> String {
    let symbol =
        |square| if queens.has_queen(square) { 'Q' } else { terrain.tile(square).symbol().into() };
    let symbols: Vec<_> = terrain.size().squares().map(symbol).collect();
    symbols.chunks(terrain.size().get()).map(String::from_iter).collect::<Vec<_>>().join("\n")
}

fn row_of_start(line: &str) -> Row<'_> {
    row_of(&line[..line.floor_char_boundary(MAX_LINE_BYTES)])
}

/// A plain `----` is a row of free squares.
fn is_frame_line(line: &str) -> bool {
    is_frame(line) && !line.chars().all(|c| "- ".contains(c))
}

/// How many lines come before the grid: an algorithm's name, or `OK`, and lines with a number or two.
fn heading_length(lines: &[(usize, &str)]) -> usize {
    const TITLE: Words = Words::of(&["ok", "bfs", "dfs", "sa"]);
    let width = lines.last().map_or(0, |(_, text)| row_of_start(text).len());
    let is_heading = |(index, (_, text)): &(usize, &(usize, &str))| {
        let numbers: Vec<_> = Numerals::new(text).take(4).map(|numeral| numeral.value).collect();
        let is_small = |number: &Option<i64>| number.is_some_and(|it| (1..=256).contains(&it));
        let has_figures = (1..=3).contains(&numbers.len()) && numbers.iter().all(is_small);
        (lines.len() - index > width || row_of_start(text).len() != width)
            && (TITLE.has(text.trim())
                || text.trim_end().ends_with(':')
                || has_figures && !text.starts_with('0'))
    };
    lines.iter().enumerate().take_while(is_heading).count()
}

/// The last of several numbers is the count, and so is one that is called a count. Any other is N.
fn stated_count(heading: &[(usize, &str)], size: Size) -> Result<Option<usize>, NotationError> {
    const COUNT: Words = Words::of(&["count", "queens", "lizards", "k", "p"]);
    let numbers_on = |&(line, text): &(usize, &str)| {
        let number =
            |value: Option<i64>| Some((line, usize::try_from(value?).ok()?, COUNT.any_in(text)));
        Numerals::new(text).filter_map(|numeral| number(numeral.value)).collect::<Vec<_>>()
    };
    let mut numbers: Vec<_> = heading.iter().flat_map(numbers_on).collect();
    let at = numbers
        .iter()
        .rposition(|number| number.2)
        .or(numbers.len().checked_sub(1).filter(|&at| at > 0));
    let count = at.map(|at| numbers.remove(at).1);
    match numbers.into_iter().find(|number| number.1 != size.get()) {
        Some((line, stated, _)) => {
            Err(Cause::OtherSizeStated { stated, n: size.get(), line }.on_line(line))
        }
        None => Ok(count),
    }
}

fn terrain_of(rows: &[Row], size: Size) -> Result<(Terrain, Board), ProblemError> {
    let marks = tally(rows.iter().flatten().copied());
    let mut numbers: Vec<u8> = marks.iter().filter_map(|(mark, _)| mark.parse().ok()).collect();
    numbers.sort_unstable();
    let is_numbered = numbers.len() == marks.len()
        && (numbers.len() > 3 || numbers[0] > 0 && numbers.len() == size.get());
    let is_lettered = marks[0].0.starts_with(char::is_alphabetic)
        && marks.iter().all(|it| obstacle(it.0) != Some(Tile::Free));
    let is_queen = |mark: &str| !is_numbered && !is_lettered && (QUEEN.has(mark) || mark == "1");
    let tile_of = |mark: &str| match mark.as_bytes() {
        _ if is_numbered => (b'A'..=b'Z')
            .zip(&numbers)
            .find(|it| mark.parse() == Ok(*it.1))
            .map(|it| Tile::Region(it.0)),
        [letter] if is_lettered => {
            letter.is_ascii_alphabetic().then(|| Tile::Region(letter.to_ascii_uppercase()))
        }
        _ if is_lettered => None,
        _ if is_queen(mark) => Some(Tile::Free),
        _ => obstacle(mark),
    };
    let mut queens = Board::empty(size);
    for square in size.squares() {
        let (row, column) = (size.row_index(square), square.column());
        let mark = rows[row][column];
        if tile_of(mark).is_none() {
            let found = mark.chars().next_back().unwrap_or(' ');
            return Err(ProblemError::BadSymbol { row: row + 1, column: column + 1, found });
        } else if is_queen(mark) {
            queens = queens.with(square);
        }
    }
    Ok((
        Terrain::new(size, |row, column| tile_of(rows[row][column]).unwrap_or(Tile::Free))?,
        queens,
    ))
}

fn obstacle(mark: &str) -> Option<Tile> {
    match mark {
        "." | "0" | "-" | "_" => Some(Tile::Free),
        "x" | "X" => Some(Tile::Blocked),
        "w" | "W" | "2" => Some(Tile::Wall),
        _ => None,
    }
}
