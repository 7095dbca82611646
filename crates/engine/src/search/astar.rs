//! A* graph search. A state is goal-tested when it is popped.
//!
//! The textbook's priority queue is `queue`, and its table of reached states is `best_visit`.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Counts, Ending, Node, Problem, Rules, Searcher, State, capacity, path_to, to_u32};

/// An entry in the queue. Entries are ordered by lowest f, then lowest h, then earliest generated.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    f: u16,
    h: u16,
    visit: u32,
}

/// One path to a state. Finding a shorter path creates a new visit.
struct Visit {
    state: State,
    parent: u32,
    g: u16,
    h: u16,
}

pub struct AStar {
    problem: Problem,
    rules: Rules,
    visits: Vec<Visit>,
    best_visit: FxHashMap<State, u32>,
    /// An ordered set rather than a heap, so that a state's outdated entry can be removed and the
    /// first entries can be read in order.
    queue: BTreeSet<Priority>,
    last_expanded: usize,
    capacity: usize,
    counts: Counts,
}

impl AStar {
    pub fn new(problem: Problem, memory: usize) -> Self {
        let bytes_each = size_of::<Visit>() + size_of::<(State, u32)>() + 1 + size_of::<Priority>();
        let mut search = Self {
            problem,
            rules: Rules::new(problem.size, problem.moves),
            visits: vec![],
            best_visit: FxHashMap::default(),
            queue: BTreeSet::new(),
            last_expanded: 0,
            capacity: capacity(memory, bytes_each),
            counts: Counts::default(),
        };
        search.generate(problem.start, 0, 0);
        search
    }

    fn generate(&mut self, state: State, parent: usize, g: u16) {
        self.counts.generated += 1;
        if let Some(&known) = self.best_visit.get(&state) {
            if self.visits[known as usize].g <= g {
                return;
            }
            self.counts.fringe -= u64::from(self.queue.remove(&self.priority(known)));
        }
        let visit = to_u32(self.visits.len());
        let h = u16::try_from(self.problem.h(state)).unwrap_or(u16::MAX);
        self.visits.push(Visit { state, parent: to_u32(parent), g, h });
        self.best_visit.insert(state, visit);
        self.queue.insert(self.priority(visit));
        self.counts.add_to_fringe(1);
    }

    fn priority(&self, visit: u32) -> Priority {
        let Visit { g, h, .. } = self.visits[visit as usize];
        Priority { f: g + h, h, visit }
    }

    fn node(&self, visit: usize) -> Node {
        Node { state: self.visits[visit].state, g: self.visits[visit].g.into() }
    }
}

impl Searcher for AStar {
    fn expand(&mut self) -> Option<Ending> {
        let Some(next) = self.queue.pop_first() else { return Some(Ending::Unreachable) };
        let index = next.visit as usize;
        let Visit { state, g, .. } = self.visits[index];
        if self.rules.is_goal(state) {
            let link = |visit: usize| (self.visits[visit].state, self.visits[visit].parent);
            return Some(Ending::Solved(path_to(index, link)));
        }
        if self.visits.len() + self.rules.n().pow(2) > self.capacity {
            return Some(Ending::MemoryLimit);
        }
        self.last_expanded = index;
        self.counts.expanded += 1;
        self.counts.fringe -= 1;
        for successor in self.rules.successors(state) {
            self.generate(successor, index, g + 1);
        }
        None
    }

    fn counts(&self) -> Counts {
        self.counts
    }

    fn last_expansion(&self) -> (Node, Vec<State>) {
        let queued = self.visits[1..]
            .iter()
            .rev()
            .take_while(|visit| visit.parent as usize == self.last_expanded);
        (self.node(self.last_expanded), queued.map(|visit| visit.state).collect())
    }

    fn head(&self, limit: usize) -> Vec<Node> {
        self.queue.iter().take(limit).map(|priority| self.node(priority.visit as usize)).collect()
    }
}
