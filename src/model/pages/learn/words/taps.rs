//! Why a square that was tapped is right or wrong.

use crate::engine::Square;
use crate::model::text::format::counted;

pub fn outside(square: Square, area: &str) -> String {
    format!("{square} is not in {area}, which is now framed.")
}

pub fn not_attacked(square: Square) -> String {
    format!("Follow the dotted lines from {square}: none of them meets a queen.")
}

pub fn no_queen(square: Square) -> String {
    format!("{square} is empty. Tap one of the queens.")
}

pub fn has_queen(square: Square) -> String {
    format!("A queen stands on {square}. Tap an empty square.")
}

pub fn column_is_free(square: Square) -> String {
    format!("Column {} has no queen, so its entry is 0.", square.file())
}

pub fn same_sum(square: Square, sum: usize) -> String {
    format!("{square} has {sum} too.")
}

pub fn other_sum(square: Square, sum: usize, wanted: usize) -> String {
    format!("{square} has {sum}, and the queen’s square has {wanted}.")
}

pub fn row_has_queen(queen: Square) -> String {
    format!("Row {} has its queen already, on {queen}.", queen.rank())
}

pub fn safe_in_row(rank: usize, safe: usize, fewest: usize) -> String {
    let squares = counted(safe as u64, "safe square");
    match (safe, fewest) {
        (0, _) => format!("Every square of row {rank} is attacked."),
        (_, 0) => format!("Row {rank} still has {squares}."),
        _ if safe == fewest => format!("Row {rank} has just {squares}."),
        _ => format!("Row {rank} has {squares}, and another row has fewer."),
    }
}

pub fn pairs_after(square: Square, now: u32, after: u32) -> String {
    let pairs = counted(after.into(), "attacking pair");
    let change = if after < now { "down from" } else { "no fewer than" };
    format!("A move to {square} leaves {pairs}, {change} {now}.")
}

pub fn best_move(square: Square, after: u32, is_best: bool) -> String {
    let upshot = if is_best { "No move leaves fewer." } else { "Another move leaves fewer." };
    format!("A move to {square} leaves {}. {upshot}", counted(after.into(), "attacking pair"))
}

pub fn attackers(square: Square, count: u32, is_fewest: bool) -> String {
    let upshot =
        if is_fewest { "No square there has fewer." } else { "Another square there has fewer." };
    format!("On {square} the queen has {}. {upshot}", counted(count.into(), "attacker"))
}
