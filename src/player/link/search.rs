use super::params::{Params, Query};
use crate::engine::Size;
use crate::jobs::{Heuristic, MoveRule, Problem, State, Strategy};
use crate::player::Choice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchLink {
    pub problem: Problem,
    /// `None` is all three.
    pub strategy: Option<Strategy>,
    pub run: bool,
}

impl SearchLink {
    pub(super) fn read(params: &mut Params) -> Self {
        let size = params.size(State::LARGEST).unwrap_or(Size::of::<6>());
        let start = params.queens(size, |board| {
            if board.queen_count() == 0 { Ok(State::TOP_ROW) } else { State::of(&board) }
        });
        let problem = Problem {
            size,
            start: start.unwrap_or(State::TOP_ROW),
            moves: params.choice("moves").unwrap_or(MoveRule::Safer),
            heuristic: params.choice("heuristic").unwrap_or(Heuristic::MustMove),
        };
        Self { problem, strategy: params.choice("strategy").flatten(), run: params.flag("run") }
    }

    pub(super) fn write(&self, query: &mut Query) {
        let Problem { size, start, moves, heuristic } = self.problem;
        query.set("n", size.get());
        query.set("strategy", self.strategy.id());
        query.set("moves", moves.id());
        query.set("heuristic", heuristic.id());
        if start != State::TOP_ROW {
            query.queens(&start.board(size));
        }
        query.flag("run", self.run);
    }

    pub fn strategies(&self) -> Vec<Strategy> {
        self.strategy.map_or_else(|| Strategy::ALL.to_vec(), |strategy| vec![strategy])
    }
}
