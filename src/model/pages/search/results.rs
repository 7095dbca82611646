use crate::engine::Size;
use crate::engine::search::{Ending, MoveRule, Problem, State, Strategy};
use crate::jobs::SearchReport;
use crate::model::Choice;
use crate::model::text::format::{counted, grouped, listed};
use crate::model::text::{self, Figure, Reading};

/// One strategy's search, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub strategy: Strategy,
    pub report: SearchReport,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Searching,
    Solved,
    Unreachable,
    MemoryLimit,
    Cancelled,
    Crashed,
    /// Its worker could not be loaded.
    NotStarted,
}

impl Verdict {
    const fn text(self) -> &'static str {
        match self {
            Self::Searching => "Searching…",
            Self::Solved => "Solved",
            Self::Unreachable => "No solution reachable",
            Self::MemoryLimit => "Memory limit (partial)",
            Self::Cancelled => "Cancelled (partial)",
            Self::Crashed => "Crashed (partial)",
            Self::NotStarted => "Could not start",
        }
    }
}

impl Outcome {
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, report: SearchReport::default(), verdict: Verdict::Searching }
    }

    pub fn record(&mut self, report: SearchReport) {
        self.verdict = match report.ending {
            None => Verdict::Searching,
            Some(Ending::Solved(_)) => Verdict::Solved,
            Some(Ending::Unreachable) => Verdict::Unreachable,
            Some(Ending::MemoryLimit) => Verdict::MemoryLimit,
        };
        self.report = report;
    }

    /// Ends a search from outside, unless it has ended by itself.
    pub fn stop(&mut self, verdict: Verdict) {
        if self.verdict == Verdict::Searching {
            self.verdict = verdict;
        }
    }

    /// Whether its counts are only those so far.
    pub const fn is_partial(&self) -> bool {
        !matches!(self.verdict, Verdict::Solved | Verdict::Unreachable)
    }

    /// Whether it was ended from outside.
    pub const fn is_broken_off(&self) -> bool {
        matches!(self.verdict, Verdict::Cancelled | Verdict::Crashed | Verdict::NotStarted)
    }

    /// Whether its path costs more than the `shortest` that any search has found.
    pub fn is_roundabout(&self, shortest: Option<u64>) -> bool {
        self.cost().zip(shortest).is_some_and(|(cost, shortest)| cost > shortest)
    }

    /// The verdict, as the page and its exports give it.
    pub fn verdict_text(&self, shortest: Option<u64>) -> &'static str {
        if self.is_roundabout(shortest) { "Solved, not shortest" } else { self.verdict.text() }
    }

    pub fn path(&self) -> Option<&[State]> {
        if let Some(Ending::Solved(path)) = &self.report.ending { Some(path) } else { None }
    }

    /// Up to N = 8 there are too few states for that.
    pub fn may_fill_memory(&self, size: Size) -> bool {
        self.verdict == Verdict::Searching && self.strategy != Strategy::Ids && size.get() > 8
    }

    /// Until its worker has reported, its figures are unknown, and not zero.
    fn if_reported(&self, reading: Reading) -> Reading {
        if self.report == SearchReport::default() { Reading::unknown() } else { reading }
    }

    pub fn cost(&self) -> Option<u64> {
        self.path().map(|path| path.len() as u64 - 1)
    }
}

type Read = fn(&Outcome) -> Reading;

pub const FIGURES: [(Figure, Read); 5] = [
    (
        Figure {
            id: "cost",
            label: "Solution cost",
            meaning: "Moves on the path that was returned. Each move costs 1.",
        },
        |outcome| outcome.cost().map_or_else(Reading::unknown, Reading::count),
    ),
    (
        Figure {
            id: "generated",
            label: "Generated",
            meaning: "The start, plus every successor created, repeats included. BFS stops at the very successor that is a goal. IDS adds up its rounds, and counts the start again in each.",
        },
        |outcome| outcome.if_reported(Reading::count(outcome.report.counts.generated)),
    ),
    (
        Figure {
            id: "expanded",
            label: "Expanded",
            meaning: "States whose successors were asked for. The goal is not one, nor is a state at the depth limit of IDS.",
        },
        |outcome| outcome.if_reported(Reading::count(outcome.report.counts.expanded)),
    ),
    (
        Figure {
            id: "max-fringe",
            label: "Max fringe",
            meaning: "The most states that waited at once in the queue, stack or priority queue, measured after each one is added. A* counts distinct states.",
        },
        |outcome| outcome.if_reported(Reading::count(outcome.report.counts.max_fringe)),
    ),
    (
        Figure {
            id: "elapsed-ms",
            label: "Time",
            meaning: "Wall time of the search on this device. Strategies that run together share its cores.",
        },
        |outcome| outcome.if_reported(Reading::duration(outcome.report.elapsed_ms)),
    ),
];

/// The share of the memory for each of these searches. IDS needs next to none.
pub fn memory_each(budget: usize, strategies: &[Strategy]) -> usize {
    const WORKER_ITSELF: usize = 4_000_000;
    let hungry = strategies.iter().filter(|&&strategy| strategy != Strategy::Ids).count();
    budget.saturating_sub(strategies.len() * WORKER_ITSELF) / hungry.max(1)
}

/// What the results need explaining. `shortest` is the lowest cost that is known.
pub fn remarks(problem: &Problem, outcomes: &[Outcome], shortest: Option<u64>) -> Vec<String> {
    let mut remarks = vec![];
    for outcome in outcomes {
        let name = outcome.strategy.name();
        if let Some((cost, shortest)) =
            outcome.cost().zip(shortest).filter(|(cost, shortest)| cost > shortest)
        {
            remarks.push(format!(
                "{name} took {}, but {shortest} are enough: its heuristic overestimated.",
                counted(cost, "move")
            ));
        }
    }
    let stopped: Vec<_> =
        outcomes.iter().filter(|outcome| outcome.verdict == Verdict::MemoryLimit).collect();
    if let Some(first) = stopped.first() {
        remarks.push(format!(
            "{} stopped at the memory limit, with {} states waiting{}. A graph search keeps every state that it meets. The memory has been given back.",
            listed(stopped.iter().map(|outcome| outcome.strategy.name()), "and"),
            grouped(first.report.counts.fringe),
            if stopped.len() > 1 { " in the first" } else { "" },
        ));
    }
    if outcomes.iter().any(|outcome| outcome.verdict == Verdict::Unreachable) {
        remarks.push(match (problem.size.get(), problem.moves) {
            (2 | 3, _) => format!("{} has no solution, so no rule can reach one.", problem.size),
            (_, MoveRule::Safer) => format!(
                "The move rule is the cause: {} has solutions, but every run of safer moves from this start gets stuck.",
                problem.size
            ),
            (_, MoveRule::Any) => "Only attacked queens may move, and from this start that reaches no solution.".into(),
        });
    }
    remarks
}
