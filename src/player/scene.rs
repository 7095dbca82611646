//! A picture of a board, as data. Every page describes one, and one component draws it.

use super::format::listed;
use crate::engine::{Attacks, Board, Line, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The queens that stand on the board, which the heatmap and the page hooks go by.
    pub board: Board,
    pub pieces: Vec<Piece>,
    /// The row being worked on.
    pub band: Option<usize>,
    pub frames: Vec<(Square, Tone)>,
    pub marks: Vec<(Square, Mark)>,
    pub rays: Vec<Ray>,
    /// Numbers on the free squares, where more is better.
    pub chances: Vec<Heat>,
    /// Numbers that an algorithm is choosing by, which go over everything but the pieces.
    pub scores: Vec<Heat>,
}

impl Scene {
    pub const fn bare(board: Board) -> Self {
        Self {
            board,
            pieces: vec![],
            band: None,
            frames: vec![],
            marks: vec![],
            rays: vec![],
            chances: vec![],
            scores: vec![],
        }
    }
}

/// What a colour means, wherever it is used. Each has a shape too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Neutral,
    Trying,
    Safe,
    Conflict,
    Backtrack,
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// A piece that keeps its key from one scene to the next slides to its new square.
    pub key: usize,
    pub square: Square,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Placed,
    Fixed,
    /// On the board, and in conflict with another.
    Attacked,
    /// Not on the board: it is being tried, was refused, or has just come off.
    Ghost(Tone),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Tried, and found to be attacked.
    Refused,
    /// A queen stood here, and was taken back.
    Explored,
    /// Empty, and attacked.
    Attacked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ray {
    /// From a square to the queen that attacks it.
    Attack { from: Square, to: Square },
    /// Across the whole board, along a line that is being checked.
    Probe { through: Square, line: Line },
}

/// A number on a square, with its shade from 0 (none) to [`Heat::HOTTEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heat {
    pub square: Square,
    pub count: u64,
    pub level: u64,
}

impl Heat {
    pub const HOTTEST: u64 = 4;

    /// The threat on each attacked square that has no queen.
    pub fn of_threats(board: &Board) -> Vec<Self> {
        let attacks = Attacks::on(board);
        let heat = |square| {
            let count = attacks.threat(square);
            (count > 0).then_some(Self { square, count, level: count.min(Self::HOTTEST) })
        };
        board.size().squares().filter(|&square| !board.has_queen(square)).filter_map(heat).collect()
    }
}

/// One plain sentence on what just happened, after a word or two that sum it up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub tone: Tone,
    pub lead: String,
    pub sentence: String,
}

impl Narration {
    pub fn new(tone: Tone, lead: impl Into<String>, sentence: impl Into<String>) -> Self {
        Self { tone, lead: lead.into(), sentence: sentence.into() }
    }
}

/// What a screen reader says of a square, such as "C4, queen, attacked by F7".
pub fn square_label(queens: &[Square], square: Square) -> String {
    const MOST_NAMED: usize = 3;
    let attackers: Vec<_> =
        queens.iter().filter(|queen| queen.attacks(square)).take(MOST_NAMED + 1).collect();
    let name = format!("{square}{}", if queens.contains(&square) { ", queen" } else { "" });
    match attackers.len() {
        0 => name,
        1..=MOST_NAMED => format!("{name}, attacked by {}", listed(attackers, "and")),
        _ => format!("{name}, attacked by {} and others", attackers[0]),
    }
}
