//! The verdict in one sentence, and the likely bug.

use check::notation::{ErrorKind, NotationError};
use check::{BoardSet, Bug, Claim, Figures, Omission, Outcome, SizeSource, Verdict};
use engine::Line;
use engine::count::published;

use super::{dimensions, number, singular_or_plural};
use crate::pages::check::{Checked, tone_of};
use crate::text::Narration;
use crate::text::format::{counted, grouped, listed};
use crate::text::words::errors;

const MAX_SIZES_NAMED: usize = 5;
const ON_PURPOSE: &str = "Perhaps on purpose.";

const fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unreadable => "No verdict",
        Verdict::EndsSolved => "Solved at the end",
        Verdict::Faulty => "Faulty",
        Verdict::Complete => "Complete",
        Verdict::Valid => "Valid",
        Verdict::Incomplete => "Incomplete",
    }
}

/// A size and its verdict, such as `8×8: Faulty`.
pub fn size_and_verdict(figures: &Figures) -> String {
    format!("{}: {}", dimensions(figures.n), name(figures.verdict))
}

impl Checked {
    pub fn verdict_sentence(&self, size: Option<usize>) -> Narration {
        let verdict = self.verdict(size);
        let (mut lead, claims) = (name(verdict), &self.report.claims);
        let sentence = match &self.report.outcome {
            Outcome::Unreadable(error)
                if error.kind() == ErrorKind::NoBoard && !claims.is_empty() =>
            {
                lead = match claims.iter().filter_map(Claim::is_right).min() {
                    Some(true) => "Totals right",
                    Some(false) => "A total is wrong",
                    None => "No boards",
                };
                describe_totals(claims)
            }
            Outcome::Unreadable(error) => describe_error(error),
            Outcome::Ambiguous(_) => {
                "The text can be read in two ways, with different verdicts. Which did you mean?"
                    .into()
            }
            Outcome::Log(log) => super::log_verdict(log),
            Outcome::Boards(_) => {
                self.figures(size).map(|figures| describe_boards(&figures)).unwrap_or_default()
            }
        };
        Narration::new(tone_of(verdict), format!("{lead}."), sentence)
    }

    /// Warns of anything important that the verdict on the selected size leaves out.
    pub fn warning(&self, size: Option<usize>) -> Option<String> {
        let shown = self.set(size)?.n;
        let sizes = self.report.figures();
        let others_that_are = |verdict, state: &str| {
            let is_one = |figures: &&Figures| figures.n != shown && figures.verdict == verdict;
            let names: Vec<_> = sizes
                .iter()
                .filter(is_one)
                .take(MAX_SIZES_NAMED)
                .map(|figures| dimensions(figures.n))
                .collect();
            let verb = singular_or_plural(names.len(), "is", "are");
            (!names.is_empty()).then(|| format!("{} {verb} {state}", listed(names, "and")))
        };
        let is_guess = self.log().is_some_and(|log| log.size_source == SizeSource::Smallest);
        let warnings: Vec<_> = [
            others_that_are(Verdict::Faulty, "faulty"),
            others_that_are(Verdict::Incomplete, "incomplete"),
            (self.verdict(size) != Verdict::Faulty && !self.report.wrong_totals().is_empty())
                .then(|| "a total in the text is wrong".into()),
            self.report.has_boards_beside_log.then(|| {
                "only the log is judged, so check the boards beside it by themselves".into()
            }),
            is_guess.then(|| {
                format!("the log does not say that N is {shown}, so set it below if it is not")
            }),
        ]
        .into_iter()
        .flatten()
        .collect();
        (!warnings.is_empty()).then(|| format!("Note that {}.", listed(warnings, "and")))
    }

    /// A heading and a sentence. They name the bug if the boards exactly match a known bug's
    /// output, and otherwise say what is wrong.
    pub fn diagnosis(&self, size: Option<usize>) -> Option<(&'static str, String)> {
        if let Some(log) = self.log() {
            let stops_at_first =
                self.verdict(size) == Verdict::Incomplete && log.solutions.valid == 1;
            return super::describe_mistake(log, self.labels)
                .map(|reason| ("The mistake.", reason))
                .or_else(|| {
                    stops_at_first
                        .then(|| (ON_PURPOSE, "The search stops after its first solution.".into()))
                });
        }
        let set = self.set(size)?;
        match set.bug {
            Some(bug @ (Bug::FirstOnly | Bug::OnePerFamily | Bug::OneHalf)) => {
                Some((ON_PURPOSE, describe_bug(bug, set.n)))
            }
            Some(bug) => Some(("The likely bug.", describe_bug(bug, set.n))),
            None => Some(("What is wrong.", describe_faults(set)?)),
        }
    }

    /// Mentions the text's other sizes, which the verdict on the selected size does not cover.
    pub fn other_sizes(&self) -> Option<String> {
        let others = self.sets().len().checked_sub(1).filter(|&others| others > 0)?;
        Some(format!("The text has {}, in the menu below.", counted(others as u64, "other size")))
    }
}

fn describe_error(error: &NotationError) -> String {
    let reason = errors::of_text(error);
    match error.line() {
        Some(line) => format!("The text cannot be read from line {}: {reason}", number(line)),
        None => format!("The text cannot be judged: {reason}"),
    }
}

pub fn describe_boards(
    &Figures { n, verdict, boards, valid, repeats, missing, .. }: &Figures,
) -> String {
    let (size, total) = (dimensions(n), published::solutions(n).map(grouped));
    let lacking = match (missing, &total) {
        (Some(0), _) => "none is missing".into(),
        (Some(missing), Some(total)) => {
            format!(
                "{} of that size’s {total} {} missing",
                number(missing),
                singular_or_plural(missing, "is", "are")
            )
        }
        (_, Some(total)) => format!("the size has {total} in all"),
        (_, None) => "the size has far more".into(),
    };
    match verdict {
        Verdict::Complete if boards == 1 => format!("The board is the one solution of {size}."),
        Verdict::Complete => {
            format!("The {} boards are all the solutions of {size}, each once.", number(boards))
        }
        Verdict::Valid => format!(
            "The board is a solution of {size}{}.",
            total.map(|total| format!(", one of {total}")).unwrap_or_default()
        ),
        Verdict::Incomplete => format!(
            "All {} boards are solutions of {size} and none repeats, but {lacking}.",
            number(boards)
        ),
        Verdict::EndsSolved => format!(
            "Of {} boards only the last is a solution of {size}, as a local search would print.",
            number(boards)
        ),
        Verdict::Faulty | Verdict::Unreadable if boards == 1 => {
            format!("The board is not a solution of {size}.")
        }
        Verdict::Faulty | Verdict::Unreadable => {
            let solved = match valid {
                0 => format!("None of the {} boards is a solution of {size}", number(boards)),
                _ if valid == boards => {
                    format!("All {} boards are solutions of {size}", number(boards))
                }
                _ => format!(
                    "Of {} boards, {} {} of {size} and {} {} not",
                    number(boards),
                    number(valid),
                    singular_or_plural(valid, "is a solution", "are solutions"),
                    number(boards - valid),
                    singular_or_plural(boards - valid, "is", "are"),
                ),
            };
            let but = if valid == boards { ", but" } else { ";" };
            match repeats {
                _ if valid == 0 => format!("{solved}."),
                0 => format!("{solved}; no solution repeats, and {lacking}."),
                _ => format!(
                    "{solved}{but} {} {}, and {lacking}.",
                    number(repeats),
                    singular_or_plural(repeats, "is a repeat", "are repeats")
                ),
            }
        }
    }
}

fn describe_bug(bug: Bug, n: usize) -> String {
    let cause = match bug {
        Bug::Unchecked { omission, is_by_column } => {
            let (filled, across) = if is_by_column { ("column", "row") } else { ("row", "column") };
            match omission {
                Omission::Column => format!("never checks whether a queen already has the {across}"),
                Omission::Diagonal(Line::MainDiagonal) => "checks only one diagonal: it misses attacks from top left to bottom right".into(),
                Omission::Diagonal(_) => "checks only one diagonal: it misses attacks from bottom left to top right".into(),
                Omission::BothDiagonals | Omission::Nothing => "checks neither diagonal".into(),
                Omission::DistantRows => format!("compares a queen only with the one in the neighbouring {filled}"),
                Omission::DistantDiagonals => format!("checks the diagonals only as far as the neighbouring {filled}"),
                Omission::RowBefore => format!("stops one short in its loop over the earlier queens, and so skips the neighbouring {filled}"),
            }
        }
        Bug::LastRowEmpty => "stops one short, and prints a board before it has its last queen".into(),
        Bug::LastStartMissing => "stops one short in its loop over the first queen’s squares".into(),
        Bug::LastSolutionMissing => "stops one short in its loop over the solutions, and drops the last".into(),
        Bug::OneHalf => "tries half of the first queen’s squares, and does not add the mirror images".into(),
        Bug::MiddleMirroredTwice => "tries half of the first queen’s squares and mirrors every result, so that those from the middle come twice".into(),
        Bug::OneBoardStored => format!("stores its working board and not a copy: one board comes once for each solution of {}", dimensions(n)),
        Bug::FirstOnly => "stops at its first solution".into(),
        Bug::OnePerFamily => "keeps one solution for each family of rotations and mirror images".into(),
    };
    format!("This is exactly what a program prints that {cause}.")
}

fn describe_faults(set: &BoardSet) -> Option<String> {
    let [row, column, main, anti] = set.attacked;
    let faults = [
        (row, "two queens in a row"),
        (column, "two queens in a column"),
        (main, "two queens on a diagonal from top left to bottom right"),
        (anti, "two queens on a diagonal from bottom left to top right"),
        (set.unfinished, "too few queens"),
    ];
    let fault = |&(count, fault): &(usize, &str)| {
        format!(
            "{} {} {fault}",
            counted(count as u64, "board"),
            singular_or_plural(count, "has", "have")
        )
    };
    let faults: Vec<_> = faults.iter().filter(|(count, _)| *count > 0).map(fault).collect();
    let is_worth_saying = set.boards.len() > 1 && set.figures().verdict == Verdict::Faulty;
    (is_worth_saying && !faults.is_empty()).then(|| format!("{}.", listed(faults, "and")))
}

fn describe_totals(claims: &[Claim]) -> String {
    let count = |is_right| claims.iter().filter(|claim| claim.is_right() == Some(is_right)).count();
    match (count(true), count(false)) {
        (0, 0) => "The text has only a total, and does not say for which N.".into(),
        (1, 0) => "The text has only a total, which is right.".into(),
        (0, 1) => "The text has only a total, which is wrong.".into(),
        (right, 0) => format!("The text has only totals, and all {right} are right."),
        (right, wrong) => format!(
            "The text has only totals, and {wrong} of the {} {} wrong.",
            right + wrong,
            singular_or_plural(wrong, "is", "are")
        ),
    }
}

pub fn claim(claim: &Claim) -> String {
    let counting = if claim.counts_families { ", counting one for each family" } else { "" };
    let given = format!("Line {} gives {}", number(claim.line), counted(claim.count, "solution"));
    match claim.n.zip(claim.true_count()) {
        Some((n, true_count)) if true_count == claim.count => {
            format!("{given}, which is right for {}{counting}.", dimensions(n))
        }
        Some((n, true_count)) if published::families(n) == Some(claim.count) && true_count > 2 => {
            format!(
                "{given}, but {} has {}. That would be one for each family.",
                dimensions(n),
                grouped(true_count)
            )
        }
        Some((n, true_count)) => {
            format!("{given}, but {} has {}{counting}.", dimensions(n), grouped(true_count))
        }
        None => match (4..=27)
            .find(|&n| published::solutions(n) == Some(claim.count))
            .filter(|_| claim.n.is_none())
        {
            Some(n) => format!("{given}, which would be right for {}.", dimensions(n)),
            None => format!("{given}, and there is no known total to compare that with."),
        },
    }
}
