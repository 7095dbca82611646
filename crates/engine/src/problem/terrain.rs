//! What is drawn on a board, and what that means for its queens.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::ProblemError;
use crate::{Board, Line, Size, SizeIndex, Square};

/// What is on one square, before any queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A queen may stand here.
    Free,
    /// No queen may stand here, but attacks pass over it.
    Blocked,
    /// No queen may stand here, and attacks stop.
    Wall,
    /// Part of the region with this letter, from `b'A'` to `b'Z'`.
    Region(u8),
}

/// Why two squares cannot both have a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Conflict {
    /// They are on one line, with no wall between them.
    Attack(Line),
    /// They meet at a corner, on a board of regions.
    Touch,
    /// They are in one region.
    Region,
}

/// The tile of every square. Either all of them are regions, or none is.
///
/// It need not be a [`Problem`](super::Problem) yet: it may have the wrong number of regions.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Terrain {
    size: Size,
    /// Each tile's [`Tile::symbol`], by row and column.
    symbols: [[u8; Self::MAX_N]; Self::MAX_N],
}

impl Tile {
    /// `.`, `x`, `w`, or a region's capital letter.
    pub const fn symbol(self) -> u8 {
        match self {
            Self::Free => b'.',
            Self::Blocked => b'x',
            Self::Wall => b'w',
            Self::Region(letter) => letter,
        }
    }

    /// Whether a queen may stand on it.
    pub const fn is_open(self) -> bool {
        matches!(self, Self::Free | Self::Region(_))
    }
}

impl Terrain {
    pub const MAX_N: usize = 16;

    /// `tile_at` takes a row and a column.
    ///
    /// # Errors
    /// If the size is over [`Self::MAX_N`].
    pub fn new(size: Size, tile_at: impl Fn(usize, usize) -> Tile) -> Result<Self, ProblemError> {
        let (n, mut symbols) = (size.get(), [[0; Self::MAX_N]; Self::MAX_N]);
        if n > Self::MAX_N {
            return Err(ProblemError::TooLarge { n });
        }
        for (row, column) in (0..n * n).map(|index| (index / n, index % n)) {
            symbols[row][column] = tile_at(row, column).symbol();
        }
        Ok(Self { size, symbols })
    }

    /// Parses rows of `.`, `x` and `w`, from the top, joined by `/`.
    ///
    /// # Errors
    /// If they are not a square of at most [`Self::MAX_N`] rows, or have any other character.
    pub fn of_obstacles(rows: &str) -> Result<Self, ProblemError> {
        Self::parse(rows, |symbol| match symbol {
            '.' => Some(Tile::Free),
            'x' | 'X' => Some(Tile::Blocked),
            'w' | 'W' => Some(Tile::Wall),
            _ => None,
        })
    }

    /// Parses rows of letters, from the top, joined by `/`.
    ///
    /// # Errors
    /// If they are not a square of at most [`Self::MAX_N`] rows, or have any other character.
    pub fn of_regions(rows: &str) -> Result<Self, ProblemError> {
        Self::parse(rows, |symbol| {
            let letter = u8::try_from(symbol).ok().filter(u8::is_ascii_alphabetic)?;
            Some(Tile::Region(letter.to_ascii_uppercase()))
        })
    }

    fn parse(text: &str, tile_of: fn(char) -> Option<Tile>) -> Result<Self, ProblemError> {
        let size = square_size(text.split('/').map(|row| row.chars().count()))?;
        let parse_row = |(row, symbols): (usize, &str)| {
            let tile = |(column, found)| {
                tile_of(found).ok_or(ProblemError::BadSymbol { row, column, found })
            };
            (1..).zip(symbols.chars()).map(tile).collect()
        };
        let rows: Vec<Vec<Tile>> =
            (1..).zip(text.split('/')).map(parse_row).collect::<Result<_, _>>()?;
        Self::new(size, |row, column| rows[row][column])
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub const fn has_regions(&self) -> bool {
        self.symbols[0][0].is_ascii_uppercase()
    }

    /// A square that is off the board counts as a wall.
    pub fn tile(&self, square: Square) -> Tile {
        match self.size.row_of(square).map(|row| self.symbols[row][square.column()]) {
            Some(b'.') => Tile::Free,
            Some(b'x') => Tile::Blocked,
            Some(b'w') | None => Tile::Wall,
            Some(letter) => Tile::Region(letter),
        }
    }

    /// The terrain with one tile replaced. A tile of the other kind of board changes nothing.
    pub fn with(mut self, square: Square, tile: Tile) -> Self {
        let is_right_kind = matches!(tile, Tile::Region(_)) == self.has_regions();
        if let Some(row) = self.size.row_of(square).filter(|_| is_right_kind) {
            self.symbols[row][square.column()] = tile.symbol();
        }
        self
    }

    /// Row by row from the top.
    pub fn squares_of(&self, tile: Tile) -> impl Iterator<Item = Square> {
        self.size.squares().filter(move |&square| self.tile(square) == tile)
    }

    /// The letters of the regions, in order.
    pub fn letters(&self) -> Vec<u8> {
        (b'A'..=b'Z').filter(|letter| self.symbols.as_flattened().contains(letter)).collect()
    }

    pub fn conflict(&self, one: Square, other: Square) -> Option<Conflict> {
        let line = one.line_to(other);
        if !self.has_regions() {
            let is_clear = |_: &Line| self.towards(one, other).any(|square| square == other);
            return line.filter(is_clear).map(Conflict::Attack);
        }
        match line {
            Some(line @ (Line::Row | Line::Column)) => Some(Conflict::Attack(line)),
            Some(_) if one.column().abs_diff(other.column()) == 1 => Some(Conflict::Touch),
            _ => (one != other && self.tile(one) == self.tile(other)).then_some(Conflict::Region),
        }
    }

    /// The first of a board's queens that rules a square out, and how.
    pub fn first_conflict(&self, queens: &Board, square: Square) -> Option<(Square, Conflict)> {
        queens.queens().find_map(|queen| Some((queen, self.conflict(square, queen)?)))
    }

    /// The squares that a queen reaches in each of the eight directions, nearest first.
    pub fn rays(&self, from: Square) -> [impl Iterator<Item = Square>; 8] {
        const STEPS: [(isize, isize); 8] =
            [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        STEPS.map(|step @ (down, right)| {
            let only_touches = self.has_regions() && down != 0 && right != 0;
            self.ray(from, step).take(if only_touches { 1 } else { Self::MAX_N })
        })
    }

    fn towards(&self, from: Square, to: Square) -> impl Iterator<Item = Square> {
        let (down, right) = (from.rank().cmp(&to.rank()), to.column().cmp(&from.column()));
        self.ray(from, (down as isize, right as isize))
    }

    /// The squares in one direction, as far as a wall or the edge.
    fn ray(&self, from: Square, (down, right): (isize, isize)) -> impl Iterator<Item = Square> {
        let next = move |&square: &Square| {
            let row = self.size.row_of(square)?.checked_add_signed(down)?;
            let next = self.size.square(row, square.column().checked_add_signed(right)?)?;
            (self.tile(next) != Tile::Wall).then_some(next)
        };
        std::iter::successors(Some(from), next).skip(1)
    }

    /// The same tiles from the bottom left corner, so that each square keeps its name. `new_tile`
    /// fills the squares that are new.
    ///
    /// # Errors
    /// If the size is over [`Self::MAX_N`].
    pub fn resized(
        &self,
        size: Size,
        new_tile: impl Fn(Square) -> Tile,
    ) -> Result<Self, ProblemError> {
        Self::new(size, |row, column| {
            let square = size.square_at(row, column);
            if self.size.contains(square) { self.tile(square) } else { new_tile(square) }
        })
    }
}

/// The size of a grid whose rows have these widths.
///
/// # Errors
/// If it is empty, ragged, not square or too large.
pub fn square_size(widths: impl Iterator<Item = usize> + Clone) -> Result<Size, ProblemError> {
    let height = widths.clone().count();
    let rows_of = |width: usize| widths.clone().filter(|&other| other == width).count();
    let sample = widths.clone().take(Terrain::MAX_N);
    let usual = sample.max_by_key(|&width| (rows_of(width), width == height)).unwrap_or(0);
    if height.max(usual) > Terrain::MAX_N {
        Err(ProblemError::TooLarge { n: height.max(usual) })
    } else if let Some((row, width)) = (1..).zip(widths).find(|&(_, width)| width != usual) {
        Err(ProblemError::Ragged { row, width, usual })
    } else if height != usual && usual > 0 {
        Err(ProblemError::NotSquare { height, width: usual })
    } else {
        Size::new(usual).map_err(|_| ProblemError::Empty)
    }
}

/// Writes the rows from the top, joined by `/`.
impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.size.get();
        let rows: Vec<_> = self.symbols[..n].iter().map(|row| &row[..n]).collect();
        f.write_str(&String::from_utf8_lossy(&rows.join(&b'/')))
    }
}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Terrain> for String {
    fn from(terrain: Terrain) -> Self {
        terrain.to_string()
    }
}

impl TryFrom<String> for Terrain {
    type Error = ProblemError;

    fn try_from(rows: String) -> Result<Self, ProblemError> {
        let has_regions = rows.starts_with(|symbol: char| symbol.is_ascii_uppercase());
        if has_regions { Self::of_regions(&rows) } else { Self::of_obstacles(&rows) }
    }
}
