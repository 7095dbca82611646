//! Replays a log and finds its first mistake. Any order of rows and of columns is allowed, and so
//! is any pruning that loses no solution.

use engine::completion::{Outcome, Partial, RowOrder, Search};
use engine::{Board, Placement, Size, SizeIndex, Square};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::Role;
use super::boards::Tally;
use super::log::{Log, Move};
use crate::notation::{Cause, Found, NotationError, Style};

const MOVES_PER_BATCH: usize = 2_000;
/// The budget for searching the branches that a log skips: this many nodes, plus
/// `NODE_BUDGET_PER_MOVE` for each move in the log.
const BASE_NODE_BUDGET: u64 = 5_000_000;
const NODE_BUDGET_PER_MOVE: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move's number, from 1.
    pub number: usize,
    pub line: usize,
    pub kind: MistakeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MistakeKind {
    Attacked {
        by: Square,
    },
    Occupied,
    NotThere,
    /// The move places a queen that leads to a position which the log has already backtracked from.
    Revisited,
    /// The move backtracks from a position that leads to this solution, which the log never
    /// reached.
    Skipped(Board),
}

/// Queens that do not attack each other. Each row has its queen's column plus 1, or 0 if it is
/// empty.
type Position = [u8; Size::MAX];

pub struct Referee {
    log: Log,
    moves_made: usize,
    board: Board,
    /// The same queens as `board`, until the first mistake.
    partial: Partial,
    position: Position,
    /// The positions that the log has backtracked from.
    abandoned: FxHashSet<Position>,
    /// The solutions that this run has reached.
    reached: FxHashSet<Position>,
    /// The solutions that any run has reached.
    recorded: FxHashSet<Position>,
    tally: Tally,
    /// The program puts a queen down before it tests the square.
    tests_after_placing: bool,
    /// The run has reached a solution, and from there on only takes its queens back.
    is_leaving: bool,
    /// The queen that the previous move removed, if that move was a removal.
    last_removed: Option<Square>,
    nodes_left: u64,
}

impl Referee {
    pub fn new(log: Log) -> Self {
        Self {
            moves_made: 0,
            board: Board::empty(log.size),
            partial: Partial::empty(log.size),
            position: Position::default(),
            abandoned: FxHashSet::default(),
            reached: FxHashSet::default(),
            recorded: FxHashSet::default(),
            tally: Tally::default(),
            tests_after_placing: tests_after_placing(&log),
            is_leaving: false,
            last_removed: None,
            nodes_left: BASE_NODE_BUDGET + NODE_BUDGET_PER_MOVE * log.moves.len() as u64,
            log,
        }
    }

    pub fn fraction_done(&self) -> f64 {
        self.moves_made as f64 / self.log.moves.len().max(1) as f64
    }

    /// Replays the next batch of moves, and returns whether the log has ended.
    ///
    /// # Errors
    /// If it would take too long to learn whether a branch that the log skips has a solution.
    pub fn advance(&mut self) -> Result<bool, NotationError> {
        for _ in 0..MOVES_PER_BATCH {
            let Some(mv) = self.log.moves.get(self.moves_made) else { return Ok(true) };
            if self.log.run_starts.binary_search(&self.moves_made).is_ok() {
                self.start_run();
            }
            if self.tests_after_placing && is_failed_test(&self.log, self.moves_made, &self.board) {
                self.moves_made += 2;
                continue;
            }
            self.moves_made += 1;
            if self.log.mistake.is_none() {
                let kind = self.check_move(mv).map_err(|error| error.on_line(mv.line))?;
                self.log.mistake =
                    kind.map(|kind| Mistake { number: self.moves_made, line: mv.line, kind });
            }
            self.board = mv.apply_to(self.board);
            if mv.is_placing && self.board.is_solution() {
                self.record_solution(mv);
            }
        }
        Ok(false)
    }

    pub fn finish(self) -> Log {
        self.log
    }

    fn start_run(&mut self) {
        (self.abandoned, self.reached, self.is_leaving) = Default::default();
    }

    /// Makes a move, and returns what is wrong with it, if anything.
    fn check_move(
        &mut self,
        Move { is_placing, square, .. }: Move,
    ) -> Result<Option<MistakeKind>, NotationError> {
        let kind = if is_placing { self.place(square) } else { self.remove(square)? };
        if kind.is_some() && self.log.has_only_attempts {
            return Err(Cause::OnlyAttempts.into());
        }
        Ok(kind)
    }

    fn record_solution(&mut self, mv: Move) {
        self.log.solving_moves.push(self.moves_made as u64);
        let placement = Placement::of(&self.board);
        let position = position_of(placement.queens().iter().map(|queen| queen.1));
        self.reached.insert(position);
        if self.recorded.insert(position) {
            let found = Found::new(mv.line..=mv.line, Style::Squares, placement);
            self.log.solutions.add(found, Role::Answer, 0, &mut self.tally);
        }
        let next_placing = (self.moves_made..self.log.moves.len())
            .find(|&index| self.log.moves.get(index).is_some_and(|next| next.is_placing));
        self.is_leaving =
            next_placing.is_none_or(|next| self.log.run_starts.binary_search(&next).is_ok());
    }

    fn position_with(&self, queen: Square) -> Position {
        let mut position = self.position;
        position[self.log.size.row_index(queen)] = u8::try_from(queen.column() + 1).unwrap_or(0);
        position
    }

    fn place(&mut self, queen: Square) -> Option<MistakeKind> {
        let Some(partial) = self.partial.with(queen) else {
            let attacker =
                self.board.attackers(queen).next().filter(|_| !self.board.has_queen(queen));
            return Some(attacker.map_or(MistakeKind::Occupied, |by| MistakeKind::Attacked { by }));
        };
        (self.partial, self.position, self.last_removed) =
            (partial, self.position_with(queen), None);
        self.abandoned.contains(&self.position).then_some(MistakeKind::Revisited)
    }

    fn remove(&mut self, queen: Square) -> Result<Option<MistakeKind>, NotationError> {
        if !self.board.has_queen(queen) {
            return Ok(Some(MistakeKind::NotThere));
        }
        for branch in if self.is_leaving { vec![] } else { self.open_branches() } {
            if let Some(solution) = self.unreached_solution_in(branch)? {
                return Ok(Some(MistakeKind::Skipped(solution)));
            }
        }
        let row = self.log.size.row_index(queen);
        self.abandoned.insert(self.position);
        self.partial.toggle(row, queen.column());
        (self.position[row], self.last_removed) = (0, Some(queen));
        Ok(None)
    }

    /// Positions that together cover every solution from here that the log may not have reached.
    ///
    /// An abandoned position has no such solution, so this branches as the log did, on the row or
    /// the column of the last removed queen, and leaves the abandoned branches out.
    fn open_branches(&self) -> Vec<Partial> {
        let (size, Some(last)) = (self.log.size, self.last_removed) else {
            return vec![self.partial];
        };
        let open = |square_at: &dyn Fn(usize) -> Square| -> Vec<_> {
            let squares =
                (0..size.get()).map(square_at).filter(|&square| self.partial.allows(square));
            squares
                .filter(|&square| !self.abandoned.contains(&self.position_with(square)))
                .filter_map(|square| self.partial.with(square))
                .collect()
        };
        let in_row = open(&|column| size.square_at(size.row_index(last), column));
        if in_row.is_empty() {
            return in_row;
        }
        std::cmp::min_by_key(in_row, open(&|row| size.square_at(row, last.column())), Vec::len)
    }

    fn unreached_solution_in(&mut self, branch: Partial) -> Result<Option<Board>, NotationError> {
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

/// Whether the move at this index puts a queen on an attacked square, and the next takes it back.
fn is_failed_test(log: &Log, index: usize, board: &Board) -> bool {
    log.moves.get(index).zip(log.moves.get(index + 1)).is_some_and(|(made, next)| {
        made.is_placing
            && !next.is_placing
            && made.square == next.square
            && !board.has_queen(made.square)
            && board.attackers(made.square).next().is_some()
    })
}

/// Whether a log comes from a program that places each queen and then tests it. A third or more of
/// such a log's placements fail, which is far more than a faulty test lets through to a dead end.
fn tests_after_placing(log: &Log) -> bool {
    const SAMPLE_SIZE: usize = 2_000;
    let (mut board, mut attacked) = (Board::empty(log.size), vec![]);
    let (mut placements, mut failures) = (0, 0);
    for (index, made) in log.moves.iter().enumerate().take(SAMPLE_SIZE) {
        if made.is_placing {
            placements += 1;
            failures += usize::from(attacked.is_empty() && is_failed_test(log, index, &board));
            attacked.extend(board.attackers(made.square).next().map(|_| made.square));
        } else {
            attacked.retain(|&square| square != made.square);
        }
        board = made.apply_to(board);
    }
    !log.has_only_attempts && failures > 1 && 3 * failures >= placements
}

fn position_of(columns: impl Iterator<Item = usize>) -> Position {
    let mut position = Position::default();
    for (slot, column) in position.iter_mut().zip(columns) {
        *slot = u8::try_from(column + 1).unwrap_or(0);
    }
    position
}
