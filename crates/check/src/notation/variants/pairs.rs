//! Finds the queens of a task's board as pairs of a row and a column. There may be any number.

use engine::problem::Problem;
use engine::{Placement, SizeIndex};

use crate::notation::numerals::Numerals;
use crate::notation::text::lines;
use crate::notation::vocabulary::{COLUMN, ROW, Words, wording, words};
use crate::notation::{Cause, Findings, Style, Target};

type Pair = (i64, i64);

/// If x is the column, the other reading of the numbering finds that.
const X: Words = Words::of(&["x"]);
const Y: Words = Words::of(&["y"]);

/// The pairs of one board, from its first line to its last.
struct List {
    lines: (usize, usize),
    pairs: Vec<Pair>,
}

pub fn find(text: &str, findings: &mut Findings) {
    let Some(problem) = findings.task_board else { return };
    let mut lists = lists_in(text, &problem);
    lists.extend(placed_by_a_log(findings, problem.count()));
    lists.retain(|list| list.pairs.len() > 1 || problem.count() == 1);
    let n = problem.size().get();
    let numbers = || lists.iter().flat_map(|list| &list.pairs).flat_map(|pair| [pair.0, pair.1]);
    let base = usize::from(
        numbers().all(|it| it != 0) && numbers().any(|it| usize::try_from(it) == Ok(n)),
    );
    for list in &lists {
        add(list, base, &problem, findings);
    }
}

fn add(
    List { lines: (first, last), pairs }: &List,
    base: usize,
    problem: &Problem,
    findings: &mut Findings,
) {
    let (size, lines) = (problem.size(), *first..=*last);
    let square = |&pair: &Pair| {
        let index = |number| usize::try_from(number).ok()?.checked_sub(base);
        index(pair.0)
            .zip(index(pair.1))
            .and_then(|(row, column)| size.square(row, column))
            .ok_or(pair)
    };
    findings.consume(lines.clone());
    match pairs.iter().map(square).collect::<Result<Vec<_>, _>>() {
        // A program may list the obstacles that it has read.
        Ok(squares) if squares.iter().all(|&it| !problem.terrain().tile(it).is_open()) => {}
        Ok(squares) => {
            let style = Style::pairs(base, base);
            let places = squares.iter().map(|&it| (size.row_index(it), it.column()));
            findings.add(lines, style, Placement::new(size.get(), places));
        }
        Err(pair) => {
            let cause =
                Cause::PairOffBoard { pair, line: *first, n: size.get(), is_zero_based: base == 0 };
            findings.report_problem(*first, cause.into());
        }
    }
}

/// A log is refereed only by the usual rules. But one that just places every queen is an answer.
fn placed_by_a_log(findings: &mut Findings, count: usize) -> Option<List> {
    let moves = Some(std::mem::take(&mut findings.moves)).filter(|moves| moves.len() == count)?;
    let pairs = moves.iter().map(|made| match made.target {
        Target::Numbers(row, column) if made.is_placing && !findings.moves_are_attempts => {
            Some((row.try_into().ok()?, column.try_into().ok()?))
        }
        _ => None,
    });
    Some(List {
        lines: (moves[0].line, moves[count - 1].line),
        pairs: pairs.collect::<Option<_>>()?,
    })
}

fn lists_in(text: &str, problem: &Problem) -> Vec<List> {
    let mut lists = Vec::<List>::new();
    // The wording with which the next line goes on with the last list.
    let mut continuation = None;
    for (line, text) in lines(text) {
        let (groups, is_open) = columns_by_row(text, problem)
            .map_or_else(|| groups_on(text), |pairs| (vec![pairs], false));
        let own_wording = wording(words(text));
        let is_one_pair = matches!(&groups[..], [group] if group.len() == 1);
        let mut continues = continuation == Some(own_wording);
        for pairs in groups {
            match lists.last_mut().filter(|last| continues && last.lines.1 + 1 == line) {
                Some(last) => {
                    last.lines.1 = line;
                    last.pairs.extend(pairs);
                }
                None => lists.push(List { lines: (line, line), pairs }),
            }
            continues = false;
        }
        continuation = match (is_open, is_one_pair) {
            (true, true) => Some(own_wording),
            (true, false) if text.trim_end().ends_with(',') => Some(wording(words(""))),
            _ => None,
        };
    }
    lists.into_iter().flat_map(|list| split(list, problem.count())).collect()
}

/// The pairs of `[[1, 3], [], [0], …]`, which lists the columns of each row's queens.
fn columns_by_row(text: &str, problem: &Problem) -> Option<Vec<Pair>> {
    let n = problem.size().get();
    let lists = text.split_once('[')?.1.trim_start().strip_prefix('[')?.splitn(n + 1, '[');
    let numbers = |list: &str| {
        let list = list.split_once(']')?.0;
        Numerals::new(list).map(|numeral| numeral.value).collect::<Option<Vec<_>>>()
    };
    let rows: Vec<_> = lists.map(numbers).collect::<Option<_>>()?;
    let all_have = |length| rows.iter().all(|row| row.len() == length);
    let are_pairs = all_have(2) && problem.count() != 2 * n;
    if rows.len() != n || all_have(n) || all_have(0) || are_pairs {
        return None;
    }
    // Rows count from 1 if the columns do.
    let has = |number| rows.iter().flatten().any(|&it| usize::try_from(it) == Ok(number));
    let numbered = (i64::from(has(n) && !has(0))..).zip(&rows);
    Some(numbered.flat_map(|(row, columns)| columns.iter().map(move |&it| (row, it))).collect())
}

/// Boards with a pair on each line may follow each other with no gap.
fn split(list: List, count: usize) -> Vec<List> {
    let (first, end) = list.lines;
    if list.pairs.len() != end + 1 - first || !list.pairs.len().is_multiple_of(count) {
        return vec![list];
    }
    let part = |(pairs, line): (&[Pair], usize)| List {
        lines: (line, line + count - 1),
        pairs: pairs.into(),
    };
    list.pairs.chunks(count).zip((first..).step_by(count)).map(part).collect()
}

/// The lists of pairs on a line, and whether the last of them is still open at its end.
fn groups_on(text: &str) -> (Vec<Vec<Pair>>, bool) {
    let (mut numerals, mut all) = (Numerals::new(text), vec![]);
    all.extend(numerals.by_ref());
    let gap_after = |index: usize| all.get(index + 1).map_or(numerals.rest(), |next| next.gap);
    let is_separator = |gap: &str| gap.trim_matches([' ', ',', '\t']).is_empty();
    let (mut groups, mut is_open) = (Vec::<Vec<Pair>>::new(), false);
    for (index, two) in all.windows(2).enumerate() {
        let (before, between, after) = (two[0].gap, two[1].gap, gap_after(index + 1).trim_start());
        let is_bracketed = before.trim_end().ends_with(['(', '[']) && after.starts_with([')', ']']);
        let is_bare = all.len() == 2 && before.trim().is_empty() && after.is_empty();
        let is_worded = all.len() <= 3
            && (ROW.any_in(before) && COLUMN.any_in(between)
                || X.any_in(before) && Y.any_in(between));
        let is_pair = is_worded || is_separator(between) && (is_bracketed || is_bare);
        if let Some(pair) = two[0].value.zip(two[1].value).filter(|_| is_pair) {
            match groups.last_mut().filter(|_| is_open) {
                Some(group) => group.push(pair),
                None => groups.push(vec![pair]),
            }
            is_open = after.matches([')', ']', '}']).count() < 2;
        }
    }
    (groups, is_open)
}
