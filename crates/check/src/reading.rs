//! Turns the parser's findings into a report. A log is then still to be refereed, and the missing
//! solutions to be listed.

use engine::Size;

use super::notation::numerals::Numerals;
use super::notation::text::split_lines;
use super::notation::{Cause, Findings, Form, NotationError, leftovers};
use super::outline::{Entry, Outline, empty_lists};
use super::{
    AnswerKey, Answers, BoardSet, Corrections, Log, Outcome, Report, Standing, claims, numbering,
};

/// A banner has only a few lines.
const MAX_REMARKS: usize = 5;

/// The report on a text's boards and totals, and its log if it has one. `rest` is the text that the
/// parser did not consume.
pub fn read(
    text: &str,
    rest: &str,
    findings: &mut Findings,
    corrections: &Corrections,
    key: &AnswerKey,
) -> (Report, Option<Log>) {
    try_to_read(text, rest, findings, corrections, key)
        .unwrap_or_else(|error| (Report::of(Outcome::Unreadable(error)), None))
}

fn try_to_read(
    text: &str,
    rest: &str,
    findings: &mut Findings,
    corrections: &Corrections,
    key: &AnswerKey,
) -> Result<(Report, Option<Log>), NotationError> {
    if findings.has_too_many() {
        return Err(Cause::TooManyBoards.into());
    }
    let boards = numbering::choose(std::mem::take(&mut findings.boards), findings);
    let mut outline = Outline::of(text, &boards, findings);
    // A debugging line need not be readable, and neither need a search's whole array.
    let has_solution = outline.entries.iter().any(Entry::is_solution);
    findings.problems.retain(|problem| {
        let line = problem.line().unwrap_or(0);
        let is_debugging = outline.remarks.debugging_lines.binary_search(&line).is_ok()
            || problem.cause() == &Cause::EmptyRowsUnmarked;
        !(is_debugging && has_solution)
    });
    let has_givens = key.task.is_some_and(|task| task.givens().is_some());
    let mut log = match corrections.answers {
        // The referee knows only the usual rules.
        _ if findings.task_board.is_some() => None,
        // A log need not show the given queens being placed, so the boards are better evidence.
        _ if has_givens && has_solution => None,
        Answers::Every | Answers::LastOfEachRun if !boards.is_empty() => None,
        _ => Log::of(&boards, findings, rest, &outline.remarks.run_headings).transpose()?,
    };
    if let Some(log) = &mut log {
        log.solutions = BoardSet::empty(log.size.get(), key);
    }
    outline.decide(corrections.answers, log.as_ref(), findings);
    let claims = claims::of(findings, &outline, log.as_ref().map(|log| log.size.get()), key);
    let has_known_total =
        claims.iter().any(|claim| matches!(claim.standing, Standing::Right | Standing::Wrong));
    if log.is_none() && !has_known_total {
        outline.judge_asides_if_alone();
    }

    let mut sets = BoardSet::by_size(&boards, &outline.entries, key);
    sets.retain(|set| set.answers + set.unsolved_steps + set.distinct_solutions > 0);
    if sets.is_empty() && has_known_total {
        let remarks = findings
            .problems
            .iter()
            .take(MAX_REMARKS)
            .take_while(|it| is_about_a_remark(it, text, has_givens))
            .count();
        findings.problems.drain(..remarks);
    }
    if log.is_some() {
        // A log's other lines need not be readable.
        let is_an_answer = |line| outline.remarks.answer_lines.binary_search(&line).is_ok();
        let unreadable = findings.problems.iter().find(|it| it.line().is_some_and(is_an_answer));
        if let Some(error) = unreadable {
            return Err(error.clone());
        }
    } else if !has_solution && leftovers::is_source_code(rest) {
        return Err(Cause::SourceCode.into());
    } else if let Some(error) =
        leftovers::cut_list(text, rest).or(findings.problems.first().cloned())
    {
        return Err(error);
    } else if sets.is_empty() && !has_known_total {
        return Err(why_nothing_was_found(findings, rest, !claims.is_empty()));
    }
    let chosen = corrections.n.map(Size::get).or(findings.sizes.assumed());
    let wrong_size = outline.wrong_size(chosen, findings);
    if log.is_none() && wrong_size.is_none() && findings.task_board.is_none() {
        check_no_queens_left_out(&outline, &sets, findings, rest)?;
    }
    let only_empty = sets.is_empty().then(|| empty_lists::in_place_of_answers(text, &claims));
    let report = Report {
        claims,
        styles: std::mem::take(&mut findings.styles),
        skipped: sets.first().and_then(|set| leftovers::lines_like_boards(rest, set.n)),
        runs: outline.count_runs(),
        crash: findings.crash,
        wrong_size,
        empty_answer: outline
            .remarks
            .empty_answer
            .or(only_empty.flatten())
            .filter(|_| log.is_none()),
        ..Report::of(Outcome::Boards(sets))
    };
    Ok((report, log))
}

/// Whether the "vector" that a problem is about is a line of words with two numbers, such as
/// "CS 201 - Lab 3", or "Fixed at (0, 0)" where queens are given.
fn is_about_a_remark(problem: &NotationError, text: &str, has_givens: bool) -> bool {
    let may_be_words = match problem.cause() {
        Cause::NotANumber { .. } | Cause::EntryNotANumber { .. } => true,
        Cause::WrongLength { .. } => has_givens,
        _ => false,
    };
    let line = || split_lines(text).nth(problem.line()?.checked_sub(1)?);
    may_be_words
        && line().is_some_and(|line| {
            line.starts_with(char::is_alphabetic) && Numerals::new(line).count() <= 2
        })
}

fn why_nothing_was_found(findings: &Findings, rest: &str, has_totals: bool) -> NotationError {
    match (findings.crash, &findings.best_guess) {
        (Some(crash), _) => Cause::OnlyACrash.on_line(crash.line),
        _ if empty_lists::are_in(rest) => Cause::EmptyLists.into(),
        _ if has_totals => Cause::TotalNeedsSize.into(),
        (_, Some(guess)) => {
            Cause::TooLittle { n: guess.placement.n() }.on_line(*guess.lines.start())
        }
        _ if rest.contains(char::REPLACEMENT_CHARACTER) => Cause::NotUtf8.into(),
        _ => Cause::NoBoard.into(),
    }
}

/// A search that is stuck on 8×8 may print five queens, which happen to solve 5×5. Such a text is
/// rejected, unless it shows the board's size.
fn check_no_queens_left_out(
    outline: &Outline,
    sets: &[BoardSet],
    findings: &Findings,
    rest: &str,
) -> Result<(), NotationError> {
    let [set] = sets else { return Ok(()) };
    let Some(first) = set.boards.get(0).filter(|_| set.boards.len() == 1) else { return Ok(()) };
    let (n, line) = (set.n, *first.found.lines.start());
    if matches!(first.found.style.form(), Form::Grid | Form::Fen | Form::Latex)
        || findings.sizes.contains(n)
    {
        return Ok(());
    }
    let size = leftovers::sizes_mentioned_before(rest, line)
        .min()
        .or_else(|| leftovers::board_sizes_mentioned(rest).min());
    match size {
        Some(mentioned) if mentioned > n => {
            Err(Cause::FewerQueensThanMentioned { n, mentioned }.on_line(line))
        }
        None if set.valid == 1 && outline.ends_in_failure() => {
            Err(Cause::SearchFailed { n }.on_line(line))
        }
        _ => Ok(()),
    }
}
