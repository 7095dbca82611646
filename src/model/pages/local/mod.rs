//! What the Local search page shows.

pub mod experiment;
pub mod large;
mod link;
mod narration;
pub mod picture;

pub use link::{LocalLink, LocalPanel};

use crate::engine::local::{Event, Frame, Method, Plan};
use crate::engine::{Board, Columns, Scores};
use crate::model::Tone;
use crate::model::drawing::scene::{Heat, Scene};
use crate::model::text::format::decimal;
use crate::model::text::{Figure, Reading};

pub const MOVES: Figure = Figure {
    id: "moves",
    label: "Moves",
    meaning: "Times that a queen has changed its square. A start, a restart and a move that is turned down do not count.",
};
pub const TIME: Figure = Figure {
    id: "elapsed-ms",
    label: "Search time",
    meaning: "The time that the whole search took, without drawing or verifying it.",
};

/// One position of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub plan: Plan,
    pub frame: Frame,
    /// The attacking pairs before the last step.
    pub pairs_before: u32,
    /// The step to come, which the numbers on the squares explain.
    pub next: Option<Event>,
}

impl Moment {
    /// `frames` has the start at least. A position past them gives the last.
    pub fn at(plan: Plan, frames: &[Frame], position: usize) -> Self {
        let position = position.min(frames.len() - 1);
        let next = frames.get(position + 1).map(|frame| frame.event);
        Self {
            plan,
            frame: frames[position],
            pairs_before: frames[position.saturating_sub(1)].pairs,
            next,
        }
    }

    /// `board` is this moment's, or the one that a drag would make of it.
    pub fn scene(&self, board: Board) -> Scene {
        let mut scene = Scene::by_columns(board);
        let Some(scores) =
            Columns::of(&board).ok().map(Scores::of).filter(|scores| scores.pairs() > 0)
        else {
            return scene;
        };
        let next = self.next.filter(|_| *scores.queens() == self.frame.queens);
        let mut squares: Vec<_> =
            board.size().squares().filter(|&square| !board.has_queen(square)).collect();
        let number = if self.plan.method == Method::MinConflicts {
            Scores::threat
        } else {
            Scores::pairs_after
        };
        let best = match (self.plan.method, next) {
            (Method::MinConflicts, Some(Event::Move { from: queen, .. } | Event::Stay(queen))) => {
                squares.retain(|square| square.column() == queen.column());
                scene.frames.push((queen, Tone::Trying));
                scores.safest_in(queen.column())
            }
            (Method::MinConflicts, _) => vec![],
            _ => scores.best_moves().1,
        };
        if self.frame.verdict().is_some() {
            let attacked = board.queens().filter(|&queen| scores.threat(queen) > 0);
            scene.frames.extend(attacked.map(|queen| (queen, Tone::Conflict)));
        } else {
            // Amber is for a best move that does not help.
            let tone = |square| {
                if scores.pairs_after(square) < scores.pairs() {
                    Tone::Safe
                } else {
                    Tone::Backtrack
                }
            };
            scene.frames.extend(best.into_iter().map(|square| (square, tone(square))));
        }
        // The sentence under the board is about this move.
        let last = Some(self.frame.event).filter(|_| *scores.queens() == self.frame.queens);
        if let (Method::Annealing, Some(Event::Move { to, .. } | Event::Refuse { to, .. })) =
            (self.plan.method, last)
        {
            scene.frames.push((to, Tone::Trying));
        }
        scene.scores = squares
            .into_iter()
            .map(|square| Heat { square, count: number(&scores, square).into(), level: 0 })
            .collect();
        scene
    }

    /// What the numbers on the squares mean.
    pub const fn legend(&self) -> &'static str {
        match self.plan.method {
            Method::MinConflicts => {
                "An attacked queen, in the blue frame, is drawn at random. Each number counts the attackers of a square in its column, and it goes to one with the fewest: green if that helps, amber if not."
            }
            Method::Annealing => {
                "Each number is the attacking pairs left if that column’s queen moved there. Annealing draws one move, and takes it if it is no worse; otherwise with the chance e^(−worse / T). The blue frame marks its latest draw."
            }
            _ => {
                "Each number is the attacking pairs left if that column’s queen moved there. The best are framed: green if they help, amber if not."
            }
        }
    }

    /// The reading of [`figure_of`] its algorithm.
    pub fn own_reading(&self) -> Reading {
        match self.plan.method {
            Method::Sideways => Reading::count(self.frame.sideways.into()),
            Method::RandomRestart => Reading::count(self.frame.restarts.into()),
            Method::Annealing => {
                let temperature = decimal(self.plan.schedule.temperature(self.frame.steps), 3);
                Reading::new(&temperature, &temperature)
            }
            Method::MinConflicts | Method::HillClimbing => Reading::count(self.frame.steps.into()),
        }
    }
}

/// The figure that says most about one algorithm.
pub const fn figure_of(method: Method) -> Figure {
    let (id, label, meaning) = match method {
        Method::Sideways => (
            "sideways",
            "Sideways in a row",
            "Moves in a row that left the attacking pairs as they were. The limit is 100.",
        ),
        Method::RandomRestart => (
            "restarts",
            "Restarts",
            "Times that the climb was stuck, and began again from a random board.",
        ),
        Method::Annealing => (
            "temperature",
            "Temperature",
            "The higher it is, the likelier a worse move is taken. The run ends once it is below 0.05.",
        ),
        Method::MinConflicts | Method::HillClimbing => {
            ("step", "Steps", "Every choice, whether or not a queen moved.")
        }
    };
    Figure { id, label, meaning }
}

/// The positions that outline a run in a chart: the highest and the lowest of each short stretch.
pub fn outline(frames: &[Frame], stretches: usize) -> Vec<&Frame> {
    let mut kept = vec![];
    for stretch in frames.chunks(frames.len().div_ceil(stretches).max(1)) {
        let ends = [
            stretch.iter().max_by_key(|frame| frame.pairs),
            stretch.iter().min_by_key(|frame| frame.pairs),
        ];
        if let [Some(high), Some(low)] = ends {
            kept.extend(if high.steps < low.steps { [high, low] } else { [low, high] });
        }
    }
    kept.extend(frames.last());
    kept.dedup();
    kept
}
