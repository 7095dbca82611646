//! Why a square that was tapped is right or wrong.

use crate::text::format::{capitalised, counted};

pub fn outside(square: &str, area: Option<&str>) -> String {
    format!(
        "{square} is not in {}, which now has a frame.",
        area.unwrap_or("the right part of the board")
    )
}

pub fn not_attacked(square: &str) -> String {
    format!("Follow the dotted lines from {square}: none of them meets a queen.")
}

pub fn no_queen(square: &str) -> String {
    format!("{square} is empty. Tap one of the queens.")
}

pub fn has_queen(square: &str) -> String {
    format!("A queen stands on {square}. Tap an empty square.")
}

pub fn column_is_free(column: &str) -> String {
    format!("{} has no queen, so its entry is 0.", capitalised(column))
}

pub fn same_sum(square: &str, sum: usize) -> String {
    format!("{square} has {sum} too.")
}

pub fn other_sum(square: &str, sum: usize, wanted: usize) -> String {
    format!("{square} has {sum}, and the queen’s square has {wanted}.")
}

pub fn row_has_queen(row: &str, queen: &str) -> String {
    format!("{} has its queen already, on {queen}.", capitalised(row))
}

pub fn safe_in_row(row: &str, safe: usize, fewest: usize) -> String {
    let (squares, name) = (counted(safe as u64, "safe square"), capitalised(row));
    match (safe, fewest) {
        (0, _) => format!("Every square of {row} is attacked."),
        (_, 0) => format!("{name} still has {squares}."),
        _ if safe == fewest => format!("{name} has just {squares}."),
        _ => format!("{name} has {squares}, and another row has fewer."),
    }
}

pub fn pairs_after(square: &str, now: u32, after: u32) -> String {
    let pairs = counted(after.into(), "attacking pair");
    let change = if after < now { "fewer than" } else { "not fewer than" };
    format!("A move to {square} leaves {pairs}, {change} {now}.")
}

pub fn best_move(square: &str, after: u32, is_best: bool) -> String {
    let conclusion = if is_best { "No move leaves fewer." } else { "Another move leaves fewer." };
    format!("A move to {square} leaves {}. {conclusion}", counted(after.into(), "attacking pair"))
}

pub fn attackers(square: &str, count: u32, is_fewest: bool) -> String {
    let conclusion =
        if is_fewest { "No square there has fewer." } else { "Another square there has fewer." };
    format!("On {square} the queen has {}. {conclusion}", counted(count.into(), "attacker"))
}
