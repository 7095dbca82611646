//! The whole search tree of a small run, as books print it.

mod drawing;

pub use drawing::Picture;
use engine::{Board, BoardIndex, Run, Square, Step};

use super::tree::VisitState;

/// A larger tree would be unreadable.
pub const MAX_NODES: usize = 1_000;
/// The run is replayed on the page's own thread, which must not freeze.
const MAX_STEPS: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeStyle {
    /// True if squares that were checked and refused are drawn as leaves.
    pub has_refused: bool,
    /// True if each node is drawn as a small board.
    pub has_boards: bool,
}

impl TreeStyle {
    pub const DEFAULT: Self = Self { has_refused: true, has_boards: false };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Textbook {
    pub run: Run,
    /// The nodes, in the order that the search visits them.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub parent: usize,
    pub depth: usize,
    /// The choice that leads here. The root has none.
    pub square: Option<Square>,
    pub kind: Kind,
    /// The number of the node's call, from 1 at the root. A refused square has the number of the
    /// call before it.
    pub number: u64,
    /// The position at which the search enters the node, and the position at which it has left.
    pub span: (u64, u64),
    /// The target of a backjump from this node, if the jump skips any queen.
    pub jumps_to: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Branch,
    DeadEnd,
    Solution,
    Refused,
}

impl Textbook {
    /// `None` if the tree is too large.
    pub fn of(run: Run, has_refused: bool) -> Option<Self> {
        let root = Node {
            parent: 0,
            depth: 0,
            square: None,
            kind: Kind::DeadEnd,
            number: 1,
            span: (0, u64::MAX),
            jumps_to: None,
        };
        let (mut nodes, mut path, mut cursor) = (vec![root], vec![0], run.start());
        let mut is_jumping = false;
        while let Some(step) = cursor.next() {
            let (here, counters) = (*path.last()?, cursor.counters());
            let (position, number, depth) = (counters.steps, counters.calls(), path.len());
            let child = |square, kind, span| Node {
                parent: here,
                depth,
                square: Some(square),
                kind,
                number,
                span,
                jumps_to: None,
            };
            match step {
                Step::Place(square) => {
                    nodes[here].kind = Kind::Branch;
                    path.push(nodes.len());
                    nodes.push(child(square, Kind::DeadEnd, (position, u64::MAX)));
                }
                Step::Conflict { square, .. } if has_refused => {
                    nodes.push(child(square, Kind::Refused, (position, position + 1)));
                }
                Step::Solution => nodes[here].kind = Kind::Solution,
                Step::Backtrack(queen) => {
                    let passing = cursor.jump().filter(|jump| jump.culprit != Some(queen));
                    if let Some(jump) = passing.filter(|_| !is_jumping) {
                        nodes[here].jumps_to =
                            path.iter().copied().find(|&node| nodes[node].square == jump.culprit);
                    }
                    is_jumping = passing.is_some();
                    nodes[here].span.1 = position;
                    path.pop();
                }
                _ => {}
            }
            if nodes.len() > MAX_NODES || position > MAX_STEPS {
                return None;
            }
        }
        Some(Self { run, nodes })
    }

    /// The node that the search is at.
    pub fn current(&self, position: u64) -> usize {
        self.nodes
            .iter()
            .rposition(|node| node.visit_state(position) == VisitState::OnPath)
            .unwrap_or(0)
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.nodes.iter().filter(|node| node.kind == kind).count()
    }

    /// The queens at a node as the solver sees them, without mirroring for a run by column.
    fn board_at(&self, index: usize) -> Board {
        let ancestry =
            std::iter::successors(Some(index), |&at| (at > 0).then(|| self.nodes[at].parent));
        ancestry.filter_map(|at| self.nodes[at].square).fold(self.run.fixed(), Board::with)
    }
}

impl Node {
    /// Whether the search has reached this node at a position. At position 0 no node counts as
    /// ahead, so that the whole tree is drawn in full colour, as on paper.
    pub const fn visit_state(&self, position: u64) -> VisitState {
        match self.span {
            (start, _) if position < start && position > 0 => VisitState::Ahead,
            (start, end) if start <= position && position < end => VisitState::OnPath,
            _ => VisitState::Behind,
        }
    }
}
