//! Numbers that stand alone: each a whole vector, as `2413`, or together one written downwards.

use engine::count::published;
use rustc_hash::FxHashSet;

use super::columns;
use super::lists::List;
use crate::notation::findings::{Doubt, Findings, SMALLEST_SURE, Style};
use crate::notation::text::{entries, integer, lines, offset_in, paragraphs};
use crate::notation::vocabulary::{BOARD, MEASURE, ORDINAL};
use crate::notation::{Cause, NotationError, Quote};

/// `sizes` are those of the boards found so far.
pub fn find(text: &str, singles: &[&List], sizes: &FxHashSet<usize>, findings: &mut Findings) {
    // Enough boards are numbered up to "Solution 2413".
    let (mut bare_count, mut named_count) = (0, 0);
    let mut is_ordinal = |list: &List| {
        let count = match list.label {
            "" => &mut bare_count,
            label if ORDINAL.has(label) => &mut named_count,
            _ => return false,
        };
        let number = list.text.parse::<usize>().ok().filter(|&number| number <= *count + 1);
        *count = number.unwrap_or(*count);
        number.is_some() && !list.text.starts_with('0')
    };
    let (mut strings, numbers): (Vec<&List>, Vec<&List>) = singles
        .iter()
        .filter(|list| !MEASURE.has(list.label))
        .partition(|list| !is_ordinal(list) && is_digit_string(list));
    let is_named_well =
        |list: &&&List| list.label.is_empty() || ORDINAL.has(list.label) || BOARD.has(list.label);
    if !sizes.is_empty() || !findings.moves.is_empty() {
        // Beside other boards, a number is one only if it has their size.
        strings.retain(|list| {
            is_named_well(&list) && sizes.contains(&list.text.len()) && columns::fits(&digits(list))
        });
        let is_of_one =
            |list: &&&List| list.is_bracketed && findings.sizes.at(list.line) == Some(1);
        strings.extend(singles.iter().filter(is_of_one));
        for alike in strings.chunk_by(|one, next| one.text.len() == next.text.len()) {
            add_strings(alike.iter(), findings);
        }
        return;
    }
    let solved = strings.iter().find(|list| columns::is_solution(&digits(list)));
    let length = solved.or(strings.iter().find(is_named_well)).map(|list| list.text.len());
    // In a column of thousands of numbers, most have four digits.
    let is_column = numbers.len() > 999
        && strings.len() > 1
        && numbers.iter().all(|list| list.label.is_empty());
    if length.is_some() && !is_column {
        let strings = strings
            .iter()
            .filter(|list| Some(list.text.len()) == length || columns::is_solution(&digits(list)));
        add_strings(strings, findings);
    } else {
        add_columns(text, singles, findings);
        guess_from_a_value(text, singles, findings);
    }
}

/// With nothing better in a text, `x = 2413` or `[0]` may be a vector, whatever its name.
fn guess_from_a_value(text: &str, singles: &[&List], findings: &mut Findings) {
    let is_a_value = |list: &&&List| {
        let before = text[..offset_in(text, list.text)].trim_end_matches([' ', '\t', '"']);
        (list.is_bracketed || list.label.is_empty() || before.ends_with(['=', ':']))
            && !MEASURE.has(list.label)
            && !list.label.eq_ignore_ascii_case("solutions")
            && !is_total(list)
    };
    let Some(list) = singles.iter().find(is_a_value).filter(|_| findings.boards.is_empty()) else {
        return;
    };
    let is_digits = list.text.bytes().all(|c| c.is_ascii_digit());
    let number = entries(list.text).filter_map(|entry| i32::try_from(integer(entry)?).ok());
    let numbers = if is_digits { digits(list) } else { number.collect() };
    if let Ok((base, placement)) = columns::alone(&numbers, list.line)
        && placement.n() > 0
        && findings.sizes.other_than(placement.n(), list.line).is_none()
    {
        findings.guess(list.lines(), Style::Vector { base, skips_first: false }, placement);
    }
}

fn add_strings<'a>(strings: impl Iterator<Item = &'a &'a List<'a>>, findings: &mut Findings) {
    add_vectors(
        &strings.map(|list| (list.line, list.line, digits(list))).collect::<Vec<_>>(),
        findings,
    );
}

/// Digits that might be a board, and are not a well-known total.
fn is_digit_string(list: &List) -> bool {
    list.text.len() >= SMALLEST_SURE
        && list.text.bytes().all(|c| c.is_ascii_digit())
        && !is_total(list)
        && !list.label.eq_ignore_ascii_case("solutions")
}

fn is_total(list: &List) -> bool {
    !list.text.starts_with('0')
        && list
            .text
            .parse()
            .is_ok_and(|count| (5..=20).any(|n| published::solutions(n) == Some(count)))
}

fn digits(list: &List) -> Vec<i32> {
    list.text.bytes().map(|digit| i32::from(digit) - i32::from(b'0')).collect()
}

fn add_columns(text: &str, singles: &[&List], findings: &mut Findings) {
    let is_entry = |list: &&List| {
        list.label.len() < 2 || ![MEASURE, BOARD, ORDINAL].iter().any(|words| words.has(list.label))
    };
    let mut entries: Vec<_> = singles.iter().copied().filter(is_entry).collect();
    if entries.iter().any(|list| list.label.is_empty()) {
        entries.retain(|list| list.label.is_empty());
    }
    let column = |lists: &[&List]| {
        let number = |list: &&List| {
            integer(list.text.trim())
                .and_then(|number| i32::try_from(number).ok())
                .unwrap_or(i32::MAX)
        };
        (lists[0].line, lists[lists.len() - 1].line, lists.iter().map(number).collect::<Vec<_>>())
    };
    let apart = || paragraphs(&entries, |list| list.line);
    match entries.as_slice() {
        [] => {}
        [only] if is_total(only) && only.text.len() > 2 => {}
        [only] if only.text.bytes().all(|c| c.is_ascii_digit()) && only.label.is_empty() => {
            add_vectors(&[(only.line, only.line, digits(only))], findings);
        }
        // The size, and then the board.
        [size, board @ ..]
            if !board.is_empty()
                && size.text.trim().parse() == Ok(board.len())
                && columns::is_solution(&column(board).2)
                && findings.is_other_reading(Doubt::FirstNumber) =>
        {
            add_vectors(&[column(board)], findings);
        }
        [first, ..]
            if first.label.is_empty()
                && apart().all(|lists| {
                    lists.len() >= SMALLEST_SURE && columns::fits(&column(lists).2)
                }) =>
        {
            add_vectors(&apart().map(column).collect::<Vec<_>>(), findings);
        }
        [first, ..] if first.label.is_empty() => match interruption(text, &entries) {
            Ok(()) => add_vectors(&[column(&entries)], findings),
            Err(error) => findings.object(first.line, error),
        },
        _ if columns::is_solution(&column(&entries).2) => {
            add_vectors(&[column(&entries)], findings)
        }
        // Numbers that each have a name of their own may as well be statistics.
        [_, _, ..] => {
            let (first, last, numbers) = column(&entries);
            if let Ok((base, placement)) = columns::alone(&numbers, first) {
                findings.guess(first..=last, Style::Vector { base, skips_first: false }, placement);
            }
        }
        _ => {}
    }
}

/// A line of something else in the middle of a column is a bad entry, and skipping it would give a
/// smaller board.
fn interruption(text: &str, entries: &[&List]) -> Result<(), NotationError> {
    let (first, last) = (entries[0].line, entries[entries.len() - 1].line);
    let is_skipped = |line| {
        (first..last).contains(&line)
            && entries.binary_search_by_key(&line, |list| list.line).is_err()
    };
    match lines(text).find(|&(line, text)| is_skipped(line) && text.contains(char::is_alphanumeric))
    {
        Some((line, text)) => Err(Cause::NotANumber { word: Quote::of(text.trim()), line }.into()),
        None => Ok(()),
    }
}

/// Each has its first line, its last, and its numbers.
fn add_vectors(vectors: &[(usize, usize, Vec<i32>)], findings: &mut Findings) {
    let base =
        columns::base(vectors.iter().map(|(.., numbers)| numbers.as_slice()), vectors[0].2.len());
    let style = Style::Vector { base, skips_first: false };
    for (first, last, numbers) in vectors {
        let n = numbers.len();
        let outcome = match findings.sizes.other_than(n, *first) {
            Some(stated) => columns::wrong_length(n, stated, *first),
            None => columns::place(numbers, n, base, *first),
        };
        match outcome {
            Ok(placement) if n < SMALLEST_SURE && !findings.sizes.has(n) => {
                findings.guess(*first..=*last, style, placement)
            }
            Err(_) if n < SMALLEST_SURE => {}
            outcome => {
                findings.conclude(*first..=*last, outcome.map(|placement| (style, placement)))
            }
        }
    }
}
