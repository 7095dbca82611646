//! A few squares in the notation that the user has chosen, as in `(2, 3) (4, 4)`.

use engine::{Board, Size, SizeIndex};

use super::{Reading, Style};

/// At least this many pairs are a whole board with its own size, if K pairs fit on a K×K board.
const MIN_PAIRS_IN_WHOLE_BOARD: usize = 4;

/// Reads a text that is nothing but (row, column) pairs, where the base and the size are known.
pub fn read_known_pairs(text: &str, size: Size, base: usize) -> Option<Reading> {
    let square = |pair: &str| {
        let (row, column) =
            pair.trim_start_matches([',', ';']).trim().strip_prefix('(')?.split_once(',')?;
        let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(base);
        size.square(index(row)?, index(column)?)
    };
    let pairs = text.trim().strip_suffix(')')?.split(')');
    let squares: Vec<_> = pairs.map(square).collect::<Option<_>>()?;
    let size_needed =
        squares.iter().map(|&square| size.row_index(square).max(square.column()) + 1).max()?;
    if squares.len() >= MIN_PAIRS_IN_WHOLE_BOARD && squares.len() >= size_needed {
        return None;
    }
    let style = Style::pairs(base, base);
    let board = Board::with_queens(size, squares).ok()?;
    Some(Reading { board, form: style.form(), is_one_based: base == 1, boards: 1, style })
}
