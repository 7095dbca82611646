use engine::completion::{FewestRemovals, Outcome, Search};
use engine::{Board, Square};
use serde::{Deserialize, Serialize};

use super::Job;

const WORK_AT_A_TIME: u64 = 20_000;

/// The search for the fewest queens to remove stops after this much work, which takes under a
/// second, and returns its best answer so far.
const MAX_REMOVAL_WORK: u64 = 6_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// Some solution has this queen as well as those on the board.
    Place(Square),
    /// No solution keeps the board's queens, but one keeps all except these.
    TakeOff {
        queens: Vec<Square>,
        is_fewest: bool,
    },
    AlreadySolved,
    /// The size has no solution at all.
    Unsolvable,
}

#[derive(Serialize, Deserialize)]
pub struct HintJob {
    board: Board,
    stage: Stage,
}

#[derive(Serialize, Deserialize)]
enum Stage {
    Completing(Option<Search>),
    Removing(FewestRemovals),
    Done(Hint),
}

impl HintJob {
    pub fn new(board: &Board) -> Self {
        let search = Search::completing(board);
        Self { board: *board, stage: Stage::Completing(search) }
    }
}

impl Job for HintJob {
    type Report = Option<Hint>;

    fn advance(&mut self) {
        let board = &self.board;
        self.stage = match &mut self.stage {
            Stage::Completing(Some(search)) => {
                match search.next_within(search.nodes() + WORK_AT_A_TIME) {
                    Outcome::Found => Stage::Done(next_queen(board, &search.partial().board())),
                    Outcome::Exhausted => Stage::Completing(None),
                    Outcome::Paused => return,
                }
            }
            Stage::Completing(None) => Stage::Removing(FewestRemovals::new(board)),
            Stage::Removing(removals) => {
                let limit = removals.work() + WORK_AT_A_TIME;
                while !removals.is_finished() && removals.work() < limit {
                    removals.advance();
                }
                if !removals.is_finished() && removals.work() < MAX_REMOVAL_WORK {
                    return;
                }
                Stage::Done(removals.best().map_or(Hint::Unsolvable, |solution| {
                    let queens: Vec<_> =
                        board.queens().filter(|&queen| !solution.has_queen(queen)).collect();
                    Hint::TakeOff { is_fewest: queens.len() == 1 || removals.is_proven(), queens }
                }))
            }
            Stage::Done(_) => return,
        };
    }

    fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done(_))
    }

    fn report(&mut self) -> Option<Hint> {
        if let Stage::Done(hint) = &self.stage { Some(hint.clone()) } else { None }
    }
}

/// The topmost queen of a solution that is not on the board yet.
fn next_queen(board: &Board, solution: &Board) -> Hint {
    let missing = solution.queens().filter(|&queen| !board.has_queen(queen));
    missing.max_by_key(|queen| queen.rank()).map_or(Hint::AlreadySolved, Hint::Place)
}
