//! What a strategy must do, and what the strategies share.

use serde::{Deserialize, Serialize};

use super::{Counting, Counts, GoalTest, Heuristic, MoveRule, State};
use crate::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub size: Size,
    pub start: State,
    pub moves: MoveRule,
    pub heuristic: Heuristic,
    pub goal_test: GoalTest,
    pub counting: Counting,
}

impl Problem {
    /// With the usual conventions.
    pub const fn new(size: Size, start: State) -> Self {
        Self {
            size,
            start,
            moves: MoveRule::Safer,
            heuristic: Heuristic::MustMove,
            goal_test: GoalTest::Generated,
            counting: Counting::All,
        }
    }

    /// What its heuristic makes of a state.
    pub fn h(&self, state: State) -> u32 {
        self.heuristic.of(self.size, state)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The path, from the start to the goal.
    Solved(Vec<State>),
    Unreachable,
    MemoryLimit,
}

/// A state, and the moves that it took to get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub state: State,
    pub g: u32,
}

/// A search under way.
pub trait Searcher {
    /// Expands the next state, unless the search ends first. BFS can do both.
    fn expand(&mut self) -> Option<Ending>;
    /// With every successor counted as generated, whatever the problem says.
    fn counts(&self) -> Counts;

    /// The state expanded last, and those of its successors that were put on the fringe.
    fn last_expansion(&self) -> (Node, Vec<State>);
    /// The first few states of the fringe, in the order that they will be taken.
    fn head(&self, most: usize) -> Vec<Node>;

    /// For IDS, the counts of each round so far.
    fn rounds(&self) -> Vec<Counts> {
        vec![]
    }
}

/// How many states fit in `memory`, in vectors and hash tables that take `bytes_each` between them.
///
/// These grow by doubling, and wasm may never reuse what they outgrow, so each costs twice its last
/// size. A hash table doubles when it is seven eighths full.
pub(super) fn capacity(memory: usize, bytes_each: usize) -> usize {
    let slots = (memory / (2 * bytes_each)).checked_ilog2().map_or(0, |bits| 1 << bits);
    slots / 8 * 7
}

/// The states from the start, which is node 0, to a node. `link` gives a node's state and its parent.
pub(super) fn path_to(mut node: usize, link: impl Fn(usize) -> (State, u32)) -> Vec<State> {
    let mut path = vec![link(node).0];
    while node > 0 {
        node = link(node).1 as usize;
        path.push(link(node).0);
    }
    path.reverse();
    path
}

/// A node's index in four bytes. No memory limit allows as many as 2³² nodes.
pub(super) fn narrow(index: usize) -> u32 {
    u32::try_from(index).unwrap_or(u32::MAX)
}
