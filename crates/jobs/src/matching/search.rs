//! The conventions of state search.

use engine::Symmetry;
use engine::search::{
    Counting, Counts, Ending, GoalTest, Heuristic, MoveRule, Problem, Rules, Searcher, State,
    Strategy,
};
use serde::{Deserialize, Serialize};

use super::{Attempt, Candidate, Findings, distance, is_far_past};

const EXPANSIONS_AT_A_TIME: usize = 500;
/// A run is abandoned after generating this many states, unless one of the student's figures bounds
/// it instead.
const MAX_GENERATED: u64 = 100_000_000;

/// The cost, the states generated, those expanded, and the largest fringe.
pub type SearchFigures = [Option<u64>; 4];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchConvention {
    pub strategy: Strategy,
    pub problem: Problem,
    /// Whether the start is a reflection, rotation or transpose of the one that was asked about.
    pub is_transformed: bool,
    pub start_count: StartCount,
    /// Whether BFS counts all the successors of the last expanded state. Ours stops counting at the
    /// goal.
    pub counts_past_goal: bool,
    /// The `generated` count that our page shows, which ignores `start_count` and
    /// `counts_past_goal`.
    pub generated_on_page: u64,
}

/// How often the start counts as generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StartCount {
    /// Once, or once per round for IDS.
    Standard,
    Never,
    /// Only in the first round of IDS.
    Once,
}

struct SearchAttempt {
    convention: SearchConvention,
    theirs: SearchFigures,
    memory: usize,
    /// Whether this run supplies the shortest path's cost for its move rule. That cost is reported
    /// whatever the student's figures are, so such a run goes on after it is ruled out.
    finds_shortest: bool,
    searcher: Option<Box<dyn Searcher>>,
}

pub fn attempts(
    asked: Problem,
    preferred: Option<Strategy>,
    theirs: SearchFigures,
    memory: usize,
) -> Vec<Box<dyn Attempt>> {
    let board = asked.start.board(asked.size);
    let mut starts = vec![];
    for start in Symmetry::ALL
        .into_iter()
        .filter_map(|symmetry| State::of(&board.transformed(symmetry)).ok())
    {
        if !starts.contains(&start) {
            starts.push(start);
        }
    }
    let mut variants = [
        (Strategy::AStar, GoalTest::Generated, Heuristic::MustMove),
        (Strategy::AStar, GoalTest::Generated, Heuristic::Pairs),
        (Strategy::Bfs, GoalTest::Generated, Heuristic::MustMove),
        (Strategy::Bfs, GoalTest::Expanded, Heuristic::MustMove),
        (Strategy::Ids, GoalTest::Generated, Heuristic::MustMove),
    ];
    variants.sort_by_key(|variant| Some(variant.0) != preferred);
    let mut runs: Vec<Box<dyn Attempt>> = vec![];
    for start in starts {
        for (strategy, goal_test, heuristic) in variants {
            for moves in [MoveRule::Safer, MoveRule::NoWorse, MoveRule::Any, MoveRule::AnyQueen] {
                let problem =
                    Problem { moves, heuristic, goal_test, ..Problem::new(asked.size, start) };
                let (is_transformed, start_count) = (start != asked.start, StartCount::Standard);
                let convention = SearchConvention {
                    strategy,
                    problem,
                    is_transformed,
                    start_count,
                    counts_past_goal: false,
                    generated_on_page: 0,
                };
                let finds_shortest = !is_transformed
                    && (strategy, heuristic) == (Strategy::AStar, Heuristic::MustMove);
                runs.push(Box::new(SearchAttempt {
                    convention,
                    theirs,
                    memory,
                    finds_shortest,
                    searcher: None,
                }));
            }
        }
    }
    runs
}

impl Attempt for SearchAttempt {
    fn advance(&mut self, findings: &mut Findings) -> bool {
        let SearchConvention { strategy, problem, .. } = self.convention;
        let searcher = self.searcher.get_or_insert_with(|| strategy.start(problem, self.memory));
        let ending = (0..EXPANSIONS_AT_A_TIME).find_map(|_| searcher.expand());
        let (counts, rounds) = (searcher.counts(), searcher.rounds().len().max(1) as u64);
        let is_ruled_out =
            (self.theirs[1..].iter().zip([counts.new, counts.expanded, counts.max_fringe]))
                .any(|(theirs, ours)| theirs.is_some_and(|theirs| is_far_past(theirs, ours)));
        // If the student gave a count of states generated or expanded, the run ends in good time,
        // because passing that count rules it out.
        let is_bounded =
            !self.finds_shortest && (self.theirs[1].is_some() || self.theirs[2].is_some());
        let (cost, past_goal) = match ending {
            Some(Ending::Solved(path)) => {
                (Some(path.len() as u64 - 1), self.successors_past_goal(&path))
            }
            Some(Ending::Unreachable) => (None, 0),
            None if is_ruled_out && !self.finds_shortest => return true,
            None if is_bounded || counts.generated < MAX_GENERATED => return false,
            None | Some(Ending::MemoryLimit) => {
                findings.inconclusive += usize::from(!is_ruled_out);
                return true;
            }
        };
        findings.shortest.extend(self.finds_shortest.then_some((problem.moves, cost)));
        self.add_candidates(cost, counts, rounds, past_goal, findings);
        true
    }
}

impl SearchAttempt {
    /// How many successors come after the goal, which a BFS that stops on generating the goal never
    /// makes. 0 for any other search.
    fn successors_past_goal(&self, path: &[State]) -> u64 {
        let SearchConvention { strategy, problem, .. } = self.convention;
        let (Strategy::Bfs, GoalTest::Generated, &[.., parent, goal]) =
            (strategy, problem.goal_test, path)
        else {
            return 0;
        };
        let successors = Rules::new(problem.size, problem.moves).successors(parent);
        successors.iter().rev().take_while(|&&state| state != goal).count() as u64
    }

    /// Adds a candidate for each way of counting this run. They differ only in `generated`.
    fn add_candidates(
        &self,
        cost: Option<u64>,
        counts: Counts,
        rounds: u64,
        past_goal: u64,
        findings: &mut Findings,
    ) {
        let starts = [
            (StartCount::Standard, 0),
            (StartCount::Never, rounds),
            (StartCount::Once, rounds - 1),
        ];
        let mut seen = vec![];
        for (start_count, uncounted) in starts {
            for (counting, extra) in
                [(Counting::All, 0), (Counting::New, 0), (Counting::All, past_goal)]
            {
                let generated_on_page = counts.by(counting).generated;
                let generated = generated_on_page + extra - uncounted;
                if seen.contains(&generated) || (self.theirs[1].is_none() && !seen.is_empty()) {
                    continue;
                }
                seen.push(generated);
                let ours = [cost, Some(generated), Some(counts.expanded), Some(counts.max_fringe)];
                let figure_distance = |(theirs, ours): (Option<u64>, Option<u64>)| {
                    theirs.map(|theirs| ours.map_or(1.0, |ours| distance(theirs, ours)))
                };
                let problem = Problem { counting, ..self.convention.problem };
                let convention = SearchConvention {
                    problem,
                    start_count,
                    counts_past_goal: extra > 0,
                    generated_on_page,
                    ..self.convention
                };
                findings.candidates.push((
                    self.theirs.into_iter().zip(ours).filter_map(figure_distance).sum(),
                    Candidate::Search(convention, ours),
                ));
            }
        }
    }
}
