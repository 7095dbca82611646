//! A vector: entry i is the column of the queen in row i from the top.

use super::text::{
    entries, find_size, innermost_brackets, integer, is_numbering, lines, quoted, stated_size,
};
use super::{Attempt, Form, NotationError, Reading, refuse, rows_of, size_for};
use crate::engine::{Board, Size};

/// Lines with this many digits are whole boards, where shorter ones are a column of entries.
const SHORTEST_DIGIT_STRING: usize = 4;

/// Entries that are mostly numbers, with the number of their line.
struct List<'a> {
    line: usize,
    entries: Vec<&'a str>,
}

impl<'a> List<'a> {
    fn of((line, text): (usize, &'a str)) -> Option<Self> {
        let mut entries: Vec<_> = entries(text).collect();
        // A dictionary from row to column: {0: 1, 1: 3, …}
        let keys = entries.iter().step_by(2).map(|key| integer(key.strip_suffix(':')?));
        if entries.len() > 2 && is_numbering(keys) {
            entries = entries.into_iter().skip(1).step_by(2).collect();
        }
        let is_digits = |entry: &str| {
            entry.contains(|c: char| c.is_ascii_digit())
                && entry.trim_start_matches('-').bytes().all(|c| c.is_ascii_digit() || c == b'.')
        };
        let is_number = |entry: &&&str| is_digits(entry) || integer(entry).is_some();
        let numbers = entries.iter().filter(is_number).count();
        (numbers * 4 >= entries.len() * 3 && numbers > 0).then_some(Self { line, entries })
    }

    /// Whether the entries from `first` on are all different.
    fn has_no_repeat_from(&self, first: usize) -> bool {
        self.entries.len() <= Size::MAX + 1
            && (first..self.entries.len())
                .all(|index| !self.entries[first..index].contains(&self.entries[index]))
    }

    fn numbers(&self) -> impl Iterator<Item = Option<i64>> + Clone {
        self.entries.iter().copied().map(integer)
    }
}

pub fn read(text: &str) -> Attempt {
    let bracketed: Vec<_> = innermost_brackets(text).filter_map(List::of).collect();
    let lists = if bracketed.iter().any(|list| list.entries.len() > 1) {
        bracketed
    } else {
        bare_lists(text)
    };
    let (long, short): (Vec<_>, Vec<_>) =
        lists.into_iter().partition(|list| list.entries.len() > 1);
    let chosen =
        if long.is_empty() { from_single_numbers(text, &short)? } else { from_lists(text, long) };
    Some(chosen.and_then(|(list, boards)| match stated_size(text) {
        Some(Ok(size)) if size.get() != list.entries.len() => {
            refuse!(
                Misshapen,
                "n is {}, but the vector on line {} has {} entries",
                size.get(),
                list.line,
                list.entries.len()
            )
        }
        _ => reading(&list, boards),
    }))
}

/// The lines of numbers. Those after a `name =` count only if they have several numbers, or there
/// is nothing else, since "total = 92" is no entry.
fn bare_lists(text: &str) -> Vec<List<'_>> {
    let (mut lists, mut named_numbers) = (vec![], vec![]);
    for (number, line) in lines(text) {
        let line = find_size(line).map_or(line, |(_, after)| after);
        let named = line.rsplit_once(['=', ':']).map(|(_, value)| value);
        match List::of((number, named.unwrap_or(line))) {
            Some(list) if named.is_some() && list.entries.len() == 1 => named_numbers.push(list),
            list => lists.extend(list),
        }
    }
    if lists.is_empty() { named_numbers } else { lists }
}

/// The first vector, and how many there are.
type Chosen<'a> = Result<(List<'a>, usize), NotationError>;

fn from_single_numbers<'a>(text: &str, lists: &[List<'a>]) -> Option<Chosen<'a>> {
    let List { line, entries } = lists.first()?;
    let is_digit_string = |list: &List, shortest| {
        list.entries[0].len() >= shortest && list.entries[0].bytes().all(|c| c.is_ascii_digit())
    };
    let shortest = if lists.len() == 1 { 1 } else { SHORTEST_DIGIT_STRING };
    Some(if lists.iter().all(|list| is_digit_string(list, shortest)) {
        let digits = (0..entries[0].len()).map(|at| &entries[0][at..=at]);
        Ok((List { line: *line, entries: digits.collect() }, lists.len()))
    } else {
        column(text, lists, 0)
    })
}

fn from_lists<'a>(text: &str, mut lists: Vec<List<'a>>) -> Chosen<'a> {
    let length = lists[0].entries.len();
    if let Some(other) = lists.iter().find(|list| list.entries.len() != length) {
        let (count, first) = (other.entries.len(), lists[0].line);
        return refuse!(
            Misshapen,
            "line {} has a list of {count} numbers, but line {first} has one of {length}",
            other.line
        );
    }
    let are_numbered =
        lists.len() > 1 && is_numbering(lists.iter().map(|list| integer(list.entries[0])));
    if length == 2 && lists.len() > 1 {
        return if are_numbered && lists.len() > 2 {
            column(text, &lists, 1)
        } else {
            refuse!(
                Ambiguous,
                "the [row, column] pairs from line {} need a size before them, such as “n = 8”",
                lists[0].line
            )
        };
    }
    // The first numbers are labels if they count up, and each is all that spoils a permutation.
    if are_numbered
        && lists
            .iter()
            .take(3)
            .all(|list| list.has_no_repeat_from(1) && !list.has_no_repeat_from(0))
    {
        lists[0].entries.remove(0);
    }
    let has_labels = lists.len() == 2 && length > 2 && is_numbering(lists[0].numbers());
    let boards = lists.len() - usize::from(has_labels);
    Ok((lists.swap_remove(usize::from(has_labels)), boards))
}

/// A vector written downwards. A line of something else in the middle of it is a bad entry, and
/// skipping that would give a smaller board.
fn column<'a>(text: &str, lists: &[List<'a>], index: usize) -> Chosen<'a> {
    let (first, last) = (lists[0].line, lists[lists.len() - 1].line);
    let is_skipped = |number| {
        (first..last).contains(&number)
            && lists.binary_search_by_key(&number, |list| list.line).is_err()
    };
    match lines(text)
        .find(|&(number, line)| is_skipped(number) && line.contains(char::is_alphanumeric))
    {
        Some((number, line)) => {
            refuse!(Malformed, "{} on line {number} is not a whole number", quoted(line.trim()))
        }
        None => Ok((
            List { line: first, entries: lists.iter().map(|list| list.entries[index]).collect() },
            1,
        )),
    }
}

fn reading(list: &List, boards: usize) -> Result<Reading, NotationError> {
    let size = size_for(list.entries.len(), "entries in the vector")?;
    let has = |value: usize| list.numbers().any(|number| number == i64::try_from(value).ok());
    if has(0) && has(size.get()) {
        let n = size.get();
        return refuse!(
            Ambiguous,
            "the vector has both 0 and {n}, so it is neither 0-based nor 1-based"
        );
    }
    let is_one_based = !list.numbers().any(|number| matches!(number, Some(0 | -1)));
    let mut board = Board::empty(size);
    for (row, entry) in list.entries.iter().enumerate() {
        let place = || format!("entry {} of the vector on line {}", row + 1, list.line);
        let Some(number) = integer(entry) else {
            return refuse!(Malformed, "{} is not a whole number: {}", quoted(entry), place());
        };
        match usize::try_from(number.saturating_sub(is_one_based.into())) {
            Ok(column) if column < size.get() => board = board.with(size.square(row, column)),
            _ if number == -1 => {}
            _ => return refuse!(OffBoard, "{number} is off a {size} board: {}", place()),
        }
    }
    Ok(Reading { is_one_based, ..Reading::new(board, Form::Vector, boards) })
}

pub fn write(board: &Board) -> Result<String, NotationError> {
    let mut columns = vec![];
    for (row, rank) in rows_of(board).zip((1..=board.size().get()).rev()) {
        if row.iter().filter(|&&has_queen| has_queen).count() > 1 {
            return refuse!(Unwritable, "a vector holds one queen a row, and row {rank} has more");
        }
        columns.push(row.iter().position(|&has_queen| has_queen));
    }
    // With no 0 and no −1 it would be read as 1-based, so then it is written that way.
    let base = usize::from(columns.iter().all(|&column| column > Some(0)));
    let entry =
        |column: &Option<usize>| column.map_or("-1".into(), |column| (column + base).to_string());
    Ok(format!("[{}]", columns.iter().map(entry).collect::<Vec<_>>().join(", ")))
}
