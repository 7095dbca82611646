//! A solver's own data, as rows of cells to go under the board.

use super::{Moment, rank_of};
use crate::engine::{Algorithm, Line, Masks, Size, Square, Step, Workings, set_bits};
use crate::model::Tone;

/// On larger boards a row's remaining files do not fit its cell.
const MOST_FILES_LISTED: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strip {
    pub title: &'static str,
    pub rows: Vec<StripRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StripRow {
    pub name: &'static str,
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

pub const fn has_strip(algorithm: Algorithm) -> bool {
    algorithm.takes_fixed_queens() && !matches!(algorithm, Algorithm::Backtracking)
}

/// A word's digits in the order of the board's files, so bit 0 is first.
pub(super) fn bits(word: u32, size: Size) -> impl Iterator<Item = char> {
    (0..size.get()).map(move |column| if word >> column & 1 == 1 { '1' } else { '0' })
}

fn digit_cell(digit: char, tone: Option<Tone>) -> Cell {
    Cell { text: digit.into(), is_set: digit == '1', tone }
}

impl Moment {
    pub fn strip(&self) -> Strip {
        match self.cursor.workings() {
            Workings::None => Strip::default(),
            Workings::Arrays(arrays) => Strip { title: "Lookup arrays", rows: self.arrays(arrays) },
            Workings::Masks { now, .. } => {
                Strip { title: "Bit masks, with bit 0 under file A", rows: self.masks(now) }
            }
            Workings::Remaining(rows) => {
                Strip { title: "Squares left in each row", rows: self.remaining(rows) }
            }
        }
    }

    fn arrays(&self, arrays: [(Line, &[Option<Square>]); 3]) -> Vec<StripRow> {
        let size = self.run.size();
        let (mut rows, mut touched) = (vec![], vec![]);
        let mut square = self.square();
        for ((line, entries), name) in arrays.into_iter().zip(["cols", "main", "anti"]) {
            let index = square.map(|square| match line {
                Line::MainDiagonal => size.row_of(square) + size.get() - 1 - square.column(),
                Line::AntiDiagonal => size.row_of(square) + square.column(),
                Line::Column | Line::Row => square.column(),
            });
            let is_taken = index.is_some_and(|index| entries[index].is_some());
            let tone =
                if self.tone() == Tone::Conflict && !is_taken { Tone::Trying } else { self.tone() };
            let cell = |(at, entry): (usize, &Option<Square>)| {
                digit_cell(
                    if entry.is_some() { '1' } else { '0' },
                    (Some(at) == index).then_some(tone),
                )
            };
            rows.push(StripRow {
                name,
                cells: entries.iter().enumerate().map(cell).collect(),
                shift: 0,
            });
            touched.extend(index.map(|index| format!("{name}[{index}] = {}", u8::from(is_taken))));
            // A check stops at the first entry that is taken.
            square = square.filter(|_| !is_taken || self.tone() == Tone::Safe);
        }
        let summary = Cell { text: touched.join(", "), is_set: false, tone: None };
        let name = match self.tone() {
            Tone::Safe | Tone::Backtrack => "set",
            _ => "read",
        };
        rows.push(StripRow { name, cells: vec![summary], shift: 0 });
        rows
    }

    fn masks(&self, masks: Masks) -> Vec<StripRow> {
        let (size, step) = (self.run.size(), self.step());
        let row = |name, word: u32, marked: u32, shift| {
            let tones = bits(marked, size).map(|digit| (digit == '1').then(|| self.tone()));
            let cells = bits(word, size).zip(tones).map(|(digit, tone)| digit_cell(digit, tone));
            StripRow { name, cells: cells.collect(), shift }
        };
        let bit = self.square().map_or(0, |square| 1 << square.column());
        let (shift, new, picked) = match step {
            Some(Step::Place(_)) => (1, bit, 0),
            Some(Step::Backtrack(_)) => (-1, 0, 0),
            Some(Step::Mask { .. }) => (0, 0, masks.free),
            _ => (0, 0, bit),
        };
        let rows_down = self
            .square()
            .and_then(|queen| Some(self.free_row_below(queen)? - size.row_of(queen)))
            .unwrap_or(1);
        let mut free = row("free", masks.free | picked, picked, 0);
        if matches!(step, None | Some(Step::Place(_) | Step::Solution)) {
            // This call has not worked it out yet.
            free.cells.fill(Cell { text: String::new(), is_set: false, tone: None });
        }
        let mut rows = vec![
            row("cols", masks.cols, new, 0),
            row("ld", masks.ld, new << rows_down, shift),
            row("rd", masks.rd, new >> rows_down, -shift),
            free,
        ];
        if self.run.fixed().queen_count() > 0 {
            rows.insert(3, row("mask", masks.mask, 0, 0));
        }
        rows
    }

    fn remaining(&self, remaining: &[u32]) -> Vec<StripRow> {
        let (size, board) = (self.run.size(), self.cursor.board());
        let working_row = match self.step() {
            Some(Step::CrossOut { row, .. } | Step::WipeOut { row } | Step::Choose { row, .. }) => {
                Some(row.into())
            }
            _ => self.square().map(|square| size.row_of(square)),
        };
        let line = |name, text: &dyn Fn(usize, bool) -> String| {
            let cell = |row: usize| {
                let is_empty = board.empty_rows() & 1 << row != 0;
                let tone = (Some(row) == working_row).then(|| self.tone());
                Cell { text: text(row, is_empty), is_set: is_empty && name != "row", tone }
            };
            StripRow { name, cells: (0..size.get()).map(cell).collect(), shift: 0 }
        };
        // Under the board's letters, a bare number would seem to be about a column.
        let prefix = if size.get() <= MOST_FILES_LISTED { "row " } else { "" };
        let mut rows = vec![
            line("row", &|row, _| format!("{prefix}{}", rank_of(&self.run, row))),
            line("left", &|row, is_empty| {
                if is_empty { remaining[row].count_ones().to_string() } else { "–".into() }
            }),
        ];
        if size.get() <= MOST_FILES_LISTED {
            rows.push(line("cols", &|row, is_empty| {
                let squares = if is_empty { remaining[row] } else { 0 };
                set_bits(squares).map(|column| size.square(row, column).file()).collect()
            }));
        }
        rows
    }
}
