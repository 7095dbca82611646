//! One run of a local search on a board of up to 26×26, as an iterator of its frames.

use serde::{Deserialize, Serialize};

use super::{Counts, Event, Member, Method, Schedule, Score, Searcher, Setup, Tuning, Verdict};
use crate::{Columns, Size};

/// All the inputs that determine a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub size: Size,
    pub method: Method,
    pub seed: u32,
    /// The starting board. With `None`, the run starts from the random board that the seed gives.
    pub start: Option<Columns>,
    pub schedule: Schedule,
    pub tuning: Tuning,
}

impl Plan {
    /// A plan with seed 0, a random start and the default settings.
    pub const fn new(method: Method, size: Size) -> Self {
        Self {
            size,
            method,
            seed: 0,
            start: None,
            schedule: Schedule::DEFAULT,
            tuning: Tuning::DEFAULT,
        }
    }

    /// `None` if the board is too large to replay.
    pub fn of(Setup { n, method, seed, schedule, tuning }: Setup) -> Option<Self> {
        Some(Self { size: Size::new(n).ok()?, method, seed, start: None, schedule, tuning })
    }

    pub const fn setup(&self) -> Setup {
        let Self { size, method, seed, schedule, tuning, .. } = *self;
        Setup { n: size.get(), method, seed, schedule, tuning }
    }

    /// The settings as this plan's method uses them.
    pub fn rules(&self) -> Tuning {
        self.tuning.for_method(self.method)
    }
}

/// The board after a step, and the counts up to there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub event: Event,
    /// The board, or the best of a population.
    pub queens: Columns,
    /// The population, fittest first. It is empty for a method that works on one board.
    pub population: Vec<Member>,
    pub pairs: u32,
    /// By the score that the search uses.
    pub score: u32,
    pub counts: Counts,
}

impl Frame {
    /// The number of steps so far, not counting a final `GiveUp`. For a population, this is the
    /// number of the generation.
    pub const fn steps_taken(&self) -> u32 {
        self.counts.steps_taken(self.event)
    }

    /// How the run ended, or `None` if this is not its last frame.
    pub const fn verdict(&self) -> Option<Verdict> {
        self.event.verdict(self.score)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Walk {
    size: Size,
    pub searcher: Searcher,
}

impl Walk {
    pub fn new(plan: Plan) -> Self {
        let start = plan.start.as_ref().map(Columns::rows);
        Self { size: plan.size, searcher: Searcher::new(plan.setup(), start) }
    }

    pub fn frame(&self) -> Frame {
        let Searcher { landscape, population, event, counts, .. } = &self.searcher;
        let member = |&Member { ref queens, fitness, origin }: &Member<Vec<u8>>| Member {
            queens: Columns::of_rows(self.size, queens),
            fitness,
            origin,
        };
        Frame {
            event: *event,
            queens: Columns::of_rows(self.size, landscape.scores.rows()),
            population: population.iter().map(member).collect(),
            pairs: landscape.scores.get(Score::Pairs),
            score: landscape.score(),
            counts: *counts,
        }
    }

    /// Runs to the last frame, without making the frames on the way.
    pub fn finish(mut self) -> (Verdict, Frame) {
        (self.searcher.finish(), self.frame())
    }
}

impl Iterator for Walk {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        self.searcher.verdict().is_none().then(|| {
            self.searcher.step();
            self.frame()
        })
    }
}
