//! Breadth-first graph search. A state is goal-tested when it is generated or when it is dequeued.
//!
//! The textbook's queue and explored set are `states` and `seen`. A successor is a goal if the
//! queen that moves is in every attacking pair and lands where nothing attacks it, so
//! `winning_row` does the goal test for a whole column at once.

use rustc_hash::FxHashSet;

use super::{
    Counts, Ending, GoalTest, Node, Problem, Rules, Searcher, State, capacity, path_to, to_u32,
};

/// Up to this N, a bit for each of the N^N states is smaller and faster than a hash table.
const MAX_BITMAP_N: usize = 9;

pub struct Bfs {
    rules: Rules,
    goal_test: GoalTest,
    /// Every state seen, in order. The states from index `next` on are the queue.
    states: Vec<State>,
    parents: Vec<u32>,
    next: usize,
    seen: Seen,
    capacity: usize,
    counts: Counts,
}

enum Seen {
    /// A bit for each state, indexed by [`state_index`].
    Bitmap(Vec<u64>),
    Table(FxHashSet<State>),
}

impl Seen {
    /// Marks a state as seen, and returns whether it is new.
    #[inline]
    fn insert(&mut self, state: State, index: usize) -> bool {
        match self {
            Self::Bitmap(words) => {
                let (word, bit) = (&mut words[index / 64], 1 << (index % 64));
                std::mem::replace(word, *word | bit) & bit == 0
            }
            Self::Table(table) => table.insert(state),
        }
    }
}

/// A state's rows, read as the digits of a number in base N. The result may wrap around when N is
/// above [`MAX_BITMAP_N`], but it is not used then.
#[inline]
fn state_index(n: usize, state: State) -> usize {
    (0..n)
        .rev()
        .fold(0, |index: usize, column| index.wrapping_mul(n).wrapping_add(state.row(column)))
}

impl Bfs {
    pub fn new(problem: Problem, memory: usize) -> Self {
        const NODE_BYTES: usize = size_of::<State>() + size_of::<u32>();
        let n = problem.size.get();
        let (mut seen, capacity) = if n <= MAX_BITMAP_N {
            let words = n.pow(to_u32(n)).div_ceil(64);
            (Seen::Bitmap(vec![0; words]), capacity(memory.saturating_sub(8 * words), NODE_BYTES))
        } else {
            (
                Seen::Table(FxHashSet::default()),
                capacity(memory, NODE_BYTES + size_of::<State>() + 1),
            )
        };
        seen.insert(problem.start, state_index(n, problem.start));
        let rules = Rules::new(problem.size, problem.moves);
        Self {
            rules,
            goal_test: problem.goal_test,
            states: vec![problem.start],
            parents: vec![0],
            next: 0,
            seen,
            capacity,
            counts: Counts::AT_START,
        }
    }

    fn path_to(&self, node: usize) -> Vec<State> {
        path_to(node, |node| (self.states[node], self.parents[node]))
    }

    fn node(&self, index: usize) -> Node {
        Node { state: self.states[index], g: to_u32(self.path_to(index).len() - 1) }
    }
}

impl Searcher for Bfs {
    fn expand(&mut self) -> Option<Ending> {
        let (n, parent) = (self.rules.n(), self.next);
        let Some(&state) = self.states.get(parent) else { return Some(Ending::Unreachable) };
        let threats = self.rules.threats(state);
        let pairs = self.rules.attacking_pairs(state, &threats);
        if pairs == 0 {
            return Some(Ending::Solved(self.path_to(parent)));
        }
        if self.states.len() + n * n > self.capacity {
            return Some(Ending::MemoryLimit);
        }
        self.next += 1;
        self.counts.expanded += 1;
        self.counts.fringe -= 1;

        let (parent_state_index, mut weight) = (state_index(n, state), 1_usize);
        for (column, &threats) in threats[..n].iter().enumerate() {
            let from = state.row(column);
            let winning_row = self
                .rules
                .winning_row(threats, from, pairs)
                .filter(|_| self.goal_test == GoalTest::Generated);
            for row in self.rules.targets(threats, from).iter() {
                let successor = state.with(column, row);
                self.counts.generated += 1;
                if Some(row) == winning_row {
                    self.counts.new += 1;
                    return Some(Ending::Solved([self.path_to(parent), vec![successor]].concat()));
                }
                if self.seen.insert(
                    successor,
                    parent_state_index.wrapping_add(row.wrapping_sub(from).wrapping_mul(weight)),
                ) {
                    self.states.push(successor);
                    self.parents.push(to_u32(parent));
                    self.counts.add_to_fringe(1);
                }
            }
            weight = weight.wrapping_mul(n);
        }
        None
    }

    fn counts(&self) -> Counts {
        self.counts
    }

    fn last_expansion(&self) -> (Node, Vec<State>) {
        let parent = self.next - 1;
        let first = self.parents.partition_point(|&earlier| (earlier as usize) < parent).max(1);
        (self.node(parent), self.states[first..].to_vec())
    }

    fn head(&self, limit: usize) -> Vec<Node> {
        (self.next..self.states.len()).take(limit).map(|index| self.node(index)).collect()
    }
}
