//! Turns a text into its report in small steps, so that a worker can report its progress.

use super::boards::BoardSet;
use super::log::Log;
use super::missing::MissingSearch;
use super::referee::Referee;
use super::{Outcome, Report, check_length, claims};
use crate::notation::{self, Cause, Findings, Form, NotationError, Options, Scan};

/// Roughly the fraction of the time that is spent on parsing, for a long text.
const PARSING_FRACTION: f64 = 0.7;

enum Stage {
    Waiting,
    Parsing(Box<Scan>),
    Refereeing(Report, Box<Referee>),
    /// Lists the solutions that are missing from the board set at this index.
    ListingMissing(Report, usize, Option<Box<MissingSearch>>),
}

pub struct Judge {
    text: String,
    options: Options,
    /// The user has chosen how to read an ambiguous text, so only that reading is judged.
    is_reading_chosen: bool,
    stage: Stage,
    /// The report on the likelier reading, while the other is being judged.
    likelier_report: Option<Report>,
}

impl Judge {
    pub const fn new(text: String, options: Options, is_reading_chosen: bool) -> Self {
        Self { text, options, is_reading_chosen, stage: Stage::Waiting, likelier_report: None }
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

    /// Does the next step of the work, and returns the report if that step was the last.
    pub fn advance(&mut self) -> Option<Report> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Waiting) {
            Stage::Waiting => match check_length(self.text.len()) {
                Ok(()) => Stage::Parsing(Box::new(Scan::new(&self.text, self.options))),
                Err(error) => return Some(Report::of(Outcome::Unreadable(error))),
            },
            Stage::Parsing(mut scan) => {
                if scan.advance() {
                    Stage::Parsing(scan)
                } else {
                    stage_after_parsing(*scan, &self.text)
                }
            }
            Stage::Refereeing(report, mut referee) => match referee.advance() {
                Ok(false) => Stage::Refereeing(report, referee),
                ended => {
                    let log = ended.map(|_| Outcome::Log(Box::new(referee.finish())));
                    let outcome = log.unwrap_or_else(Outcome::Unreadable);
                    Stage::ListingMissing(Report { outcome, ..report }, 0, None)
                }
            },
            Stage::ListingMissing(mut report, index, search) => {
                let Some(set) = report.outcome.sets().get_mut(index) else {
                    return self.finish_reading(report);
                };
                let mut search = search.or_else(|| MissingSearch::of(set).map(Box::new));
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

    /// Returns the final report, or `None` to judge an ambiguous text again with its other reading.
    /// Such a text gets no verdict if the two readings have different ones.
    fn finish_reading(&mut self, report: Report) -> Option<Report> {
        match self.likelier_report.take() {
            None if report.ambiguity.is_some() && !self.is_reading_chosen => {
                self.likelier_report = Some(report);
                self.options.is_other_reading = true;
                None
            }
            None => Some(report),
            Some(likelier) => Some(match (likelier.figures().first(), report.figures().first()) {
                (Some(&one), Some(&other)) if one.verdict != other.verdict => Report {
                    ambiguity: report.ambiguity,
                    ..Report::of(Outcome::Ambiguous([one, other]))
                },
                (_, Some(_)) => likelier,
                (_, None) => Report { ambiguity: None, ..likelier },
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
            ambiguity: None,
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
            Self::Unreadable(_) | Self::Ambiguous(_) => &mut [],
        }
    }
}

fn stage_after_parsing(scan: Scan, text: &str) -> Stage {
    let (findings, rest) = scan.finish();
    let outcome = match Log::of(&findings, &rest) {
        Some(log) => log.map(|log| Outcome::Log(Box::new(log))),
        None => match notation::unclosed_list_line(text) {
            Some(line) => Err(Cause::UnclosedList { line }.on_line(line)),
            None => sets_of(&findings, &rest).map(Outcome::Boards),
        },
    };
    let mut report = Report::of(outcome.unwrap_or_else(Outcome::Unreadable));
    report.ambiguity = findings.ambiguity;
    report.claims = claims::of(&findings, report.outcome.sets());
    if !findings.moves.is_empty() && !findings.moves_are_attempts {
        report.has_boards_beside_log = !findings.boards.is_empty();
    } else if let Some(first) = report.outcome.sets().first().map(|set| set.n) {
        report.styles = findings.styles;
        report.skipped = notation::lines_like_boards(&rest, first);
    }
    match std::mem::replace(&mut report.outcome, Outcome::Boards(vec![])) {
        Outcome::Log(log) => Stage::Refereeing(report, Box::new(Referee::new(*log))),
        outcome => Stage::ListingMissing(Report { outcome, ..report }, 0, None),
    }
}

/// Groups the boards by size. If any part of the text could not be parsed, the whole text is
/// rejected, since a verdict without that part might be false.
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
        return check_nothing_left_out(findings, &sets, rest).map(|()| sets);
    }
    let has_empty_lists =
        rest.contains("[], []") || rest.contains("[],[]") || rest.contains("[]\n[]");
    match &findings.best_guess {
        _ if has_empty_lists => Err(Cause::EmptyLists.into()),
        Some(best_guess) if findings.totals.is_empty() => {
            Err(Cause::TooLittle.on_line(*best_guess.lines.start()))
        }
        _ if rest.contains(char::REPLACEMENT_CHARACTER) => Err(Cause::NotUtf8.into()),
        _ => Err(Cause::NoBoard.into()),
    }
}

/// Rejects a text that shows signs of leaving out some of its boards, or some of their queens.
fn check_nothing_left_out(
    findings: &Findings,
    sets: &[BoardSet],
    rest: &str,
) -> Result<(), NotationError> {
    if let Some(line) = notation::truncation_line(rest) {
        return Err(Cause::Truncated { line }.on_line(line));
    }
    let ([set], Some(first)) = (sets, findings.boards.get(0)) else { return Ok(()) };
    let (n, line) = (set.n, *first.lines.start());
    // A program with an off-by-one error in N may correctly solve a board of the wrong size.
    if let Some(stated) = findings.sizes.conflicting_with(n, line) {
        return Err(Cause::NotTheStatedSize { n, stated }.on_line(line));
    }
    // A search that is stuck on 8×8 may print five queens, which happen to solve 5×5.
    let shows_its_size = matches!(first.style.form(), Form::Grid | Form::Fen | Form::Latex)
        || findings.sizes.contains(n);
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
        None if set.valid == 1 && notation::reports_failure_after(rest, line) => {
            Err(Cause::SearchFailed { n }.on_line(line))
        }
        _ => Ok(()),
    }
}
