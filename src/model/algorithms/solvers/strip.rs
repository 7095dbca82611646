//! A solver's own data, as rows of cells to go under the board.

use crate::model::Tone;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strip {
    pub title: &'static str,
    pub rows: Vec<StripRow>,
    /// Each is about a row of the board, so its cells must not line up with the files.
    pub is_list_of_rows: bool,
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

impl Cell {
    pub fn bit(is_set: bool, tone: Option<Tone>) -> Self {
        Self { text: u8::from(is_set).to_string(), is_set, tone }
    }

    pub const fn plain(text: String) -> Self {
        Self { text, is_set: false, tone: None }
    }
}
