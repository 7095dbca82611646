//! A group of lists that are printed in the same way, and so are parsed in the same way.

use engine::Placement;
use rustc_hash::FxHashSet;

use super::columns::{self, fits_own_length, is_solution};
use super::lists::{List, Lists};
use crate::notation::findings::{Ambiguity, Findings, Layout, MIN_CONFIDENT_N, Style};
use crate::notation::text::is_numbering;
use crate::notation::vocabulary::{SOLUTION, STATISTIC, Words};
use crate::notation::{Cause, NotationError, sizes};

pub struct Group<'a> {
    pub store: &'a Lists<'a>,
    pub lists: Vec<&'a List<'a>>,
}

impl<'a> Group<'a> {
    pub const fn new(store: &'a Lists<'a>, lists: Vec<&'a List<'a>>) -> Self {
        Self { store, lists }
    }

    pub fn length(&self) -> usize {
        self.lists[0].numbers.len()
    }

    pub fn vectors(&self) -> impl Iterator<Item = &'a [i32]> + Clone {
        self.lists.iter().map(|list| self.store.of(list))
    }

    pub fn has_solution(&self) -> bool {
        self.vectors().any(|numbers| is_solution(numbers) || is_solution(&numbers[1..]))
    }

    pub fn is_numbering(&self) -> bool {
        self.vectors().all(is_numbering)
    }

    /// Adds the group's boards, if it has any. `sizes` has the sizes of the boards found so far,
    /// and `solved_labels` the labels of the text's solutions.
    pub fn add_to(
        mut self,
        findings: &mut Findings,
        sizes: &mut FxHashSet<usize>,
        solved_labels: &FxHashSet<&str>,
    ) {
        let may_head_a_grid = findings.best_guess.as_ref().is_some_and(|best_guess| {
            matches!(best_guess.style, Style::Grid { .. })
                && best_guess.placement.n() == self.length()
        });
        self.drop_headings(!sizes.is_empty() || may_head_a_grid, findings);
        if self.lists.is_empty() || !self.looks_like_boards(findings, sizes, solved_labels) {
            return;
        }
        let count_before = findings.boards.len();
        if !(self.add_as_pairs(findings)
            || self.add_as_grids(findings)
            || self.add_as_concatenated_boards(findings))
        {
            self.add_as_vectors(findings);
        }
        sizes.extend(findings.boards.get(count_before).map(|found| found.placement.n()));
    }

    /// Drops a list such as "0 1 2 3" that numbers the columns of a grid, a table or a single
    /// vector.
    fn drop_headings(&mut self, has_other_boards: bool, findings: &mut Findings) {
        const INDICES: Words =
            Words::of(&["row", "rows", "cols", "columns", "index", "indices", "x", "i"]);
        let is_called_a_solution =
            |caption: &str| SOLUTION.any_in(caption) && caption.contains([':', '=']);
        let is_heading = |list: &List| {
            is_numbering(self.store.of(list))
                && (INDICES.has(list.label)
                    || !list.is_bracketed && !is_called_a_solution(self.store.caption(list)))
        };
        let (first, others) = (self.lists[0], self.lists.len() - 1);
        if has_other_boards && self.lists.iter().all(|list| is_heading(list)) {
            self.lists.clear();
        } else if others > 0 && self.length() > 2 && is_heading(first) {
            let second = self.store.of(self.lists[1]);
            // If `0,1,2,3` is a search's first board, the next is similar, such as `0,1,3,2`.
            let changes =
                self.store.of(first).iter().zip(second).filter(|(one, other)| one != other);
            let continues_a_search = changes.count() <= 3 && second >= self.store.of(first);
            let may_head_a_spreadsheet = first.text.contains([',', ';', '\t'])
                && (!continues_a_search || self.vectors().skip(1).all(is_solution));
            if others == 1
                || may_head_a_spreadsheet && !findings.picks_other_reading(Ambiguity::Heading)
            {
                self.lists.remove(0);
            }
        }
    }

    fn looks_like_boards(
        &self,
        findings: &Findings,
        sizes: &FxHashSet<usize>,
        solved_labels: &FxHashSet<&str>,
    ) -> bool {
        let (label, length) = (self.lists[0].label, self.length());
        let is_only_candidate = sizes.is_empty() && findings.moves.is_empty();
        let all_fit = || {
            self.vectors().all(fits_own_length) && self.lists.iter().all(|list| list.is_well_formed)
        };
        // Debugging lines of an array that is declared larger than the board end in its unused zeros.
        let is_longer_array = || {
            let is_unused_after = |&n: &usize| {
                n + 2 < length
                    && self
                        .vectors()
                        .all(|numbers| numbers[n + 1..].iter().all(|&number| number == 0))
            };
            let mentioned = sizes::mentioned(self.store.caption(self.lists[0])).map(|(n, _)| n);
            !findings.sizes.contains(length)
                && mentioned != Some(length)
                && sizes.iter().any(is_unused_after)
        };
        let is_table_of_figures = || {
            let with_fractions =
                self.lists.iter().filter(|list| !list.is_well_formed && list.text.contains('.'));
            self.lists.len() > 2 && 2 * with_fractions.count() > self.lists.len()
        };
        match label {
            _ if self.has_solution() => true,
            _ if STATISTIC.has(label) || is_longer_array() || is_table_of_figures() => false,
            // A short list, such as `[0, 2, 1]`, needs other boards of its size, a stated size, or
            // a text with nothing else in it.
            _ if length < MIN_CONFIDENT_N => {
                sizes.contains(&length) && length > 2
                    || findings.sizes.contains(length)
                    || is_only_candidate && (label.is_empty() || all_fit())
            }
            _ if self.lists[0].has_board_label() => true,
            _ => {
                let is_expected = sizes.contains(&length)
                    || findings.sizes.in_force_at(self.lists[0].line) == Some(length)
                        && findings.moves.is_empty()
                    || solved_labels.contains(label)
                    || self.lists.iter().any(|list| self.store.is_called_valid(list));
                is_only_candidate || is_expected && all_fit()
            }
        }
    }

    /// Adds lines of two numbers, such as `0 1`, `1 3`, `2 0`, `3 2`, as one board, however the
    /// lines are spaced. In lines of three, the first numbers the boards. The rows must each be
    /// named once. Returns whether it did.
    fn add_as_pairs(&self, findings: &mut Findings) -> bool {
        if !matches!(self.length(), 2 | 3) || self.lists.iter().any(|list| !list.is_well_formed) {
            return false;
        }
        let pair_at = self.length() - 2;
        let parts = |list| self.store.of(list).split_at(pair_at);
        let board = |lists: &[&List]| {
            let mut pairs: Vec<_> = lists.iter().map(|list| self.store.of(list)).collect();
            pairs.sort_unstable();
            let (rows, columns): (Vec<_>, Vec<_>) =
                pairs.iter().map(|numbers| (numbers[pair_at], numbers[pair_at + 1])).unzip();
            let (first, last) = (lists[0].line, lists[lists.len() - 1].line);
            let (column_base, placement) = columns::place_alone(&columns, first).ok()?;
            let style = Style::pairs(usize::from(rows[0] == 1), column_base);
            (rows.len() >= MIN_CONFIDENT_N && is_numbering(&rows)).then_some((
                first..=last,
                style,
                placement,
            ))
        };
        let by_board = self.lists.chunk_by(|&one, &next| parts(one).0 == parts(next).0);
        let Some(boards) = by_board.map(board).collect::<Option<Vec<_>>>() else { return false };
        for (lines, style, placement) in boards {
            findings.add(lines, style, placement);
        }
        true
    }

    /// Adds lists whose numbers are all equal except one as the rows of a grid. The queens may be
    /// numbered: `0 1 0 0`, `0 0 0 2`. Returns whether the lists were a grid, even a misshapen one.
    fn add_as_grids(&self, findings: &mut Findings) -> bool {
        let (n, count) = (self.length(), self.lists.len());
        let &[first, second, third, ..] = self.store.of(self.lists[0]) else { return false };
        let empty = if first == second { first } else { third };
        let has_one_queen =
            |numbers: &[i32]| numbers.iter().filter(|&&number| number != empty).count() == 1;
        let is_binary = self.vectors().flatten().all(|number| matches!(number, 0 | 1));
        if count < 2 {
            return false;
        } else if n >= MIN_CONFIDENT_N
            && count.is_multiple_of(n)
            && self.vectors().all(has_one_queen)
        {
            for rows in self.lists.chunks(n) {
                let queen =
                    |list: &&List| self.store.of(list).iter().position(|&number| number != empty);
                let style = Style::Grid { queen: '1', layout: Layout::Upright };
                findings.add(
                    rows[0].line..=rows[n - 1].line,
                    style,
                    Placement::new(n, rows.iter().filter_map(queen).enumerate()),
                );
            }
            return true;
        }
        let is_broken_grid = is_binary
            && (n >= MIN_CONFIDENT_N || !count.is_multiple_of(n))
            && self.vectors().any(has_one_queen);
        if is_broken_grid {
            findings.report_problem(
                self.lists[0].line,
                Cause::GridNotSquare { height: count, width: n }.into(),
            );
        }
        is_broken_grid
    }

    /// Adds solutions that were printed with nothing between them, as in `2 4 1 3 3 1 4 2`. Returns
    /// whether it did.
    fn add_as_concatenated_boards(&self, findings: &mut Findings) -> bool {
        let numbers = || self.vectors().flatten();
        let base = usize::from(!numbers().any(|&number| number == 0));
        let n = numbers()
            .max()
            .and_then(|&max| usize::try_from(max).ok())
            .map_or(0, |max| max + 1 - base);
        let are_concatenated = (MIN_CONFIDENT_N..self.length()).contains(&n)
            && self.length().is_multiple_of(n)
            && self.lists.iter().all(|list| list.is_well_formed)
            && self.vectors().flat_map(|numbers| numbers.chunks(n)).any(is_solution)
            && self.length_without_trailing_extras().is_none();
        for list in self.lists.iter().filter(|_| are_concatenated) {
            add_vectors(list, self.store.of(list).chunks(n), n, base, findings);
        }
        are_concatenated
    }

    fn add_as_vectors(&self, findings: &mut Findings) {
        if !findings.has_room_for(self.lists.len()) {
            return;
        }
        if self.is_search_in_full_array() {
            return findings.report_problem(self.lists[0].line, Cause::EmptyRowsUnmarked.into());
        }
        let queens = self.queens(findings);
        let vectors = || self.vectors().map(|numbers| &numbers[queens.clone()]);
        let (length, skips_first) = (queens.len(), queens.start > 0);
        // A program that leaves out the last row prints vectors such as `[0, 2, 4, 1]` for 5×5,
        // which have both 0 and their own length.
        let lacks_a_row = self.lists.len() > 2
            && vectors().filter(|numbers| !fits_own_length(numbers)).count() > 1
            && vectors().all(|numbers| {
                columns::place(numbers, length + 1, 0, 0)
                    .is_ok_and(|placement| placement.attacks().next().is_none())
            });
        let n = length + usize::from(lacks_a_row);
        let base = columns::base(vectors(), n);
        let style = Style::Vector { base, skips_first };
        for (list, numbers) in self.lists.iter().zip(vectors()) {
            let outcome = match findings.sizes.conflicting_with(n, list.line) {
                _ if !list.is_well_formed => list.parse_error(),
                // A solution of another size is a board, which the judge will find wrong. So is a
                // list that passes a test.
                Some(stated) if !is_solution(numbers) && !self.store.is_called_valid(list) => {
                    columns::wrong_length(length, stated, list.line)
                }
                _ => columns::place(numbers, n, base, list.line)
                    .or_else(|error| self.check_length_against_next(list).and(Err(error))),
            };
            match outcome {
                Ok(placement) if n < 3 && !findings.sizes.contains(n) => {
                    findings.add_guess(list.lines(), style, placement)
                }
                outcome => {
                    findings.add_result(list.lines(), outcome.map(|placement| (style, placement)))
                }
            }
        }
    }

    /// Fails if the next list has the same label but another length. That is a better error for a
    /// vector that is off its board because its line was wrapped or cut.
    fn check_length_against_next(&self, list: &List) -> Result<(), NotationError> {
        let next = self.store.all.partition_point(|other| other.line <= list.line);
        match self.store.all.get(next).map(|other| (other, other.numbers.len())) {
            Some((other, count))
                if other.label == list.label && count > 1 && count != self.length() =>
            {
                Err(Cause::UnequalLists {
                    lines: [other.line, list.line],
                    lengths: [count, self.length()],
                }
                .into())
            }
            _ => Ok(()),
        }
    }
}

/// Adds parts of a list as boards.
pub fn add_vectors<'a>(
    list: &List,
    parts: impl IntoIterator<Item = &'a [i32]>,
    n: usize,
    base: usize,
    findings: &mut Findings,
) {
    let (style, lines) = (Style::Vector { base, skips_first: false }, list.lines());
    for numbers in parts {
        let placement = columns::place(numbers, n, base, list.line);
        findings.add_result(lines.clone(), placement.map(|placement| (style, placement)));
    }
}
