//! A solver's own data, as rows of cells to go under the board.

use super::At;
use crate::engine::set_bits;
use crate::model::Tone;
use crate::model::text::Names;

/// Up to here a list of rows has two columns, and room for words.
const MOST_ROWS_IN_WORDS: usize = 8;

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
    pub fn new(title: &str, rows: Vec<StripRow>) -> Self {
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
        Self { is_list_of_rows: true, ..Self::new(&at.names.direction.words(title), rows) }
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
    let are_letters = labels.iter().all(|label| label.starts_with(char::is_alphabetic));
    let text = labels.join(if are_letters { "" } else { " " });
    // The strip has a column for each four rows.
    let room = 44 / at.size().get().div_ceil(4) - 2;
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
