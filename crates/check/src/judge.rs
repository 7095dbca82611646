//! From a text to its report, a piece at a time.

use super::boards::BoardSet;
use super::log::Log;
use super::missing::Listing;
use super::referee::Referee;
use super::{Outcome, Report, check_length, claims};
use crate::notation::{self, Cause, Findings, Form, NotationError, Options, Scan};

/// Of the time that a long text takes, about this much goes on reading it.
const READING_SHARE: f64 = 0.7;

enum Stage {
    Waiting,
    Reading(Box<Scan>),
    Refereeing(Report, Box<Referee>),
    /// Lists what is missing from the set at an index.
    Listing(Report, usize, Option<Box<Listing>>),
}

pub struct Judge {
    text: String,
    options: Options,
    /// The user has answered any doubt, so that only one reading is wanted.
    is_decided: bool,
    stage: Stage,
    /// The report on the likelier reading, while the other is being judged.
    likelier: Option<Report>,
}

impl Judge {
    pub const fn new(text: String, options: Options, is_decided: bool) -> Self {
        Self { text, options, is_decided, stage: Stage::Waiting, likelier: None }
    }

    pub fn share_done(&self) -> f64 {
        let judged = |share: f64| READING_SHARE + (1.0 - READING_SHARE) * share;
        match &self.stage {
            Stage::Waiting => 0.0,
            Stage::Reading(scan) => READING_SHARE * scan.share_done(),
            Stage::Refereeing(_, referee) => judged(referee.share_done()),
            Stage::Listing(.., listing) => {
                judged(listing.as_ref().map_or(0.0, |listing| listing.share_done()))
            }
        }
    }

    /// Does the next piece, and gives the report if that was the last.
    pub fn advance(&mut self) -> Option<Report> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Waiting) {
            Stage::Waiting => match check_length(self.text.len()) {
                Ok(()) => Stage::Reading(Box::new(Scan::new(&self.text, self.options))),
                Err(error) => return Some(Report::of(Outcome::Unreadable(error))),
            },
            Stage::Reading(mut scan) => {
                if scan.advance() {
                    Stage::Reading(scan)
                } else {
                    after_reading(*scan)
                }
            }
            Stage::Refereeing(report, mut referee) => match referee.advance() {
                Ok(false) => Stage::Refereeing(report, referee),
                ended => {
                    let log = ended.map(|_| Outcome::Log(Box::new(referee.finish())));
                    let outcome = log.unwrap_or_else(Outcome::Unreadable);
                    Stage::Listing(Report { outcome, ..report }, 0, None)
                }
            },
            Stage::Listing(mut report, index, listing) => {
                let Some(set) = report.outcome.sets().get_mut(index) else {
                    return self.conclude(report);
                };
                let mut listing = listing.or_else(|| Listing::of(set).map(Box::new));
                if listing.as_mut().is_some_and(|listing| listing.advance()) {
                    Stage::Listing(report, index, listing)
                } else {
                    set.conclude(listing.map(|listing| listing.finish()));
                    Stage::Listing(report, index + 1, None)
                }
            }
        };
        None
    }

    /// A text with a doubt is judged again the other way, and gets a verdict only if the two agree.
    fn conclude(&mut self, report: Report) -> Option<Report> {
        match self.likelier.take() {
            None if report.doubt.is_some() && !self.is_decided => {
                self.likelier = Some(report);
                self.options.is_other_reading = true;
                None
            }
            None => Some(report),
            Some(likelier) => Some(match (likelier.figures().first(), report.figures().first()) {
                (Some(&one), Some(&other)) if one.verdict != other.verdict => {
                    Report { doubt: report.doubt, ..Report::of(Outcome::Torn([one, other])) }
                }
                (_, Some(_)) => likelier,
                (_, None) => Report { doubt: None, ..likelier },
            }),
        }
    }
}

impl Report {
    pub const fn of(outcome: Outcome) -> Self {
        Self {
            outcome,
            claims: vec![],
            styles: vec![],
            doubt: None,
            skipped: None,
            has_boards_beside_log: false,
        }
    }
}

impl Outcome {
    fn sets(&mut self) -> &mut [BoardSet] {
        match self {
            Self::Boards(sets) => sets,
            Self::Log(log) => std::slice::from_mut(&mut log.solutions),
            Self::Unreadable(_) | Self::Torn(_) => &mut [],
        }
    }
}

fn after_reading(scan: Scan) -> Stage {
    let (findings, rest) = scan.finish();
    let outcome = match Log::of(&findings, &rest) {
        Some(log) => log.map(|log| Outcome::Log(Box::new(log))),
        None => sets_of(&findings, &rest).map(Outcome::Boards),
    };
    let mut report = Report::of(outcome.unwrap_or_else(Outcome::Unreadable));
    report.doubt = findings.doubt;
    report.claims = claims::of(&findings, report.outcome.sets());
    if !findings.moves.is_empty() && !findings.are_moves_tries {
        report.has_boards_beside_log = !findings.boards.is_empty();
    } else if let Some(first) = report.outcome.sets().first().map(|set| set.n) {
        report.styles = findings.styles;
        report.skipped = notation::lines_like_boards(&rest, first);
    }
    match std::mem::replace(&mut report.outcome, Outcome::Boards(vec![])) {
        Outcome::Log(log) => Stage::Refereeing(report, Box::new(Referee::new(*log))),
        outcome => Stage::Listing(Report { outcome, ..report }, 0, None),
    }
}

/// The boards of each size. Any part that could not be read refuses the whole, since a verdict
/// without it might be false.
fn sets_of(findings: &Findings, rest: &str) -> Result<Vec<BoardSet>, NotationError> {
    if findings.has_too_many() {
        return Err(Cause::TooManyBoards.into());
    }
    let sets = BoardSet::by_size(&findings.boards);
    if sets.iter().all(|set| set.valid == 0) && notation::is_source_code(rest) {
        return Err(Cause::SourceCode.into());
    } else if let Some(problem) = findings.problems.first() {
        return Err(problem.clone());
    } else if !sets.is_empty() {
        return check_wholeness(findings, &sets, rest).map(|()| sets);
    }
    let has_empty_lists =
        rest.contains("[], []") || rest.contains("[],[]") || rest.contains("[]\n[]");
    match &findings.hunch {
        _ if has_empty_lists => Err(Cause::EmptyLists.into()),
        Some(hunch) if findings.totals.is_empty() => {
            Err(Cause::TooLittle.on_line(*hunch.lines.start()))
        }
        _ if rest.contains(char::REPLACEMENT_CHARACTER) => Err(Cause::NotUtf8.into()),
        _ => Err(Cause::NoBoard.into()),
    }
}

/// Refuses a text that shows itself to lack some of its boards, or some of their queens.
fn check_wholeness(
    findings: &Findings,
    sets: &[BoardSet],
    rest: &str,
) -> Result<(), NotationError> {
    if let Some(line) = notation::line_that_cuts_short(rest) {
        return Err(Cause::Truncated { line }.on_line(line));
    }
    let ([set], Some(first)) = (sets, findings.boards.get(0)) else { return Ok(()) };
    let (n, line) = (set.n, *first.lines.start());
    // A program that is one off in its size may solve the wrong board rightly.
    if let Some(stated) = findings.sizes.other_than(n, line) {
        return Err(Cause::NotTheStatedSize { n, stated }.on_line(line));
    }
    // A search that is stuck on 8×8 may print five queens, which happen to solve 5×5.
    let shows_its_size =
        matches!(first.style.form(), Form::Grid | Form::Fen | Form::Latex) || findings.sizes.has(n);
    if shows_its_size {
        return Ok(());
    }
    let size = notation::sizes_mentioned_before(rest, line)
        .min()
        .or_else(|| notation::board_sizes_mentioned(rest).min());
    match size {
        Some(mentioned) if mentioned > n => {
            Err(Cause::FewerQueensThanMentioned { n, mentioned }.on_line(line))
        }
        None if set.valid == 1 && notation::gives_up_after(rest, line) => {
            Err(Cause::SearchFailed { n }.on_line(line))
        }
        _ => Ok(()),
    }
}
