//! One run of a local search on a board of up to 26×26, as an iterator of its frames.

use serde::{Deserialize, Serialize};

use super::rng::SeededRng;
use super::{Event, Member, Method, Schedule, Ties, Tuning, Verdict};
use crate::{Columns, Scores, Size, SizeIndex, Square};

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
    pub steps: u32,
    /// The number of steps in which a queen changed its square. A restart does not count as a move.
    pub moves: u32,
    pub restarts: u32,
    /// How many consecutive moves, up to this one, left the number of attacking pairs unchanged.
    pub sideways: u32,
}

impl Frame {
    /// The number of steps so far, not counting a final `GiveUp`. For a population, this is the
    /// number of the generation.
    pub const fn steps_taken(&self) -> u32 {
        self.steps - matches!(self.event, Event::GiveUp(_)) as u32
    }

    /// How the run ended, or `None` if this is not its last frame.
    pub const fn verdict(&self) -> Option<Verdict> {
        match self.event {
            Event::GiveUp(verdict) => Some(verdict),
            _ if self.pairs == 0 => Some(Verdict::Solved),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Walk {
    pub(super) plan: Plan,
    pub(super) rng: SeededRng,
    pub(super) frame: Frame,
}

impl Walk {
    pub fn new(plan: Plan) -> Self {
        let mut rng = SeededRng::new(plan.seed);
        // The random board is drawn even when a start is given, so that giving this same board as
        // the start produces the same run.
        let random = random_queens(plan.size, &mut rng);
        let queens = plan.start.unwrap_or(random);
        let pairs = Scores::of(queens).pairs();
        let frame = Frame {
            event: Event::Start,
            queens,
            population: vec![],
            pairs,
            steps: 0,
            moves: 0,
            restarts: 0,
            sideways: 0,
        };
        let mut walk = Self { plan, rng, frame };
        plan.method.prepare(&mut walk);
        walk
    }

    pub const fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Runs to the last frame, without cloning the frames on the way.
    pub fn finish(mut self) -> (Verdict, Frame) {
        loop {
            match self.frame.verdict() {
                Some(verdict) => return (verdict, self.frame),
                None => self.step(),
            }
        }
    }

    fn step(&mut self) {
        self.frame.event = self.plan.method.step(self);
        self.frame.steps += 1;
    }

    /// Moves the queen of `to`'s column to `to`. `scores` must be for the board before the move.
    pub(super) fn move_to(&mut self, to: Square, scores: &Scores, ties: usize) -> Event {
        let (frame, pairs) = (&mut self.frame, scores.pairs_after(to));
        let from = frame.queens.queen(to.column());
        frame.sideways = if pairs == frame.pairs { frame.sideways + 1 } else { 0 };
        (frame.queens, frame.pairs) = (frame.queens.with(to), pairs);
        frame.moves += 1;
        Event::Move { from, to, ties }
    }

    /// Picks one of several equally good squares.
    pub(super) fn break_tie(&mut self, squares: &[Square]) -> Square {
        let order = |square: &Square| (square.column(), self.plan.size.row_index(*square));
        match self.plan.tuning.ties {
            Ties::Random => self.rng.pick(squares),
            Ties::First => squares.iter().copied().min_by_key(order).unwrap_or(squares[0]),
        }
    }

    pub(super) fn random_queens(&mut self) -> Columns {
        random_queens(self.plan.size, &mut self.rng)
    }

    pub(super) fn restart(&mut self) -> Event {
        (self.frame.queens, self.frame.sideways) = (self.random_queens(), 0);
        self.frame.pairs = Scores::of(self.frame.queens).pairs();
        self.frame.restarts += 1;
        Event::Restart
    }
}

impl Iterator for Walk {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.frame.verdict().is_some() {
            return None;
        }
        self.step();
        Some(self.frame.clone())
    }
}

fn random_queens(size: Size, rng: &mut SeededRng) -> Columns {
    (0..size.get())
        .map(|column| size.square_at(rng.below(size.get()), column))
        .fold(Columns::top_row(size), Columns::with)
}
