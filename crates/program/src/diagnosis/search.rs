//! A run seen as a search: the queens that it places, and on which boards.

use std::cell::OnceCell;

use engine::{Board, BoardIndex, Square, completion};
use rustc_hash::FxHashSet;

use super::decisions::{self, Decision};
use super::safety::{self, Trial};
use super::symptom::MAX_MISSING;
use crate::board::{Change, History};
use crate::record::{Flow, Recording};

/// Above this N, listing solutions could take long.
const MAX_N_TO_SOLVE: usize = 14;

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// The step at which the board shows it.
    pub step: usize,
    /// The step at which the program made it. A board may wait in a queue between the two.
    pub made_at: usize,
    pub before: Board,
    pub queen: Square,
}

impl Placement {
    pub fn after(&self) -> Board {
        self.before.with(self.queen)
    }
}

pub struct Search<'a> {
    pub flow: &'a Flow<'a>,
    pub recording: &'a Recording,
    pub history: &'a History,
    /// In the order in which they were made.
    pub placements: Vec<Placement>,
    decisions: OnceCell<Vec<Decision>>,
    trials: OnceCell<Vec<Trial>>,
}

impl<'a> Search<'a> {
    pub fn new(flow: &'a Flow<'a>, history: &'a History) -> Self {
        let boards = history.changes.iter().map(|change| change.board);
        let previous = [Board::empty(history.changes[0].board.size())].into_iter().chain(boards);
        let mut placements: Vec<_> = previous
            .zip(&history.changes)
            .filter_map(|(before, change)| placement(&before, change))
            .collect();
        placements.sort_by_key(|placement| placement.made_at);
        let (decisions, trials) = (OnceCell::new(), OnceCell::new());
        Self { flow, recording: flow.recording, history, placements, decisions, trials }
    }

    /// Every choice that the search makes, in the order in which they end.
    pub fn decisions(&self) -> &[Decision] {
        self.decisions.get_or_init(|| decisions::of(self))
    }

    /// The decisions that are tests of a square.
    pub fn trials(&self) -> &[Trial] {
        self.trials.get_or_init(|| safety::trials(self))
    }

    /// False for a search that only ever has full boards, such as a climb or a loop over permutations.
    pub fn builds_boards(&self) -> bool {
        let is_partial = |it: &&Placement| it.before.queen_count() + 1 < it.before.size().get();
        10 * self.placements.iter().filter(is_partial).count() >= self.placements.len()
    }

    /// The last time that the variable held a board, before a line of the output was printed.
    pub fn last_held(&self, board: &Board, output_line: usize) -> Option<&'a Change> {
        let printed_at =
            self.recording.print_of(output_line).map_or(usize::MAX, |print| print.step);
        self.history.changes.iter().rfind(|it| it.step <= printed_at && it.board == *board)
    }

    pub fn solutions_held(&self) -> Vec<Board> {
        self.history.solutions().map(|change| change.board).collect()
    }

    /// The solutions whose last queen a test refuses.
    pub fn solutions_refused(&self) -> Vec<Board> {
        let refused =
            self.trials().iter().filter(|it| !it.has_passed && it.before.threat(it.square) == 0);
        refused.map(|it| it.before.with(it.square)).filter(Board::is_solution).collect()
    }

    /// Some solutions that the variable never holds, or holds only to refuse their last queen.
    pub fn solutions_never_held(&self) -> Vec<Board> {
        let mut held: FxHashSet<_> = self.solutions_held().into_iter().collect();
        self.solutions_refused().iter().for_each(|solution| _ = held.remove(solution));
        let empty = Some(Board::empty(self.history.changes[0].board.size()))
            .filter(|it| it.size().get() <= MAX_N_TO_SOLVE);
        empty
            .iter()
            .flat_map(completion::solutions)
            .filter(|it| !held.contains(it))
            .take(MAX_MISSING)
            .collect()
    }
}

/// The queen that a change adds. After a jump to another branch, that is the one listed last.
fn placement(previous: &Board, change: &Change) -> Option<Placement> {
    let mut added = change.board.queens().filter(|&queen| !previous.has_queen(queen));
    let first = added.next()?;
    let is_one_more = added.next().is_none() && change.board.queen_count() > previous.queen_count();
    let queen = if is_one_more { first } else { change.last? };
    Some(Placement {
        step: change.step,
        made_at: change.made_at,
        before: change.board.without(queen),
        queen,
    })
}

pub fn is_part_of(part: &Board, whole: &Board) -> bool {
    part.size() == whole.size() && part.queens().all(|queen| whole.has_queen(queen))
}

pub fn has_attack(board: &Board) -> bool {
    engine::Attacks::on(board).pairs() > 0
}
