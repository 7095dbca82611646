//! A log as a timeline, and what it shows after each move.

use check::{Log, MistakeKind};
use engine::{BoardIndex, Extent};

use super::words;
use crate::Tone;
use crate::drawing::scene::Scene;
use crate::playback::Timeline;
use crate::text::{Labels, Narration};

pub struct LogTimeline {
    moves: u64,
    solutions: Vec<u64>,
}

impl LogTimeline {
    pub fn of(log: &Log) -> Self {
        Self { moves: log.moves.len() as u64, solutions: log.solving_moves.clone() }
    }
}

impl Timeline for LogTimeline {
    fn known_steps(&self) -> u64 {
        self.moves
    }

    fn extent(&self) -> Extent {
        Extent::Complete
    }

    fn solution_positions(&self) -> &[u64] {
        &self.solutions
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LogMoment {
    pub scene: Scene,
    pub narration: Narration,
    pub line: Option<usize>,
}

impl LogMoment {
    /// The timeline position after a line's moves. If the log's first mistake is on that line, the
    /// position of the mistake instead.
    pub fn position_of(log: &Log, line: usize) -> u64 {
        let mistake = log.mistake.filter(|mistake| mistake.line == line);
        mistake.map_or_else(
            || log.moves.partition_point(|made| made.line <= line),
            |mistake| mistake.number,
        ) as u64
    }

    pub fn at(log: &Log, moves: usize, labels: Labels) -> Self {
        let board = log.board_after(moves);
        let mut scene = Scene::by_rows(board);
        let Some(made) = moves.checked_sub(1).and_then(|index| log.moves.get(index)) else {
            return Self { scene, narration: words::start_of_log(), line: None };
        };
        let mistake_kind =
            log.mistake.filter(|mistake| mistake.number == moves).map(|mistake| mistake.kind);
        let narration = words::move_made(made, &board, mistake_kind, labels.on(log.size));
        if !board.is_solution() {
            scene.frames.push((made.square, narration.tone));
        }
        if !made.is_placing {
            scene.add_ghost(made.square, narration.tone);
        }
        if let Some(MistakeKind::Skipped(solution)) = mistake_kind {
            let placed = board.with(made.square);
            let remaining = solution.queens().filter(|&queen| !placed.has_queen(queen));
            remaining.for_each(|queen| scene.add_ghost(queen, Tone::Safe));
        }
        Self { scene, narration, line: Some(made.line) }
    }
}
