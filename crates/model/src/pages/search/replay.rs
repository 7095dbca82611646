//! Replays of a search: its solution path, or its expansions one by one.

use engine::Board;
use engine::search::{Ending, Node, Problem, Rules, State};
use jobs::Expansion;

use crate::Tone;
use crate::drawing::scene::Scene;
use crate::text::{Labels, Names};

/// Describes the move between two states, such as `A6 → A3`, with the given arrow.
pub fn describe_move(names: Names, before: State, after: State, arrow: &str) -> String {
    let name = |state: State, column| names.square(state.queen(names.size, column));
    let describe = |column| format!("{}{arrow}{}", name(before, column), name(after, column));
    before.moved_column(after).map(describe).unwrap_or_default()
}

/// What the main board shows.
#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Start(State),
    Move {
        before: State,
        node: Node,
    },
    /// One expansion. Only the search's last expansion has an `Ending`.
    Expansion(Expansion, Option<Ending>),
}

impl View {
    pub const fn node(&self) -> Node {
        match self {
            Self::Start(state) => Node { state: *state, g: 0 },
            Self::Move { node, .. } | Self::Expansion(Expansion { node, .. }, _) => *node,
        }
    }

    /// The scene for this view. `board` is the view's own board, or the preview of it during a
    /// drag.
    pub fn scene(&self, board: Board) -> Scene {
        let (state, size, mut scene) = (self.node().state, board.size(), Scene::by_columns(board));
        if let (Self::Move { before, .. }, true) = (self, scene.frames.is_empty()) {
            scene.frames.extend(
                before.moved_column(state).map(|column| (state.queen(size, column), Tone::Trying)),
            );
        }
        scene
    }
}

/// What the search did with a successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Goal,
    Added,
    Seen,
    OnPath,
}

impl Fate {
    /// The value of the `data-fate` attribute.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Added => "added",
            Self::Seen => "seen",
            Self::OnPath => "on path",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Successor {
    pub node: Node,
    pub step: String,
    pub fate: Fate,
    pub is_queued: bool,
}

pub fn successors(
    problem: &Problem,
    rules: &Rules,
    expansion: &Expansion,
    labels: Labels,
) -> Vec<Successor> {
    let Node { state: parent, g } = expansion.node;
    let successor = |state: State| {
        let is_queued = parent
            .moved_column(state)
            .is_some_and(|column| expansion.queued[column] >> state.row(column) & 1 == 1);
        let fate = match (is_queued, expansion.limit) {
            _ if rules.is_goal(state) => Fate::Goal,
            (true, _) => Fate::Added,
            (false, Some(_)) => Fate::OnPath,
            (false, None) => Fate::Seen,
        };
        Successor {
            node: Node { state, g: g + 1 },
            step: describe_move(labels.on(problem.size), parent, state, "→"),
            fate,
            is_queued,
        }
    };
    rules.successors(parent).into_iter().take(expansion.generated).map(successor).collect()
}
