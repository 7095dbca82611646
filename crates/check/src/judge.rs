//! Turns a text into its report in small steps, so that a worker can report its progress.

use super::boards::BoardSet;
use super::log::Log;
use super::missing::MissingSearch;
use super::referee::Referee;
use super::{
    AnswerKey, Answers, Corrections, MAX_BYTES, Mark, Outcome, Report, SizeSource, Task, Verdict,
    check_length, reading,
};
use crate::notation::{Ambiguity, Cause, Options, Scan, prompts, variants};

/// Roughly the fraction of the time that is spent on parsing, for a long text.
const PARSING_FRACTION: f64 = 0.7;

enum Stage {
    Waiting,
    Parsing(Box<Scan>),
    Refereeing(Report, Box<Referee>),
    /// Lists the solutions that are missing from the board set at this index.
    ListingMissing(Report, usize, Option<Box<MissingSearch>>),
}

/// How another reading of a text compares with the likeliest. The greatest is offered to the user.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Comparison {
    RuledOut,
    Agrees,
    Differs,
}

impl Comparison {
    fn of(likelier: &Report, other: &Report) -> Self {
        match (likelier.verdict(), other.verdict()) {
            (_, Verdict::Unreadable) => Self::RuledOut,
            // The size that the text gives rules the other reading out.
            _ if other.wrong_size.is_some() && likelier.wrong_size.is_none() => Self::RuledOut,
            (one, other) if one == other || one == Verdict::Unreadable => Self::Agrees,
            _ => Self::Differs,
        }
    }
}

pub struct Judge {
    text: String,
    corrections: Corrections,
    key: AnswerKey,
    lists_all_missing: bool,
    /// The report on a text that leaves its size open, while it is read again at the task's size.
    without_size: Option<Report>,
    stage: Stage,
    /// The kinds of ambiguity that any reading has met.
    ambiguities: Vec<Ambiguity>,
    /// The reading that is being judged. If bit i is set, ambiguity i gets its less likely answer.
    reading: usize,
    /// The report on the likeliest reading, while the others are being judged.
    likelier_report: Option<Report>,
    other_report: Option<(Comparison, Report)>,
}

impl Judge {
    pub const fn new(text: String, corrections: Corrections, key: AnswerKey) -> Self {
        Self {
            text,
            corrections,
            key,
            lists_all_missing: true,
            without_size: None,
            stage: Stage::Waiting,
            ambiguities: vec![],
            reading: 0,
            likelier_report: None,
            other_report: None,
        }
    }

    /// Lists no missing solutions for a program that gives only one. That changes no verdict, and
    /// saves half a second for each text of N = 14.
    pub fn without_needless_lists(self) -> Self {
        Self { lists_all_missing: false, ..self }
    }

    pub fn fraction_done(&self) -> f64 {
        let after_parsing = |fraction: f64| PARSING_FRACTION + (1.0 - PARSING_FRACTION) * fraction;
        match &self.stage {
            Stage::Waiting => 0.0,
            Stage::Parsing(scan) => PARSING_FRACTION * scan.fraction_done(),
            Stage::Refereeing(_, referee) => after_parsing(referee.fraction_done()),
            Stage::ListingMissing(.., search) => {
                after_parsing(search.as_ref().map_or(0.0, |search| search.fraction_done()))
            }
        }
    }

    /// Does all the work that is left.
    pub fn finish(mut self) -> Report {
        loop {
            if let Some(report) = self.advance() {
                return report;
            }
        }
    }

    /// Does the next step of the work, and returns the report if that step was the last.
    pub fn advance(&mut self) -> Option<Report> {
        let mut report = self.step()?;
        if let Some(first) = self.without_size.take() {
            report =
                if report.error().is_some() && first.error().is_none() { first } else { report };
        } else if self.task_size().is_some_and(|n| should_retry_with_size(&report, n, &self.key))
            && self.text.len() <= MAX_BYTES
        {
            (self.without_size, self.reading, self.ambiguities) = (Some(report), 0, vec![]);
            self.stage = self.start_parsing();
            return None;
        }
        if let Some(line) = self.line_of_own_board(&report) {
            report = Report::of(Outcome::Unreadable(Cause::OwnBoard.on_line(line)));
        }
        Some(Report { mark: Mark::of(&report, &self.text, &self.key), ..report })
    }

    /// The line of a board with obstacles or regions that no task describes. The usual rules do not
    /// apply to it, so the text is refused, unless the user says which boards to judge.
    fn line_of_own_board(&self, report: &Report) -> Option<usize> {
        let keeps_verdict = matches!(report.verdict(), Verdict::Complete | Verdict::Valid)
            || report.crash.is_some()
            || self.text.len() > MAX_BYTES
            || self.corrections.answers != Answers::AsShown
            || self.key.task.and_then(Task::board).is_some();
        if keeps_verdict { None } else { variants::own_board_line(&self.text) }
    }

    fn step(&mut self) -> Option<Report> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Waiting) {
            Stage::Waiting => match check_length(self.text.len()) {
                Ok(()) => {
                    self.text = self.corrections.apply_to(&self.text);
                    self.start_parsing()
                }
                Err(error) => return Some(Report::of(Outcome::Unreadable(error))),
            },
            Stage::Parsing(mut scan) => {
                if scan.advance() {
                    Stage::Parsing(scan)
                } else {
                    let (mut findings, rest) = scan.finish();
                    let read = reading::read(
                        &self.text,
                        &rest,
                        &mut findings,
                        &self.corrections,
                        &self.key,
                    );
                    findings.ambiguities.retain(|kind| !self.ambiguities.contains(kind));
                    self.ambiguities.extend(findings.ambiguities);
                    match read {
                        (report, Some(log)) => {
                            Stage::Refereeing(report, Box::new(Referee::new(log)))
                        }
                        (report, None) => Stage::ListingMissing(report, 0, None),
                    }
                }
            }
            Stage::Refereeing(report, mut referee) => match referee.advance() {
                Ok(false) => Stage::Refereeing(report, referee),
                Ok(true) => Stage::ListingMissing(with_log(report, referee.finish()), 0, None),
                Err(error) => {
                    Stage::ListingMissing(Report::of(Outcome::Unreadable(error)), 0, None)
                }
            },
            Stage::ListingMissing(mut report, index, search) => {
                let Some(set) = report.outcome.sets_mut().get_mut(index) else {
                    return self.finish_reading(report);
                };
                let mut search = search.or_else(|| {
                    let is_wanted = self.lists_all_missing || set.longest_list > 1;
                    is_wanted.then(|| MissingSearch::of(set).map(Box::new))?
                });
                if search.as_mut().is_some_and(|search| search.advance()) {
                    Stage::ListingMissing(report, index, search)
                } else {
                    set.finish(search.map(|search| search.finish()));
                    Stage::ListingMissing(report, index + 1, None)
                }
            }
        };
        None
    }

    /// The ambiguities that get their less likely answers in the current reading.
    fn other_readings(&self) -> impl Iterator<Item = Ambiguity> {
        let kinds = self.ambiguities.iter().enumerate();
        kinds.filter(|(index, _)| self.reading & (1 << index) != 0).map(|(_, &kind)| kind)
    }

    fn task_size(&self) -> Option<usize> {
        self.key.task?.n()
    }

    fn start_parsing(&self) -> Stage {
        let other_readings = self.other_readings().map(Ambiguity::bit).sum();
        let assumed = self.task_size().filter(|_| self.without_size.is_some());
        let text = assumed.map_or_else(
            || self.text.clone(),
            |n| prompts::without_unanswered(&prompts::without_hints(self.text.clone()), n),
        );
        let mut scan = Scan::new(text, Options { size: self.corrections.n, other_readings });
        scan.expect_board(self.key.task.and_then(Task::board));
        // A correction overrules the sizes in the text. A task's N only stands in for them.
        match (self.corrections.n, assumed) {
            (Some(n), _) => scan.state_size(n.get()),
            (None, Some(n)) => scan.assume_size(n),
            (None, None) => {}
        }
        Stage::Parsing(Box::new(scan))
    }

    /// Returns the final report, or `None` to judge an ambiguous text again with its next reading.
    /// Such a text gets no verdict if two readings have different ones, until the user chooses.
    fn finish_reading(&mut self, report: Report) -> Option<Report> {
        let best = self.other_report.as_ref().map(|&(comparison, _)| comparison);
        let comparison = self.likelier_report.as_ref().map(|one| Comparison::of(one, &report));
        if comparison.is_none() {
            self.likelier_report = Some(report);
        } else if comparison > best {
            let ambiguity = self.other_readings().next();
            self.other_report = comparison.zip(Some(Report { ambiguity, ..report }));
        }
        self.reading += 1;
        if comparison != Some(Comparison::Differs) && self.reading < 1 << self.ambiguities.len() {
            self.stage = self.start_parsing();
            return None;
        }
        let likelier = self.likelier_report.take()?;
        let Some((comparison, other)) = self.other_report.take() else { return Some(likelier) };
        let ambiguity = other.ambiguity;
        Some(match (self.corrections.is_other_reading, comparison) {
            (Some(true), _) => other,
            (None, Comparison::RuledOut) => likelier,
            (None, Comparison::Differs) => {
                let both = Box::new([Report { ambiguity, ..likelier }, other]);
                Report { ambiguity, ..Report::of(Outcome::Ambiguous(both)) }
            }
            _ => Report { ambiguity, ..likelier },
        })
    }
}

/// Whether to read a text again with this size. That is only for a text with no clear size of its
/// own, such as `92`.
fn should_retry_with_size(report: &Report, n: usize, key: &AnswerKey) -> bool {
    let is_size_in_doubt = report.ambiguity.is_some()
        || report.claims.iter().any(|claim| claim.n.is_none())
        || report.log().is_some_and(|log| log.size_source == SizeSource::Smallest);
    // A "no solution" of no known size is no claim at all.
    let may_deny = key.total(n) == Some(0) && report.claims.is_empty();
    report.error().is_some()
        || may_deny
        || is_size_in_doubt && report.sets().iter().all(|set| set.n != n)
}

impl Outcome {
    fn sets_mut(&mut self) -> &mut [BoardSet] {
        match self {
            Self::Boards(sets) => sets,
            Self::Log(log) => std::slice::from_mut(&mut log.solutions),
            Self::Unreadable(_) | Self::Ambiguous(_) => &mut [],
        }
    }
}

/// Puts a refereed log in a report on the boards beside it. The boards stay if they are what is
/// wrong, since a right search may still print the wrong thing.
fn with_log(report: Report, log: Log) -> Report {
    let is_worse = |set: &BoardSet| match set.figures().verdict {
        Verdict::Faulty => true,
        Verdict::Incomplete => set.distinct_solutions < log.solutions.distinct_solutions,
        _ => false,
    };
    if log.mistake.is_none() && (report.wrong_size.is_some() || report.sets().iter().any(is_worse))
    {
        Report { has_right_log: true, ..report }
    } else {
        Report { outcome: Outcome::Log(Box::new(log)), skipped: None, wrong_size: None, ..report }
    }
}
