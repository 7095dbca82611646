//! Decides what a figure means when it is not the right total.
//!
//! Ignoring a wrong total would pass a wrong program. So a figure is ignored only if its own line or
//! run shows that it is not a total. With weaker evidence, the user is asked.

use super::printed::Printed;
use super::{Candidate, Claim, has_any_in, sorted, sum};
use crate::notation::{Findings, MIN_CONFIDENT_N, TotalKind};
use crate::outline::{Outline, Remarks, Role, Search};

/// Each rule gives one of these, and the greatest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Total,
    Doubtful,
    CountOfBoards,
    NoTotal,
}

/// What the rest of the text shows.
pub struct Context<'a> {
    remarks: &'a Remarks,
    /// The lines that may or may not start a run: sizes, and titles in unknown words.
    possible_headings: Vec<usize>,
    has_progress: bool,
}

impl<'a> Context<'a> {
    pub fn of(outline: &'a Outline, findings: &Findings) -> Self {
        let sizes = findings.sizes.statements().map(|(line, _)| line);
        Self {
            remarks: &outline.remarks,
            possible_headings: sorted(sizes.chain(outline.remarks.unknown_titles.iter().copied())),
            has_progress: outline.entries.iter().any(|entry| entry.role == Role::Progress),
        }
    }

    /// The meaning of each of one size's figures, which are in the order of the text.
    pub fn meanings(&self, series: &[Candidate], printed: &Printed) -> Vec<Meaning> {
        let (as_parts, as_dead_ends) = (self.as_parts(series), self.as_dead_ends(series, printed));
        let has_other_result = printed.count() > 0 || series.iter().any(Candidate::is_right);
        let rises = |one: &Candidate, next: &Candidate| {
            (one.claim.count < next.claim.count || one.claim.count == 0)
                && !self.has_heading(one.claim.line, next.claim.line)
        };
        let as_running_counts = series.chunk_by(rises).flat_map(|rising| {
            (0..rising.len()).map(move |index| self.as_running_count(rising, index))
        });
        let meaning = |(index, as_running_count): (usize, Meaning)| {
            let own = &series[index];
            if own.is_right() {
                return Meaning::Total;
            }
            let as_dead_end =
                if own.kind == TotalKind::Denial { as_dead_ends } else { Meaning::Total };
            (self.by_its_words(own, printed))
                .max(as_count_of_boards(series, index, printed))
                .max(self.as_local_search_result(own, printed))
                .max(as_search_space(own, has_other_result))
                .max(as_running_count)
                .max(as_parts)
                .max(as_dead_end)
        };
        as_running_counts.enumerate().map(meaning).collect()
    }

    /// Whether a run starts after the line `from`, and no later than the line `to`.
    fn has_heading(&self, from: usize, to: usize) -> bool {
        has_any_in(&self.remarks.run_headings, from + 1, to + 1)
    }

    fn may_have_heading(&self, from: usize, to: usize) -> bool {
        has_any_in(&self.possible_headings, from + 1, to)
    }

    fn by_its_words(&self, own: &Candidate, printed: &Printed) -> Meaning {
        let Claim { line, n, count, .. } = own.claim;
        let is_above_boards =
            || printed.next_after(line).is_some_and(|board| !self.has_heading(line, board));
        match own.kind {
            _ if count == 0 && n.is_none() => Meaning::NoTotal,
            TotalKind::Unclear if printed.count() == 0 && own.is_too_small_for_work() => {
                Meaning::Total
            }
            // A search that stops at its first solution may have done little work.
            TotalKind::PossibleWork if printed.longest_list <= 1 => Meaning::NoTotal,
            TotalKind::Part
            | TotalKind::NumberedPart
            | TotalKind::PossiblePart
            | TotalKind::Unclear
            | TotalKind::PossibleWork => Meaning::Doubtful,
            TotalKind::Unnamed if printed.count() > 0 => Meaning::Doubtful,
            // A search may stop at its first solution.
            TotalKind::Found if count == 1 && printed.count() == 0 => Meaning::Doubtful,
            // A program may show its counter before it starts.
            TotalKind::Solutions | TotalKind::Found if count == 0 && is_above_boards() => {
                Meaning::Doubtful
            }
            _ => Meaning::Total,
        }
    }

    /// A local search may miss any number of solutions, and may find one twice.
    fn as_local_search_result(&self, own: &Candidate, printed: &Printed) -> Meaning {
        let has_a_list = printed.longest_list > 1;
        let is_plain_total = own.kind == TotalKind::Solutions && own.claim.count > 0;
        match self.remarks.search_at(own.claim.line) {
            _ if own.kind == TotalKind::OfThePuzzle => Meaning::Total,
            _ if self.has_progress && (!has_a_list || own.claim.count == 0) => Meaning::NoTotal,
            Search::Local if own.claim.count == 0 || !has_a_list && !is_plain_total => {
                Meaning::NoTotal
            }
            Search::Local => Meaning::Doubtful,
            // A backtracking program may print its iterations or a cost too.
            Search::Unknown
                if self.remarks.may_be_local_search
                    && !has_a_list
                    && !(is_plain_total && printed.count() > 0) =>
            {
                Meaning::Doubtful
            }
            Search::Unknown | Search::Complete => Meaning::Total,
        }
    }

    /// A running count rises towards the last figure of its run, and comes from one print statement.
    fn as_running_count(&self, rising: &[Candidate], index: usize) -> Meaning {
        let own = &rising[index];
        let is_a_series = match rising {
            _ if own.claim.count == rising[rising.len() - 1].claim.count => false,
            [first, last] => {
                first.kind == TotalKind::Found && first.claim.line + 1 == last.claim.line
                    || first.claim.count == 0 && first.wording == last.wording
            }
            _ => true,
        };
        let are_alike = |pair: &[Candidate]| {
            pair[0].wording == pair[1].wording
                && !self.may_have_heading(pair[0].claim.line, pair[1].claim.line)
        };
        if !is_a_series {
            Meaning::Total
        } else if rising[index.saturating_sub(1)..=index + 1].windows(2).any(are_alike) {
            Meaning::NoTotal
        } else {
            Meaning::Doubtful
        }
    }

    /// The parts of one run, such as its threads, add up to the right total, or to half of it if they
    /// are to be mirrored. They are worded alike, or else the right total follows them.
    fn as_parts(&self, series: &[Candidate]) -> Meaning {
        let parts: Vec<_> = series.iter().filter(|one| !one.is_right()).collect();
        let Some((first, last)) = parts.first().zip(parts.last()) else { return Meaning::Total };
        let (sum, whole) = (sum(parts.iter().copied()), first.claim.true_count);
        let ends_right = series.last().is_some_and(Candidate::is_right);
        let is_half = parts.iter().all(|part| part.kind == TotalKind::PossiblePart)
            && Some(sum.saturating_mul(2)) == whole
            && ends_right;
        let are_parts = (Some(sum) == whole && series.len() > 2 || is_half)
            && !self.has_heading(first.claim.line, last.claim.line)
            && (ends_right || parts.iter().all(|part| part.wording == first.wording));
        if are_parts { Meaning::NoTotal } else { Meaning::Total }
    }

    /// A search may say "no solution" at each dead end or restart, if it then finds one. But a
    /// solution under a later heading may be another algorithm's.
    fn as_dead_ends(&self, series: &[Candidate], printed: &Printed) -> Meaning {
        let is_denial = |one: &&Candidate| one.kind == TotalKind::Denial;
        let mut lines = series.iter().filter(is_denial).map(|denial| denial.claim.line);
        let Some(first) = lines.next() else { return Meaning::Total };
        let Some(solution) = printed.next_after(first) else { return Meaning::Total };
        match lines.next_back() {
            Some(last) if self.has_heading(first, last.max(solution)) => Meaning::Doubtful,
            None if self.has_heading(first, solution) => match self.remarks.search_at(first) {
                Search::Complete => Meaning::Total,
                Search::Local | Search::Unknown => Meaning::Doubtful,
            },
            None if self.may_have_heading(first, solution) => Meaning::Doubtful,
            _ => Meaning::NoTotal,
        }
    }
}

/// "Possible arrangements: 256" may count every board, solved or not. There are N! with one queen in
/// each row and column, Nᴺ with one in each row, and C(N², N) with no rule.
fn as_search_space(own: &Candidate, has_other_result: bool) -> Meaning {
    let is_space_of = |n: u64| {
        let product = |next: &dyn Fn(u64, u64) -> Option<u64>| (1..=n).try_fold(1, next);
        let spaces = [
            product(&|so_far, k| so_far.checked_mul(k)),
            product(&|so_far, _| so_far.checked_mul(n)),
            product(&|so_far, k| Some(so_far.checked_mul(n.checked_mul(n)? - n + k)? / k)),
        ];
        spaces.contains(&Some(own.claim.count))
    };
    let is_space = own.claim.n.is_some_and(|n| n >= MIN_CONFIDENT_N && is_space_of(n as u64));
    if is_space && has_other_result { Meaning::Doubtful } else { Meaning::Total }
}

fn as_count_of_boards(series: &[Candidate], index: usize, printed: &Printed) -> Meaning {
    let line_of = |index: usize| Some(series.get(index)?.claim.line);
    let around =
        [line_of(index.wrapping_sub(1)).unwrap_or(0), line_of(index + 1).unwrap_or(usize::MAX)];
    let Candidate { claim, kind, .. } = &series[index];
    if *kind != TotalKind::OfThePuzzle && printed.are_counted_by(claim, around) {
        Meaning::CountOfBoards
    } else {
        Meaning::Total
    }
}
