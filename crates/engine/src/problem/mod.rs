//! Queens on any board: plain, with obstacles, or with regions.

mod constraints;
mod solver;
pub(crate) mod square_set;
mod terrain;
mod trace;

pub use constraints::{Constraints, Group, GroupKind};
use serde::{Deserialize, Serialize};
pub use solver::{Counts, Search, Solver, Step};
pub use terrain::{Conflict, Terrain, Tile, square_size};
pub use trace::Trace;

use crate::{Board, Size, Square};

/// Which squares may hold a queen, which pairs of them conflict, and how many queens to place.
///
/// ```
/// use n_queens::engine::problem::Problem;
///
/// let walled = Problem::with_obstacles(".../.w./...")?.with_count(2)?;
/// assert_eq!(walled.solutions().count(), 12);
///
/// let regions = Problem::with_regions("AABB/AABB/CCDD/CCDD")?;
/// assert_eq!(regions.solutions().next().unwrap().to_string(), "A2 B4 C1 D3");
/// # Ok::<(), n_queens::engine::problem::ProblemError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(Terrain, usize)", into = "(Terrain, usize)")]
pub struct Problem {
    terrain: Terrain,
    count: usize,
}

/// Why a board is not a [`Problem`]. Rows and columns count from 1, at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// It has no squares.
    #[error("the board is empty")]
    Empty,
    /// N is over 16.
    #[error("N is {n}, and the limit is 16")]
    TooLarge { n: usize },
    /// One row is not as long as the others.
    #[error("row {row} has {width} squares, not {usual}")]
    Ragged { row: usize, width: usize, usual: usize },
    /// It has more rows than columns, or fewer.
    #[error("the board is not square: {height} rows of {width}")]
    NotSquare { height: usize, width: usize },
    /// A character stands for no kind of square.
    #[error("bad square “{found}” in row {row}, column {column}")]
    BadSymbol { row: usize, column: usize, found: char },
    /// There are fewer than N regions.
    #[error("{found} regions, not {n}")]
    TooFewRegions { found: usize, n: usize },
    /// There are more than N regions. The smallest may be a typing mistake, so its first square is
    /// given.
    #[error("{found} regions, not {n}; the smallest is {letter}, in row {row}, column {column}")]
    TooManyRegions { found: usize, n: usize, letter: char, row: usize, column: usize },
    /// The number of queens is out of range. A board of regions takes exactly N.
    #[error("{count} queens, not from {least} to {most}")]
    BadCount { count: usize, least: usize, most: usize },
}

/// Why some queens are not a solution of a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// A queen is on a blocked square or a wall, or is off the board.
    OnObstacle(Square),
    /// Two queens rule each other out.
    Conflict(Square, Square, Conflict),
    /// There are more queens than the problem asks for.
    TooMany,
    /// Nothing is wrong yet, but more queens are needed.
    TooFew,
}

impl Problem {
    /// The usual puzzle.
    ///
    /// # Errors
    /// If N is over 16.
    pub fn plain(size: Size) -> Result<Self, ProblemError> {
        Self::of(&Terrain::new(size, |_, _| Tile::Free)?)
    }

    /// N queens on a board that is written as its rows from the top, joined by `/`. A `.` is free.
    /// No queen stands on an `x`, but attacks pass it. A `w` is a wall, which stops attacks too.
    ///
    /// # Errors
    /// If the rows are not a square of those characters, or N is over 16.
    pub fn with_obstacles(rows: &str) -> Result<Self, ProblemError> {
        Self::of(&Terrain::of_obstacles(rows)?)
    }

    /// A queen for each row, column and region, and no two that touch. The board is written as its
    /// rows from the top, joined by `/`, with a letter for each square.
    ///
    /// # Errors
    /// If the rows are not a square of N different letters, or N is over 16.
    pub fn with_regions(rows: &str) -> Result<Self, ProblemError> {
        Self::of(&Terrain::of_regions(rows)?)
    }

    /// N queens on a terrain.
    ///
    /// # Errors
    /// If it has regions, but not N of them.
    pub fn of(terrain: &Terrain) -> Result<Self, ProblemError> {
        let (size, letters) = (terrain.size(), terrain.letters());
        let (n, found) = (size.get(), letters.len());
        let squares = |letter| terrain.squares_of(Tile::Region(letter));
        let smallest = letters.into_iter().rev().min_by_key(|&letter| squares(letter).count());
        match smallest.and_then(|letter| Some((letter.into(), squares(letter).next()?))) {
            Some(_) if found < n => Err(ProblemError::TooFewRegions { found, n }),
            Some((letter, first)) if found > n => {
                let (row, column) = (n + 1 - first.rank(), first.column() + 1);
                Err(ProblemError::TooManyRegions { found, n, letter, row, column })
            }
            _ => Ok(Self { terrain: *terrain, count: n }),
        }
    }

    /// The same board with another number of queens to place.
    ///
    /// # Errors
    /// If that is 0 or over N². On a board of regions, if it is not N.
    pub fn with_count(self, count: usize) -> Result<Self, ProblemError> {
        let n = self.size().get();
        let (least, most) = if self.terrain.has_regions() { (n, n) } else { (1, n * n) };
        let error = ProblemError::BadCount { count, least, most };
        (least..=most).contains(&count).then_some(Self { count, ..self }).ok_or(error)
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.terrain.size()
    }

    /// How many queens a solution has.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// What is on each square.
    pub const fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The first thing that is wrong with some queens, or `None` if they are a solution.
    pub fn flaw(&self, queens: &Board) -> Option<Flaw> {
        let squares: Vec<_> = queens.queens().collect();
        let conflict = |(index, &one): (usize, &Square)| {
            let with =
                |&other| Some(Flaw::Conflict(one, other, self.terrain.conflict(one, other)?));
            squares[index + 1..].iter().find_map(with)
        };
        let on_obstacle = squares.iter().find(|&&queen| !self.terrain.tile(queen).is_open());
        (on_obstacle.map(|&queen| Flaw::OnObstacle(queen)))
            .or_else(|| squares.iter().enumerate().find_map(conflict))
            .or((squares.len() > self.count).then_some(Flaw::TooMany))
            .or((squares.len() < self.count).then_some(Flaw::TooFew))
    }

    /// Every solution, each found when it is asked for.
    pub fn solutions(&self) -> impl Iterator<Item = Board> + use<> {
        Search::new(self).start().solutions()
    }
}

impl From<Problem> for (Terrain, usize) {
    fn from(problem: Problem) -> Self {
        (problem.terrain, problem.count)
    }
}

impl TryFrom<(Terrain, usize)> for Problem {
    type Error = ProblemError;

    fn try_from((terrain, count): (Terrain, usize)) -> Result<Self, ProblemError> {
        Self::of(&terrain)?.with_count(count)
    }
}
