use engine::Trace;

use super::{Params, Query, whole_number};
use crate::playback::{Command, Status};
use crate::text::words::links::{self, bad_value};

/// The position in a run that a link points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepLink {
    At(u64),
    End,
    /// The step that finds the solution with this number.
    Solution(u64),
}

impl StepLink {
    /// The displayed step, or the target of the last command if that is still waiting.
    pub fn of(status: Status, last_command: Option<Command>) -> Self {
        match last_command.filter(|_| status.is_waiting) {
            Some(Command::Seek(position)) => Self::At(position),
            Some(Command::SeekSolution(number)) => Self::Solution(number),
            Some(Command::GoToEnd) => Self::End,
            _ if status.is_at_end() => Self::End,
            _ => Self::At(status.position),
        }
    }

    pub const fn command(self) -> Command {
        match self {
            Self::At(position) => Command::Seek(position),
            Self::End => Command::GoToEnd,
            Self::Solution(number) => Command::SeekSolution(number),
        }
    }

    pub fn read(params: &mut Params) -> Self {
        let parse = |text: &str| {
            if text.eq_ignore_ascii_case("end") {
                return Ok(Self::End);
            }
            let allowed = 0..=Trace::MAX_STEPS;
            whole_number(text, &allowed)
                .map(Self::At)
                .ok_or_else(|| links::must_be_a_step(&allowed))
        };
        params
            .read("step", parse)
            .or_else(|| params.ordinal("solution").map(Self::Solution))
            .unwrap_or(Self::At(0))
    }

    /// For a page that opens on some other step if its link has none.
    pub fn read_optional(params: &mut Params) -> Option<Self> {
        (params.has("step") || params.has("solution")).then(|| Self::read(params))
    }

    pub fn write(self, query: &mut Query) {
        match self {
            Self::At(0) => {}
            Self::At(position) => query.set("step", position),
            Self::End => query.set("step", "end"),
            Self::Solution(number) => query.set("solution", number),
        }
    }

    /// Writes even step 0, so that [`Self::read_optional`] can tell it from no step.
    pub fn write_optional(step: Option<Self>, query: &mut Query) {
        match step {
            Some(Self::At(0)) => query.set("step", 0),
            Some(step) => step.write(query),
            None => {}
        }
    }

    /// The error message if this step is past the end of the run. That cannot be checked until the
    /// run's length is known.
    pub fn problem(self, status: Status) -> Option<String> {
        let (name, value, reason) = match self {
            Self::At(position) if position > status.known_steps => {
                ("step", position, links::past_last_step(status.known_steps))
            }
            Self::Solution(number) if number > status.known_solutions => {
                ("solution", number, links::past_last_solution(status.known_solutions))
            }
            Self::At(_) | Self::Solution(_) | Self::End => return None,
        };
        Some(bad_value(name, &value.to_string(), &reason))
    }
}
