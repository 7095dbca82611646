//! State search: from one queen in each column, move attacked queens until none is attacked.

mod astar;
mod bfs;
mod heuristic;
mod ids;
mod state;
mod threats;

use serde::{Deserialize, Serialize};

pub use heuristic::Heuristic;
pub use state::State;
pub use threats::{MoveRule, Rules};

use super::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub size: Size,
    pub start: State,
    pub moves: MoveRule,
    pub heuristic: Heuristic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strategy {
    Bfs,
    Ids,
    AStar,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// The start, and every successor created, repeats included.
    pub generated: u64,
    /// States whose successors were asked for.
    pub expanded: u64,
    pub fringe: u64,
    pub max_fringe: u64,
}

impl Counts {
    const AT_START: Self = Self { generated: 1, expanded: 0, fringe: 1, max_fringe: 1 };

    #[inline]
    fn add_to_fringe(&mut self, states: u64) {
        self.fringe += states;
        self.max_fringe = self.max_fringe.max(self.fringe);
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

impl Strategy {
    /// Starts a search that keeps within `memory` bytes.
    pub fn start(self, problem: Problem, memory: usize) -> Box<dyn Searcher> {
        match self {
            Self::Bfs => Box::new(bfs::Bfs::new(problem, memory)),
            Self::Ids => Box::new(ids::Ids::new(problem)),
            Self::AStar => Box::new(astar::AStar::new(problem, memory)),
        }
    }
}

/// How many states fit in `memory`, in vectors and hash tables that take `bytes_each` between them.
///
/// These grow by doubling, and wasm may never reuse what they outgrow, so each costs twice its last
/// size. A hash table doubles when it is seven eighths full.
fn capacity(memory: usize, bytes_each: usize) -> usize {
    let slots = (memory / (2 * bytes_each)).checked_ilog2().map_or(0, |bits| 1 << bits);
    slots / 8 * 7
}

/// Follows links to parents from a node to the start, which is node 0.
fn ancestors(node: usize, parent_of: impl Fn(usize) -> usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(node), move |&node| (node > 0).then(|| parent_of(node)))
}

/// A node's index in four bytes. No memory limit allows as many as 2³² nodes.
fn narrow(index: usize) -> u32 {
    u32::try_from(index).unwrap_or(u32::MAX)
}
