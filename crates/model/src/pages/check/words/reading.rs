//! Describes how a text was read, and the ways to correct that.

use check::notation::Ambiguity;
use check::{Answers, Claim, Corrections, Log, LogKind, Report, SizeSource, Standing};
use engine::Size;

use super::{number, singular_or_plural};
use crate::pages::check::{Checked, line_numbers};
use crate::text::format::{counted, grouped, listed};
use crate::text::words::boards::style;

pub const READ_THE_OTHER_WAY: &str = "Read it the other way";
pub const CORRECT: &str = "Correct the reading";
pub const CORRECT_HINT: &str = "Ignore some lines, choose which boards are answers, or set N";
pub const IGNORE_LINES: &str = "Ignore lines";
pub const IGNORE_EXAMPLE: &str = "such as 3, 7-12";
pub const N_FROM_THE_TEXT: &str = "automatic";
pub const BOARDS_TO_JUDGE: &str = "Boards to judge";
pub const ANSWERS_AS_SHOWN: &str = "As the text shows";
pub const EVERY_BOARD: &str = "Every board";
pub const LAST_OF_EACH_RUN: &str = "Each run’s last board";
pub const APPLY: &str = "Check again";
pub const LINES_LOOK_LIKE: &str = "write line numbers such as 3, 7-12";

pub fn too_many_ranges(max: usize) -> String {
    format!("give at most {max} lines or ranges")
}

pub fn bad_lines(reason: &str) -> String {
    format!("To ignore lines, {reason}.")
}

pub fn bad_size() -> String {
    format!("N must be a whole number from 1 to {}, or empty.", Size::MAX)
}

/// Asks the user to choose between the two readings of a text.
pub fn question(both: &[Report; 2]) -> String {
    let Some(claim) = count_in_doubt(both) else {
        return "The text can be read in two ways. Which did you mean?".into();
    };
    let (line, count) = (number(claim.line), grouped(claim.count));
    let found = match claim.count {
        _ if claim.is_a_sum => format!("The counts up to line {line} add up to {count}."),
        0 => format!("Line {line} says that no solution was found."),
        _ => format!("Line {line} has a count of {count}."),
    };
    format!("{found} Is {count} your total for the whole board?")
}

/// One of the two answers to [`question`].
pub fn answer(both: &[Report; 2], ambiguity: Ambiguity, is_other: bool) -> &'static str {
    match (count_in_doubt(both), is_other) {
        (Some(_), false) => "Yes, it counts all my solutions",
        (Some(_), true) => "No, it counts something else, or only some solutions",
        (None, _) => reading(ambiguity, is_other),
    }
}

/// The wrong total that only the likelier reading has, if the two readings differ in that.
fn count_in_doubt([likelier, other]: &[Report; 2]) -> Option<&Claim> {
    likelier.claims.iter().find(|claim| {
        likelier.ambiguity == Some(Ambiguity::BareCount)
            && claim.standing == Standing::Wrong
            && other.claims.binary_search_by_key(&claim.line, |kept| kept.line).is_err()
    })
}

/// Describes the likelier interpretation of an ambiguity, or the other one if `is_other` is true.
pub const fn reading(ambiguity: Ambiguity, is_other: bool) -> &'static str {
    match (ambiguity, is_other) {
        (Ambiguity::FirstNumber, false) => "The first number of each list is a queen",
        (Ambiguity::FirstNumber, true) => "The first number of each list is only a label",
        (Ambiguity::LastNumbers, false) => "Every number of each list is a queen",
        (Ambiguity::LastNumbers, true) => "Each list ends in something other than queens",
        (Ambiguity::Heading, false) => "The first line only numbers the columns",
        (Ambiguity::Heading, true) => "The first line is a board",
        (Ambiguity::SideBySide, false) => "The boards stand side by side",
        (Ambiguity::SideBySide, true) => "Each line is a board",
        (Ambiguity::Margins, false) => "The blank rows and columns are part of the board",
        (Ambiguity::Margins, true) => "The blank rows and columns are only a margin",
        (Ambiguity::TwoForms, false) => "The two forms show the same boards",
        (Ambiguity::TwoForms, true) => "The two forms are separate boards",
        (Ambiguity::SeparateRuns, false) => "The boards are one list",
        (Ambiguity::SeparateRuns, true) => "Each number is a run or a step of its own",
        (Ambiguity::Numbering, false) => "The lists give rows from the top, and then columns",
        (Ambiguity::Numbering, true) => {
            "The lists give columns first, or count from another number"
        }
        (Ambiguity::BareCount, false) => "The count is the total of solutions",
        (Ambiguity::BareCount, true) => "The count is not the total of solutions",
    }
}

impl Checked {
    /// How the text was read, and what the user has corrected.
    pub fn notes(&self) -> Vec<String> {
        let is_corrected = self.report.mark.is_some() && self.corrections != Corrections::default();
        let caution = is_corrected.then(|| super::MARKED_WITHOUT_CORRECTIONS.into());
        [self.how_it_was_read(), describe_corrections(&self.corrections), caution]
            .into_iter()
            .flatten()
            .collect()
    }

    fn how_it_was_read(&self) -> Option<String> {
        let report = &self.report;
        let mut sentences = vec![match self.log() {
            Some(log) => describe_log_format(log),
            None if self.sets().is_empty() => return None,
            None => format!(
                "Read as {}.",
                listed(report.styles.iter().map(|&written| style(written, false)), "and as")
            ),
        }];
        let not_answers: usize =
            self.sets().iter().map(|set| set.boards.len() - set.valid - set.wrong_answers()).sum();
        if not_answers > 0 && self.corrections.answers == Answers::AsShown {
            let show = singular_or_plural(not_answers, "shows", "show");
            sentences
                .push(format!("{} only {show} progress.", counted(not_answers as u64, "board")));
        }
        sentences.extend(report.ambiguity.map(|ambiguity| {
            format!("{}.", reading(ambiguity, self.corrections.is_other_reading == Some(true)))
        }));
        sentences.extend(report.skipped.map(|(line, count)| {
            let others =
                if count > 1 { format!(" and {} more", number(count - 1)) } else { String::new() };
            format!(
                "Line {}{others} {} numbers too, but no board.",
                number(line),
                singular_or_plural(count, "has", "have")
            )
        }));
        Some(sentences.join(" "))
    }
}

fn describe_corrections(corrections: &Corrections) -> Option<String> {
    let ignored = line_numbers::write(&corrections.ignored, ", ");
    let lines = if ignored.contains([',', '-']) { "lines" } else { "line" };
    let answers = match corrections.answers {
        Answers::AsShown => None,
        Answers::Every => Some("judge every board".into()),
        Answers::LastOfEachRun => Some("judge only each run’s last board".into()),
    };
    let made: Vec<_> = (corrections.n.map(|n| format!("N is {}", n.get())).into_iter())
        .chain((!ignored.is_empty()).then(|| format!("ignore {lines} {ignored}")))
        .chain(answers)
        .collect();
    (!made.is_empty()).then(|| format!("Your corrections: {}.", made.join("; ")))
}

fn describe_log_format(log: &Log) -> String {
    let squares = |bases| match bases {
        None => "with squares by name".into(),
        Some((rows, columns)) if rows == columns => {
            format!("each with a row and a column, from {rows} at the top left")
        }
        Some((rows, columns)) => {
            format!("each with a row from {rows} at the top and a column from {columns}")
        }
    };
    let kind = match log.kind {
        LogKind::Moves { bases } => format!("moves, {}", squares(bases)),
        LogKind::Placements { bases } => {
            format!(
                "placements, {}. The log does not show when queens come off, so the page works that out",
                squares(bases)
            )
        }
        LogKind::PartialBoards => "partial boards".into(),
    };
    let source = match log.size_source {
        SizeSource::Chosen => "as it was set",
        SizeSource::Stated => "as the text states",
        SizeSource::Smallest => "the smallest board that its queens fit on. You can change N below",
        SizeSource::Drawn => "as its grids show",
    };
    format!("Read as a log of {kind}. N is {}, {source}.", log.size.get())
}
