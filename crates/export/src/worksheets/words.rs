//! The text that all worksheets share. Each topic's own text is in that topic's file.

use std::ops::Range;

use engine::{Board, Size};
use model::Choice;
use model::text::Labels;
use model::text::format::counted;

use super::{Pages, Topic};

pub const BACKTRACKING: &str = "Backtracking’s next moves";
pub const TREE: &str = "The search tree";
pub const MRV: &str = "Forward checking and MRV";
pub const HILL_CLIMBING: &str = "Hill climbing’s scores";
pub const ASTAR: &str = "A*’s expansions";
pub const SHEETS_AND_KEYS: &str = "With keys";
pub const SHEETS_ONLY: &str = "Sheets only";
pub const KEYS_ONLY: &str = "Keys only";
pub const NAME: &str = "Name";
pub const ONLINE: &str = "Step by step:";
pub const LINK: &str = "Link";
pub const TREE_LABEL: &str = "The search tree, which the table lists";

pub fn title(topic: Topic, size: Size) -> String {
    format!("{}, on {size}", topic.name())
}

pub fn sheet(seed: usize) -> String {
    format!("Sheet {seed}")
}

pub fn key(seed: usize) -> String {
    format!("Key to sheet {seed}")
}

pub fn question(number: usize) -> String {
    format!("Question {number}")
}

pub fn notation(labels: Labels) -> String {
    let naming = match labels.base() {
        None => "by its column’s letter and its row’s number".into(),
        Some(base) => format!("(row, column), counting from {base} at the top left"),
    };
    format!(
        "A queen attacks along its row, its column and its diagonals. A square is named {naming}."
    )
}

pub fn given(board: &Board, labels: Labels) -> String {
    format!(
        "The question starts from {} on {}.",
        counted(board.queen_count() as u64, "queen"),
        labels.queens(board)
    )
}

pub fn step(position: u64) -> String {
    format!("step {position}")
}

/// `variety` is the number of different sheets. It is `Some` only if a question is repeated.
pub fn summary(pages: Pages, seeds: &Range<usize>, variety: Option<usize>, size: Size) -> String {
    let count = |noun| counted(seeds.len() as u64, noun);
    let pages = match pages {
        Pages::Both => format!("{} and then {}", count("sheet"), count("key")),
        Pages::Sheets => count("sheet"),
        Pages::Keys => count("key"),
    };
    let repeats = variety.map_or(String::new(), |variety| {
        format!(
            " Some questions appear twice. {size} has enough different ones for only about {}.",
            counted(variety as u64, "sheet")
        )
    });
    match seeds.len() {
        1 => format!("{pages}, each on a page of its own. Another seed gives other questions."),
        _ => format!(
            "{pages}, each on a page of its own. They use seeds {} to {}.{repeats}",
            seeds.start,
            seeds.end - 1
        ),
    }
}
