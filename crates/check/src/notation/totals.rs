//! The numbers of solutions that a program prints, one at a time or as a table.

use engine::count::published;
use serde::{Deserialize, Serialize};

use super::findings::Findings;
use super::numerals::{Numeral, Numerals};
use super::sizes;
use super::text::lines;
use super::vocabulary::{self, MEASURE, Words, words};

/// A longer line is no sentence about a total.
const LONGEST_LINE: usize = 200;
const FEWEST_ROWS: usize = 3;
const MOST_ROWS: usize = 1_000;

const SOLUTIONS: Words = Words::of(&["solutions", "models", "ways", "arrangements"]);
const TOTAL: Words = Words::of(&["total", "count", "found"]);
const FILLER: Words = Words::of(&[
    "the",
    "of",
    "is",
    "are",
    "there",
    "number",
    "all",
    "valid",
    "possible",
    "different",
    "solution",
    "for",
    "in",
    "s",
    "x",
    "board",
    "queens",
    "problem",
    "a",
    "on",
]);
/// What a program does to boards that need not be solutions.
const TRYING: Words = Words::of(&[
    "first",
    "among",
    "checked",
    "tried",
    "tested",
    "explored",
    "examined",
    "evaluated",
    "visited",
]);
const FAMILIES: Words = Words::of(&[
    "unique",
    "distinct",
    "fundamental",
    "canonical",
    "symmetry",
    "rotation",
    "rotations",
]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub line: usize,
    pub n: Option<usize>,
    pub count: u64,
    /// It is called "unique" or the like, which may mean one for each family.
    pub may_be_families: bool,
}

/// A line's whole numbers, after its size if it states one.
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
    for (line, text) in lines(text).filter(|(_, text)| text.len() <= LONGEST_LINE) {
        let mut row = Row { line, text, numbers: vec![] };
        if !text.contains(['[', '{']) {
            let stated = findings.sizes.on(line).map(|n| Some(n as u64));
            let joined = without_digit_groups(text);
            row.numbers.extend(stated.into_iter().chain(Numerals::new(&joined).map(count)));
        }
        let is_row = row.numbers.len() > 1;
        if !(is_row
            && rows.len() < MOST_ROWS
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

/// Whether enough lines in a row could start with the sizes of a table.
fn has_lines_that_count_up(text: &str, findings: &Findings) -> bool {
    let (mut next_size, mut run) = (None, 0);
    lines(text).filter(|(_, text)| text.len() <= LONGEST_LINE).any(|(line, text)| {
        let stated = findings.sizes.on(line).map(|n| n as u64);
        let size = stated.or_else(|| count(Numerals::new(&without_digit_groups(text)).next()?));
        run = if size.is_some() && size == next_size { run + 1 } else { 1 };
        next_size = size.and_then(|size| size.checked_add(1));
        run >= FEWEST_ROWS
    })
}

fn add_tables(rows: &[Row], heading: &str, findings: &mut Findings) {
    for table in rows.chunk_by(|one, next| one.size().and_then(|n| n.checked_add(1)) == next.size())
    {
        add_table(table, Some(heading).filter(|_| table.len() == rows.len()), findings);
    }
}

/// Rows whose first numbers count up are sizes and totals if a column is mostly right. If they stand
/// by themselves, and so have a heading, it is enough that it says so or that they cannot be a board.
fn add_table(rows: &[Row], heading: Option<&str>, findings: &mut Findings) {
    let Some(first) = rows.first().filter(|_| rows.len() >= FEWEST_ROWS) else { return };
    let truths = |column: usize| {
        rows.iter().filter_map(move |row| {
            published::solutions(row.size()?)
                .filter(|&truth| row.numbers.get(column) == Some(&Some(truth)))
        })
    };
    let columns = 1..first.numbers.len();
    let Some(column) = columns.rev().max_by_key(|&column| truths(column).count()) else { return };
    let (right, has_two_columns) = (truths(column).count(), first.numbers.len() == 2);
    let is_mostly_right = 2 * right >= rows.len()
        && truths(column).any(|truth| truth > 10 || right == rows.len() && truth > 2);
    let heading = heading.filter(|_| has_two_columns);
    let is_headed = heading.is_some_and(|heading| {
        (SOLUTIONS.are_in(heading) || TOTAL.are_in(heading)) && !heading.contains(':')
    });
    let is_plain = heading.is_some_and(|heading| !MEASURE.are_in(heading))
        && words(first.text).next().is_none();
    let is_no_board = first.size() > Some(2) && !first.text.contains('(') || right == rows.len();
    if is_mostly_right
        || is_headed && first.size() > Some(0) && right > 0
        || (is_plain || is_headed) && is_no_board
    {
        let is_known = |row: &&Row| row.size().and_then(published::solutions).is_some();
        for row in rows.iter().filter(is_known) {
            if let Some(&Some(count)) = row.numbers.get(column) {
                findings.totals.push(Total {
                    line: row.line,
                    n: row.size(),
                    count,
                    may_be_families: false,
                });
                findings.take(row.line..=row.line);
            }
        }
    }
}

/// Lines such as "Total: 92", "Found 92 solutions" and "Solutions for 8×8: 92".
pub fn find_statements(text: &str, findings: &mut Findings) {
    find_bare_total(text, findings);
    let mut size_in_passing = None;
    let may_be_a_sentence = |text: &str| {
        text.len() <= LONGEST_LINE
            && text.contains(|c: char| c.is_alphabetic() || matches!(c, '×' | '*'))
    };
    for (line, text) in lines(text).filter(|(_, text)| may_be_a_sentence(text)) {
        let mut text = without_digit_groups(text);
        let (n, size_numerals) = sizes::mentioned(&text).unzip();
        // With no size stated, "9 352 solutions" may start with one.
        let has_spaced_groups = n.is_none()
            && findings.sizes.at(line).is_some()
            && text.split(' ').skip(1).any(is_group);
        if has_spaced_groups {
            text = without_groups(&text, ' ').into();
        }
        size_in_passing = n.or(size_in_passing);
        let n = findings.sizes.on(line).or(n).or(findings.sizes.at(line)).or(size_in_passing);
        if n.is_some() && denies_any_solution(&text) {
            findings.totals.push(Total { line, n, count: 0, may_be_families: false });
        }
        let (mut numerals, mut before) = (Numerals::new(&text), vec![]);
        let mut index = 0;
        while let Some(numeral) = numerals.next() {
            before.extend(words(numeral.gap.rsplit([',', ';']).next().unwrap_or("")));
            if !size_numerals.as_ref().is_some_and(|numerals| numerals.contains(&index)) {
                let naming = words_that_name_a_total(&before, numeral.gap, numerals.rest());
                if let Some((count, naming)) = count(numeral).zip(naming) {
                    let may_be_families = naming.iter().any(|word| FAMILIES.has(word));
                    findings.totals.push(Total { line, n, count, may_be_families });
                    // An earlier pass took its groups for a vector that is too short.
                    if has_spaced_groups && count >= 1_000 {
                        findings.take(line..=line);
                    }
                }
                before.clear();
            }
            index += 1;
        }
    }
}

/// A size, and then only a number.
fn find_bare_total(text: &str, findings: &mut Findings) {
    let mut with_numbers =
        lines(text).filter(|(_, text)| text.contains(|c: char| c.is_ascii_digit()));
    if let (Some((line, text)), None) = (with_numbers.next(), with_numbers.next())
        && let (Ok(count), Some(n)) = (text.trim().parse(), findings.sizes.at(line))
        && findings.boards.is_empty()
        && findings.moves.is_empty()
    {
        findings.totals.push(Total { line, n: Some(n), count, may_be_families: false });
    }
}

/// "No solution exists", or "Solution does not exist".
pub fn denies_any_solution(line: &str) -> bool {
    const DENIAL: Words = Words::of(&["no", "not"]);
    const EXISTING: Words = Words::of(&["does", "exist", "exists", "was", "were", "size"]);
    let is_known =
        |word| [SOLUTIONS, TOTAL, FILLER, DENIAL, EXISTING].iter().any(|kind| kind.has(word));
    let has_own_number = sizes::mentioned(line).is_none() && Numerals::new(line).next().is_some();
    DENIAL.are_in(line)
        && Words::of(&["solution", "solutions"]).are_in(line)
        && words(line).all(is_known)
        && !has_own_number
}

/// The words before or after a number, if they call it a total of solutions and nothing else.
fn words_that_name_a_total<'a>(
    before: &[&'a str],
    gap: &str,
    after: &'a str,
) -> Option<Vec<&'a str>> {
    let is_known =
        |word: &&str| [SOLUTIONS, TOTAL, FILLER, FAMILIES].iter().any(|kind| kind.has(word));
    let next_words = after.split(|c: char| !c.is_alphabetic() && c != ' ').next().unwrap_or("");
    let following: Vec<_> = words(next_words).take_while(is_known).collect();
    let is_noun = |word: &&str| SOLUTIONS.has(word) || word.eq_ignore_ascii_case("solution");
    if following.iter().any(is_noun) {
        let mut neighbours =
            before.last().copied().into_iter().chain(words(next_words).nth(following.len()));
        let is_of_tries =
            neighbours.any(|word| TRYING.has(word)) || before.ends_with(&["out", "of"]);
        return (!is_of_tries).then(|| words(next_words).collect());
    }
    // "Solution 3" and "Found solution 3" number a board.
    let is_ordinal =
        vocabulary::label(gap).is_some_and(|word| word.eq_ignore_ascii_case("solution"));
    let is_named = before.iter().any(|word| SOLUTIONS.has(word) || TOTAL.has(word));
    // In "solutions=92 time=3", the word after it names the next figure.
    let is_before_a_key =
        words(next_words).count() == 1 && after[next_words.len()..].starts_with('=');
    let stands_alone = (is_before_a_key || words(next_words).next().is_none())
        && !after.starts_with('+')
        && !gap.contains(['[', '{']);
    (is_named && before.iter().all(is_known) && !is_ordinal && stands_alone)
        .then(|| before.to_vec())
}

fn count(numeral: Numeral) -> Option<u64> {
    u64::try_from(numeral.value?).ok()
}

/// "14,200" as "14200", unless the commas are all that divides the line.
fn without_digit_groups(line: &str) -> std::borrow::Cow<'_, str> {
    if !line.contains(',')
        || !line.split(',').skip(1).any(is_group)
        || !line.trim().contains([' ', '\t', ';', '"'])
    {
        return line.into();
    }
    without_groups(line, ',').into()
}

fn is_group(after: &str) -> bool {
    after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

fn without_groups(line: &str, separator: char) -> String {
    let mut joined = String::new();
    for (index, part) in line.split(separator).enumerate() {
        if index > 0 && !(is_group(part) && joined.ends_with(|c: char| c.is_ascii_digit())) {
            joined.push(separator);
        }
        joined += part;
    }
    joined
}
