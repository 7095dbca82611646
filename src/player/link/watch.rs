use super::params::{Params, Query, bad_value, whole_number};
use crate::engine::{Algorithm, Run, Size, Trace};
use crate::player::format;
use crate::player::playback::{Command, Status};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WatchLink {
    pub run: Run,
    pub step: StepLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepLink {
    At(u64),
    End,
}

impl StepLink {
    pub fn of(status: Status) -> Self {
        if status.is_at_end() { Self::End } else { Self::At(status.position) }
    }

    pub const fn command(self) -> Command {
        match self {
            Self::At(position) => Command::Seek(position),
            Self::End => Command::GoToEnd,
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
        params.read("step", parse).unwrap_or(Self::At(0))
    }

    pub(super) fn write(self, query: &mut Query) {
        match self {
            Self::At(0) => {}
            Self::At(position) => query.set("step", position),
            Self::End => query.set("step", "end"),
        }
    }

    /// What is wrong with this step, which cannot be known until the run's length is.
    pub fn problem(self, last_position: u64) -> Option<String> {
        let Self::At(position) = self else { return None };
        let last = format::grouped(last_position);
        let reason = format!("for this run it must be from 0 to {last}, or “end”");
        (position > last_position).then(|| bad_value("step", &position.to_string(), &reason))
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
        Self { run, step: StepLink::read(params) }
    }

    pub(super) fn write(&self, query: &mut Query) {
        query.set("n", self.run.size().get());
        query.set("algo", self.run.algorithm().id());
        query.flag("first", self.run.is_first_only());
        query.queens(&self.run.fixed());
        self.step.write(query);
    }
}
