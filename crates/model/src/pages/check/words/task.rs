//! What a task asks for, and why a text passes it or does not.

use check::notation::Cause;
use check::{Goal, Grade, Mark, Reason, Report, Task, TaskError};

use super::advice::WHERE_TO_LOOK;
use super::{dimensions, number, puzzle, singular_or_plural, verdict_headline};
use crate::text::format::{capitalised, counted, grouped, listed};
use crate::text::words::terrain::{rules, this_board};
use crate::text::{Labels, Narration};
use crate::{Choice, Named, Tone};

pub const TASK: &str = "Task";
pub const ONE_SOLUTION: &str = "One solution";
pub const EVERY_SOLUTION: &str = "Every solution";
pub const THE_COUNT: &str = "The count";
pub const LEAVE_THE_TASK: &str = "Leave the task";
pub const MARKED_WITHOUT_CORRECTIONS: &str = "A marker sees this text without your corrections.";

impl Named for Grade {
    fn label(self) -> &'static str {
        match self {
            Self::Pass => "Pass",
            Self::Review => "Review",
            Self::Fail => "Fail",
        }
    }
}

pub const fn tone_of_grade(grade: Grade) -> Tone {
    match grade {
        Grade::Pass => Tone::Safe,
        Grade::Review => Tone::Backtrack,
        Grade::Fail => Tone::Conflict,
    }
}

/// A grade, and the sentence that explains it.
pub fn graded(grade: Grade, sentence: String) -> Narration {
    Narration::new(tone_of_grade(grade), format!("{}.", grade.name()), sentence)
}

pub fn statement(task: Task) -> String {
    let size = match (task.board(), task.n()) {
        (Some(problem), _) => this_board(&problem),
        (None, n) => n.map_or_else(|| "any size".into(), dimensions),
    };
    let rules =
        task.board().map_or(String::new(), |problem| format!(" {}", rules(problem.terrain())));
    let asked = match task.goal() {
        Goal::One => format!("Find one solution of {size}"),
        Goal::All => format!("Find every solution of {size}"),
        Goal::Count => format!("Count the solutions of {size}"),
    };
    let Some(givens) = task.givens() else { return format!("{asked}.{rules}") };
    let queens = singular_or_plural(givens.queen_count(), "a queen", "queens");
    let with = if task.board().is_some() { ". Keep" } else { " with" };
    format!("{asked}{with} {queens} on {}.{rules}", listed(givens.queens_from_top(), "and"))
}

/// The given queens as a program would number them.
pub fn givens_in_numbers(task: Task) -> Option<String> {
    let pairs = Labels::FromZero.queens(&task.givens()?);
    Some(format!("As (row, column), from 0 at the top left: {pairs}."))
}

pub fn task_error(error: TaskError) -> String {
    match error {
        TaskError::TooLarge { largest } => format!("this task goes up to N = {}", number(largest)),
        TaskError::TooLargeWithGivens { largest } => {
            format!("with given queens, the solutions are counted only up to N = {largest}")
        }
    }
}

pub fn givens_go_up_to(largest: usize) -> String {
    format!("queens can be given only up to N = {largest}")
}

pub(super) fn mark_headline(report: &Report, mark: &Mark) -> Narration {
    let size = dimensions(mark.n.unwrap_or(0));
    let puzzle = puzzle(mark.n.unwrap_or(0), mark.task.conditions());
    let sentence = match mark.reason {
        Reason::Unreadable
            if mark.task.goal() == Goal::Count
                && report.error().is_some_and(|it| it.cause() == &Cause::NoBoard) =>
        {
            "No total was found. Print “Total solutions:” and the number.".into()
        }
        Reason::Faulty | Reason::Unreadable => verdict_headline(report).sentence,
        Reason::HasASolution | Reason::HasEverySolution { total: 1 } => {
            format!("You found a solution of {puzzle}.")
        }
        Reason::HasEverySolution { total } => {
            format!("You found all {} solutions of {puzzle}.", grouped(total))
        }
        Reason::HasTheTotal { total } => {
            format!("Your total is right: {puzzle} has {}.", counted(total, "solution"))
        }
        Reason::SaysThereIsNone => format!("You are right that {puzzle} has no solution."),
        Reason::OtherSize { n } => {
            format!("The task is for {size}, but your answer is for {}.", dimensions(n))
        }
        Reason::LacksGiven { line, square } => {
            format!("The board on line {} does not have the given queen on {square}.", number(line))
        }
        Reason::Unsolved => "Your search ends without a solution.".into(),
        Reason::NoBoard => format!("The task asks for boards, but you print none of {size}."),
        Reason::TooFew { found, total } => {
            format!("You found {} of the {} solutions of {puzzle}.", number(found), grouped(total))
        }
        Reason::NoTotal => {
            format!("The task asks how many solutions {puzzle} has, but you do not print that.")
        }
        Reason::GivensByColumn => {
            "Your lists have the given queens only if they give a row for each column.".into()
        }
        Reason::LogWithGivens => "Your log does not show a solution with the given queens.".into(),
        Reason::FindsNone => {
            format!(
                "{} has no solution, but it is not clear that you say so.",
                capitalised(&puzzle)
            )
        }
        Reason::BoardsForTotal => "You print every solution, but no total was found.".into(),
        Reason::UnclearTotal => {
            "You print the right number, but it is not clear that it is your total.".into()
        }
        Reason::CountsFamilies => "Your total counts rotations and mirror images as one.".into(),
        Reason::UnknownTotal => format!("The solutions of {puzzle} would take too long to count."),
    };
    graded(mark.grade(), sentence)
}

/// What to do about a mark. `None` if it needs no advice, or if the verdict's advice fits.
pub(super) const fn advise_on_mark(reason: Reason) -> Option<(&'static str, &'static str)> {
    const WHAT_TO_DO: &str = "What to do.";
    Some(match reason {
        Reason::OtherSize { .. } => (WHERE_TO_LOOK, "Look at where your program sets N."),
        Reason::LacksGiven { .. } => {
            (WHERE_TO_LOOK, "Put the given queens on the board first, and never take them off.")
        }
        Reason::TooFew { found: 1, .. } => (
            WHERE_TO_LOOK,
            "Look for a return or a break that ends your search at its first solution.",
        ),
        Reason::NoBoard | Reason::LogWithGivens => (WHAT_TO_DO, "Print each solution as a board."),
        Reason::GivensByColumn => {
            (WHAT_TO_DO, "Print each board as a grid, with the top row first.")
        }
        Reason::NoTotal
        | Reason::BoardsForTotal
        | Reason::UnclearTotal
        | Reason::CountsFamilies => {
            (WHAT_TO_DO, "Count every solution. Then print “Total solutions:” and the number.")
        }
        Reason::FindsNone => (WHAT_TO_DO, "Print “No solution exists”."),
        _ => return None,
    })
}
