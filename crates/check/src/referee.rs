//! Follows a log to its first mistake. It allows any order of rows and of columns, and any pruning
//! that loses no solution.

use engine::completion::{Outcome, Partial, RowOrder, Search};
use engine::{Board, Placement, Size, SizeIndex, Square};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::log::{Log, Move};
use crate::notation::{Cause, Found, NotationError, Style};

const MOVES_A_PIECE: usize = 2_000;
/// What may be searched of the branches that a log skips: so many nodes, and more for each move.
const NODES_ALLOWED: u64 = 5_000_000;
const NODES_A_MOVE: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move's number, from 1.
    pub number: usize,
    pub line: usize,
    pub slip: Slip,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slip {
    Attacked {
        by: Square,
    },
    Occupied,
    NotThere,
    /// It goes forward into a position that it has left.
    Returned,
    /// It leaves a position that this solution keeps, without having reached it.
    Skipped(Board),
}

/// Queens at peace: for each row its queen's column plus 1, or 0.
type Position = [u8; Size::MAX];

pub struct Referee {
    log: Log,
    made: usize,
    board: Board,
    /// The same queens, until the first mistake.
    partial: Partial,
    position: Position,
    left: FxHashSet<Position>,
    reached: FxHashSet<Position>,
    /// The queen that the move before took back, if it did.
    taken_back: Option<Square>,
    nodes_left: u64,
}

impl Referee {
    pub fn new(log: Log) -> Self {
        Self {
            made: 0,
            board: Board::empty(log.size),
            partial: Partial::empty(log.size),
            position: Position::default(),
            left: FxHashSet::default(),
            reached: FxHashSet::default(),
            taken_back: None,
            nodes_left: NODES_ALLOWED + NODES_A_MOVE * log.moves.len() as u64,
            log,
        }
    }

    pub fn share_done(&self) -> f64 {
        self.made as f64 / self.log.moves.len().max(1) as f64
    }

    /// Whether it has come to the end.
    ///
    /// # Errors
    /// If it would take too long to learn whether a branch that the log skips has a solution.
    pub fn advance(&mut self) -> Result<bool, NotationError> {
        for _ in 0..MOVES_A_PIECE {
            let Some(made) = self.log.moves.get(self.made) else { return Ok(true) };
            self.made += 1;
            if self.log.mistake.is_none() {
                let slip = self.follow(made).map_err(|error| error.on_line(made.line))?;
                self.log.mistake =
                    slip.map(|slip| Mistake { number: self.made, line: made.line, slip });
            }
            self.board = made.made_on(self.board);
            if made.is_placing && self.board.is_solution() {
                self.note_solution(made);
            }
        }
        Ok(false)
    }

    pub fn finish(self) -> Log {
        self.log
    }

    /// Makes a move, and says what is wrong with it.
    fn follow(
        &mut self,
        Move { is_placing, square, .. }: Move,
    ) -> Result<Option<Slip>, NotationError> {
        let slip = if is_placing { self.place(square) } else { self.remove(square)? };
        if slip.is_some() && self.log.is_of_tries {
            return Err(Cause::OnlyAttempts.into());
        }
        Ok(slip)
    }

    fn note_solution(&mut self, made: Move) {
        self.log.solving_moves.push(self.made as u64);
        let placement = Placement::of(&self.board);
        if self.reached.insert(position_of(placement.queens().iter().map(|queen| queen.1))) {
            let found = Found { lines: made.line..=made.line, style: Style::Squares, placement };
            self.log.solutions.add(found, |_, index| index);
        }
    }

    fn position_with(&self, queen: Square) -> Position {
        let mut position = self.position;
        position[self.log.size.row_index(queen)] = u8::try_from(queen.column() + 1).unwrap_or(0);
        position
    }

    fn place(&mut self, queen: Square) -> Option<Slip> {
        let Some(partial) = self.partial.with(queen) else {
            let attacker =
                self.board.attackers(queen).next().filter(|_| !self.board.has_queen(queen));
            return Some(attacker.map_or(Slip::Occupied, |by| Slip::Attacked { by }));
        };
        (self.partial, self.position, self.taken_back) = (partial, self.position_with(queen), None);
        self.left.contains(&self.position).then_some(Slip::Returned)
    }

    fn remove(&mut self, queen: Square) -> Result<Option<Slip>, NotationError> {
        if !self.board.has_queen(queen) {
            return Ok(Some(Slip::NotThere));
        }
        for branch in self.open_branches() {
            if let Some(solution) = self.unreached_in(branch)? {
                return Ok(Some(Slip::Skipped(solution)));
            }
        }
        let row = self.log.size.row_index(queen);
        self.left.insert(self.position);
        self.partial.toggle(row, queen.column());
        (self.position[row], self.taken_back) = (0, Some(queen));
        Ok(None)
    }

    /// Positions that between them hold every solution from here that may not have been reached.
    /// A position that has been left holds none, so this branches as the log did.
    fn open_branches(&self) -> Vec<Partial> {
        let (size, Some(last)) = (self.log.size, self.taken_back) else {
            return vec![self.partial];
        };
        let open = |square_at: &dyn Fn(usize) -> Square| -> Vec<_> {
            let squares =
                (0..size.get()).map(square_at).filter(|&square| self.partial.allows(square));
            squares
                .filter(|&square| !self.left.contains(&self.position_with(square)))
                .filter_map(|square| self.partial.with(square))
                .collect()
        };
        let in_row = open(&|column| size.square_at(size.row_index(last), column));
        if in_row.is_empty() {
            return in_row;
        }
        std::cmp::min_by_key(in_row, open(&|row| size.square_at(row, last.column())), Vec::len)
    }

    fn unreached_in(&mut self, branch: Partial) -> Result<Option<Board>, NotationError> {
        let mut search = Search::new(branch, RowOrder::FewestSquares);
        let unreached = loop {
            match search.next_within(self.nodes_left) {
                Outcome::Found
                    if self.reached.contains(&position_of(search.partial().columns())) => {}
                Outcome::Found => break Some(search.partial().board()),
                Outcome::Exhausted => break None,
                Outcome::Paused => {
                    return Err(Cause::SkipsTooMuch.into());
                }
            }
        };
        self.nodes_left -= search.nodes();
        Ok(unreached)
    }
}

fn position_of(columns: impl Iterator<Item = usize>) -> Position {
    let mut position = Position::default();
    for (slot, column) in position.iter_mut().zip(columns) {
        *slot = u8::try_from(column + 1).unwrap_or(0);
    }
    position
}
