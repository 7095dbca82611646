//! A solver's own data, as rows of cells to go under the board.

use engine::set_bits;

use super::At;
use crate::Tone;
use crate::text::{Direction, Names};

/// Up to here a list of rows has two columns, and room for words.
const MOST_ROWS_IN_WORDS: usize = 8;
/// What a phone has room for in a list of rows, each with its name.
const ROWS_DOWN: usize = 4;
const LETTERS_ACROSS: usize = 44;
const LETTERS_IN_A_NAME: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strip {
    pub title: String,
    pub rows: Vec<StripRow>,
    /// Each is about a row of the board, so its cells must not line up with the files.
    pub is_list_of_rows: bool,
    /// Its last row is a line of text under the others.
    pub has_footer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StripRow {
    pub name: String,
    pub cells: Vec<Cell>,
    /// Its cells have just moved one place: 1 for rightwards, −1 for leftwards.
    pub shift: i8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub text: String,
    pub is_set: bool,
    /// The step read or wrote this cell.
    pub tone: Option<Tone>,
}

impl Strip {
    /// Rows whose first has a cell for each square of the working row. By column those no longer
    /// lie under their squares, so they get a heading.
    pub fn of_squares(at: At, title: &str, mut rows: Vec<StripRow>) -> Self {
        if at.names.direction == Direction::ByColumn {
            let labels =
                (0..at.size().get()).map(|column| Cell::plain(at.names.column_label(column)));
            rows.insert(0, StripRow { name: "row".into(), cells: labels.collect(), shift: 0 });
        }
        Self { title: title.into(), rows, ..Self::default() }
    }

    /// One cell for each row of the board.
    pub fn of_rows(at: At, title: &str, cell: &dyn Fn(usize) -> Cell) -> Self {
        let line = |row| StripRow {
            name: if has_words(at) { at.row_first(row) } else { at.names.row_label(row) },
            cells: vec![cell(row)],
            shift: 0,
        };
        let rows = (0..at.size().get()).map(line).collect();
        Self {
            title: at.names.direction.words(title),
            rows,
            is_list_of_rows: true,
            has_footer: false,
        }
    }

    pub fn with_footer(mut self, name: &str, text: String) -> Self {
        self.rows.push(StripRow { name: name.into(), cells: vec![Cell::plain(text)], shift: 0 });
        Self { has_footer: true, ..self }
    }
}

pub(super) const fn has_words(at: At) -> bool {
    at.size().get() <= MOST_ROWS_IN_WORDS
}

/// The labels of the rows or the columns that have a bit set, if they fit a cell. Letters need
/// nothing between them.
pub(super) fn labels_of(at: At, bits: u32, label: fn(Names, usize) -> String) -> Option<String> {
    let labels: Vec<_> = set_bits(bits).map(|index| label(at.names, index)).collect();
    let are_letters =
        labels.iter().all(|label| label.starts_with(|first: char| first.is_ascii_alphabetic()));
    let text = labels.join(if are_letters { "" } else { " " });
    let room = LETTERS_ACROSS / at.size().get().div_ceil(ROWS_DOWN) - LETTERS_IN_A_NAME;
    (text.len() <= room).then_some(text)
}

impl Cell {
    pub fn bit(is_set: bool, tone: Option<Tone>) -> Self {
        Self { text: u8::from(is_set).to_string(), is_set, tone }
    }

    pub const fn plain(text: String) -> Self {
        Self { text, is_set: false, tone: None }
    }
}
