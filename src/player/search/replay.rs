//! Replays of a search: its solution path, or its expansions one by one.

use crate::engine::{Extent, Size};
use crate::jobs::{Expansion, Node, Problem, Rules, State};
use crate::player::format::{counted, grouped};
use crate::player::sandbox;
use crate::player::scene::{Narration, Scene, Tone};
use crate::player::timeline::Timeline;

/// A timeline of positions that are all stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Frames {
    last: u64,
    extent: Extent,
    /// The last position, if it is a solution.
    solutions: Vec<u64>,
}

impl Frames {
    pub fn new(last: usize, extent: Extent, ends_solved: bool) -> Self {
        let last = last as u64;
        Self {
            last,
            extent,
            solutions: (ends_solved && last > 0).then_some(last).into_iter().collect(),
        }
    }
}

impl Timeline for Frames {
    fn known_steps(&self) -> u64 {
        self.last
    }

    fn extent(&self) -> Extent {
        self.extent
    }

    fn solution_positions(&self) -> &[u64] {
        &self.solutions
    }
}

/// `A6 → A3`, with the given arrow.
pub fn describe_move(size: Size, before: State, after: State, arrow: &str) -> String {
    let describe =
        |column| format!("{}{arrow}{}", before.queen(size, column), after.queen(size, column));
    before.moved_column(after).map(describe).unwrap_or_default()
}

/// What the main board shows.
#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Start(State),
    Move { before: State, node: Node },
    Expansion(Expansion),
}

impl View {
    pub const fn node(&self) -> Node {
        match self {
            Self::Start(state) => Node { state: *state, g: 0 },
            Self::Move { node, .. } | Self::Expansion(Expansion { node, .. }) => *node,
        }
    }

    /// Each column has one piece, which slides up and down it.
    pub fn scene(&self, size: Size) -> Scene {
        let state = self.node().state;
        let mut scene = sandbox::scene(state.board(size), None, None);
        scene.marks.clear();
        for piece in &mut scene.pieces {
            piece.key = piece.square.column();
        }
        if let (Self::Move { before, .. }, true) = (self, scene.frames.is_empty()) {
            scene.frames.extend(
                before.moved_column(state).map(|column| (state.queen(size, column), Tone::Trying)),
            );
        }
        scene
    }

    pub fn narration(&self, problem: &Problem) -> Narration {
        let (Node { state, g }, size) = (self.node(), problem.size);
        let h = problem.heuristic.of(size, state);
        let costs = format!("g = {g}, h = {h}, f = {}.", g + h);
        match self {
            Self::Start(_) if h == 0 => {
                Narration::new(Tone::Solution, "Start.", "It is a solution already.")
            }
            Self::Start(_) => Narration::new(
                Tone::Neutral,
                "Start.",
                format!("{costs} Drag a queen to change it."),
            ),
            Self::Move { before, .. } => {
                let step = describe_move(size, *before, state, " to ");
                if h == 0 {
                    Narration::new(
                        Tone::Solution,
                        "Solved.",
                        format!("{step} ends the last attack: {costs}"),
                    )
                } else {
                    Narration::new(Tone::Trying, format!("Move {g}."), format!("{step}: {costs}"))
                }
            }
            Self::Expansion(expansion) => {
                let queued: u32 = expansion.queued.iter().map(|rows| rows.count_ones()).sum();
                let round = expansion
                    .limit
                    .map(|limit| format!(" The depth limit is {limit}."))
                    .unwrap_or_default();
                let sentence = format!(
                    "{costs} Of its {}, {queued} joined the fringe.{round}",
                    counted(expansion.generated as u64, "successor")
                );
                Narration::new(
                    Tone::Trying,
                    format!("Expansion {}.", grouped(expansion.counts.expanded)),
                    sentence,
                )
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Successor {
    pub node: Node,
    pub step: String,
    /// What became of it.
    pub fate: &'static str,
    pub is_queued: bool,
}

pub fn successors(problem: &Problem, rules: &Rules, expansion: &Expansion) -> Vec<Successor> {
    let Node { state: parent, g } = expansion.node;
    let successor = |state: State| {
        let is_queued = parent
            .moved_column(state)
            .is_some_and(|column| expansion.queued[column] >> state.row(column) & 1 == 1);
        let fate = match (is_queued, expansion.limit) {
            _ if rules.is_goal(state) => "goal",
            (true, _) => "added",
            (false, Some(_)) => "on path",
            (false, None) => "seen",
        };
        Successor {
            node: Node { state, g: g + 1 },
            step: describe_move(problem.size, parent, state, "→"),
            fate,
            is_queued,
        }
    };
    rules.successors(parent).into_iter().take(expansion.generated).map(successor).collect()
}
