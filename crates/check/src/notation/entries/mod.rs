//! Queens that are each written with a row and a column: pairs such as `(0, 1)`, dictionaries such
//! as `{0: 1}`, variables such as `q0 = 1`, and sentences such as "Queen at row 0, column 1".

mod runs;

use engine::Placement;
use engine::problem::{Problem, Tile};
use runs::{Entry, Run, Runs};
use rustc_hash::FxHashSet;

use super::findings::{Findings, Layout, MAX_BOARDS, MAX_N, MIN_CONFIDENT_N, Style};
use super::text::grouped;
use super::vocabulary::{self, BOARD, COLUMN, NEUTRAL, ORDINAL, ROW, STATISTIC, words};
use super::{Cause, NotationError, too_large};

/// What some entries are about, judging by the words around them.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    /// For example, `Row 0: 1`, `queen(1,2)` or `x0 = 1`.
    Queens,
    /// There are no words, or only an unfamiliar label in front of four or more entries.
    Unnamed,
    /// The words are not in the vocabulary.
    Unknown,
    /// The entries are not queens, as in `Step 1: h = 3`.
    Other,
}

pub fn find(text: &str, findings: &mut Findings) {
    // This pass expects one queen in each row.
    let has_walls = |board: &Problem| board.terrain().squares_of(Tile::Wall).next().is_some();
    if findings.task_board.is_some_and(|it| it.count() != it.size().get() || has_walls(&it)) {
        return;
    }
    let mut runs = Runs::new(text).filter(|run| run.subject() != Subject::Other);
    let groups = grouped(runs.by_ref().take(2 * MAX_BOARDS), |run| run.shape);
    if runs.next().is_some() {
        findings.has_overflowed = true;
        return;
    }
    for group in &groups {
        add_group(group, findings);
    }
}

/// Adds runs that are printed in the same way. They share their bases, and if one of them is
/// clearly a board, all are treated as boards.
fn add_group(runs: &[Run], findings: &mut Findings) {
    let bases = Bases::of(runs, findings);
    let (mut has_board, mut has_solution) = (false, false);
    for (run, entries) in boards_in(runs) {
        if let Ok((_, placement)) = read(run, entries, bases, findings) {
            has_board = true;
            has_solution = placement.n() >= MIN_CONFIDENT_N && placement.is_solution();
            if has_solution {
                break;
            }
        }
    }
    let are_boards = match runs[0].subject() {
        Subject::Queens => true,
        Subject::Unnamed => has_board || runs[0].is_bracketed && findings.boards.is_empty(),
        Subject::Unknown | Subject::Other => has_solution,
    };
    if are_boards && !findings.has_room_for(runs.len()) {
        return;
    }
    // A few pairs with a stated size and an unknown name may be queens, or the data of another
    // problem.
    let is_only_a_guess =
        !are_boards && runs[0].is_bracketed && findings.sizes.first_line().is_some();
    for (run, entries) in boards_in(runs).filter(|_| are_boards || is_only_a_guess) {
        let is_last = entries.as_ptr_range().end == run.entries.as_ptr_range().end;
        let lines =
            entries[0].line..=if is_last { run.last_line } else { entries[entries.len() - 1].line };
        match read(run, entries, bases, findings) {
            Ok((style, placement))
                if is_only_a_guess
                    || placement.n() < 3 && !findings.sizes.contains(placement.n()) =>
            {
                findings.consume(lines.clone());
                findings.add_guess(lines, style, placement);
            }
            Err(_) if is_only_a_guess => {}
            outcome => findings.consume_and_add(lines, outcome),
        }
    }
}

impl Run<'_> {
    /// Whether each entry has its column first, as in `Column 1: row 3`. Of the text before the
    /// run, only the last line of the last sentence counts.
    fn is_column_first(&self) -> bool {
        let sentence = self.prefix.rsplit(['.', '!']).next().unwrap_or("");
        let line = sentence.trim_end().rsplit('\n').next().unwrap_or("");
        vocabulary::is_column_first(line, self.key_value_gap)
    }

    fn subject(&self) -> Subject {
        let inner_words = || words(self.key_value_gap).chain(words(self.entry_gap));
        let label = vocabulary::label(self.prefix).filter(|_| inner_words().next().is_none());
        let all_words = || inner_words().chain(label);
        // "Run 1" over "Trying column 2" is no queen. An entry on two lines must name both numbers.
        let [names_row, names_column] =
            [ROW, COLUMN].map(|kind| all_words().any(|word| kind.has(word)));
        let names_row_or_column = if self.key_value_gap.contains('\n') {
            names_row && names_column
        } else {
            names_row || names_column
        };
        let is_about_queens = |word: &str| BOARD.has(word) && word.len() > 1;
        // In "1. c5" the second number is the rank of a square.
        let is_list_of_squares = self.key_value_gap.starts_with(['.', ')', ':'])
            && self.key_value_gap.ends_with(char::is_alphabetic)
            && words(self.key_value_gap).all(|word| word.trim_start_matches(['Q', 'q']).len() <= 1);
        let counts_solutions = inner_words().any(|word| word.eq_ignore_ascii_case("solutions"))
            || self.entry_gap.starts_with(" solution");
        if names_row_or_column && !counts_solutions {
            Subject::Queens
        } else if is_list_of_squares
            || counts_solutions
            || inner_words().any(|word| ORDINAL.has(word))
            || all_words().any(|word| STATISTIC.has(word))
        {
            Subject::Other
        } else if all_words().next().is_none() {
            Subject::Unnamed
        } else if all_words().any(is_about_queens)
            || all_words().all(|word| BOARD.has(word) || NEUTRAL.has(word))
        {
            Subject::Queens
        } else if label.is_some() && self.entries.len() >= MIN_CONFIDENT_N {
            Subject::Unnamed
        } else {
            Subject::Unknown
        }
    }
}

/// Splits runs into boards. A run is one board, unless it has too many entries for its size.
fn boards_in<'a>(runs: &'a [Run]) -> impl Iterator<Item = (&'a Run<'a>, &'a [Entry])> {
    runs.iter().flat_map(|run| {
        let (entries, n) = (&*run.entries, extent(&run.entries));
        let by_line = || entries.chunk_by(|one, other| one.line == other.line);
        let has_several = n >= 3 && entries.len() > n + 1;
        // Either each line is a board, as in `(0,1) (1,3) (2,0) (3,2)`, or else every N entries
        // are.
        let boards: Vec<_> = if has_several
            && by_line().all(|line| line.len() >= extent(line).max(MIN_CONFIDENT_N))
            && by_line().nth(1).is_some()
        {
            by_line().collect()
        } else if has_several
            && entries.len().is_multiple_of(n)
            && entries.chunks(n).all(has_distinct_rows_or_columns)
        {
            entries.chunks(n).collect()
        } else {
            vec![entries]
        };
        boards.into_iter().map(move |board| (run, board))
    })
}

/// The width of the smallest square that holds all the entries.
fn extent(entries: &[Entry]) -> usize {
    let span = |number: fn(&Entry) -> i32| {
        let numbers = || entries.iter().map(number).filter(|&number| number >= 0);
        numbers().max().zip(numbers().min()).map_or(0, |(max, min)| max.abs_diff(min) as usize + 1)
    };
    span(|entry| entry.key).max(span(|entry| entry.value))
}

fn has_distinct_rows_or_columns(entries: &[Entry]) -> bool {
    let differ = |number: fn(&Entry) -> i32| {
        entries.iter().map(number).collect::<FxHashSet<_>>().len() == entries.len()
    };
    differ(|entry| entry.key) || differ(|entry| entry.value)
}

/// Whether keys count from 0 or from 1, and the same for values.
#[derive(Clone, Copy)]
struct Bases(usize, usize);

impl Bases {
    fn of(runs: &[Run], findings: &Findings) -> Self {
        // A 0 shows that the base is 0, and an N shows that it is 1.
        let base_shown_by = |number: fn(&Entry) -> i32| {
            let has = |wanted: &dyn Fn(&[Entry]) -> usize| {
                boards_in(runs).any(|(_, entries)| {
                    let wanted = wanted(entries);
                    entries.iter().any(|entry| usize::try_from(number(entry)) == Ok(wanted))
                })
            };
            if has(&|_| 0) {
                Some(0)
            } else {
                has(&|entries| size_of(entries, findings)).then_some(1)
            }
        };
        let (keys, values) = (base_shown_by(|entry| entry.key), base_shown_by(|entry| entry.value));
        // With no evidence, these are taken for a few queens as in CSPLib, which counts from 0.
        Self(keys.or(values).unwrap_or(0), values.or(keys).unwrap_or(0))
    }
}

fn size_of(entries: &[Entry], findings: &Findings) -> usize {
    findings.sizes.conflicting_with(entries.len(), entries[0].line).unwrap_or(entries.len())
}

fn read(
    run: &Run,
    entries: &[Entry],
    bases: Bases,
    findings: &Findings,
) -> Result<(Style, Placement), NotationError> {
    let (n, count, first_line) = (size_of(entries, findings), entries.len(), entries[0].line);
    if let Some(placement) = one_for_each_square(entries) {
        return Ok((Style::Grid { queen: '1', layout: Layout::OnOneLine }, placement));
    } else if n > MAX_N {
        return too_large(n);
    } else if extent(entries) >= 3
        && count > extent(entries) * 3 / 2 + 1
        && !findings.sizes.contains(n)
    {
        // Far more entries than rows, such as 12 pairs that all fit on 4×4.
        return Err(Cause::BoardsRunTogether { count, line: first_line }.into());
    }
    let is_column_first = run.is_column_first();
    let index = |number: i32, base| {
        usize::try_from(number).ok()?.checked_sub(base).filter(|&index| index < n)
    };
    let mut queens = Vec::with_capacity(count);
    for &Entry { line, key, value } in entries.iter().filter(|entry| entry.value != -1) {
        match (index(key, bases.0), index(value, bases.1)) {
            (Some(column), Some(row)) if is_column_first => queens.push((row, column)),
            (Some(row), Some(column)) => queens.push((row, column)),
            _ if run.is_bracketed && !findings.sizes.contains(n) => {
                return Err(Cause::PairsNeedSize { line: first_line }.into());
            }
            _ => {
                return Err(Cause::PairOffBoard {
                    pair: (key.into(), value.into()),
                    line,
                    n,
                    is_zero_based: false,
                }
                .into());
            }
        }
    }
    if n == 0 {
        return Err(Cause::SizeOutOfRange { n, largest: MAX_N }.into());
    }
    let (row_base, column_base) =
        if is_column_first { (bases.1, bases.0) } else { (bases.0, bases.1) };
    // With keys in order, `{0: 1, 1: 3, 2: 0, 3: 2}` says no more than the vector `[1, 3, 0, 2]`,
    // unless a word or a stated size shows which number is the row.
    let is_in_order =
        entries.windows(2).all(|pair| pair[0].key.checked_add(1) == Some(pair[1].key));
    let names_rows = is_column_first
        || COLUMN.any_in(run.key_value_gap)
        || run.is_bracketed && findings.sizes.contains(n);
    let is_like_a_vector = is_in_order && !names_rows;
    Ok((
        Style::Entries { row_base, column_base, is_column_first, is_like_a_vector },
        Placement::new(n, queens),
    ))
}

/// A solver's variables, one for each square: `x0 = 0, x1 = 1, …, x15 = 0`.
fn one_for_each_square(entries: &[Entry]) -> Option<Placement> {
    let n = entries.len().isqrt();
    let is_flat = n >= MIN_CONFIDENT_N
        && n * n == entries.len()
        && entries.iter().all(|entry| matches!(entry.value, 0 | 1));
    let mut squares = Some(entries).filter(|_| is_flat)?.to_vec();
    squares.sort_by_key(|entry| entry.key);
    let queens = (0..).zip(squares).filter(|(_, entry)| entry.value == 1);
    Some(Placement::new(n, queens.map(|(square, _)| (square / n, square % n))))
}
