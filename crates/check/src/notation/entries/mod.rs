//! Queens that each name their row and their column: pairs, dictionaries, variables and sentences.

mod runs;

use engine::Placement;
use runs::{Entry, Run, Runs};
use rustc_hash::FxHashSet;

use super::findings::{Findings, LARGEST_N, Layout, MOST_BOARDS, SMALLEST_SURE, Style};
use super::text::grouped;
use super::vocabulary::{self, BOARD, COLUMN, MEASURE, NEUTRAL, ORDINAL, ROW, words};
use super::{Cause, NotationError, too_large};

/// What the words around some entries say of them.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Queens,
    /// There are no words.
    Unnamed,
    Unknown,
    Other,
}

pub fn find(text: &str, findings: &mut Findings) {
    let mut runs = Runs::new(text).filter(|run| run.subject() != Subject::Other);
    let groups = grouped(runs.by_ref().take(2 * MOST_BOARDS), |run| run.shape);
    if runs.next().is_some() {
        findings.has_overflowed = true;
        return;
    }
    for group in &groups {
        add_group(group, findings);
    }
}

/// Runs that are printed alike have the same bases, and are all boards if any plainly is.
fn add_group(runs: &[Run], findings: &mut Findings) {
    let bases = Bases::of(runs, findings);
    let (mut has_board, mut has_solution) = (false, false);
    for (run, entries) in boards_in(runs) {
        if let Ok((_, placement)) = read(run, entries, bases, findings) {
            has_board = true;
            has_solution = placement.n() >= SMALLEST_SURE && placement.is_solution();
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
    // A few pairs under a size and an unknown name may be queens, or the data of another problem.
    let is_hunch = !are_boards && runs[0].is_bracketed && findings.sizes.first_line().is_some();
    for (run, entries) in boards_in(runs).filter(|_| are_boards || is_hunch) {
        let is_last = entries.as_ptr_range().end == run.entries.as_ptr_range().end;
        let lines =
            entries[0].line..=if is_last { run.last_line } else { entries[entries.len() - 1].line };
        match read(run, entries, bases, findings) {
            Ok((style, placement))
                if is_hunch || placement.n() < 3 && !findings.sizes.has(placement.n()) =>
            {
                findings.take(lines.clone());
                findings.guess(lines, style, placement);
            }
            Err(_) if is_hunch => {}
            outcome => {
                findings.take(lines.clone());
                findings.conclude(lines, outcome);
            }
        }
    }
}

impl Run<'_> {
    /// Of the text before it, only the last line of the last sentence counts.
    fn is_column_first(&self) -> bool {
        let sentence = self.lead.rsplit(['.', '!']).next().unwrap_or("");
        let line = sentence.trim_end().rsplit('\n').next().unwrap_or("");
        vocabulary::is_column_first(line, self.inside)
    }

    fn subject(&self) -> Subject {
        let own = || words(self.inside).chain(words(self.between));
        let label = vocabulary::label(self.lead).filter(|_| own().next().is_none());
        let all = || own().chain(label);
        let names_a_line = all().any(|word| ROW.has(word) || COLUMN.has(word));
        let is_about_queens = |word: &str| BOARD.has(word) && word.len() > 1;
        // In "1. c5" the second number is the rank of a square.
        let numbers_squares = self.inside.starts_with(['.', ')', ':'])
            && self.inside.ends_with(char::is_alphabetic)
            && words(self.inside).all(|word| word.trim_start_matches(['Q', 'q']).len() <= 1);
        if names_a_line {
            Subject::Queens
        } else if numbers_squares
            || own().any(|word| ORDINAL.has(word) || word.eq_ignore_ascii_case("solutions"))
            || all().any(|word| MEASURE.has(word))
        {
            Subject::Other
        } else if all().next().is_none() {
            Subject::Unnamed
        } else if all().any(is_about_queens)
            || all().all(|word| BOARD.has(word) || NEUTRAL.has(word))
        {
            Subject::Queens
        } else if label.is_some() && self.entries.len() >= SMALLEST_SURE {
            Subject::Unnamed
        } else {
            Subject::Unknown
        }
    }
}

/// A run is one board, unless its rows come round again.
fn boards_in<'a>(runs: &'a [Run]) -> impl Iterator<Item = (&'a Run<'a>, &'a [Entry])> {
    runs.iter().flat_map(|run| {
        let (entries, n) = (&*run.entries, extent(&run.entries));
        let by_line = || entries.chunk_by(|one, other| one.line == other.line);
        let has_several = n >= 3 && entries.len() > n + 1;
        let boards: Vec<_> = if has_several
            && by_line().all(|line| line.len() >= extent(line).max(SMALLEST_SURE))
            && by_line().nth(1).is_some()
        {
            by_line().collect()
        } else if has_several
            && entries.len().is_multiple_of(n)
            && entries.chunks(n).all(fills_each_line)
        {
            entries.chunks(n).collect()
        } else {
            vec![entries]
        };
        boards.into_iter().map(move |board| (run, board))
    })
}

/// The width of the smallest square that holds some entries.
fn extent(entries: &[Entry]) -> usize {
    let span = |number: fn(&Entry) -> i32| {
        let numbers = || entries.iter().map(number).filter(|&number| number >= 0);
        numbers()
            .max()
            .zip(numbers().min())
            .map_or(0, |(most, least)| most.abs_diff(least) as usize + 1)
    };
    span(|entry| entry.key).max(span(|entry| entry.value))
}

fn fills_each_line(entries: &[Entry]) -> bool {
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
        let shown = |number: fn(&Entry) -> i32| {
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
        let (keys, values) = (shown(|entry| entry.key), shown(|entry| entry.value));
        // A few queens on a stated board are CSPLib's, which counts from 0.
        Self(keys.or(values).unwrap_or(0), values.or(keys).unwrap_or(0))
    }
}

fn size_of(entries: &[Entry], findings: &Findings) -> usize {
    findings.sizes.other_than(entries.len(), entries[0].line).unwrap_or(entries.len())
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
    } else if n > LARGEST_N {
        return too_large(n);
    } else if extent(entries) >= 3 && count > extent(entries) * 3 / 2 + 1 && !findings.sizes.has(n)
    {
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
            _ if run.is_bracketed && !findings.sizes.has(n) => {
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
        return Err(Cause::SizeOutOfRange { n, largest: LARGEST_N }.into());
    }
    let (row_base, column_base) =
        if is_column_first { (bases.1, bases.0) } else { (bases.0, bases.1) };
    // Keys in order add nothing to their values, unless a word or a size says that they are rows.
    let is_in_order =
        entries.windows(2).all(|pair| pair[0].key.checked_add(1) == Some(pair[1].key));
    let names_rows =
        is_column_first || COLUMN.are_in(run.inside) || run.is_bracketed && findings.sizes.has(n);
    let is_like_a_vector = is_in_order && !names_rows;
    Ok((
        Style::Entries { row_base, column_base, is_column_first, is_like_a_vector },
        Placement::new(n, queens),
    ))
}

/// A solver's variables, one for each square: `x0 = 0, x1 = 1, …, x15 = 0`.
fn one_for_each_square(entries: &[Entry]) -> Option<Placement> {
    let n = entries.len().isqrt();
    let is_flat = n >= SMALLEST_SURE
        && n * n == entries.len()
        && entries.iter().all(|entry| matches!(entry.value, 0 | 1));
    let mut squares = Some(entries).filter(|_| is_flat)?.to_vec();
    squares.sort_by_key(|entry| entry.key);
    let queens = (0..).zip(squares).filter(|(_, entry)| entry.value == 1);
    Some(Placement::new(n, queens.map(|(square, _)| (square / n, square % n))))
}
