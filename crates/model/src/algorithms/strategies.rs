//! The strategies of State search.

use engine::search::{Node, Problem, Strategy};

use crate::Named;

/// Everything that the page needs to know about a strategy.
pub struct Description {
    pub name: &'static str,
    /// The name of the data structure that holds the states waiting to be expanded.
    pub fringe: &'static str,
    /// Formats the cost by which a waiting state is ordered.
    pub cost: fn(&Problem, Node) -> String,
    /// True if the strategy stores every state, and so may fill all the memory that it is given.
    pub keeps_every_state: bool,
    /// True if the strategy uses the heuristic. Its path is then sure to be a shortest one only if
    /// the heuristic never overestimates.
    pub uses_heuristic: bool,
    /// True if the strategy restarts repeatedly. The page then lists the counts of each round.
    pub has_rounds: bool,
}

pub const fn describe(strategy: Strategy) -> &'static Description {
    match strategy {
        Strategy::Bfs => &BFS,
        Strategy::Ids => &IDS,
        Strategy::AStar => &A_STAR,
    }
}

impl Named for Strategy {
    fn label(self) -> &'static str {
        describe(self).name
    }
}

const BFS: Description = Description {
    name: "BFS",
    fringe: "queue",
    cost: depth,
    keeps_every_state: true,
    uses_heuristic: false,
    has_rounds: false,
};

const IDS: Description = Description {
    name: "IDS",
    fringe: "stack",
    cost: depth,
    keeps_every_state: false,
    uses_heuristic: false,
    has_rounds: true,
};

const A_STAR: Description = Description {
    name: "A*",
    fringe: "priority queue",
    cost: |problem, Node { state, g }| {
        let h = problem.h(state);
        format!("f {} = {g} + {h}", g + h)
    },
    keeps_every_state: true,
    uses_heuristic: true,
    has_rounds: false,
};

fn depth(_: &Problem, node: Node) -> String {
    format!("g = {}", node.g)
}
