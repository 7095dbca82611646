//! One run on a board with named squares, as an iterator of its frames.

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::{Method, Plan, Schedule, choose};
use crate::engine::{Columns, Scores, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Solved,
    /// At a local minimum, or on a plateau with no sideways move left.
    Stuck,
    OutOfMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Start,
    /// `ties` counts the moves that were as good, this one included.
    Move {
        from: Square,
        to: Square,
        ties: usize,
    },
    /// Min-conflicts left a queen where it was.
    Stay(Square),
    /// Annealing turned a worse move down.
    Refuse {
        from: Square,
        to: Square,
    },
    Restart,
    /// The last step of a run that has found no solution.
    GiveUp(Verdict),
}

/// The board after a step, and the counts up to there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub event: Event,
    pub queens: Columns,
    pub pairs: u32,
    pub steps: u32,
    /// Steps at which a queen changed its square. A restart is not one.
    pub moves: u32,
    pub restarts: u32,
    /// The moves in a row, up to here, that left the pairs as they were.
    pub sideways: u32,
}

impl Frame {
    /// Only a run's last frame has one.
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
    plan: Plan,
    dice: Dice,
    frame: Frame,
}

impl Walk {
    pub fn new(plan: Plan) -> Self {
        let mut dice = Dice::new(plan.seed);
        // It is drawn even if it is not used, so that naming this same start gives the same run.
        let random = random_queens(plan.size, &mut dice);
        let queens = plan.start.unwrap_or(random);
        let pairs = Scores::of(queens).pairs();
        let frame = Frame {
            event: Event::Start,
            queens,
            pairs,
            steps: 0,
            moves: 0,
            restarts: 0,
            sideways: 0,
        };
        Self { plan, dice, frame }
    }

    pub const fn frame(&self) -> &Frame {
        &self.frame
    }

    fn choose(&mut self, scores: &Scores) -> Event {
        let (Plan { method, schedule, .. }, Frame { steps, sideways, .. }) =
            (self.plan, self.frame);
        let is_frozen = || schedule.temperature(steps) < f64::from(Schedule::FROZEN) / 100.0;
        let dice = &mut self.dice;
        let chosen = match method {
            _ if method.most_steps() == Some(steps) => return Event::GiveUp(Verdict::OutOfMoves),
            Method::MinConflicts => choose::min_conflicts(scores, dice),
            Method::HillClimbing => choose::steepest(scores, false, dice),
            Method::Sideways => choose::steepest(scores, sideways < Method::MOST_SIDEWAYS, dice),
            Method::RandomRestart => choose::steepest(scores, false, dice).or(Some(Event::Restart)),
            Method::Annealing if is_frozen() => return Event::GiveUp(Verdict::OutOfMoves),
            Method::Annealing => Some(choose::anneal(scores, schedule, steps, dice)),
        };
        chosen.unwrap_or(Event::GiveUp(Verdict::Stuck))
    }
}

impl Iterator for Walk {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.frame.verdict().is_some() {
            return None;
        }
        let scores = Scores::of(self.frame.queens);
        let event = self.choose(&scores);
        let frame = &mut self.frame;
        match event {
            Event::Move { to, .. } => {
                frame.sideways =
                    if scores.pairs_after(to) == frame.pairs { frame.sideways + 1 } else { 0 };
                (frame.queens, frame.pairs) = (frame.queens.with(to), scores.pairs_after(to));
                frame.moves += 1;
            }
            Event::Restart => {
                frame.queens = random_queens(self.plan.size, &mut self.dice);
                frame.pairs = Scores::of(frame.queens).pairs();
                frame.restarts += 1;
            }
            Event::Start | Event::Stay(_) | Event::Refuse { .. } | Event::GiveUp(_) => {}
        }
        (frame.event, frame.steps) = (event, frame.steps + 1);
        Some(*frame)
    }
}

fn random_queens(size: Size, dice: &mut Dice) -> Columns {
    (0..size.get())
        .map(|column| size.square(dice.below(size.get()), column))
        .fold(Columns::top_row(size), Columns::with)
}
