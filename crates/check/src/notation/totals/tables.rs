//! Totals in a table, with a row for each size.

use engine::count::published;

use super::{TOTAL, Total, count, short_lines, without_thousands_commas};
use crate::notation::findings::Findings;
use crate::notation::numerals::Numerals;
use crate::notation::vocabulary::{BOARD, SOLUTIONS, STATISTIC, Words, words};

const MIN_ROWS: usize = 3;
const MAX_ROWS: usize = 1_000;

/// A possible row of a table. If its line states a size, as in `N=4: 2`, that is the first number.
struct Row<'a> {
    line: usize,
    text: &'a str,
    numbers: Vec<Option<u64>>,
}

impl Row<'_> {
    fn size(&self) -> Option<usize> {
        usize::try_from(self.numbers[0]?).ok()
    }
}

pub fn find_tables(text: &str, findings: &mut Findings) {
    if !has_lines_that_count_up(text, findings) {
        return;
    }
    let (mut rows, mut heading): (Vec<Row>, _) = (vec![], "");
    for (line, text) in short_lines(text) {
        let mut row = Row { line, text, numbers: vec![] };
        // A self-test's first figure is only what it expected.
        if !text.contains(['[', '{']) && !text.contains("xpected") {
            let stated = findings.sizes.stated_on(line).map(|n| Some(n as u64));
            let joined = without_thousands_commas(text);
            row.numbers.extend(stated.into_iter().chain(Numerals::new(&joined).map(count)));
        }
        let is_row = row.numbers.len() > 1;
        if !(is_row
            && rows.len() < MAX_ROWS
            && rows.last().is_none_or(|last| last.numbers.len() == row.numbers.len()))
        {
            add_tables(&std::mem::take(&mut rows), heading, findings);
        }
        if is_row {
            rows.push(row);
        } else if text.contains(char::is_alphabetic) {
            heading = text;
        }
    }
    add_tables(&rows, heading, findings);
}

/// Whether enough consecutive lines start with consecutive numbers, as a table's sizes do.
fn has_lines_that_count_up(text: &str, findings: &Findings) -> bool {
    let (mut next_size, mut run) = (None, 0);
    short_lines(text).any(|(line, text)| {
        let stated = findings.sizes.stated_on(line).map(|n| n as u64);
        let size = stated.or_else(|| count(Numerals::new(&without_thousands_commas(text)).next()?));
        run = if size.is_some() && size == next_size { run + 1 } else { 1 };
        next_size = size.and_then(|size| size.checked_add(1));
        run >= MIN_ROWS
    })
}

fn add_tables(rows: &[Row], heading: &str, findings: &mut Findings) {
    for table in rows.chunk_by(|one, next| one.size().and_then(|n| n.checked_add(1)) == next.size())
    {
        add_table(table, Some(heading).filter(|_| table.len() == rows.len()), findings);
    }
}

/// Adds rows whose first numbers count up, such as `4 2`, `5 10`, `6 4`, as sizes and totals.
///
/// They qualify if one column mostly has the published totals. Two columns also qualify if the
/// heading says that they are totals, or if they cannot be a board's pairs. `heading` is `None` if
/// the rows are only part of a longer run of rows.
fn add_table(rows: &[Row], heading: Option<&str>, findings: &mut Findings) {
    let Some(first) = rows.first().filter(|_| rows.len() >= MIN_ROWS) else { return };
    let correct_totals = |column: usize| {
        rows.iter().filter_map(move |row| {
            published::solutions(row.size()?)
                .filter(|&total| row.numbers.get(column) == Some(&Some(total)))
        })
    };
    let columns = 1..first.numbers.len();
    let Some(column) = columns.rev().max_by_key(|&column| correct_totals(column).count()) else {
        return;
    };
    let (correct, has_two_columns) = (correct_totals(column).count(), first.numbers.len() == 2);
    // Small totals match by chance, so one match must be above 10, or above 2 if all rows match.
    let is_mostly_correct = 2 * correct >= rows.len()
        && correct_totals(column).any(|total| total > 10 || correct == rows.len() && total > 2);
    // For example, "N numSol Seconds". A list of boards would be numbered from 0 or 1.
    let has_totals_column = heading.is_some_and(|heading| {
        heading.to_lowercase().contains("sol")
            && words(heading).count() >= first.numbers.len()
            && !heading.contains(':')
    }) && first.size() > Some(1)
        && correct_totals(column).any(|total| total > 0);
    let heading = heading.filter(|_| has_two_columns);
    // For example, "N Solutions". With a colon, as in "Solutions:", it may introduce boards.
    let has_totals_heading = heading.is_some_and(|heading| {
        let ends_in_total = words(heading).next_back().is_some_and(|word| TOTAL.has(word));
        (SOLUTIONS.any_in(heading) || ends_in_total) && !heading.contains(':')
    });
    // For example, "N Comparisons".
    let names_another_figure = |heading| {
        let mut names = words(heading);
        let starts_with_size = names.next().is_some_and(|word| Words::of(&["n", "size"]).has(word));
        STATISTIC.any_in(heading)
            || starts_with_size && names.next().is_some_and(|word| !BOARD.has(word))
    };
    let is_bare_numbers = heading.is_some_and(|heading| !names_another_figure(heading))
        && words(first.text).next().is_none();
    // A board's pairs start at row 0 or 1, or are in parentheses. `4 7`, `5 23`, `6 83` are
    // neither.
    let cannot_be_a_board =
        first.size() > Some(2) && !first.text.contains('(') || correct == rows.len();
    if is_mostly_correct
        || has_totals_column
        || has_totals_heading && first.size() > Some(0) && correct > 0
        || (is_bare_numbers || has_totals_heading) && cannot_be_a_board
    {
        let is_known = |row: &&Row| row.size().and_then(published::solutions).is_some();
        for row in rows.iter().filter(is_known) {
            if let Some(&Some(count)) = row.numbers.get(column) {
                findings
                    .totals
                    .extend(row.size().map(|n| Total::of_the_puzzle(row.line, n, count)));
                findings.consume(row.line..=row.line);
            }
        }
    }
}
