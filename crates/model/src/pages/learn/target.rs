//! The squares that a lesson may ask for, and the reply to each tap.

use engine::local::Landscape;
use engine::{Board, Columns, SizeIndex, Square, set_bits};
use serde::Deserialize;

use super::overlay::sum_of;
use super::words::taps as words;
use crate::text::Names;
use crate::text::words::{errors, replies};
use crate::{Reply, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    Attacked,
    Safe,
    AttackingQueen,
    InTakenColumn,
    /// A square on the rising diagonal of the board's first queen.
    SameSum,
    /// A square in the row with the fewest safe squares, among the rows that have no queen.
    TightestRow,
    // The last three are moves, on a board with a queen in each column.
    BetterMove,
    BestMove,
    FewestAttackers,
}

impl Target {
    pub fn reply(self, board: &Board, square: Square, names: Names) -> Reply {
        let name = &names.square(square);
        let attacker = board.attackers(square).next();
        let attack = |attacker| {
            Reply::right(replies::attacked(square, attacker, names)).with_attack(square, attacker)
        };
        let no_attack = || Reply::right(words::not_attacked(name)).with_lines_through(square);
        match self {
            Self::TightestRow => tightest_row(board, square, names),
            Self::AttackingQueen if !board.has_queen(square) => {
                Reply::wrong(words::no_queen(name)).framing([square], Tone::Conflict)
            }
            _ if board.has_queen(square) && self != Self::AttackingQueen => {
                Reply::wrong(words::has_queen(name)).framing([square], Tone::Conflict)
            }
            Self::Attacked | Self::AttackingQueen => {
                attacker.map_or_else(no_attack, attack).marked_right_if(attacker.is_some())
            }
            Self::Safe => {
                attacker.map_or_else(no_attack, attack).marked_right_if(attacker.is_none())
            }
            Self::InTakenColumn => {
                match board.queens().find(|queen| queen.column() == square.column()) {
                    Some(queen) => attack(queen),
                    None => Reply::wrong(words::column_is_free(&names.column(square.column())))
                        .framing(column_of(board, square), Tone::Trying),
                }
            }
            Self::SameSum => same_sum(board, square, name),
            Self::BetterMove | Self::BestMove | Self::FewestAttackers => match Columns::of(board) {
                Ok(queens) => self.reply_to_move(queens, square, name),
                Err(error) => Reply::wrong(errors::of_start(error, names)),
            },
        }
    }

    /// The board after a tap, if this target treats a tap as a move.
    pub fn moved(self, board: &Board, square: Square) -> Option<Board> {
        let is_move = matches!(self, Self::BetterMove | Self::BestMove | Self::FewestAttackers);
        Some(Columns::of(board).ok().filter(|_| is_move)?.with(square).board())
    }

    fn reply_to_move(self, queens: Columns, square: Square, name: &str) -> Reply {
        let mut landscape = Landscape::of(&queens);
        let (now, after) = (landscape.score(), landscape.score_with(square));
        let (column, row) = (square.column(), queens.size().row_index(square));
        let (is_right, reason) = match self {
            Self::FewestAttackers => {
                let is_right = landscape.scores.safest_rows(column).contains(&row);
                (
                    is_right,
                    words::attackers(name, landscape.scores.attackers(column, row), is_right),
                )
            }
            Self::BestMove => {
                let is_right = after == landscape.best_moves().0;
                (is_right, words::best_move(name, after, is_right))
            }
            _ => (after < now, words::pairs_after(name, now, after)),
        };
        let moved = queens.with(square).board();
        let reply = Reply::right(reason).marked_right_if(is_right);
        let reply =
            moved.attackers(square).fold(reply, |reply, queen| reply.with_attack(square, queen));
        reply.framing([square], if is_right { Tone::Safe } else { Tone::Conflict })
    }
}

fn column_of(board: &Board, square: Square) -> impl Iterator<Item = Square> {
    board.size().squares().filter(move |other| other.column() == square.column())
}

fn same_sum(board: &Board, square: Square, name: &str) -> Reply {
    let sum = |square| sum_of(board.size(), square);
    let diagonal = board.size().squares().filter(|&other| sum(other) == sum(square));
    match board.queens().next().map(sum) {
        Some(wanted) if wanted != sum(square) => {
            Reply::wrong(words::other_sum(name, sum(square), wanted))
                .framing([square], Tone::Conflict)
        }
        _ => Reply::right(words::same_sum(name, sum(square))).framing(diagonal, Tone::Safe),
    }
}

fn tightest_row(board: &Board, square: Square, names: Names) -> Reply {
    let (size, rank) = (board.size(), square.rank());
    let row = size.squares().filter(|other| other.rank() == rank);
    if let Some(queen) = board.queens().find(|queen| queen.rank() == rank) {
        return Reply::wrong(words::row_has_queen(&names.row_of(queen), &names.square(queen)))
            .framing([queen], Tone::Trying);
    }
    let safe: Vec<_> = board.safe_squares_in(size.row_index(square)).collect();
    let fewest = set_bits(board.empty_rows()).map(|row| board.safe_squares_in(row).count()).min();
    let is_right = fewest == Some(safe.len());
    let reply =
        Reply::right(words::safe_in_row(&names.row_of(square), safe.len(), fewest.unwrap_or(0)))
            .marked_right_if(is_right);
    if safe.is_empty() {
        reply.framing(row, Tone::Conflict)
    } else {
        reply.framing(safe, Tone::Safe)
    }
}
