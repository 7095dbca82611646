//! The three deduction rules.
//!
//! 1. A line with one free square gets its queen there.
//! 2. A free square that attacks every free square of another line is crossed out.
//! 3. A free square is crossed out if a queen there, followed by rule 1 alone, leaves a line with
//!    no free square.

use super::{Level, Line, Position};
use crate::Square;

/// One application of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// Rule 1: the square is the only free one in the line.
    LastSquare(Line, Square),
    /// Rule 2: each of these squares attacks every free square of the line.
    Blockers(Line, Vec<Square>),
    /// Rule 3: a queen on the trial's square leads to a contradiction.
    Refuted(Trial),
}

/// A proof by contradiction that a square cannot have a queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub square: Square,
    /// The queens that rule 1 then places, in order, each with the line that needs it.
    pub forced: Vec<(Line, Square)>,
    /// The line that is left with no free square.
    pub emptied: Line,
}

impl Position {
    /// Whether the rules that a level allows solve this position.
    pub(super) fn is_solvable_at(mut self, level: Level) -> bool {
        while !self.is_solved() && self.line_with(0).is_none() {
            let mut next =
                self.last_square().map(|(line, square)| Deduction::LastSquare(line, square));
            if next.is_none() && level >= Level::Medium {
                next = self.blockers().next();
            }
            if next.is_none() && level == Level::Hard {
                next = self.trials().next().map(Deduction::Refuted);
            }
            let Some(deduction) = next else { break };
            self = self.after(&deduction);
        }
        self.is_solved()
    }

    /// A deduction by the simplest rule that applies. If there are several, it prefers one after
    /// which rule 1 applies, and then the one that involves the fewest squares.
    pub fn simplest_deduction(&self) -> Option<Deduction> {
        let best = |candidates: &mut dyn Iterator<Item = Deduction>| {
            candidates.min_by_key(|deduction| {
                let length = match deduction {
                    Deduction::Refuted(trial) => trial.forced.len(),
                    Deduction::LastSquare(line, _) | Deduction::Blockers(line, _) => {
                        self.free_in(*line).len()
                    }
                };
                (self.after(deduction).last_square().is_none(), length)
            })
        };
        (self.last_square().map(|(line, square)| Deduction::LastSquare(line, square)))
            .or_else(|| best(&mut self.blockers()))
            .or_else(|| {
                best(&mut self.trials().map(|trial| Deduction::Refuted(self.shortened(trial))))
            })
    }

    /// Why a free square cannot have a queen, if rule 2 or rule 3 says so.
    pub fn refutation(&self, square: Square) -> Option<Trial> {
        self.trial(square).map(|trial| self.shortened(trial))
    }

    fn after(self, deduction: &Deduction) -> Self {
        match deduction {
            Deduction::LastSquare(_, square) => self.with_queen(*square),
            Deduction::Blockers(_, squares) => squares.iter().copied().fold(self, Self::with_cross),
            Deduction::Refuted(trial) => self.with_cross(trial.square),
        }
    }

    fn last_square(&self) -> Option<(Line, Square)> {
        self.line_with(1).map(|line| (line, self.free_in(line)[0]))
    }

    fn blockers(&self) -> impl Iterator<Item = Deduction> {
        self.lines().filter_map(|line| {
            let free = self.free_in(line);
            // No square attacks itself, so the line's own squares are never blockers.
            let blocks = |square: &Square| free.iter().all(|&other| square.attacks(other));
            let squares: Vec<_> = self.free_squares().filter(blocks).collect();
            (!squares.is_empty()).then_some(Deduction::Blockers(line, squares))
        })
    }

    fn trials(&self) -> impl Iterator<Item = Trial> {
        self.free_squares().filter_map(|square| self.trial(square))
    }

    fn trial(&self, square: Square) -> Option<Trial> {
        let (mut position, mut forced) = (self.with_queen(square), vec![]);
        loop {
            if let Some(emptied) = position.line_with(0) {
                return Some(Trial { square, forced, emptied });
            }
            let next = position.last_square()?;
            position = position.with_queen(next.1);
            forced.push(next);
        }
    }

    /// Removes from a trial the forced queens that its contradiction does not depend on.
    fn shortened(&self, mut trial: Trial) -> Trial {
        for index in (0..trial.forced.len()).rev() {
            let dropped = trial.forced.remove(index);
            let end = trial.forced.iter().try_fold(
                self.with_queen(trial.square),
                |position, &(line, queen)| {
                    (position.free_in(line) == [queen]).then(|| position.with_queen(queen))
                },
            );
            if !end.is_some_and(|end| end.free_in(trial.emptied).is_empty()) {
                trial.forced.insert(index, dropped);
            }
        }
        trial
    }
}
