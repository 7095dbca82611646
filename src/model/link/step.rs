use super::{Params, Query, bad_value, whole_number};
use crate::engine::Trace;
use crate::model::playback::{Command, Status};
use crate::model::text::format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepLink {
    At(u64),
    End,
    /// The step that finds the solution with this number.
    Solution(u64),
}

impl StepLink {
    /// The step on show, or the one that the last command is still on its way to.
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
            let position = whole_number(text, 0..=Trace::MAX_STEPS);
            position.map(Self::At).map_err(|rule| format!("it {rule}, or “end”"))
        };
        params
            .read("step", parse)
            .or_else(|| params.ordinal("solution").map(Self::Solution))
            .unwrap_or(Self::At(0))
    }

    pub fn write(self, query: &mut Query) {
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
