//! The verdict in one short sentence.

use check::notation::NotationError;
use check::{
    BoardSet, Claim, Conditions, Fault, Figures, Outcome, Report, Runs, Standing, Verdict,
};
use engine::count::published;

use super::{dimensions, number, singular_or_plural};
use crate::pages::check::{Checked, tone_of};
use crate::text::Narration;
use crate::text::format::{counted, grouped};
use crate::text::words::errors;

pub const fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unreadable => "No verdict",
        Verdict::Faulty => "Faulty",
        Verdict::EndsUnsolved => "Not solved",
        Verdict::EndsSolved => "Solved at the end",
        Verdict::Incomplete => "Incomplete",
        Verdict::Complete => "Complete",
        Verdict::Valid => "Valid",
    }
}

/// A size and what its boards are, such as `8×8: Faulty`.
pub fn size_and_verdict(figures: &Figures) -> String {
    format!("{}: {}", dimensions(figures.n), verdict_name(figures.verdict))
}

impl Checked {
    /// As [`headline`], but a program that the site can run is offered that.
    pub fn headline(&self) -> Narration {
        let headline = headline(&self.report);
        if !self.is_python() {
            return headline;
        }
        Narration {
            sentence: "This is Python code. Run it to see what it prints.".into(),
            ..headline
        }
    }
}

/// The result against the task, if there is one, and otherwise the verdict.
pub fn headline(report: &Report) -> Narration {
    report.mark.map_or_else(|| verdict_headline(report), |mark| super::mark_headline(report, &mark))
}

pub fn verdict_headline(report: &Report) -> Narration {
    let verdict = report.verdict();
    let sentence = match (&report.outcome, report.faults().next()) {
        (Outcome::Unreadable(error), _) => describe_error(error),
        (Outcome::Ambiguous(both), _) => super::question(both),
        (_, Some(fault)) => describe_fault(report, fault),
        (Outcome::Log(log), None) => super::describe_right_log(log),
        (Outcome::Boards(sets), None) => match verdict {
            Verdict::EndsUnsolved | Verdict::EndsSolved => describe_runs(report.runs),
            _ if sets.is_empty() => describe_right_totals(&report.claims),
            _ => describe_right_boards(sets, verdict),
        },
    };
    Narration::new(tone_of(verdict), format!("{}.", verdict_name(verdict)), sentence)
}

fn describe_error(error: &NotationError) -> String {
    let reason = errors::of_text(error);
    match error.line() {
        Some(line) => format!("See line {} of the output: {reason}", number(line)),
        None => format!("The text cannot be checked: {reason}"),
    }
}

pub(super) fn describe_fault(report: &Report, fault: Fault) -> String {
    match fault {
        Fault::Crash(_) => "Your program crashed.".into(),
        Fault::WrongSize(wrong) => {
            format!("N is {}, but your board is {}.", number(wrong.wanted), dimensions(wrong.n))
        }
        Fault::Boards(set) => describe_wrong_boards(set, report.sets().len() > 1),
        Fault::EmptyAnswer { .. } if report.sets().is_empty() => {
            "Your answers have no queens.".into()
        }
        Fault::EmptyAnswer { .. } => "Some of your answers are empty lists.".into(),
        Fault::Log(log) => super::describe_wrong_log(log),
        Fault::Total(claim) => {
            let (size, truth) = (puzzle_of(&claim), claim.true_count.unwrap_or(0));
            match claim.count {
                0 if claim.conditions.has_givens => {
                    "You say that there is no solution, but there is one with the given queens."
                        .into()
                }
                0 if claim.true_count.is_none() => {
                    format!("You say that {size} has no solution, but it has some.")
                }
                0 => format!("You say that {size} has no solution, but it has {}.", grouped(truth)),
                count => format!(
                    "Your total{} for {size} is {}. It should be {}.",
                    if claim.counts_families { " of unique solutions" } else { "" },
                    grouped(count),
                    grouped(truth)
                ),
            }
        }
    }
}

fn describe_wrong_boards(set: &BoardSet, has_other_sizes: bool) -> String {
    let (size, answers) = (board_name(set.n, set.own_board.is_some()), number(set.answers));
    let of_size = if has_other_sizes { format!(" for {size}") } else { String::new() };
    match set.wrong_answers() {
        0 => {
            let are = singular_or_plural(set.repeats, "is a repeat", "are repeats");
            format!("{} of your {answers} solutions{of_size} {are}.", number(set.repeats))
        }
        _ if set.answers == 1 && super::changes_the_board(set) => {
            "Your answer changes the board.".into()
        }
        _ if set.answers == 1 => format!("Your answer is not a solution of {size}."),
        wrong if wrong == set.answers => {
            format!("None of your {answers} boards{of_size} is a solution.")
        }
        wrong => {
            let are = singular_or_plural(wrong, "is", "are");
            format!("{} of your {answers} boards{of_size} {are} wrong.", number(wrong))
        }
    }
}

fn describe_runs(Runs { count, solved }: Runs) -> String {
    let runs = number(count);
    match (solved, count) {
        (0, 1) => "Your search ends without a solution.".into(),
        (0, _) => format!("None of your {runs} runs reaches a solution."),
        (_, 1) => "Your search reaches a solution.".into(),
        _ => {
            let reach = singular_or_plural(solved, "reaches", "reach");
            format!("{} of your {runs} runs {reach} a solution.", number(solved))
        }
    }
}

fn describe_right_boards(sets: &[BoardSet], verdict: Verdict) -> String {
    let set = sets.iter().find(|set| set.figures().verdict == verdict).unwrap_or(&sets[0]);
    let (size, total) = (board_name(set.n, set.own_board.is_some()), set.total.map(grouped));
    let found = number(set.distinct_solutions);
    match (verdict, total) {
        (Verdict::Incomplete, Some(total)) => match set.short_list {
            Some(list) => format!(
                "The list from line {} has only {} of the {total} solutions of {size}.",
                number(list.line),
                number(list.solutions)
            ),
            None => format!("You found {found} of the {total} solutions of {size}."),
        },
        (Verdict::Incomplete, None) => {
            format!("You found {found} solutions, but {size} has far more.")
        }
        (Verdict::Complete, _) if sets.len() > 1 => {
            format!("You found every solution for {} sizes.", all(sets.len()))
        }
        _ if sets.len() > 1 => format!("Your answers for {} sizes are solutions.", all(sets.len())),
        (Verdict::Complete, _) if set.distinct_solutions > 1 => {
            format!("You found all the solutions of {size}. There are {found}.")
        }
        _ if set.answers > 1 => {
            format!("Each of your {} answers is a solution of {size}.", number(set.answers))
        }
        _ => format!("Your answer is a solution of {size}."),
    }
}

fn all(count: usize) -> String {
    if count == 2 { "both".into() } else { format!("all {}", number(count)) }
}

fn describe_right_totals(claims: &[Claim]) -> String {
    match claims.iter().filter(|claim| claim.standing == Standing::Right).count() {
        1 => "Your total is right. The text has no boards to check.".into(),
        right => format!("The text has only totals, and {} are right.", all(right)),
    }
}

/// What is being solved: `8×8`, or "this board", perhaps with the given queens.
pub(super) fn puzzle(n: usize, Conditions { has_givens, has_own_board }: Conditions) -> String {
    let board = board_name(n, has_own_board);
    if has_givens { board + " with the given queens" } else { board }
}

pub(super) fn board_name(n: usize, is_own_board: bool) -> String {
    if is_own_board { "this board".into() } else { dimensions(n) }
}

fn puzzle_of(claim: &Claim) -> String {
    puzzle(claim.n.unwrap_or(0), claim.conditions)
}

pub fn claim(claim: &Claim) -> String {
    let counting = if claim.counts_families { ", counting one for each family" } else { "" };
    let (line, count) = (number(claim.line), counted(claim.count, "solution"));
    let given = if claim.is_a_sum {
        format!("The counts up to line {line} add up to {count}")
    } else {
        format!("Line {line} gives {count}")
    };
    let (size, truth) = (puzzle_of(claim), claim.true_count.unwrap_or(0));
    match claim.standing {
        Standing::Right => format!("{given}, which is right for {size}{counting}."),
        Standing::CountsBoards => format!("{given}, which is how many you printed."),
        Standing::Wrong if claim.true_count.is_none() => format!("{given}, but {size} has some."),
        Standing::Wrong
            if claim.n.and_then(published::families) == Some(claim.count)
                && truth > 2
                && claim.conditions.are_usual() =>
        {
            format!(
                "{given}, but {size} has {}. Did you count rotations and mirror images as one?",
                grouped(truth)
            )
        }
        Standing::Wrong => format!("{given}, but {size} has {}{counting}.", grouped(truth)),
        Standing::Unknown => format!("{given}. The page has no total to compare it with."),
    }
}
