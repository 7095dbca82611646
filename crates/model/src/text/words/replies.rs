//! The words that Predict and the lessons share.

use engine::{Line, Square};

use crate::text::Names;

pub const RIGHT: &str = "Right.";
pub const NOT_QUITE: &str = "Not quite.";

pub fn attacked(square: Square, attacker: Square, names: Names) -> String {
    let line = along(square.line_to(attacker).map(|line| names.direction.line(line)));
    format!("The queen on {} attacks {}, {line}.", names.square(attacker), names.square(square))
}

/// How a queen attacks a square.
pub const fn along(line: Option<Line>) -> &'static str {
    match line {
        Some(Line::Row) => "along its row",
        Some(Line::Column) => "along its column",
        Some(Line::MainDiagonal | Line::AntiDiagonal) | None => "along a diagonal",
    }
}
