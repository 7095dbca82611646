//! All that is known about one run.

use std::sync::Arc;

use check::notation::Cause;
use check::{Corrections, Grade, Report, Verdict};
use serde::{Deserialize, Serialize};

use crate::board::{Clues, Track, find_boards};
use crate::diagnosis::{self, Evidence, Finding};
use crate::record::{Crash, End, Flow, Recording};
use crate::{Obstacle, Request, output};

const N_TO_SUGGEST: usize = 6;

/// What ended a program from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Interruption {
    Stopped,
    TimedOut,
    /// The interpreter itself failed, as it can in a very deep recursion.
    Died,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    Crashed(Crash),
    /// It crashed, but might not elsewhere.
    CannotRunHere(Crash, Obstacle),
    WantsInput,
    Stopped,
    TimedOut,
    TooMuchOutput,
    OutOfMemory,
    Died,
}

impl Ending {
    /// The page's `data-ending`. A program that waits for input has not ended.
    pub const fn id(&self) -> Option<&'static str> {
        match self {
            Self::Finished => Some("finished"),
            Self::Crashed(_) | Self::CannotRunHere(..) | Self::Died => Some("crashed"),
            Self::Stopped => Some("stopped"),
            Self::TimedOut | Self::TooMuchOutput | Self::OutOfMemory => Some("cut-off"),
            Self::WantsInput => None,
        }
    }

    fn of(
        end: Option<End>,
        interruption: Option<Interruption>,
        recording: &Recording,
        request: &Request,
    ) -> Self {
        match (end, interruption) {
            (Some(End::Finished), _) => Self::Finished,
            (Some(End::WantsInput), _) => Self::WantsInput,
            (Some(End::TooMuchOutput), _) => Self::TooMuchOutput,
            (Some(End::Crashed(crash)), _) if crash.name.ends_with("MemoryError") => {
                Self::OutOfMemory
            }
            (Some(End::Crashed(crash)), _) => {
                match Obstacle::behind(&crash, &recording.source, request) {
                    Some(obstacle) => Self::CannotRunHere(crash, obstacle),
                    None => Self::Crashed(crash),
                }
            }
            (None, Some(Interruption::Stopped)) => Self::Stopped,
            (None, Some(Interruption::TimedOut)) => Self::TimedOut,
            (None, Some(Interruption::Died) | None) => Self::Died,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Analysis {
    pub recording: Recording,
    pub ending: Ending,
    pub output: Arc<String>,
    /// Check's report on the output, and the corrections that it was judged with.
    pub report: Report,
    pub corrections: Corrections,
    /// The variables that hold a board, the likeliest first.
    pub tracks: Vec<Track>,
    /// The cause of what is wrong, on the first of the tracks.
    pub finding: Option<Finding>,
    /// A call to try, for a file that defines functions and calls none of them.
    pub suggested_call: Option<String>,
}

impl Analysis {
    /// `record` is what the recorder sent for this request.
    pub fn of(request: &Request, record: &[u8], interruption: Option<Interruption>) -> Self {
        let (recording, output, end) = Recording::read(&request.code, record);
        let is_whole = matches!(end, Some(End::Finished | End::Crashed(_)));
        let ending = Ending::of(end, interruption, &recording, request);
        let (report, corrections) = output::judge(&output, request, is_whole);
        let flow = Flow::of(&recording);
        let mut histories = find_boards(&flow, &Clues::new(&recording, &report));
        // With no task to give its rules, any attack that was drawn on such a board might be false.
        if report.error().is_some_and(|error| error.cause() == &Cause::OwnBoard) {
            histories.clear();
        }
        let evidence = Evidence { request, ending: &ending, output: &output, report: &report };
        let (finding, about) = diagnosis::find(&flow, &histories, &evidence).unzip();
        if let Some(index @ 1..) = about {
            histories.swap(0, index);
        }
        let tracks =
            histories.iter().map(|history| history.track(request.own_board().as_ref())).collect();
        let did_nothing =
            ending == Ending::Finished && recording.frames.len() <= 1 && output.trim().is_empty();
        let suggested_call = did_nothing
            .then(|| recording.source.entry_call(request.n.unwrap_or(N_TO_SUGGEST)))
            .flatten();
        let output = output.into();
        Self { recording, ending, output, report, corrections, tracks, finding, suggested_call }
    }

    /// Check's verdict on the output, with a crash counted as faulty.
    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::Crashed(_) | Ending::Died => Verdict::Faulty,
            _ => self.report.verdict(),
        }
    }

    /// The result against the request's task. A program that did not reach its end cannot pass, but
    /// one that is only slow, or needs what is not here, does not fail.
    pub fn grade(&self) -> Option<Grade> {
        let mark = self.report.mark?;
        Some(match self.ending {
            Ending::Finished => mark.grade(),
            _ if self.verdict() == Verdict::Faulty => Grade::Fail,
            _ => Grade::Review,
        })
    }

    pub fn suspect_line(&self) -> Option<usize> {
        self.finding.as_ref()?.line
    }
}
