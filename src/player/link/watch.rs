use super::params::{Params, Query, bad_value, whole_number};
use crate::engine::{Algorithm, Run, Size, Trace};
use crate::player::format;
use crate::player::playback::{Command, Status};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WatchLink {
    pub run: Run,
    pub step: StepLink,
    pub plays: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepLink {
    At(u64),
    End,
    /// The step that finds the solution with this number.
    Solution(u64),
}

impl StepLink {
    pub fn of(status: Status) -> Self {
        if status.is_at_end() { Self::End } else { Self::At(status.position) }
    }

    pub const fn command(self) -> Command {
        match self {
            Self::At(position) => Command::Seek(position),
            Self::End => Command::GoToEnd,
            Self::Solution(number) => Command::SeekSolution(number),
        }
    }

    pub(super) fn read(params: &mut Params) -> Self {
        let parse = |text: &str| {
            if text.eq_ignore_ascii_case("end") {
                return Ok(Self::End);
            }
            let position = whole_number(text, 0..=Trace::MAX_STEPS);
            position.map(Self::At).map_err(|rule| format!("it {rule}, or “end”"))
        };
        params
            .read("step", parse)
            .or_else(|| params.ordinal("solution").map(Self::Solution))
            .unwrap_or(Self::At(0))
    }

    pub(super) fn write(self, query: &mut Query) {
        match self {
            Self::At(0) => {}
            Self::At(position) => query.set("step", position),
            Self::End => query.set("step", "end"),
            Self::Solution(number) => query.set("solution", number),
        }
    }

    /// What is wrong with this step, which cannot be known until the run's length is.
    pub fn problem(self, status: Status) -> Option<String> {
        let (name, value, most, allowed) = match self {
            Self::At(position) => ("step", position, status.known_steps, "from 0 to"),
            Self::Solution(number) => ("solution", number, status.known_solutions, "at most"),
            Self::End => return None,
        };
        let reason = format!("for this run it must be {allowed} {}", format::grouped(most));
        (value > most).then(|| bad_value(name, &value.to_string(), &reason))
    }
}

impl WatchLink {
    pub(super) fn read(params: &mut Params) -> Self {
        let size = params.size(Size::MAX).unwrap_or(Size::of::<8>());
        let algorithm = params.choice("algo").unwrap_or(Algorithm::Backtracking);
        let run = params
            .queens(size, |fixed| Run::with_fixed(algorithm, fixed))
            .unwrap_or(Run::new(algorithm, size))
            .first_only(params.flag("first"));
        Self { run, step: StepLink::read(params), plays: params.flag("run") }
    }

    pub(super) fn write(&self, query: &mut Query) {
        query.set("n", self.run.size().get());
        query.set("algo", self.run.algorithm().id());
        query.flag("first", self.run.is_first_only());
        query.queens(&self.run.fixed());
        self.step.write(query);
        query.flag("run", self.plays);
    }
}
