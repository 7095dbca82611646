//! Numbers that stand alone. Each may be a whole vector, as `2413` is, or together they may be one
//! vector with a number on each line.

use engine::count::published;
use rustc_hash::FxHashSet;

use super::columns;
use super::lists::List;
use crate::notation::findings::{Ambiguity, Findings, MIN_CONFIDENT_N, Style};
use crate::notation::text::{entries, integer, lines, offset_in, paragraphs};
use crate::notation::vocabulary::{BOARD, ORDINAL, STATISTIC};
use crate::notation::{Cause, NotationError, Quote};

/// `sizes` has the sizes of the boards found so far.
pub fn find(text: &str, singles: &[&List], sizes: &FxHashSet<usize>, findings: &mut Findings) {
    // In a long output, the boards' own numbers reach "Solution 2413". Those are recognised by
    // counting up.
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
    let (mut digit_strings, numbers): (Vec<&List>, Vec<&List>) = singles
        .iter()
        .filter(|list| !STATISTIC.has(list.label))
        .partition(|list| !is_ordinal(list) && is_digit_string(list));
    if !sizes.is_empty() || !findings.moves.is_empty() {
        // When there are other boards, a string of digits is a board only if it has the same size.
        digit_strings.retain(|list| {
            list.has_board_label()
                && sizes.contains(&list.text.len())
                && columns::fits_own_length(&digits(list))
        });
        // `[0]` is a board under `n = 1`.
        let is_one_by_one =
            |list: &&&List| list.is_bracketed && findings.sizes.in_force_at(list.line) == Some(1);
        digit_strings.extend(singles.iter().filter(is_one_by_one));
        for same_length in digit_strings.chunk_by(|one, next| one.text.len() == next.text.len()) {
            add_digit_strings(same_length.iter(), findings);
        }
        return;
    }
    let solved = digit_strings.iter().find(|list| columns::is_solution(&digits(list)));
    let labelled = digit_strings.iter().find(|list| list.has_board_label());
    let length = solved.or(labelled).map(|list| list.text.len());
    // In a vector of thousands of queens, one on each line, most numbers have four digits and so
    // look like boards.
    let is_column = numbers.len() > 999
        && digit_strings.len() > 1
        && numbers.iter().all(|list| list.label.is_empty());
    if length.is_some() && !is_column {
        if let Some(solved) = solved {
            report_wrong_lengths(&digit_strings, solved, findings);
        }
        let digit_strings = digit_strings
            .iter()
            .filter(|list| Some(list.text.len()) == length || columns::is_solution(&digits(list)));
        add_digit_strings(digit_strings, findings);
    } else {
        add_columns(text, singles, findings);
        guess_from_a_value(text, singles, findings);
    }
}

/// Reports the strings that are printed like a solution, but have one digit more or fewer.
fn report_wrong_lengths(digit_strings: &[&List], solved: &List, findings: &mut Findings) {
    for list in digit_strings {
        let lengths = [list.text.len(), solved.text.len()];
        if list.label == solved.label
            && lengths[0].abs_diff(lengths[1]) == 1
            && digits(list).iter().max() <= digits(solved).iter().max()
            && !columns::is_solution(&digits(list))
        {
            let cause = Cause::UnequalLists { lines: [list.line, solved.line], lengths };
            findings.report_problem(list.line, cause.into());
        }
    }
}

/// If a text has nothing better, `x = 2413` or `[0]` may be a vector, whatever its name.
fn guess_from_a_value(text: &str, singles: &[&List], findings: &mut Findings) {
    let is_a_value = |list: &&&List| {
        let before = text[..offset_in(text, list.text)].trim_end_matches([' ', '\t', '"']);
        (list.is_bracketed || list.label.is_empty() || before.ends_with(['=', ':']))
            && !STATISTIC.has(list.label)
            && !list.label.eq_ignore_ascii_case("solutions")
            && !is_total(list)
    };
    let Some(list) = singles.iter().find(is_a_value).filter(|_| findings.boards.is_empty()) else {
        return;
    };
    let is_digits = list.text.bytes().all(|c| c.is_ascii_digit());
    let number = entries(list.text).filter_map(|entry| i32::try_from(integer(entry)?).ok());
    let numbers = if is_digits { digits(list) } else { number.collect() };
    if let Ok((base, placement)) = columns::place_alone(&numbers, list.line)
        && placement.n() > 0
        && findings.sizes.conflicting_with(placement.n(), list.line).is_none()
    {
        findings.add_guess(list.lines(), Style::Vector { base, skips_first: false }, placement);
    }
}

fn add_digit_strings<'a>(
    digit_strings: impl Iterator<Item = &'a &'a List<'a>>,
    findings: &mut Findings,
) {
    add_vectors(
        &digit_strings.map(|list| (list.line, list.line, digits(list))).collect::<Vec<_>>(),
        findings,
    );
}

/// Whether a number might be a board, as `2413` might, and is not a known total such as `2680`.
fn is_digit_string(list: &List) -> bool {
    list.text.len() >= MIN_CONFIDENT_N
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

/// Adds vectors that are written with one number on each line.
fn add_columns(text: &str, singles: &[&List], findings: &mut Findings) {
    let is_entry = |list: &&List| {
        list.label.len() < 2
            || ![STATISTIC, BOARD, ORDINAL].iter().any(|words| words.has(list.label))
    };
    let mut entries: Vec<_> = singles.iter().copied().filter(is_entry).collect();
    if entries.iter().any(|list| list.label.is_empty()) {
        entries.retain(|list| list.label.is_empty());
    }
    let to_vector = |lists: &[&List]| {
        let number = |list: &&List| {
            integer(list.text.trim())
                .and_then(|number| i32::try_from(number).ok())
                .unwrap_or(i32::MAX)
        };
        (lists[0].line, lists[lists.len() - 1].line, lists.iter().map(number).collect::<Vec<_>>())
    };
    let by_paragraph = || paragraphs(&entries, |list| list.line);
    match entries.as_slice() {
        [] => {}
        [only] if is_total(only) && only.text.len() > 2 => {}
        [only] if only.text.bytes().all(|c| c.is_ascii_digit()) && only.label.is_empty() => {
            add_vectors(&[(only.line, only.line, digits(only))], findings);
        }
        // The size may come before the board: 4, and then 2, 4, 1, 3.
        [size, board @ ..]
            if !board.is_empty()
                && size.text.trim().parse() == Ok(board.len())
                && columns::is_solution(&to_vector(board).2)
                && findings.picks_other_reading(Ambiguity::FirstNumber) =>
        {
            add_vectors(&[to_vector(board)], findings);
        }
        // Blank lines separate several boards.
        [first, ..]
            if first.label.is_empty()
                && by_paragraph().all(|lists| {
                    lists.len() >= MIN_CONFIDENT_N && columns::fits_own_length(&to_vector(lists).2)
                }) =>
        {
            add_vectors(&by_paragraph().map(to_vector).collect::<Vec<_>>(), findings);
        }
        [first, ..] if first.label.is_empty() => match check_uninterrupted(text, &entries) {
            Ok(()) => add_vectors(&[to_vector(&entries)], findings),
            Err(error) => findings.report_problem(first.line, error),
        },
        _ if columns::is_solution(&to_vector(&entries).2) => {
            add_vectors(&[to_vector(&entries)], findings)
        }
        // Labelled numbers that are not a solution could just as well be statistics.
        [_, _, ..] => {
            let (first, last, numbers) = to_vector(&entries);
            if let Ok((base, placement)) = columns::place_alone(&numbers, first) {
                findings.add_guess(
                    first..=last,
                    Style::Vector { base, skips_first: false },
                    placement,
                );
            }
        }
        _ => {}
    }
}

/// Checks that no other text interrupts a column of numbers. Such a line is a bad entry, and
/// skipping it would give a smaller board.
fn check_uninterrupted(text: &str, entries: &[&List]) -> Result<(), NotationError> {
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

/// Each vector is given as its first line, its last line and its numbers.
fn add_vectors(vectors: &[(usize, usize, Vec<i32>)], findings: &mut Findings) {
    let base =
        columns::base(vectors.iter().map(|(.., numbers)| numbers.as_slice()), vectors[0].2.len());
    let style = Style::Vector { base, skips_first: false };
    for (first, last, numbers) in vectors {
        let n = numbers.len();
        let outcome = match findings.sizes.conflicting_with(n, *first) {
            Some(stated) => columns::wrong_length(n, stated, *first),
            None => columns::place(numbers, n, base, *first),
        };
        match outcome {
            Ok(placement) if n < MIN_CONFIDENT_N && !findings.sizes.contains(n) => {
                findings.add_guess(*first..=*last, style, placement)
            }
            Err(_) if n < MIN_CONFIDENT_N => {}
            outcome => {
                findings.add_result(*first..=*last, outcome.map(|placement| (style, placement)))
            }
        }
    }
}
