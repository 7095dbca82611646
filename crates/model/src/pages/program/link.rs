use check::Task;
use program::Request;

use super::{MAX_CODE_BYTES, tidied, words};
use crate::link::{Params, Query, StepLink, encoded};
use crate::pages::check::{read_task, write_task};
use crate::text::format;

/// Longer code is not written into a link, since some browsers and chat programs would cut it.
const MAX_ENCODED_BYTES: usize = 30_000;

/// How a link holds a program.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkedCode {
    Short(String),
    /// Code that is too long for a link, and is kept in its browser tab under this number.
    Kept(u64),
}

impl LinkedCode {
    /// `None` if the code is too long for a link.
    pub fn short(code: &str) -> Option<Self> {
        (code.len() <= MAX_ENCODED_BYTES && encoded(code).len() <= MAX_ENCODED_BYTES)
            .then(|| Self::Short(code.into()))
    }
}

/// All that a run depends on, besides its code.
#[derive(Clone, Debug, PartialEq)]
pub struct RunOptions {
    /// The answers to `input()`, one on each line.
    pub input: String,
    pub args: String,
    pub call: String,
    pub seed: u64,
    pub seconds: u64,
}

impl RunOptions {
    pub const MAX_SEED: u64 = u32::MAX as u64;
    pub const MAX_SECONDS: u64 = 600;

    /// A program is given `n` as its input and as its argument, unless these options have others.
    pub fn request(&self, code: &str, n: Option<usize>, task: Option<Task>) -> Request {
        let args = match n {
            Some(n) if self.args.is_empty() => vec![n.to_string()],
            _ => self.args.split_whitespace().map(Into::into).collect(),
        };
        Request {
            code: tidied(code),
            input: self.input.lines().map(Into::into).collect(),
            args,
            call: self.call.trim().into(),
            seed: self.seed.try_into().unwrap_or(u32::MAX),
            n,
            task,
        }
    }

    pub fn read(params: &mut Params) -> Self {
        let (text, defaults) = (|name| params.text(name).unwrap_or("").to_owned(), Self::default());
        Self {
            input: text("input"),
            args: text("args"),
            call: text("call"),
            seed: params.number("seed", 0..=Self::MAX_SEED).unwrap_or(defaults.seed),
            seconds: params.number("seconds", 1..=Self::MAX_SECONDS).unwrap_or(defaults.seconds),
        }
    }

    pub fn write(&self, query: &mut Query) {
        let defaults = Self::default();
        query.text("input", &self.input);
        query.text("args", &self.args);
        query.text("call", &self.call);
        query.optional("seed", Some(self.seed).filter(|&seed| seed != defaults.seed));
        query
            .optional("seconds", Some(self.seconds).filter(|&seconds| seconds != defaults.seconds));
    }

    /// Adds a line to the input.
    pub fn answer(&mut self, line: &str) {
        if !self.input.is_empty() && !self.input.ends_with('\n') {
            self.input.push('\n');
        }
        // An empty answer is a line only if it has its line break.
        self.input.push_str(if line.is_empty() { "\n" } else { line });
    }

    /// The time limit to offer after a run has hit this one, with its button's label.
    pub fn longer_limit(&self) -> Option<(u64, &'static str)> {
        [(60, words::ALLOW_A_MINUTE), (600, words::ALLOW_TEN_MINUTES)]
            .into_iter()
            .find(|&(seconds, _)| seconds > self.seconds)
    }
}

impl Default for RunOptions {
    fn default() -> Self {
        Self {
            input: String::new(),
            args: String::new(),
            call: String::new(),
            seed: 1,
            seconds: 10,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProgramLink {
    pub task: Option<Task>,
    pub code: LinkedCode,
    pub options: RunOptions,
    /// With `None`, a run opens on [`Replay::opening_step`](super::Replay::opening_step).
    pub step: Option<StepLink>,
    /// Which of the variables that hold a board is drawn, from 0.
    pub variable: usize,
}

impl ProgramLink {
    /// Room for the longest code with every byte escaped, and for the rest.
    pub const MAX_CHARS: usize = 4 * MAX_CODE_BYTES;

    pub fn of(code: LinkedCode) -> Self {
        Self { task: None, code, options: RunOptions::default(), step: None, variable: 0 }
    }

    pub fn read(params: &mut Params) -> Self {
        let mut code = params.text("code").unwrap_or("").to_owned();
        if code.len() > MAX_CODE_BYTES {
            params.refuse("code", &words::over_the_limit());
            code.clear();
        }
        Self {
            task: read_task(params),
            code: params
                .ordinal("kept")
                .filter(|_| code.is_empty())
                .map_or(LinkedCode::Short(code), LinkedCode::Kept),
            options: RunOptions::read(params),
            step: StepLink::read_optional(params),
            variable: params.ordinal("variable").map_or(0, |number| format::index(number - 1)),
        }
    }

    pub fn write(&self, query: &mut Query) {
        write_task(self.task, query);
        match &self.code {
            LinkedCode::Short(code) => query.text("code", code),
            LinkedCode::Kept(number) => query.set("kept", number),
        }
        self.options.write(query);
        query.optional("variable", (self.variable > 0).then(|| self.variable.saturating_add(1)));
        StepLink::write_optional(self.step, query);
    }
}
