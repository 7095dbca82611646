//! The part of the search tree that is worth seeing at one moment, derived from the trace.
//!
//! A small tree is shown whole. In a large one, only the current path, the latest solutions and
//! what the user has opened are unfolded. What the search has not reached yet is there too, so
//! that a click can lead forwards as well as back.

mod camera;
mod drawing;
mod labels;
mod layout;
mod unfold;

pub use camera::{Camera, CameraMode, Frame};
pub use drawing::{Key, legend};
use engine::{Board, BoardIndex, Run, Square};
pub use unfold::TreeBuilder;

use crate::text::Names;
use crate::text::format::compact;

#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    pub run: Run,
    pub names: Names,
    /// Each node before its children, so the root is first.
    pub nodes: Vec<Node>,
    /// The node that the search is at.
    pub current: usize,
    /// True if the tree is small enough to be shown with nothing folded.
    pub is_whole: bool,
    /// The target of the backjump that is in progress, if there is one.
    jump_target: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub parent: usize,
    pub depth: usize,
    /// `None` for the root, and for a fold of several siblings.
    pub square: Option<Square>,
    /// The position of the step that the node stands for. It is unique within the tree.
    pub position: u64,
    pub shape: Shape,
    pub visit_state: VisitState,
    /// The number of solutions found in the node's subtree so far.
    pub solutions: u64,
    /// True if a backjump has removed this node's queen on the way to an older one.
    pub is_jumped_over: bool,
    /// The distance to the right of the root, in pixels at the natural size.
    pub x: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Queen,
    Solution,
    /// A square that was checked, and found to be attacked.
    Refused,
    /// The square being checked, before it turns out to be attacked.
    Checked,
    /// A subtree of this many nodes, or the subtrees of several siblings.
    Folded(u64),
}

/// Whether the search has left a node, is inside it, or has not reached it yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitState {
    Behind,
    OnPath,
    Ahead,
}

impl VisitState {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Behind => "behind",
            Self::OnPath => "on-path",
            Self::Ahead => "ahead",
        }
    }
}

impl Node {
    /// The node count to write under a fold that the search has finished.
    fn size_label(&self) -> Option<String> {
        match (self.shape, self.visit_state) {
            (Shape::Folded(nodes), VisitState::Behind) => Some(compact(nodes)),
            _ => None,
        }
    }

    const fn is_check(&self) -> bool {
        matches!(self.shape, Shape::Refused | Shape::Checked)
    }

    pub const fn is_folded(&self) -> bool {
        matches!(self.shape, Shape::Folded(_))
    }
}

impl Tree {
    /// The tree with only some of its nodes, laid out again. Removing a node removes its subtree.
    fn filtered(mut self, is_kept: impl Fn(&Node) -> bool) -> Self {
        let (mut new_indices, mut nodes) = (vec![None; self.nodes.len()], vec![]);
        for (index, node) in self.nodes.iter().enumerate() {
            let parent = if index == 0 {
                Some(0)
            } else {
                new_indices[node.parent].filter(|_| is_kept(node))
            };
            if let Some(parent) = parent {
                new_indices[index] = Some(nodes.len());
                nodes.push(Node { parent, x: 0, ..*node });
            }
        }
        layout::set_x_positions(&mut nodes);
        self.current =
            nodes.iter().rposition(|node| node.visit_state == VisitState::OnPath).unwrap_or(0);
        Self { nodes, jump_target: None, ..self }
    }

    pub fn without_checks(self) -> Self {
        self.filtered(|node| !node.is_check())
    }

    /// The queens that the search has placed so far, and nothing that it is about to do.
    pub fn visited_only(self) -> Self {
        self.filtered(|node| !node.is_check() && node.visit_state != VisitState::Ahead)
    }

    pub fn index_of(&self, position: u64) -> Option<usize> {
        self.nodes.iter().position(|node| node.position == position)
    }

    /// The board at a node, including a queen on the node's own square.
    pub fn board_at(&self, index: usize) -> Board {
        let ancestry =
            std::iter::successors(Some(index), |&at| (at > 0).then(|| self.nodes[at].parent));
        let board =
            ancestry.filter_map(|at| self.nodes[at].square).fold(self.run.fixed(), Board::with);
        self.names.direction.board(board)
    }

    /// Each backjump so far, as the deepest visible node that it skipped, and its target.
    fn jumps(&self) -> Vec<(usize, usize)> {
        let mut jumps: Vec<(usize, usize)> = vec![];
        for (index, node) in self.nodes.iter().enumerate().filter(|(_, node)| node.is_jumped_over) {
            match jumps.iter_mut().rfind(|(from, _)| *from == node.parent) {
                Some((from, _)) => *from = index,
                None => jumps.push((index, self.culprit_above(index))),
            }
        }
        jumps
    }

    /// The target of the jump that skipped this node. That is its parent, unless the jump is still
    /// in progress and has more nodes to skip.
    fn culprit_above(&self, index: usize) -> usize {
        let parent = self.nodes[index].parent;
        self.jump_target.filter(|_| parent == self.current).unwrap_or(parent)
    }

    /// The node that a key press moves to: the parent, the first child, a neighbour at the same
    /// depth, or the first or last node.
    pub fn neighbour(&self, index: usize, key: &str) -> Option<usize> {
        let node = self.nodes.get(index)?;
        let is_same_depth = |&other: &usize| self.nodes[other].depth == node.depth;
        match key {
            "Home" => Some(0),
            "End" => Some(self.nodes.len() - 1),
            "ArrowUp" => Some(node.parent),
            "ArrowDown" => (self.nodes.get(index + 1)?.parent == index).then_some(index + 1),
            "ArrowLeft" => (0..index).rfind(is_same_depth),
            "ArrowRight" => (index + 1..self.nodes.len()).find(is_same_depth),
            _ => None,
        }
    }

    /// The number of levels under the root. Space is reserved for all of them, so that the
    /// picture's height stays constant.
    fn levels(&self) -> u32 {
        self.run.fixed().empty_rows().count_ones()
    }
}
