//! The words of the textbook's tree.

use engine::Run;

use super::tree_title;
use crate::pages::watch::textbook::{Kind, MAX_NODES, Textbook};
use crate::text::format::{counted, grouped};
use crate::text::{Direction, Names};

pub const TEXTBOOK_TREE: &str = "Textbook tree";
pub const TEXTBOOK_TREE_HINT: &str = "The whole tree of a small board, as books print it";
pub const ATTACKED_SQUARES: &str = "Attacked squares";
pub const ATTACKED_SQUARES_HINT: &str =
    "Show the squares that were checked and found to be attacked";
pub const SMALL_BOARDS: &str = "Boards";
pub const SMALL_BOARDS_HINT: &str = "Draw each node as its board";
pub const SAVE_TEXTBOOK_HINT: &str = "Save the whole tree, in black and white";
pub const KEY_NUMBERED: &str = "in the order visited";
pub const KEY_DEAD_END: &str = "dead end";
pub const ALL_OF_FOUR: &str = "Show all of 4×4";
pub const FIRST_OF_FIVE: &str = "Show 5×5 to its first solution";

pub const fn key_refused(direction: Direction) -> &'static str {
    match direction {
        Direction::ByRow => "refused column",
        Direction::ByColumn => "refused row",
    }
}

pub fn too_large_to_print(run: &Run) -> String {
    let max = grouped(MAX_NODES as u64);
    format!(
        "This tree of {} is too large to show whole. The limit is {max} nodes. Attacked squares \
         count as nodes when they are shown.",
        run.size()
    )
}

pub fn textbook_title(run: &Run, names: Names) -> String {
    let mut title = tree_title(run, names.direction);
    if run.fixed().queen_count() > 0 {
        title = format!("{title} with {} fixed", names.queens(&run.fixed()));
    }
    if run.is_first_only() { title + ", to its first solution" } else { title }
}

/// The description of the tree for a screen reader.
pub fn textbook_summary(tree: &Textbook) -> String {
    let [branches, dead_ends, solutions] =
        [Kind::Branch, Kind::DeadEnd, Kind::Solution].map(|kind| tree.count(kind) as u64);
    format!(
        "The whole tree: {}, with {} and {}. Step forward to hear each node.",
        counted(branches + dead_ends + solutions, "node"),
        counted(dead_ends, "dead end"),
        counted(solutions, "solution")
    )
}
