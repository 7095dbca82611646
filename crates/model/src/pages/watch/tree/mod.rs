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
pub use unfold::TreeReader;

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
    pub is_whole: bool,
    /// The node that a jump is on its way to.
    heading_for: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub parent: usize,
    pub depth: usize,
    /// The root has none, nor has a fold of several siblings.
    pub square: Option<Square>,
    /// The step that it stands for. No two nodes have the same.
    pub position: u64,
    pub shape: Shape,
    pub standing: Standing,
    /// Those found in its subtree so far.
    pub solutions: u64,
    /// A jump has taken its queen off, on the way to an older one.
    pub is_jumped_over: bool,
    /// Rightwards from the root, in pixels at the natural size.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Behind,
    OnPath,
    Ahead,
}

impl Standing {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Behind => "behind",
            Self::OnPath => "on-path",
            Self::Ahead => "ahead",
        }
    }
}

impl Node {
    /// What is written under a fold that the search has been through.
    fn size_label(&self) -> Option<String> {
        match (self.shape, self.standing) {
            (Shape::Folded(nodes), Standing::Behind) => Some(compact(nodes)),
            _ => None,
        }
    }

    const fn is_a_check(&self) -> bool {
        matches!(self.shape, Shape::Refused | Shape::Checked)
    }

    pub const fn is_folded(&self) -> bool {
        matches!(self.shape, Shape::Folded(_))
    }
}

impl Tree {
    /// The same tree with only some of its nodes, laid out anew. A node goes with its parent.
    fn keeping(mut self, is_kept: impl Fn(&Node) -> bool) -> Self {
        let (mut places, mut nodes) = (vec![None; self.nodes.len()], vec![]);
        for (index, node) in self.nodes.iter().enumerate() {
            let parent =
                if index == 0 { Some(0) } else { places[node.parent].filter(|_| is_kept(node)) };
            if let Some(parent) = parent {
                places[index] = Some(nodes.len());
                nodes.push(Node { parent, x: 0, ..*node });
            }
        }
        layout::spread(&mut nodes);
        self.current =
            nodes.iter().rposition(|node| node.standing == Standing::OnPath).unwrap_or(0);
        Self { nodes, heading_for: None, ..self }
    }

    pub fn without_checks(self) -> Self {
        self.keeping(|node| !node.is_a_check())
    }

    /// The queens that the search has placed so far, and nothing that it is about to do.
    pub fn past(self) -> Self {
        self.keeping(|node| !node.is_a_check() && node.standing != Standing::Ahead)
    }

    pub fn index_of(&self, position: u64) -> Option<usize> {
        self.nodes.iter().position(|node| node.position == position)
    }

    /// The board at a node, with the node's own square taken.
    pub fn board_at(&self, index: usize) -> Board {
        let ancestry =
            std::iter::successors(Some(index), |&at| (at > 0).then(|| self.nodes[at].parent));
        let board =
            ancestry.filter_map(|at| self.nodes[at].square).fold(self.run.fixed(), Board::with);
        self.names.direction.board(board)
    }

    /// Each jump so far, from the deepest node on show that it passed, to the one that it went to.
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

    /// While a jump is under way, it has yet to pass the nodes between here and there.
    fn culprit_above(&self, index: usize) -> usize {
        let parent = self.nodes[index].parent;
        self.heading_for.filter(|_| parent == self.current).unwrap_or(parent)
    }

    /// The node that a key leads to: the parent, the first child, a neighbour on the level, or an end.
    pub fn neighbour(&self, index: usize, key: &str) -> Option<usize> {
        let node = self.nodes.get(index)?;
        let is_level = |&other: &usize| self.nodes[other].depth == node.depth;
        match key {
            "Home" => Some(0),
            "End" => Some(self.nodes.len() - 1),
            "ArrowUp" => Some(node.parent),
            "ArrowDown" => (self.nodes.get(index + 1)?.parent == index).then_some(index + 1),
            "ArrowLeft" => (0..index).rfind(is_level),
            "ArrowRight" => (index + 1..self.nodes.len()).find(is_level),
            _ => None,
        }
    }

    /// The levels under the root. They are all allowed for, so that the picture keeps its height.
    fn levels(&self) -> u32 {
        self.run.fixed().empty_rows().count_ones()
    }
}
