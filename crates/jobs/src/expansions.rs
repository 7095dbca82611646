use engine::search::{Counts, Ending, Node, Searcher};
use serde::{Deserialize, Serialize};

use super::{Job, SearchPlan};

/// A snapshot of the search just after it has expanded a state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expansion {
    pub node: Node,
    /// How many successors were generated: all of them, unless BFS stopped at a goal.
    pub generated: usize,
    /// For each column, a bit for each row whose successor was put on the fringe.
    pub queued: Vec<u16>,
    /// The first few nodes of the fringe, in the order in which they will be taken.
    pub head: Vec<Node>,
    pub counts: Counts,
    /// For IDS, the depth limit of this round.
    pub limit: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expansions {
    pub list: Vec<Expansion>,
    /// How the search ends, if it ends within the recorded expansions.
    pub ending: Option<Ending>,
}

impl Expansions {
    pub const MAX_RECORDED: usize = 10_000;
    /// Enough bytes for [`Self::MAX_RECORDED`] expansions at the largest board size.
    pub const MEMORY: usize = 360_000_000;
    const HEAD_LEN: usize = 8;
}

/// Records the first expansions of a search. Each report holds the expansions since the previous
/// report.
#[derive(Serialize, Deserialize)]
pub struct ExpansionsJob {
    plan: SearchPlan,
    #[serde(skip)]
    searcher: Option<Box<dyn Searcher>>,
    part: Expansions,
    is_done: bool,
}

impl ExpansionsJob {
    pub fn new(plan: SearchPlan) -> Self {
        Self { plan, searcher: None, part: Expansions::default(), is_done: false }
    }
}

impl Job for ExpansionsJob {
    type Report = Expansions;

    fn advance(&mut self) {
        let searcher = self.searcher.get_or_insert_with(|| self.plan.start());
        let before = searcher.counts();
        let ending = searcher.expand();
        let counts = searcher.counts();
        if counts.expanded > Expansions::MAX_RECORDED as u64 {
            return self.is_done = true;
        }
        if counts.expanded > before.expanded {
            let (node, successors) = searcher.last_expansion();
            let mut queued = vec![0; self.plan.problem.size.get()];
            for (column, successor) in successors
                .into_iter()
                .filter_map(|state| Some((node.state.moved_column(state)?, state)))
            {
                queued[column] |= 1 << successor.row(column);
            }
            let limit = searcher.rounds().len().checked_sub(1);
            // Each round of IDS generates the start again, and the start is not a successor.
            let generated =
                counts.generated - before.generated - u64::from(limit.is_some() && node.g == 0);
            let generated = usize::try_from(generated).unwrap_or(usize::MAX);
            self.part.list.push(Expansion {
                node,
                generated,
                queued,
                head: searcher.head(Expansions::HEAD_LEN),
                counts: counts.by(self.plan.problem.counting),
                limit,
            });
        }
        self.is_done = ending.is_some();
        self.part.ending = ending;
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn report(&mut self) -> Expansions {
        std::mem::take(&mut self.part)
    }
}
