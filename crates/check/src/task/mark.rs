//! Marks a judged text against a task.

use engine::{Board, Placement, SizeIndex, Square, Symmetry};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{AnswerKey, Goal, Task};
use crate::notation::text::split_lines;
use crate::notation::{Cause, Style};
use crate::{BoardSet, Fault, Report, Role, Standing, Status, Verdict};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Pass,
    /// A person must look.
    Review,
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub task: Task,
    /// The size that decides it, if the task or the text has one.
    pub n: Option<usize>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    HasASolution,
    HasEverySolution {
        total: u64,
    },
    HasTheTotal {
        total: u64,
    },
    /// The task has no solution, and the text says so.
    SaysThereIsNone,

    /// The report's faults say why.
    Faulty,
    OtherSize {
        n: usize,
    },
    /// The solution on this line does not keep a given queen.
    LacksGiven {
        line: usize,
        square: Square,
    },
    /// A search's progress reaches no solution.
    Unsolved,
    NoBoard,
    TooFew {
        found: usize,
        total: u64,
    },
    NoTotal,

    /// The report's error says why.
    Unreadable,
    /// The lists keep the given queens only if they have a row for each column.
    GivensByColumn,
    /// A log need not show the given queens being placed, so it cannot be held against them.
    LogWithGivens,
    /// The task has no solution, and the text finds none, but does not say that none exists.
    FindsNone,
    /// Every solution is there, but the total that is asked for was not found.
    BoardsForTotal,
    /// The right number is in the text, but in words that are not known to make it the total.
    UnclearTotal,
    /// The only total is of families.
    CountsFamilies,
    /// The solutions are too many to count, or too hard to find.
    UnknownTotal,
}

impl Reason {
    pub const fn grade(self) -> Grade {
        match self {
            Self::HasASolution
            | Self::HasEverySolution { .. }
            | Self::HasTheTotal { .. }
            | Self::SaysThereIsNone => Grade::Pass,
            Self::Faulty
            | Self::OtherSize { .. }
            | Self::LacksGiven { .. }
            | Self::Unsolved
            | Self::NoBoard
            | Self::TooFew { .. }
            | Self::NoTotal => Grade::Fail,
            Self::Unreadable
            | Self::GivensByColumn
            | Self::LogWithGivens
            | Self::FindsNone
            | Self::BoardsForTotal
            | Self::UnclearTotal
            | Self::CountsFamilies
            | Self::UnknownTotal => Grade::Review,
        }
    }
}

impl Mark {
    /// `None` if the key has no task. With several sizes and none asked for, the worst decides.
    pub(crate) fn of(report: &Report, text: &str, key: &AnswerKey) -> Option<Self> {
        let task = key.task?;
        let (in_text, mark) = (sizes(report, task.goal), |n, reason| Self { task, n, reason });
        let asked = task.n.map_or_else(|| in_text.clone(), |n| vec![n]);
        let marks =
            asked.into_iter().map(|n| mark(Some(n), reason(report, text, key, task.goal, n)));
        let lacks_a_total =
            || report.error().is_some_and(|it| it.cause() == &Cause::TotalNeedsSize);
        Some(match report.verdict() {
            _ if task.board().is_some() && key.total(task.n?).is_none() && lacks_a_total() => {
                mark(task.n, Reason::UnknownTotal)
            }
            Verdict::Unreadable => mark(task.n, Reason::Unreadable),
            _ => marks.max_by_key(|it| it.grade()).unwrap_or(mark(None, Reason::Unreadable)),
        })
    }

    pub const fn grade(self) -> Grade {
        self.reason.grade()
    }
}

/// The sizes that a text gives answers for: those of its boards, or of its totals.
fn sizes(report: &Report, goal: Goal) -> Vec<usize> {
    let mut of_boards: Vec<_> = report.sets().iter().map(|set| set.n).collect();
    let mut of_totals: Vec<_> = report.claims.iter().filter_map(|claim| claim.n).collect();
    let prefers_totals = of_boards.is_empty() || goal == Goal::Count && !of_totals.is_empty();
    let sizes = if prefers_totals { &mut of_totals } else { &mut of_boards };
    sizes.sort_unstable();
    sizes.dedup();
    std::mem::take(sizes)
}

fn reason(report: &Report, text: &str, key: &AnswerKey, goal: Goal, n: usize) -> Reason {
    let set = report.sets().iter().find(|set| set.n == n);
    let claims = || report.claims.iter().filter(|claim| claim.n == Some(n));
    let is_a_log_with_givens = report.log().is_some() && key.givens(n).is_some();
    if set.is_none()
        && (claims().next().is_none() || report.wrong_size.is_some())
        && let Some(&other) = sizes(report, Goal::One).last().filter(|&&other| other != n)
    {
        return Reason::OtherSize { n: other };
    } else if report.faults().any(|fault| !(is_a_log_with_givens && matches!(fault, Fault::Log(_))))
    {
        return Reason::Faulty;
    } else if is_a_log_with_givens && report.first_mistake().is_some() {
        return Reason::LogWithGivens;
    } else if let Some(reason) = set.and_then(given_left_out) {
        return reason;
    }

    let has_total = |counts_families| {
        claims().any(|it| it.standing == Standing::Right && it.counts_families == counts_families)
    };
    let found =
        set.map_or(0, |set| set.short_list.map_or(set.distinct_solutions, |it| it.solutions));
    match (goal, key.total(n)) {
        (_, Some(0)) if has_total(false) || has_total(true) => Reason::SaysThereIsNone,
        (_, Some(0)) => Reason::FindsNone,
        (Goal::One, _) if found > 0 => Reason::HasASolution,
        (Goal::All, Some(total)) if found as u64 == total => Reason::HasEverySolution { total },
        (Goal::Count, Some(total)) if has_total(false) => Reason::HasTheTotal { total },
        (Goal::Count, _) if has_total(true) => Reason::CountsFamilies,
        (Goal::Count, Some(total)) if found as u64 == total => Reason::BoardsForTotal,
        (Goal::Count, Some(total)) if mentions(text, total) => Reason::UnclearTotal,
        (Goal::Count, Some(_)) => Reason::NoTotal,
        _ if is_a_log_with_givens && found == 0 => Reason::LogWithGivens,
        (Goal::All, Some(total)) if found > 0 => Reason::TooFew { found, total },
        (Goal::One, None) | (_, Some(_)) if set.is_some() => Reason::Unsolved,
        (_, Some(_)) => Reason::NoBoard,
        (_, None) => Reason::UnknownTotal,
    }
}

/// Whether some line has this number and no other.
fn mentions(text: &str, number: u64) -> bool {
    let number = number.to_string();
    split_lines(text).any(|line| line.chars().filter(char::is_ascii_digit).eq(number.chars()))
}

/// What to say if some solution does not keep the given queens.
fn given_left_out(set: &BoardSet) -> Option<Reason> {
    let givens = set.givens?;
    let solutions = || {
        let counts = |role, status| role != Role::Aside && status == Status::Solution;
        set.boards.iter().filter(move |it| counts(it.role, it.status)).map(|it| it.found)
    };
    let (line, square) =
        solutions().find_map(|it| Some((*it.lines.start(), left_out(givens, &it.placement)?)))?;
    // A list of numbers does not say whether it has a column for each row, or a row for each column.
    // In the second case, its rows may count from the top or from the bottom.
    let all_keep_them_if = |symmetry| {
        solutions().all(|it| {
            matches!(it.style, Style::Vector { .. } | Style::Entries { .. })
                && left_out(givens, &it.placement.transformed(symmetry)).is_none()
        })
    };
    let by_column = [Symmetry::Transpose, Symmetry::ThreeQuarterTurn];
    Some(if by_column.into_iter().any(all_keep_them_if) {
        Reason::GivensByColumn
    } else {
        Reason::LacksGiven { line, square }
    })
}

fn left_out(givens: Board, solution: &Placement) -> Option<Square> {
    let place = |queen: Square| (givens.size().row_index(queen), queen.column());
    givens.queens().find(|&queen| solution.queens().binary_search(&place(queen)).is_err())
}
