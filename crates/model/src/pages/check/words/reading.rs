//! Describes how a text was parsed, and the other way to interpret an ambiguous one.

use check::notation::Ambiguity;
use check::{Log, LogKind, SizeSource};

use super::{number, singular_or_plural};
use crate::pages::check::Checked;
use crate::text::format::listed;
use crate::text::words::boards::style;

pub const READ_THE_OTHER_WAY: &str = "Read it the other way";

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
        (Ambiguity::EmptyStart, false) => "The empty board is one of the results",
        (Ambiguity::EmptyStart, true) => "The empty board only shows the start",
        (Ambiguity::LastRepeated, false) => "The last board is a result of its own",
        (Ambiguity::LastRepeated, true) => "The last board only shows an earlier one again",
    }
}

impl Checked {
    pub fn how_it_was_read(&self) -> Option<String> {
        let report = &self.report;
        let mut sentences = vec![match self.log() {
            Some(log) => describe_log_format(log),
            None if self.sets().is_empty() => return None,
            None => format!(
                "Read as {}.",
                listed(report.styles.iter().map(|&written| style(written, false)), "and as")
            ),
        }];
        sentences.extend(report.ambiguity.map(|ambiguity| {
            format!("{}.", reading(ambiguity, self.answers.is_other_reading == Some(true)))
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
            format!("placements, {}. It has no removals, so they are inferred", squares(bases))
        }
        LogKind::PartialBoards => "partial boards".into(),
    };
    let source = match log.size_source {
        SizeSource::Chosen => "as you have set it",
        SizeSource::Stated => "as the text states",
        SizeSource::Smallest => "the smallest board that its queens fit on",
        SizeSource::Drawn => "as its grids show",
    };
    format!("Read as a log of {kind}. N is {}, {source}.", log.size.get())
}
