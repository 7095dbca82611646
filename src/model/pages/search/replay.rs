//! Replays of a search: its solution path, or its expansions one by one.

use crate::engine::search::{Node, Problem, Rules, State};
use crate::engine::{Board, Size};
use crate::jobs::Expansion;
use crate::model::Tone;
use crate::model::drawing::scene::Scene;
use crate::model::text::Narration;
use crate::model::text::format::{counted, grouped};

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

    /// `board` is this view's, or the one that a drag would make of it.
    pub fn scene(&self, board: Board) -> Scene {
        let (state, size, mut scene) = (self.node().state, board.size(), Scene::by_columns(board));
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
