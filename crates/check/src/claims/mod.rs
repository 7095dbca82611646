//! The totals of solutions that a text states, compared with the published ones.

mod meaning;
mod printed;

use engine::Size;
use engine::count::published;
use meaning::{Context, Meaning};
use printed::Printed;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::outline::{Entry, Outline, Role};
use crate::notation::text::grouped;
use crate::notation::{Ambiguity, Findings, MIN_CONFIDENT_N, Total, TotalKind};
use crate::{AnswerKey, Conditions};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Right,
    Wrong,
    /// It only counts the boards that were printed, as "Solutions: 1" under one board does.
    CountsBoards,
    /// Its size is not known, or has no published total.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub line: usize,
    pub n: Option<usize>,
    pub count: u64,
    /// The total counts one solution for each family of symmetric solutions.
    pub counts_families: bool,
    /// The text has only parts, of which the last is on `line`, and `count` is their sum.
    pub is_a_sum: bool,
    pub conditions: Conditions,
    /// What `count` should be, if that is known.
    pub true_count: Option<u64>,
    pub standing: Standing,
}

/// A figure that the text may mean as a total, and the claim that it makes if so.
#[derive(Clone, Copy)]
struct Candidate {
    claim: Claim,
    kind: TotalKind,
    wording: u64,
}

impl Candidate {
    fn is_right(&self) -> bool {
        self.claim.standing == Standing::Right
    }

    /// What it counts: the size, and whether it counts families.
    const fn subject(&self) -> (Option<usize>, bool) {
        (self.claim.n, self.claim.counts_families)
    }

    /// A search for every solution visits many times more boards than it finds.
    fn is_too_small_for_work(&self) -> bool {
        self.claim.true_count.is_some_and(|total| self.claim.count <= total.saturating_mul(3))
    }
}

/// The text's totals, without the figures that only look like totals. `log_size` is the size of its
/// log, if it has one.
pub fn of(
    findings: &mut Findings,
    outline: &Outline,
    log_size: Option<usize>,
    key: &AnswerKey,
) -> Vec<Claim> {
    let printed = Printed::by_size(&outline.entries);
    let mut candidates = candidates(findings, outline, &printed, log_size, key);
    drop_unclear(&mut candidates);
    add_up_parts(&mut candidates);
    drop_parts(&mut candidates);
    drop_grand_total(&mut candidates, &printed);
    // With nothing else to judge, a doubtful figure has no second reading to offer.
    let has_other_results = !printed.is_empty() || candidates.iter().any(Candidate::is_right);

    let (context, nothing) = (Context::of(outline, findings), Printed::default());
    let mut claims = vec![];
    for series in grouped(candidates.into_iter(), Candidate::subject) {
        let printed = series[0].claim.n.and_then(|n| printed.get(&n)).unwrap_or(&nothing);
        for (&Candidate { claim, .. }, meaning) in
            series.iter().zip(context.meanings(&series, printed))
        {
            claims.extend(match meaning {
                Meaning::Total => Some(claim),
                Meaning::Doubtful => (claim.standing == Standing::Unknown
                    || has_other_results && !findings.picks_other_reading(Ambiguity::BareCount))
                .then_some(claim),
                Meaning::CountOfBoards => Some(Claim { standing: Standing::CountsBoards, ..claim }),
                Meaning::NoTotal => None,
            });
        }
    }
    claims.sort_by_key(|claim| claim.line);
    claims
}

/// Takes the parser's totals, in the order of the text, and gives each its size.
fn candidates(
    findings: &mut Findings,
    outline: &Outline,
    printed: &FxHashMap<usize, Printed>,
    log_size: Option<usize>,
    key: &AnswerKey,
) -> Vec<Candidate> {
    let boards: Vec<_> = outline.entries.iter().filter(|entry| entry.role != Role::Aside).collect();
    let mut totals = std::mem::take(&mut findings.totals);
    totals.sort_by_key(|total| total.line);
    totals.dedup();

    // "None" says that there is no solution only if it is all that its size or its run gives.
    let sizes = findings.sizes.statements().map(|(line, _)| line);
    let headings = sorted(sizes.chain(outline.remarks.run_headings.iter().copied()));
    let counts = totals.iter().filter(|total| total.count > 0).map(|total| total.line);
    let results = sorted(boards.iter().map(|board| board.lines.0).chain(counts));
    let counted: FxHashSet<_> = totals.iter().filter(|it| it.count > 0).map(|it| it.n).collect();
    let has_no_result = |n: usize| {
        !printed.contains_key(&n) && !counted.contains(&Some(n)) && !counted.contains(&None)
    };
    totals.retain(|total| {
        total.kind != TotalKind::Nothing
            || log_size.is_none()
                && (total.n.is_some_and(has_no_result) || is_alone(total.line, &headings, &results))
    });

    let default_size = log_size.or(findings.options.size.map(Size::get));
    let candidate = |total: &Total| {
        // If this is the only total, the program did not loop over sizes.
        let is_only_count = totals.len() == 1 && total.kind != TotalKind::Denial;
        let nearby = || match total.count {
            0 if !is_only_count => size_with_no_boards(total.line, &boards),
            _ => size_of_boards_nearby(total, &boards, printed),
        };
        let claim = claim_for(total, total.n.or_else(nearby).or(default_size), key);
        Candidate { claim, kind: total.kind, wording: total.wording }
    };
    totals.iter().map(candidate).collect()
}

fn sorted(lines: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut lines: Vec<_> = lines.collect();
    lines.sort_unstable();
    lines
}

/// Drops a number such as "Placements: 16" unless it is the clearest figure of its size. Otherwise it
/// is a statistic beside the total, or one of many in a log.
fn drop_unclear(candidates: &mut Vec<Candidate>) {
    candidates.retain(|one| one.kind != TotalKind::PossibleWork || one.is_too_small_for_work());
    for kind in [TotalKind::PossibleWork, TotalKind::Unclear] {
        let mut figures = FxHashMap::<_, usize>::default();
        for one in &*candidates {
            *figures.entry(one.subject()).or_default() += 1;
        }
        candidates.retain(|one| one.kind != kind || figures[&one.subject()] == 1);
    }
}

/// Adds up each size's counts per column or per thread. If the sum is wrong, it replaces the last
/// count. A multiple of the total is right, since there may be several runs. So is a running count
/// that ends on the total.
fn add_up_parts(candidates: &mut [Candidate]) {
    let numbered = candidates.iter_mut().filter(|one| one.kind == TotalKind::NumberedPart);
    for mut parts in grouped(numbered, |part| part.claim.n) {
        let count = sum(parts.iter().map(|part| &**part));
        let is_rising = parts.is_sorted_by_key(|part| part.claim.count);
        for part in &mut parts {
            part.kind = TotalKind::Part;
        }
        let [_, .., last] = &mut parts[..] else { continue };
        let wholes = [last.claim.true_count, last.claim.n.and_then(published::solutions)];
        let is_wrong = |whole: u64| count < whole || !count.is_multiple_of(whole);
        if wholes.iter().all(|whole| whole.is_some_and(is_wrong)) && !(is_rising && last.is_right())
        {
            last.claim = Claim { count, is_a_sum: true, standing: Standing::Wrong, ..last.claim };
            last.kind = TotalKind::NumberedPart;
        }
    }
}

/// Drops the counts of some of the solutions. A wrong sum stays, and so does a part that is larger
/// than the whole, unless the text has the right total too.
fn drop_parts(candidates: &mut Vec<Candidate>) {
    let is_right_total = |one: &&Candidate| one.kind != TotalKind::Part && one.is_right();
    let settled: FxHashSet<_> =
        candidates.iter().filter(is_right_total).map(|one| one.claim.n).collect();
    candidates.retain(|Candidate { claim, kind, .. }| match kind {
        TotalKind::Part if claim.true_count.is_none_or(|whole| claim.count <= whole) => false,
        TotalKind::Part | TotalKind::NumberedPart => !settled.contains(&claim.n),
        _ => true,
    });
}

/// Drops a last total that is for several sizes together. It follows the last size's own total and
/// adds them all up, or else it is the only total and counts all the boards.
fn drop_grand_total(candidates: &mut Vec<Candidate>, printed: &FxHashMap<usize, Printed>) {
    let [others @ .., last] = &candidates[..] else { return };
    let is_grand = match others {
        [] => {
            let boards: usize = printed.values().map(Printed::count).sum();
            printed.len() > 1 && boards as u64 == last.claim.count
        }
        [.., previous] => {
            previous.claim.n == last.claim.n
                && others.iter().any(|other| other.claim.n != last.claim.n)
                && sum(others.iter().filter(|other| !other.claim.counts_families))
                    == last.claim.count
        }
    };
    if is_grand && last.kind != TotalKind::OfThePuzzle && !last.is_right() {
        candidates.pop();
    }
}

fn sum<'a>(candidates: impl Iterator<Item = &'a Candidate>) -> u64 {
    candidates.fold(0, |sum, candidate| sum.saturating_add(candidate.claim.count))
}

/// Whether there is no result between the headings around a line. Both lists of lines are sorted.
fn is_alone(line: usize, headings: &[usize], results: &[usize]) -> bool {
    let next = headings.partition_point(|&heading| heading <= line);
    let (start, end) =
        (headings[..next].last().unwrap_or(&0), headings.get(next).unwrap_or(&usize::MAX));
    !has_any_in(results, *start, *end)
}

/// Whether any of some sorted lines is in `start..end`.
fn has_any_in(lines: &[usize], start: usize, end: usize) -> bool {
    lines.get(lines.partition_point(|&line| line < start)).is_some_and(|&line| line < end)
}

fn claim_for(total: &Total, n: Option<usize>, key: &AnswerKey) -> Claim {
    let conditions = n.map(|n| key.conditions(n)).unwrap_or_default();
    let (solutions, families) = (n.and_then(|n| key.total(n)), n.and_then(published::families));
    let distance = |expected: Option<u64>| expected.map(|expected| expected.abs_diff(total.count));
    let counts_families =
        total.may_be_families && conditions.are_usual() && distance(families) < distance(solutions);
    let true_count = if counts_families { families } else { solutions };
    let standing = match true_count {
        Some(count) if count == total.count => Standing::Right,
        Some(_) => Standing::Wrong,
        None if total.count == 0 && n.is_some_and(|n| key.can_complete(n)) => Standing::Wrong,
        None => Standing::Unknown,
    };
    let (line, count) = (total.line, total.count);
    Claim { line, n, count, counts_families, is_a_sum: false, conditions, true_count, standing }
}

/// The size of the boards that a total is about, which may come before it or after it.
fn size_of_boards_nearby(
    total: &Total,
    boards: &[&Entry],
    printed: &FxHashMap<usize, Printed>,
) -> Option<usize> {
    let after = boards.partition_point(|board| board.lines.0 <= total.line);
    let mut sizes = boards[after.saturating_sub(1)..].iter().take(2).map(|board| board.n);
    let is_counted =
        |n: &usize| printed.get(n).is_some_and(|boards| boards.count() as u64 == total.count);
    sizes.clone().find(is_counted).or(sizes.next())
}

/// The size for a total of 0: the last board's, or the size that was skipped between two boards.
/// `None` below N = 4, where 0 may be right.
fn size_with_no_boards(line: usize, boards: &[&Entry]) -> Option<usize> {
    let (before, after) = boards.split_at(boards.partition_point(|board| board.lines.0 <= line));
    let n = before.last().map(|board| board.n).filter(|&n| n >= MIN_CONFIDENT_N)?;
    after.first().map_or(Some(n), |next| (next.n == n + 2).then_some(n + 1))
}
