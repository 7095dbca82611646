//! Compares a grid of marks with a task's board, to find its queens and any square that it changes.

use engine::problem::{Problem, Tile};
use engine::{Square, problem::Terrain};

use super::cells::{QUEEN, Row, is_chequered, tally};
use crate::notation::vocabulary::Words;

pub struct Drawing<'a> {
    pub queens: Vec<Square>,
    pub queen_mark: &'a str,
    /// The squares that are not drawn as the board has them.
    pub changed: Vec<Square>,
    /// The queens are marked with a region's letter, so the one in that region cannot be seen.
    pub hides_a_queen: bool,
}

#[derive(Clone, Copy)]
struct Cell<'a> {
    square: Square,
    tile: Tile,
    mark: &'a str,
}

impl<'a> Drawing<'a> {
    /// `None` if the rows are nothing like the board.
    pub fn of(rows: impl Iterator<Item = &'a Row<'a>>, problem: &Problem) -> Option<Self> {
        let terrain = problem.terrain();
        let cell = |(square, &mark)| Cell { square, tile: terrain.tile(square), mark };
        let cells: Vec<_> = problem.size().squares().zip(rows.flatten()).map(cell).collect();
        let is_lettered =
            |is_lower| 2 * cells.iter().filter(|it| it.has_letter(is_lower)).count() > cells.len();
        match [false, true].into_iter().find(|&is_lower| is_lettered(is_lower)) {
            Some(is_lower) => Self::with_letters(&cells, terrain, is_lower),
            None => Self::with_any_marks(&cells, problem),
        }
    }

    /// The regions have their own letters, so any other mark is a queen, such as `#`, `a` or `A*`.
    fn with_letters(cells: &[Cell<'a>], terrain: &Terrain, is_lower: bool) -> Option<Self> {
        let letters = terrain.letters();
        let has_a_region = |cell: &Cell| {
            letters
                .iter()
                .any(|&letter| Cell { tile: Tile::Region(letter), ..*cell }.has_letter(is_lower))
        };
        let others = cells.iter().filter(|cell| !cell.has_letter(is_lower));
        let (changed, queens): (Vec<&Cell>, Vec<&Cell>) =
            others.partition(|cell| has_a_region(cell));
        let hides_a_queen = queens.is_empty() && changed.len() + 1 >= letters.len().max(2);
        let (queens, changed) = if hides_a_queen { (changed, vec![]) } else { (queens, changed) };
        let squares = |cells: &[&Cell]| cells.iter().map(|cell| cell.square).collect();
        let queen_mark = queens.first().map_or("", |cell| cell.mark);
        let is_plausible = !hides_a_queen || queens.iter().all(|cell| cell.mark == queen_mark);
        let (queens, changed) = (squares(&queens), squares(&changed));
        is_plausible.then_some(Self { queens, queen_mark, changed, hides_a_queen })
    }

    fn with_any_marks(cells: &[Cell<'a>], problem: &Problem) -> Option<Self> {
        let marks = tally(cells.iter().filter(|cell| cell.tile.is_open()).map(|cell| cell.mark));
        let queen_mark = queen_mark(&marks, cells);
        let (queens, rest): (Vec<Cell>, Vec<Cell>) =
            cells.iter().partition(|cell| cell.mark == queen_mark);
        let changed = if problem.terrain().has_regions() {
            changed_regions(&rest)
        } else {
            changed_obstacles(&rest)
        };
        // N vectors of N numbers have a grid's shape too.
        let is_plausible = QUEEN.has(queen_mark)
            || queen_mark == "#"
            || 4 * changed.len() <= cells.len() && (marks.len() <= 3 || changed.is_empty());
        let queens = queens.iter().map(|cell| cell.square).collect();
        is_plausible.then_some(Self { queens, queen_mark, changed, hides_a_queen: false })
    }
}

impl Cell<'_> {
    fn has_letter(&self, is_lower: bool) -> bool {
        let Tile::Region(letter) = self.tile else { return false };
        self.mark.as_bytes() == [if is_lower { letter.to_ascii_lowercase() } else { letter }]
    }
}

/// `marks` are those of the squares that may hold a queen. The result is empty if there is no queen.
fn queen_mark<'a>(marks: &[(&'a str, usize)], cells: &[Cell<'a>]) -> &'a str {
    const ONE: Words = Words::of(&["1", "true"]);
    let are_regions_drawn = marks.len() > 3;
    let rare = || marks.iter().skip(1).map(|&(mark, _)| mark);
    let is_chequer = is_chequered(cells.iter().filter(|it| it.tile.is_open()).map(shaded));
    (cells.iter().map(|cell| cell.mark).find(|mark| QUEEN.has(mark)))
        .or_else(|| marks.iter().map(|it| it.0).find(|mark| ONE.has(mark) && !are_regions_drawn))
        .or_else(|| rare().find(|mark| matches!(*mark, "#" | "*") && !is_chequer))
        .or_else(|| rare().next().filter(|_| !are_regions_drawn && !is_chequer))
        .unwrap_or("")
}

fn shaded<'a>(cell: &Cell<'a>) -> (usize, &'a str) {
    (cell.square.rank() + cell.square.column(), cell.mark)
}

fn commonest<'a>(cells: &[Cell<'a>], tile: Tile) -> Option<&'a str> {
    Some(tally(cells.iter().filter(|cell| cell.tile == tile).map(|cell| cell.mark)).first()?.0)
}

/// A grid may leave the regions out. If it has them, each has one mark of its own.
fn changed_regions(cells: &[Cell]) -> Vec<Square> {
    if is_chequered(cells.iter().map(shaded)) {
        return vec![];
    }
    let mut marks: Vec<(Tile, Option<&str>)> = vec![];
    for cell in cells {
        if marks.iter().all(|&(tile, _)| tile != cell.tile) {
            let mark = commonest(cells, cell.tile)
                .filter(|&mark| marks.iter().all(|it| it.1 != Some(mark)));
            marks.push((cell.tile, mark));
        }
    }
    cells
        .iter()
        .filter(|cell| !marks.contains(&(cell.tile, Some(cell.mark))))
        .map(|it| it.square)
        .collect()
}

/// A grid may leave all the obstacles out, unless it is in digits and the board has walls. Such a
/// grid is the assignment's own, in which a 0 says that a square is free.
fn changed_obstacles(cells: &[Cell]) -> Vec<Square> {
    let (free, obstacles): (Vec<Cell>, Vec<Cell>) =
        cells.iter().partition(|cell| cell.tile.is_open());
    let (empty, is_chequer) = (commonest(&free, Tile::Free), is_chequered(free.iter().map(shaded)));
    let looks_free = |cell: &Cell| {
        Some(cell.mark) == empty || is_chequer && free.iter().any(|it| it.mark == cell.mark)
    };
    let may_leave_them_out = empty != Some("0") || obstacles.iter().all(|it| it.tile != Tile::Wall);
    let are_left_out = may_leave_them_out && obstacles.iter().all(looks_free);
    let is_changed = |cell: &&Cell| {
        if cell.tile.is_open() { !looks_free(cell) } else { looks_free(cell) && !are_left_out }
    };
    cells.iter().filter(is_changed).map(|cell| cell.square).collect()
}
