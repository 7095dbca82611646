//! The words of obstacles and regions, wherever they are shown.

use engine::problem::{Conflict, Flaw, Group, GroupKind, Problem, ProblemError, Terrain, Tile};
use engine::{Board, Line, SizeIndex, Square};

use crate::text::Names;
use crate::text::format::{counted, grouped, quoted};

/// What is wrong with a board, with no full stop.
pub fn error(error: ProblemError) -> String {
    let regions = |count: usize| counted(count as u64, "region");
    let squares = |count: usize| counted(count as u64, "square");
    match error {
        ProblemError::TooLarge { n } => {
            format!(
                "the board has {} rows or columns, and the limit is {}",
                grouped(n as u64),
                Terrain::MAX_N
            )
        }
        ProblemError::Ragged { row, width, usual } => {
            format!("row {row} from the top has {}, but the others have {usual}", squares(width))
        }
        ProblemError::NotSquare { height, width } => {
            format!(
                "the board must be square, but it has {} of {}",
                counted(height as u64, "row"),
                squares(width)
            )
        }
        ProblemError::BadSymbol { row, column, found } => format!(
            "row {row} from the top has {} in column {column}. Use “.” for a free square, “x” for a blocked one and “w” for a wall. For regions, use only letters",
            quoted(&found.to_string())
        ),
        ProblemError::TooFewRegions { found, n } => {
            format!("the board has {}, but {n}×{n} needs {n}", regions(found))
        }
        ProblemError::TooManyRegions { found, n, letter, row, column } => format!(
            "the board has {}, but {n}×{n} needs {n}. The smallest is {letter}, in row {row} from the top and column {column}",
            regions(found)
        ),
        ProblemError::BadCount { count, least, most } if least == most => {
            format!("this board takes {}, not {count}", counted(most as u64, "queen"))
        }
        ProblemError::BadCount { count, most, .. } => {
            format!("the number of queens must be from 1 to {most}, not {count}")
        }
        _ => "there is no board in it".into(),
    }
}

/// The rules that differ from the usual ones.
pub fn rules(terrain: &Terrain) -> &'static str {
    let has = |tile| terrain.squares_of(tile).next().is_some();
    match (has(Tile::Wall), has(Tile::Blocked)) {
        _ if terrain.has_regions() => {
            "Each row, column and region gets one queen. No two queens may touch."
        }
        (true, true) => "Walls stop attacks. Attacks pass over the striped squares.",
        (true, false) => "Walls stop attacks.",
        (false, true) => "No queen may stand on a striped square, but attacks pass over it.",
        (false, false) => "No queen may attack another.",
    }
}

/// Such as "this 8×8 board with 9 queens".
pub fn this_board(problem: &Problem) -> String {
    match problem.count() {
        count if count == problem.size().get() => format!("this {} board", problem.size()),
        count => format!("this {} board with {}", problem.size(), counted(count as u64, "queen")),
    }
}

pub const fn group_kinds(kind: GroupKind) -> &'static str {
    match kind {
        GroupKind::Row => "rows",
        GroupKind::Column => "columns",
        GroupKind::Region => "regions",
    }
}

/// Such as "region C", "row 5" or "row 5 from A5 to C5".
pub fn group(group: Group, terrain: &Terrain, names: Names) -> String {
    let squares: Vec<_> = group.squares().collect();
    let (first, last, size) = (squares[0], squares[squares.len() - 1], terrain.size());
    let (line, shares_line): (_, &dyn Fn(Square) -> bool) = match group.kind() {
        GroupKind::Region => return format!("region {}", char::from(terrain.tile(first).symbol())),
        GroupKind::Row => (names.row(size.row_index(first)), &|it| it.rank() == first.rank()),
        GroupKind::Column => (names.column(first.column()), &|it| it.column() == first.column()),
    };
    match size.squares().filter(|&it| shares_line(it) && terrain.tile(it).is_open()).count() {
        whole if whole == squares.len() => line,
        _ if first == last => format!("{line} at {}", names.square(first)),
        _ => format!("{line} from {} to {}", names.square(first), names.square(last)),
    }
}

/// Why a queen rules a square out.
pub fn conflict(
    terrain: &Terrain,
    square: Square,
    (queen, how): (Square, Conflict),
    names: Names,
) -> String {
    let relation = match how {
        Conflict::Attack(Line::Row) => "is attacked along its row by".into(),
        Conflict::Attack(Line::Column) => "is attacked along its column by".into(),
        Conflict::Attack(_) => "is attacked along a diagonal by".into(),
        Conflict::Touch => "touches".into(),
        Conflict::Region => {
            format!("shares region {} with", char::from(terrain.tile(square).symbol()))
        }
    };
    format!("{} {relation} the queen on {}.", names.square(square), names.square(queen))
}

pub fn flaw(flaw: Flaw, problem: &Problem, queens: &Board, names: Names) -> String {
    let has = counted(queens.queen_count() as u64, "queen");
    match flaw {
        Flaw::OnObstacle(square) if problem.terrain().tile(square) == Tile::Wall => {
            format!("{} is a wall, so no queen can stand there.", names.square(square))
        }
        Flaw::OnObstacle(square) => {
            format!("{} is blocked, so no queen can stand there.", names.square(square))
        }
        Flaw::Conflict(one, other, how) => conflict(problem.terrain(), other, (one, how), names),
        Flaw::TooMany => format!("The board has {has}, but it takes only {}.", problem.count()),
        Flaw::TooFew => format!("The board has {has}, and needs {}.", problem.count()),
    }
}

/// What a screen reader says of a square, such as "C4, region B, queen, touches D5".
pub fn square_label(terrain: &Terrain, queens: &Board, square: Square, names: Names) -> String {
    let tile = match terrain.tile(square) {
        Tile::Free => String::new(),
        Tile::Blocked => ", blocked".into(),
        Tile::Wall => ", wall".into(),
        Tile::Region(letter) => format!(", region {}", char::from(letter)),
    };
    let rival = terrain.first_conflict(queens, square).filter(|_| terrain.tile(square).is_open());
    let rival = rival.map_or(String::new(), |(queen, how)| {
        let relation = match how {
            Conflict::Attack(_) => "attacked by",
            Conflict::Touch => "touches",
            Conflict::Region => "in the region of",
        };
        format!(", {relation} {}", names.square(queen))
    });
    let queen = if queens.has_queen(square) { ", queen" } else { "" };
    format!("{}{tile}{queen}{rival}", names.square(square))
}
