//! The shapes in which programs keep a board.

use serde::{Deserialize, Serialize};

use super::samples::Held;
use crate::record::{FrameId, Object, ObjectKind, Recording, TextId, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Form {
    /// Rows of marks: lists, strings or an array.
    Grid,
    /// A number for each row or each column: a list, a string of digits, or one in each call.
    Vector,
    /// A list or a set of pairs, or of objects with two numbers.
    Pairs,
    Dictionary,
}

/// What a grid has in one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    Value(Value),
    Letter(char),
}

/// Two numbers as the program has them, which may or may not be a square with a queen.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub index: i32,
    pub value: i32,
    /// Only a grid has these.
    pub symbol: Option<Symbol>,
}

/// A value that has the shape of a board.
#[derive(Clone, Debug)]
pub struct Cells {
    /// `None` if it is empty.
    pub form: Option<Form>,
    pub cells: Vec<Cell>,
}

/// It stands for `None` too.
const NO_QUEEN: i32 = -1;

impl Cells {
    pub fn of(recording: &Recording, held: Held, step: usize) -> Option<Self> {
        let reader = Reader { recording, step };
        let (form, cells) = match held {
            Held::Value(Value::Str(text)) => (Form::Vector, digits(recording.text(text))?),
            Held::Value(value) => reader.object(recording.object(value, step)?)?,
            Held::InCallers { frame, name, is_bit } => {
                (Form::Vector, reader.in_callers(frame, name, is_bit)?)
            }
        };
        Some(Self { form: (!cells.is_empty()).then_some(form), cells })
    }

    /// How many cells are in use, if no two of them share a line. That does not depend on N, nor on
    /// where the numbers start.
    pub fn safe_queens(&self, stale_from: Option<usize>) -> usize {
        let in_use =
            self.cells.iter().take(stale_from.unwrap_or(usize::MAX)).filter(|it| it.value >= 0);
        let attack = |one: &Cell, other: &Cell| {
            one.value == other.value
                || one.index.abs_diff(other.index) == one.value.abs_diff(other.value)
        };
        let mut queens = vec![];
        for cell in in_use {
            if cell.symbol.is_some() || queens.iter().any(|queen| attack(queen, cell)) {
                return 0;
            }
            queens.push(*cell);
        }
        queens.len()
    }
}

struct Reader<'a> {
    recording: &'a Recording,
    step: usize,
}

impl Reader<'_> {
    fn object(&self, object: &Object) -> Option<(Form, Vec<Cell>)> {
        let items = object.is_whole().then(|| self.recording.items(object))?;
        let as_pairs = || Some((Form::Pairs, all(items, |&item| self.pair(item))?));
        match object.kind {
            ObjectKind::Instance => None,
            ObjectKind::Set => as_pairs(),
            ObjectKind::Dict => Some((Form::Dictionary, self.dictionary(object)?)),
            ObjectKind::Sequence if object.width == 2 => {
                let pair = |&[row, column]: &[Value; 2]| self.cell(row, column);
                Some((Form::Pairs, all(items.as_chunks().0, pair)?))
            }
            ObjectKind::Sequence if object.width > 0 => {
                let rows = items.chunks(object.width).map(|row| Some(symbols(row)));
                Some((Form::Grid, grid(rows)?))
            }
            ObjectKind::Sequence => all(items, |&item| self.number(item))
                .map(|numbers| (Form::Vector, vector(numbers)))
                .or_else(as_pairs)
                .or_else(|| Some((Form::Grid, grid(items.iter().map(|&row| self.row(row)))?))),
        }
    }

    fn number(&self, value: Value) -> Option<i32> {
        match value {
            Value::Int(number) => Some(number),
            Value::None => Some(NO_QUEEN),
            // NumPy's arrays hold floats unless they are told otherwise.
            Value::Other(text) => self.recording.text(text).strip_suffix(".0")?.parse().ok(),
            _ => None,
        }
    }

    fn cell(&self, index: Value, value: Value) -> Option<Cell> {
        Some(Cell { index: self.number(index)?, value: self.number(value)?, symbol: None })
    }

    fn pair(&self, value: Value) -> Option<Cell> {
        if value == Value::None {
            return self.cell(value, value);
        }
        let object = self.recording.object(value, self.step)?;
        match (object.kind, self.recording.items(object)) {
            (ObjectKind::Sequence, &[row, column])
            | (ObjectKind::Instance, &[_, row, _, column, ..]) => self.cell(row, column),
            _ => None,
        }
    }

    /// Its keys are numbers, names such as `Q3`, or squares.
    fn dictionary(&self, object: &Object) -> Option<Vec<Cell>> {
        let entry = |[key, value]: [Value; 2]| match key {
            Value::Str(name) => {
                let number =
                    self.recording.text(name).trim_start_matches(|it: char| !it.is_numeric());
                self.cell(Value::Int(number.parse().ok()?), value)
            }
            Value::Object(_) => {
                Some(Cell { symbol: Some(Symbol::Value(value)), ..self.pair(key)? })
            }
            _ => self.cell(key, value),
        };
        self.recording.entries(object).map(entry).collect()
    }

    fn row(&self, value: Value) -> Option<Vec<Symbol>> {
        if let Value::Str(text) = value {
            return Some(self.recording.text(text).chars().map(Symbol::Letter).collect());
        }
        let row = self.recording.object(value, self.step)?;
        let items = self.recording.items(row);
        let is_flat = row.kind == ObjectKind::Sequence
            && row.is_whole()
            && !items.iter().any(|item| matches!(item, Value::Object(_)));
        is_flat.then(|| symbols(items))
    }

    /// The value of one variable in each call that has led to this one.
    fn in_callers(&self, frame: FrameId, name: TextId, is_bit: bool) -> Option<Vec<Cell>> {
        let frames = &self.recording.frames;
        let is_same = |&caller: &FrameId| frames[caller].function == frames[frame].function;
        let caller = |&frame: &FrameId| frames[frame].caller.filter(is_same);
        let callers = std::iter::successors(caller(&frame), caller).take(engine::Size::MAX + 1);
        let column = |caller| match self.recording.variable(caller, name, self.step)? {
            Value::Int(bit) if is_bit => {
                (bit.count_ones() == 1).then(|| bit.trailing_zeros().cast_signed())
            }
            Value::Int(column) => Some(column),
            _ => None,
        };
        let columns: Vec<_> = callers.map(column).collect::<Option<_>>()?;
        Some(vector(columns.into_iter().rev()))
    }
}

fn all<T, U>(items: &[T], read: impl Fn(&T) -> Option<U>) -> Option<Vec<U>> {
    items.iter().map(read).collect()
}

fn symbols(row: &[Value]) -> Vec<Symbol> {
    row.iter().copied().map(Symbol::Value).collect()
}

fn vector(numbers: impl IntoIterator<Item = i32>) -> Vec<Cell> {
    (0..).zip(numbers).map(|(index, value)| Cell { index, value, symbol: None }).collect()
}

fn digits(text: &str) -> Option<Vec<Cell>> {
    let digits = text.chars().map(|digit| digit.to_digit(10).map(u32::cast_signed));
    digits.collect::<Option<Vec<_>>>().map(vector)
}

fn grid(rows: impl Iterator<Item = Option<Vec<Symbol>>>) -> Option<Vec<Cell>> {
    let (mut cells, mut width) = (vec![], None);
    for (index, row) in (0..).zip(rows) {
        let row = row.filter(|row| *width.get_or_insert(row.len()) == row.len())?;
        cells.extend((0..).zip(row).map(|(value, it)| Cell { index, value, symbol: Some(it) }));
    }
    Some(cells)
}
