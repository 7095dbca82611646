//! Finds where a wrong answer got its attack, and the test that let it through.

use engine::{Board, Line, SizeIndex, Square};
use rustc_hash::FxHashSet;

use super::decisions::{Decision, Site};
use super::safety::{self, Trial, is_pairwise};
use super::search::{Placement, Search, has_attack, is_part_of};
use super::{Cause, Finding};
use crate::board::Change;
use crate::record::{Recording, Value};

/// The cause of one wrong answer, which the board holds from this change on.
pub fn behind(search: &Search, answer: &Change) -> Option<Finding> {
    if !has_attack(&answer.board) {
        return unfinished(search, answer);
    }
    let leads_there =
        |it: &&Placement| it.step <= answer.step && is_part_of(&it.after(), &answer.board);
    let culprit = search.placements.iter().filter(leads_there).rfind(|it| is_first_attack(it))?;
    let was_refused = tests_of(search, culprit).any(|trial| !trial.has_passed);
    (search.builds_boards() && !was_refused).then(|| let_through(search, culprit))?
}

/// The first attack that the search goes on from, for a program that prints no boards.
pub fn first(search: &Search) -> Option<Finding> {
    let extended: FxHashSet<_> = search.placements.iter().map(|it| it.before).collect();
    let is_full = |it: &Placement| it.before.queen_count() + 1 == it.before.size().get();
    let passed = |it: &Placement| tests_of(search, it).all(|trial| trial.has_passed);
    let mut attacks = search.placements.iter().filter(|it| is_first_attack(it));
    let culprit = attacks.find(|it| extended.contains(&it.after()) || is_full(it) && passed(it))?;
    (search.builds_boards() && !search.trials().is_empty()).then(|| let_through(search, culprit))?
}

/// For a total that is the number of boards which lack their last queen.
pub fn counted_unfinished(search: &Search, total: u64) -> Option<Finding> {
    let most = search.placements.iter().map(|it| it.before.queen_count()).max()?;
    let mut deepest = search.placements.iter().filter(|it| it.before.queen_count() == most);
    let is_the_total = deepest.clone().count() as u64 == total;
    unfinished(search, search.history.around(deepest.next()?.step).0.filter(|_| is_the_total)?)
}

fn is_first_attack(placement: &Placement) -> bool {
    placement.before.threat(placement.queen) > 0 && !has_attack(&placement.before)
}

/// The tests of a placement's square, which may come before it or after it.
fn tests_of<'a>(
    search: &'a Search,
    placement: &Placement,
) -> impl Iterator<Item = &'a Trial> + Clone + use<'a> {
    let (Placement { before, queen, step, .. }, trials) = (*placement, search.trials());
    let until = search.history.around(step).1;
    let earlier = &trials[..trials.partition_point(|trial| trial.decision.end < until)];
    let is_about_it = move |trial: &&Trial| trial.square == queen && trial.before == before;
    let last = earlier.iter().rposition(|trial| is_about_it(&trial)).map_or(0, |last| last + 1);
    let first =
        earlier[..last].iter().rposition(|trial| !is_about_it(&trial)).map_or(0, |it| it + 1);
    earlier[first..last].iter()
}

fn let_through(search: &Search, culprit: &Placement) -> Option<Finding> {
    let (square, tests) = (culprit.queen, tests_of(search, culprit).collect::<Vec<_>>());
    let attacker = culprit.before.attackers(square).next()?;
    let blamed = to_blame(search, &tests, attacker).map(|it| safety::or_its_caller(search, it));
    let tested_by = tests.last().map_or(0, |trial| trial.decision.end + 1);
    let step = culprit.step.max(tested_by).min(search.history.around(culprit.step).1 - 1);
    Some(Finding {
        step: step.min(search.recording.step_count()),
        line: blamed.map(|decision| decision.line(search.recording)),
        cause: Cause::LetThrough { test: blamed.and_then(|it| it.call), square, attacker },
    })
}

/// Of several tests that a square passed, the one whose job it was to refuse it.
fn to_blame(search: &Search, tests: &[&Trial], attacker: Square) -> Option<Decision> {
    let (recording, first) = (search.recording, tests.first()?);
    let line = first.square.line_to(attacker)?;
    let contains = |outer: &Decision, inner: &Decision| {
        outer.start <= inner.start && inner.end <= outer.end && outer.site != inner.site
    };
    let (calls, conditions): (Vec<_>, Vec<_>) =
        tests.iter().map(|it| it.decision).partition(|it| it.call.is_some());
    // A function that compares two queens is to blame only if it was given these two.
    let calls: Vec<_> = calls
        .into_iter()
        .filter(|it| {
            !is_pairwise(search, it.site) || is_given(recording, it, &first.before, attacker)
        })
        .collect();
    // A condition that only passes on a call's answer has nothing of its own to be blamed for.
    let has_own_say = |condition: &Decision| {
        !calls.iter().any(|call| contains(condition, call))
            || refusals(search, condition.site).any(|it| it.decision.start == it.decision.end)
    };
    let suspects: Vec<_> =
        calls.iter().copied().chain(conditions.into_iter().filter(has_own_say)).collect();

    let guards_this_line =
        |it: &&Decision| refusals(search, it.site).any(|trial| attack_lines(trial) == [line]);
    let is_erratic = |it: &&Decision| {
        let mut refusals = refusals(search, it.site).peekable();
        refusals.peek().is_none() && it.call.is_some()
            || refusals.any(|trial| attack_lines(trial).is_empty())
    };
    let innermost: Vec<_> =
        suspects.iter().filter(|it| !suspects.iter().any(|inner| contains(it, inner))).collect();
    let only_one = innermost
        .iter()
        .all(|it| it.site == innermost[0].site || it.call.is_none() && innermost[0].call.is_none());
    // Failing those, all that is sure is that the tests together let it through.
    let together = || {
        suspects.iter().max_by_key(|it| it.end).map(|&it| {
            if calls.iter().any(|inner| contains(&it, inner)) {
                it
            } else {
                Decision { call: None, ..it }
            }
        })
    };
    // The line has other tests, and did not ask them all.
    let is_skipped = |other: &Decision| {
        other.call.is_some()
            && suspects.iter().any(|it| it.site.0 == other.site.0)
            && tests.iter().all(|it| it.decision.site != other.site)
    };
    if search.decisions().iter().any(is_skipped) {
        return together();
    }
    let single =
        suspects.iter().find(guards_this_line).or_else(|| suspects.iter().find(is_erratic));
    single.or(innermost.first().copied().filter(|_| only_one)).copied().or_else(together)
}

fn refusals<'a>(search: &'a Search, site: Site) -> impl Iterator<Item = &'a Trial> {
    search.trials().iter().filter(move |trial| trial.decision.site == site && !trial.has_passed)
}

/// The lines along which a trial's square is attacked.
fn attack_lines(trial: &Trial) -> Vec<Line> {
    trial.before.queens().filter_map(|queen| queen.line_to(trial.square)).collect()
}

/// Whether a call's arguments have a queen's row and column, from 0 or from 1.
fn is_given(recording: &Recording, decision: &Decision, board: &Board, queen: Square) -> bool {
    let arguments =
        decision.call.into_iter().flat_map(|call| recording.variables(call, decision.start));
    let mut numbers: Vec<_> = arguments.map(|made| made.value).collect();
    let pairs = numbers
        .iter()
        .filter_map(|&it| recording.object(it, decision.start))
        .filter(|it| it.length == 2);
    numbers.extend(pairs.flat_map(|pair| recording.items(pair)).copied().collect::<Vec<_>>());
    let has =
        |number: usize| i32::try_from(number).is_ok_and(|it| numbers.contains(&Value::Int(it)));
    [0, 1]
        .into_iter()
        .any(|base| has(board.size().row_index(queen) + base) && has(queen.column() + base))
}

/// A board with too few queens, from which the search placed no more because it took it as full.
fn unfinished(search: &Search, answer: &Change) -> Option<Finding> {
    let queens = answer.board.queen_count();
    if !(1..answer.board.size().get()).contains(&queens)
        || search.placements.iter().any(|it| it.before.queen_count() >= queens)
    {
        return None;
    }
    // The test for a full board is one that always goes another way with fewer queens.
    let until = search.history.around(answer.step).1;
    let mut meanwhile = search
        .decisions()
        .iter()
        .filter(|it| it.call.is_none() && it.start > answer.step && it.end < until);
    let ends_the_search = |found: &&Decision| {
        let others =
            search.decisions().iter().filter(|it| it.site == found.site && it.start < answer.step);
        let mut on_the_way = others
            .filter(|it| search.history.board_at(it.start - 1).queen_count() < queens)
            .peekable();
        on_the_way.peek().is_some() && on_the_way.all(|it| it.outcome != found.outcome)
    };
    let decision = meanwhile.find(ends_the_search)?;
    Some(Finding {
        step: decision.start,
        line: Some(decision.site.0),
        cause: Cause::Unfinished { board: answer.board },
    })
}
