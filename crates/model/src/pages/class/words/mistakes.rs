//! A short name for each kind of mistake, by which a class's mistakes are counted.

use check::{BoardSet, Bug, Fault, Grade, Omission, Reason, Report, Verdict};
use program::{Analysis, Ending};

use crate::pages::check::words::changes_the_board;

const CRASH: &str = "Crashes";
const WRONG_SIZE: &str = "Wrong size";
const NO_COPY: &str = "Stores the board without a copy";

/// `None` if nothing is known to be wrong.
pub fn mistake(report: &Report) -> Option<&'static str> {
    let with_verdict = |verdict| report.sets().iter().find(|set| set.figures().verdict == verdict);
    let short_list = || {
        with_verdict(Verdict::Incomplete)
            .and_then(|set| set.bug)
            .map_or("Solutions are missing", bug)
    };
    Some(match (report.mark.map(|mark| mark.reason), report.faults().next()) {
        (Some(reason), _) if reason.grade() != Grade::Fail => return None,
        (Some(Reason::OtherSize { .. }), _) | (_, Some(Fault::WrongSize(_))) => WRONG_SIZE,
        (_, Some(Fault::Crash(_))) => CRASH,
        (_, Some(Fault::Boards(set))) => wrong_boards(set),
        (_, Some(Fault::EmptyAnswer { .. })) => NO_COPY,
        (_, Some(Fault::Log(_))) => "A mistake in the search",
        (_, Some(Fault::Total(claim))) if claim.count == 0 => "Says that there is no solution",
        (_, Some(Fault::Total(_))) => "Wrong total",
        (Some(Reason::LacksGiven { .. }), _) => "Does not keep a given queen",
        (Some(Reason::NoBoard), _) => "Prints no board",
        (Some(Reason::NoTotal), _) => "Prints no total",
        (Some(Reason::TooFew { found: 1, .. }), _) => "Stops at the first solution",
        (Some(Reason::TooFew { .. }), _) => short_list(),
        (None, _) if report.verdict() == Verdict::Incomplete => short_list(),
        (None, _) if report.verdict() != Verdict::EndsUnsolved => return None,
        _ => "Reaches no solution",
    })
}

pub fn mistake_in_run(analysis: &Analysis) -> Option<&'static str> {
    match analysis.ending {
        Ending::Finished => mistake(&analysis.report),
        Ending::Crashed(_) | Ending::Died => Some(CRASH),
        Ending::TimedOut | Ending::TooMuchOutput | Ending::OutOfMemory => Some("Does not finish"),
        Ending::CannotRunHere(..) | Ending::WantsInput | Ending::Stopped => None,
    }
}

fn wrong_boards(set: &BoardSet) -> &'static str {
    match (set.bug, set.wrong_answers()) {
        (Some(known), _) => bug(known),
        (None, 0) => "Repeats a solution",
        (None, wrong) if wrong == set.unfinished => "Too few queens",
        (None, _) if changes_the_board(set) => "Changes the board",
        (None, _) if set.attacked == [0; 4] => "Breaks a rule of this board",
        (None, _) => "Queens attack each other",
    }
}

const fn bug(bug: Bug) -> &'static str {
    match bug {
        Bug::Unchecked { omission: Omission::Column, .. } => "Does not check the column or the row",
        Bug::Unchecked { omission: Omission::Diagonal(_), .. } => "Checks only one diagonal",
        Bug::Unchecked { omission: Omission::BothDiagonals, .. } => "Checks neither diagonal",
        Bug::Unchecked { .. } => "Does not check every earlier queen",
        Bug::LastRowEmpty => "Too few queens",
        Bug::LastStartMissing | Bug::LastSolutionMissing => "A loop stops one short",
        Bug::OneHalf => "Searches only half of the board",
        Bug::MiddleMirroredTwice => "Repeats a solution",
        Bug::OneBoardStored => NO_COPY,
        Bug::OnePerFamily => "Leaves out rotations and mirror images",
    }
}
