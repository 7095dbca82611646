//! A run by column is the run by row, mirrored in the diagonal from the top left. The solvers and
//! their descriptions only deal with rows, and this module converts between them and the page.

use engine::{Board, Line, Run, Size, Square, Symmetry};
use strum::{IntoStaticStr, VariantArray};

use super::words::controls as words;
use crate::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
pub enum Direction {
    #[default]
    #[strum(serialize = "row")]
    ByRow,
    #[strum(serialize = "column")]
    ByColumn,
}

impl Named for Direction {
    fn label(self) -> &'static str {
        match self {
            Self::ByRow => words::ROW_BY_ROW,
            Self::ByColumn => words::COLUMN_BY_COLUMN,
        }
    }
}

/// The placeholders that a text marks with `$`, each with its mirror image. The first match is
/// used.
const WORDS: &[(&str, &str)] = &[
    ("row", "column"),
    ("column", "row"),
    ("top", "left"),
    ("left", "top"),
    ("higher", "one further left"),
    ("further left", "higher up"),
];
const VARIABLES: &[(&str, &str)] =
    &[("row", "col"), ("column", "row"), ("col", "row"), ("r", "c"), ("c", "r")];

impl Direction {
    /// Mirrors a square if the run is by column. Mirroring is its own inverse, so this and the next
    /// three methods also convert from the page to a solver. A square that is off the board has no
    /// mirror image, and is returned unchanged.
    pub fn square(self, size: Size, square: Square) -> Square {
        self.mirrored(square, |square| Symmetry::Transpose.apply(size, square).unwrap_or(square))
    }

    pub fn board(self, board: Board) -> Board {
        self.mirrored(board, |board| board.transformed(Symmetry::Transpose))
    }

    pub fn run(self, run: Run) -> Run {
        self.mirrored(run, Run::transposed)
    }

    pub fn line(self, line: Line) -> Line {
        self.mirrored(line, |line| match line {
            Line::Row => Line::Column,
            Line::Column => Line::Row,
            Line::MainDiagonal | Line::AntiDiagonal => line,
        })
    }

    /// Fills in the placeholders `$row`, `$column`, `$top` and `$left` of a text written for a run
    /// by row. For example, `$row` becomes "row" by row and "column" by column.
    pub fn words(self, text: &str) -> String {
        self.fill(text, WORDS)
    }

    /// Fills in the placeholders of a program, which are `$row` and `$col`, or `$r` and `$c`.
    pub fn code(self, text: &str) -> String {
        self.fill(text, VARIABLES)
    }

    fn mirrored<T>(self, value: T, mirror: impl FnOnce(T) -> T) -> T {
        match self {
            Self::ByRow => value,
            Self::ByColumn => mirror(value),
        }
    }

    fn fill(self, text: &str, pairs: &[(&str, &str)]) -> String {
        let mut parts = text.split('$');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            match pairs.iter().find(|(word, _)| self == Self::ByColumn && part.starts_with(word)) {
                Some((word, image)) => filled.extend([image, &part[word.len()..]]),
                None => filled += part,
            }
        }
        filled
    }
}
