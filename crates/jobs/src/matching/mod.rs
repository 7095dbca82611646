//! Finds the conventions under which we give the figures that a student's program printed.

mod search;
mod solver;

use engine::Board;
use engine::search::{MoveRule, Problem, Strategy};
pub use search::{SearchConvention, SearchFigures, StartCount};
use serde::{Deserialize, Serialize};
pub use solver::{Counter, SolverConvention};

use super::Job;

const MOST_MATCHES: usize = 12;
const MOST_NEAR_MISSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Of the problem, only its start matters. Every strategy is tried, and this one first.
    Search {
        problem: Problem,
        strategy: Option<Strategy>,
        figures: SearchFigures,
        memory: usize,
    },
    Solver {
        fixed: Board,
        count: u64,
    },
}

/// A convention, with what we get under it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Candidate {
    Search(SearchConvention, SearchFigures),
    Solver(SolverConvention, u64),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matches {
    pub runs_done: usize,
    pub runs: usize,
    /// How many conventions give every figure exactly.
    pub exact: usize,
    /// The first of those or, only if there is none, the nearest of the others.
    pub best: Vec<Candidate>,
    /// The runs that were too long to finish, and yet are not ruled out.
    pub unsettled: usize,
    /// The cost of a shortest path under each move rule that is settled, if there is a path.
    pub shortest: Vec<(MoveRule, Option<u64>)>,
}

/// What the runs have found. Each candidate has its distance from the figures, and 0 is a match.
#[derive(Default)]
struct Findings {
    candidates: Vec<(f64, Candidate)>,
    unsettled: usize,
    shortest: Vec<(MoveRule, Option<u64>)>,
}

/// One run, which may settle several conventions.
trait Attempt {
    /// Works for a few milliseconds, and says whether it has ended.
    fn advance(&mut self, findings: &mut Findings) -> bool;
}

#[derive(Serialize, Deserialize)]
pub struct MatchJob {
    question: Question,
    /// The runs that are left, last first, and how many there were.
    #[serde(skip)]
    attempts: Option<(Vec<Box<dyn Attempt>>, usize)>,
    #[serde(skip)]
    findings: Findings,
}

impl MatchJob {
    pub fn new(question: Question) -> Self {
        Self { question, attempts: None, findings: Findings::default() }
    }
}

impl Job for MatchJob {
    type Report = Matches;

    fn advance(&mut self) {
        let (attempts, _) = self.attempts.get_or_insert_with(|| {
            let mut attempts = match self.question {
                Question::Search { problem, strategy, figures, memory } => {
                    search::attempts(problem, strategy, figures, memory)
                }
                Question::Solver { fixed, count } => solver::attempts(fixed, count),
            };
            attempts.reverse();
            let count = attempts.len();
            (attempts, count)
        });
        attempts.pop_if(|attempt| attempt.advance(&mut self.findings));
    }

    fn is_done(&self) -> bool {
        self.attempts.as_ref().is_some_and(|(attempts, _)| attempts.is_empty())
    }

    fn report(&mut self) -> Matches {
        let (left, runs) =
            self.attempts.as_ref().map_or((0, 0), |(left, runs)| (left.len(), *runs));
        let Findings { candidates, unsettled, shortest } = &mut self.findings;
        candidates.sort_by(|one, other| one.0.total_cmp(&other.0));
        let exact = candidates.partition_point(|&(distance, _)| distance == 0.0);
        let shown = if exact > 0 { exact.min(MOST_MATCHES) } else { MOST_NEAR_MISSES };
        let best = candidates.iter().take(shown).map(|(_, candidate)| candidate.clone()).collect();
        Matches {
            runs_done: runs - left,
            runs,
            exact,
            best,
            unsettled: *unsettled,
            shortest: shortest.clone(),
        }
    }
}

/// From 0, only if they are equal, to 1.
fn distance(theirs: u64, ours: u64) -> f64 {
    theirs.abs_diff(ours) as f64 / theirs.max(ours).max(1) as f64
}

/// A count only grows, so a run that is this far past one cannot match, nor even come near.
const fn is_far_past(theirs: u64, ours: u64) -> bool {
    ours / 2 > theirs.saturating_add(10_000)
}
