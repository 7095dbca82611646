//! The sandbox's state, as it is stored between visits.

use engine::{Board, Size};
use serde_json::json;

use super::GameState;
use crate::store::record::{Record, board_from_label};

pub const STORAGE_KEY: &str = "n-queens.sandbox";
const VERSION: u64 = 1;
const MAX_OTHERS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub state: GameState,
    /// Previously saved boards that a move on a different board has displaced, oldest first.
    pub others: Vec<Board>,
}

impl Saved {
    /// What to save after a move that was made on the board `before`.
    pub fn after_move(stored: Option<Self>, before: Board, state: GameState) -> Self {
        let mut others =
            stored.map_or(vec![], |stored| [stored.others, vec![stored.state.board]].concat());
        others.retain(|&other| other.queen_count() > 0 && other != before && other != state.board);
        others.drain(..others.len().saturating_sub(MAX_OTHERS));
        Self { state, others }
    }

    /// Whether this state continues from `earlier`, the previously saved board. It does not if the
    /// last move was made on a different board, which displaced `earlier`.
    pub fn continues_from(&self, earlier: Board) -> bool {
        !self.others.contains(&earlier)
    }

    pub fn to_record(&self) -> Record {
        let (n, queens) = serialise_board(&self.state.board);
        let others: Vec<_> = self.others.iter().map(serialise_board).collect();
        Record::of(json!({
            "version": VERSION,
            "n": n,
            "queens": queens,
            "before_resize": self.state.before_resize.as_ref().map(serialise_board),
            "others": (!others.is_empty()).then_some(others),
        }))
    }

    pub fn from_record(record: &Record) -> Option<Self> {
        record.version().filter(|&version| version == VERSION)?;
        let board = parse_board((record.get("n")?, record.get("queens")?))?;
        let before_resize = record.get("before_resize").and_then(parse_board);
        let before_resize = before_resize.filter(|before| before.resized(board.size()) == board);
        let others = record.get::<Vec<_>>("others").unwrap_or_default();
        Some(Self {
            state: GameState { board, before_resize },
            others: others.into_iter().filter_map(parse_board).collect(),
        })
    }
}

pub(super) fn serialise_board(board: &Board) -> (usize, String) {
    (board.size().get(), board.to_string())
}

pub(super) fn parse_board((n, queens): (usize, String)) -> Option<Board> {
    board_from_label(Size::new(n).ok()?, &queens)
}
