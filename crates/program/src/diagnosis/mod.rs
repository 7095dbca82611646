//! Searches a run for the cause of a wrong output.
//!
//! The rules of the puzzle say what is true at every step. So each rule here looks for one step at
//! which the program did something that is plainly wrong, and which led to its wrong output. A
//! program whose output is right is never searched.
//!
//! | in | finds |
//! | --- | --- |
//! | `symptom.rs` | what is wrong with the output |
//! | `search.rs` | the queens that the search places |
//! | `decisions.rs`, `safety.rs` | its tests, and the square that each test was about |
//! | `leftover.rs` | a queen or a flag that is not taken back |
//! | `attack.rs` | the test that let an attacked square through |
//! | `missing.rs` | the test or the loop that passed over a safe square |
//! | `goal.rs` | a test of full boards that is wrong |
//! | `reporting.rs` | a right board that is stored, returned or printed wrongly |

mod attack;
mod decisions;
mod goal;
mod leftover;
mod missing;
mod reporting;
mod safety;
mod search;
mod symptom;

use check::Report;
use engine::{Board, Square};
use search::Search;
use serde::{Deserialize, Serialize};
use symptom::Symptom;

use crate::board::History;
use crate::record::{Crash, Flow, FrameId, Recording};
use crate::{Ending, Request};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The step to open the replay on.
    pub step: usize,
    /// The line to look at. `None` if no line can be named with confidence.
    pub line: Option<usize>,
    pub cause: Cause,
}

/// A `test` is the call that decided, or `None` if the line decided by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    Exception,
    /// The search went on from a square that a queen attacks.
    LetThrough {
        test: Option<FrameId>,
        square: Square,
        attacker: Square,
    },
    /// A full board with an attack was taken for a solution.
    Accepted {
        test: Option<FrameId>,
        board: Board,
    },
    /// A solution was not taken for one.
    Rejected {
        test: Option<FrameId>,
    },
    /// A board with too few queens was taken for a solution.
    Unfinished {
        board: Board,
    },
    /// The search did not go on from a safe square, which leads to a solution.
    PassedOver {
        how: PassedOver,
        square: Square,
        solution: Board,
    },
    /// A test refuses every square of the empty board.
    NothingAllowed {
        test: FrameId,
    },
    /// A queen is still on the board after the call that went on from it has returned.
    QueenStays {
        square: Square,
        call: FrameId,
    },
    /// The same, for a variable that marks the lines which are taken.
    NotUndone {
        variable: String,
        square: Square,
        call: FrameId,
    },
    /// The rows of a grid are all one list.
    SharedRows,
    /// The working board was stored, and it changed afterwards. If `only_rows`, a copy was stored
    /// that shares its rows.
    StoredWithoutCopy {
        only_rows: bool,
    },
    StoredWrongly,
    PrintedWrongly {
        output_line: usize,
    },
    NotPrinted,
    /// The board is a solution, and a call reports failure.
    SuccessLost {
        call: FrameId,
    },
    /// The search finds every solution, but the total is wrong.
    Miscounted {
        solutions: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PassedOver {
    Refused {
        test: Option<FrameId>,
    },
    /// A loop ran to its end without it.
    NeverOffered,
    /// A `return` or a `break` left the loop before it.
    LeftEarly,
    Unexplained,
}

/// What is known of a run before its cause is searched for.
pub(crate) struct Evidence<'a> {
    pub request: &'a Request,
    pub ending: &'a Ending,
    pub output: &'a str,
    pub report: &'a Report,
}

/// The finding, and the index of the history that it is about.
pub(crate) fn find(
    flow: &Flow,
    histories: &[History],
    evidence: &Evidence,
) -> Option<(Finding, usize)> {
    if let Ending::Crashed(crash) = evidence.ending {
        return Some((exception(flow.recording, crash), 0));
    }
    let symptom = Symptom::of(evidence)?;
    let histories: Vec<_> = histories.iter().map(|it| it.only_of_size(symptom.size())).collect();
    let searches = || {
        histories
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((index, Search::new(flow, it.as_ref()?))))
    };
    if matches!(symptom, Symptom::NoSolution(_))
        && searches().all(|(_, it)| it.placements.is_empty())
    {
        return Some((missing::nothing_allowed(flow)?, 0));
    }
    // The first variable may hold only finished boards, while another has the search behind them.
    let (first, building) = (searches().next()?, searches().find(|(_, it)| it.builds_boards()));
    let second = building.filter(|(index, _)| *index > 0);
    [first]
        .into_iter()
        .chain(second)
        .find_map(|(index, search)| Some((cause_in(&search, &symptom, evidence.output)?, index)))
}

fn cause_in(search: &Search, symptom: &Symptom, output: &str) -> Option<Finding> {
    let not_copied = |answer| reporting::stored_without_a_copy(search, output, answer);
    let broken_board = reporting::shared_rows(search).or_else(|| leftover::queen(search));
    let has_solved = search.history.solutions().next().is_some();
    match *symptom {
        Symptom::Unreadable => reporting::shared_rows(search).or_else(|| not_copied(None)),
        Symptom::NoSolution(None) if has_solved => goal::rejected(search, &search.solutions_held()),
        _ if broken_board.is_some() => broken_board,
        Symptom::WrongAnswer { board, output_line, answers } => not_copied(Some(board))
            .or_else(|| goal::accepted(search, Some(board)))
            .or_else(|| attack::behind(search, search.last_held(&board, output_line)?))
            .or_else(|| reporting::printed_wrongly(search, output_line, answers)),
        Symptom::Repeat => not_copied(None),
        Symptom::Missing(ref solutions) => missing::first_of(search, solutions, true)
            .or_else(|| goal::rejected(search, solutions))
            .or_else(|| reporting::not_printed(search, solutions)),
        Symptom::NoSolution(_) if has_solved => goal::rejected(search, &search.solutions_held())
            .or_else(|| missing::first_of(search, &search.solutions_refused(), false))
            .or_else(|| reporting::success_lost(search)),
        Symptom::NoSolution(_) => missing::first_of(search, &search.solutions_never_held(), false),
        Symptom::TooMany { total, .. } => goal::accepted(search, None)
            .or_else(|| attack::first(search))
            .or_else(|| attack::counted_unfinished(search, total))
            .or_else(|| reporting::miscounted(search)),
        Symptom::TooFew { .. } => missing::first_of(search, &search.solutions_never_held(), true)
            .or_else(|| goal::rejected(search, &search.solutions_held()))
            .or_else(|| reporting::miscounted(search)),
    }
}

fn exception(recording: &Recording, crash: &Crash) -> Finding {
    let (last, statement) =
        (recording.step_count(), crash.line.and_then(|it| recording.source.statement(it)));
    let is_there = |&step: &usize| {
        statement.is_some() && recording.source.statement(recording.line_at(step)) == statement
    };
    let step = (1..=last).rev().find(is_there).filter(|_| !recording.is_truncated);
    Finding { step: step.unwrap_or(last), line: crash.line, cause: Cause::Exception }
}
