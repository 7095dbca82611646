//! The data strip: a solver's internal data, as rows of cells under the board.

use engine::set_bits;

use super::RunState;
use crate::Tone;
use crate::text::{Direction, Names};

/// Up to this board size, a list of rows is laid out in two columns and has room for words.
const MAX_ROWS_WITH_WORDS: usize = 8;
/// This and the next two constants describe the space that a phone has for a list of rows, in which
/// each entry starts with its row's name.
const ROWS_PER_COLUMN: usize = 4;
const CHARS_PER_LINE: usize = 44;
const CHARS_PER_NAME: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strip {
    pub title: String,
    pub rows: Vec<StripRow>,
    /// True if each strip row describes a row of the board, so that its cells must not line up with
    /// the board's columns.
    pub is_list_of_rows: bool,
    /// True if the last row is a line of text under the others.
    pub has_footer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StripRow {
    pub name: String,
    pub cells: Vec<Cell>,
    /// The direction in which the cells have just shifted by one: 1 for right, −1 for left.
    pub shift: i8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub text: String,
    pub is_set: bool,
    /// Set if the current step read or wrote this cell.
    pub tone: Option<Tone>,
}

impl Strip {
    /// A strip whose first row has a cell for each square of the current board row. In a run by
    /// column the cells do not lie under their squares, so a row of headings is added.
    pub fn of_squares(at: RunState, title: &str, mut rows: Vec<StripRow>) -> Self {
        if at.names.direction == Direction::ByColumn {
            let labels =
                (0..at.size().get()).map(|column| Cell::plain(at.names.column_label(column)));
            rows.insert(0, StripRow { name: "row".into(), cells: labels.collect(), shift: 0 });
        }
        Self { title: title.into(), rows, ..Self::default() }
    }

    /// One cell for each row of the board.
    pub fn of_rows(at: RunState, title: &str, cell: &dyn Fn(usize) -> Cell) -> Self {
        let line = |row| StripRow {
            name: if has_room_for_words(at) {
                at.capitalised_row(row)
            } else {
                at.names.row_label(row)
            },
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

pub(super) const fn has_room_for_words(at: RunState) -> bool {
    at.size().get() <= MAX_ROWS_WITH_WORDS
}

/// The labels of the rows or columns that are set in `bits`, or `None` if they do not fit in a
/// cell. Letters are joined with no space between them.
pub(super) fn labels_of(
    at: RunState,
    bits: u32,
    label: fn(Names, usize) -> String,
) -> Option<String> {
    let labels: Vec<_> = set_bits(bits).map(|index| label(at.names, index)).collect();
    let are_letters =
        labels.iter().all(|label| label.starts_with(|first: char| first.is_ascii_alphabetic()));
    let text = labels.join(if are_letters { "" } else { " " });
    let room = CHARS_PER_LINE / at.size().get().div_ceil(ROWS_PER_COLUMN) - CHARS_PER_NAME;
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
