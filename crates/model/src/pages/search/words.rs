//! The words of State search. Those of each strategy are in `algorithms::strategies`.

use engine::search::{Counting, Ending, GoalTest, Heuristic, MoveRule, Node, Problem, Strategy};
use jobs::Failure;

use super::{Fate, Outcome, Verdict, View, describe_move};
use crate::algorithms::strategies::{Description, describe};
use crate::text::format::{counted, grouped, listed};
use crate::text::{Figure, Labels, Names, Narration};
use crate::{Choice, Tone};

pub const CSV: &str = "CSV";
pub const MARKDOWN: &str = "Markdown";
pub const CHARTS: &str = "Charts";
pub const PATH: &str = "Path";
pub const SEARCH_STEPS: &str = "Search steps";
pub const IDS_ROUNDS: &str = "IDS rounds";
pub const SAFER_MOVES: &str = "Safer moves";
pub const NO_WORSE_MOVES: &str = "No-worse moves";
pub const GOAL_TEST: &str = "BFS’s goal test";
pub const WHEN_GENERATED: &str = "When generated";
pub const WHEN_EXPANDED: &str = "When expanded";
pub const COUNTING: &str = "What counts as generated";
pub const COUNT_ALL: &str = "All successors";
pub const COUNT_NEW: &str = "New states only";
pub const ANY_MOVES: &str = "Any moves";
pub const MOVES_OF_ANY_QUEEN: &str = "Moves of any queen";
pub const MUST_MOVE: &str = "h: must move";
pub const ATTACKING_PAIRS: &str = "h: attacking pairs";
pub const ALL_THREE: &str = "All three";
pub const FRINGE_TITLE: &str = "Fringe size after each expansion";
pub const STEPS_WAIT: &str = "The steps will appear when the searches have ended.";
pub const NOT_RUN_NOTE: &str = "A move takes a queen to another square of its column, and costs 1. BFS, IDS and A* each look for the cheapest path to a solution. Their results will appear here.";
pub const NO_PATH: &str = "This strategy has no path to show. Choose another in the table.";
pub const NO_ROUNDS: &str = "Run IDS to see the counts of each of its rounds.";
pub const DETAILS: &str = "Details";
pub const START: &str = "Start";
pub const DOWNLOAD: &str = "Download";
pub const SAVE_RESULTS: &str = "Save results";
pub const RESULTS: &str = "Results";
pub const STRATEGY: &str = "Strategy";
pub const VERDICT: &str = "Verdict";
pub const ALLOW_ANY_MOVES: &str = "Allow any moves";
pub const NOT_RUN_YET: &str = "Not run yet";
pub const REPLAY_HINT: &str = "Replay this strategy";
pub const RANDOM_HINT: &str = "Start each queen in a random row";
pub const MOVE_RULE: &str = "Move rule";
pub const HEURISTIC: &str = "Heuristic";
pub const NO_EXPANSION: &str = "Step forward to expand the start.";
pub const STEPS_FAILED: &str = "The search’s steps were not all recorded.";
pub const TIME_IN_MS: &str = "Time (ms)";
pub const FIGURES_TITLE: &str = "The figures, on a log scale";
pub const PARTIAL_FIGURES_TITLE: &str = "The figures, on a log scale. + means unfinished";

/// The caption of a successor. One that was added to the fringe shows its cost.
pub fn fate(fate: Fate, cost: impl FnOnce() -> String) -> String {
    match fate {
        Fate::Added => cost(),
        Fate::Goal => "goal".into(),
        Fate::Seen => "seen".into(),
        Fate::OnPath => "on path".into(),
    }
}

pub fn fringe_heading(strategy: Strategy, waiting: u64) -> String {
    let Description { name, fringe, .. } = describe(strategy);
    format!("Next from the {fringe} of {name}: {} waiting", grouped(waiting))
}

pub const COST: Figure = Figure {
    id: "cost",
    label: "Solution cost",
    meaning: "The number of moves from the start to the solution. Each move costs 1.",
};

pub const GENERATED: Figure = Figure {
    id: "generated",
    label: "Generated",
    meaning: "How many states the search made. This counts the start and every successor, \
        including repeats. You can change that under Options. IDS adds up all of its rounds, and \
        counts the start in each.",
};

pub const EXPANDED: Figure = Figure {
    id: "expanded",
    label: "Expanded",
    meaning: "How many states had their successors made. The goal does not count. In IDS, a state \
        at the depth limit does not count.",
};

pub const MAX_FRINGE: Figure = Figure {
    id: "max-fringe",
    label: "Max fringe",
    meaning: "The fringe is the states that wait to be expanded. This is its largest size, \
        measured after each state is added. A* counts a repeated state once.",
};

pub const TIME: Figure = Figure {
    id: "elapsed-ms",
    label: "Time",
    meaning: "How long the search took on this device. Searches that run together can slow each other down.",
};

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
    /// The verdict's text, for the page and its exports.
    pub fn verdict_text(&self, shortest: Option<u64>) -> &'static str {
        if self.is_suboptimal(shortest) { "Solved, not shortest" } else { self.verdict.text() }
    }

    /// The status of this search, for the sentence under the board.
    fn status(&self) -> Option<String> {
        let name = self.strategy.name();
        Some(match self.verdict {
            Verdict::Searching => format!("{name} is searching…"),
            Verdict::Solved => {
                format!(
                    "{name} found a path of {}. Press Play to see it.",
                    counted(self.cost()?, "move")
                )
            }
            Verdict::Unreachable => format!("{name} cannot reach a solution from here."),
            Verdict::MemoryLimit => format!("{name} stopped at the memory limit."),
            Verdict::Cancelled | Verdict::Crashed | Verdict::NotStarted => return None,
        })
    }
}

/// Notes that explain the results. `shortest` is the lowest known cost.
pub fn remarks(problem: &Problem, outcomes: &[Outcome], shortest: Option<u64>) -> Vec<String> {
    let mut remarks = vec![];
    // These settings are under Options, where someone who opens a link would not see them.
    let defaults = Problem::new(problem.size, problem.start);
    let notes = [
        (problem.moves != defaults.moves, moves_note(problem)),
        (problem.heuristic != defaults.heuristic, heuristic_note(problem)),
        (problem.goal_test != defaults.goal_test, goal_test_note(problem)),
        (problem.counting != defaults.counting, counting_note(problem)),
    ];
    remarks.extend(
        notes.into_iter().filter(|&(is_changed, _)| is_changed).map(|(_, note)| note.into()),
    );
    for outcome in outcomes {
        let name = outcome.strategy.name();
        if let Some((cost, shortest)) =
            outcome.cost().zip(shortest).filter(|(cost, shortest)| cost > shortest)
        {
            remarks.push(format!(
                "{name} took {}, but {shortest} are enough. Its heuristic guessed too high.",
                counted(cost, "move")
            ));
        }
    }
    let stopped: Vec<_> =
        outcomes.iter().filter(|outcome| outcome.verdict == Verdict::MemoryLimit).collect();
    if let Some(first) = stopped.first() {
        remarks.push(format!(
            "{} stopped at the memory limit, with {} states waiting{}. A graph search keeps every \
             state that it meets. That memory is free again.",
            listed(stopped.iter().map(|outcome| outcome.strategy.name()), "and"),
            grouped(first.report.counts.fringe),
            if stopped.len() > 1 { " in the first" } else { "" },
        ));
    }
    if outcomes.iter().any(|outcome| outcome.verdict == Verdict::Unreachable) {
        remarks.push(if !problem.size.has_solution() {
            format!("{} has no solution, so no rule can reach one.", problem.size)
        } else if problem.moves == MoveRule::Any {
            "Only attacked queens may move. With that rule, no solution can be reached from this start.".into()
        } else {
            format!(
                "The move rule is the cause. {} has solutions, but {} cannot reach one from this start.",
                problem.size,
                problem.moves.name().to_ascii_lowercase()
            )
        });
    }
    remarks
}

/// Explains the reference search that follows A* with attacking pairs. It has no row in the table,
/// so this is needed while it alone is running, and if it left the lowest cost unknown.
pub fn baseline_remark(searches: &[Outcome]) -> Option<&'static str> {
    let (baseline, chosen) = searches.split_last().filter(|(last, _)| last.is_baseline)?;
    let mut solved = chosen.iter().filter(|search| search.verdict == Verdict::Solved).peekable();
    let is_unconfirmed =
        solved.peek().is_some() && solved.all(|search| describe(search.strategy).uses_heuristic);
    match baseline.verdict {
        _ if chosen.iter().any(|search| search.verdict == Verdict::Searching) => None,
        Verdict::Searching => {
            Some("Checking for a shorter path: A* is running again, with h: must move.")
        }
        _ if baseline.is_partial() && is_unconfirmed => {
            Some("This path may not be the shortest. The check for a shorter one did not finish.")
        }
        _ => None,
    }
}

impl View {
    /// Describes a move for a reader who has not yet learnt about g, h and f.
    pub fn move_in_plain_words(&self, names: Names) -> Narration {
        let Node { state, g } = self.node();
        let step = match self {
            Self::Move { before, .. } => describe_move(names, *before, state, " to "),
            Self::Start(_) | Self::Expansion(..) => String::new(),
        };
        Narration::new(Tone::Trying, format!("Move {g}."), format!("{step}."))
    }

    /// The text under the board. `searched` is the search whose path Play would show.
    pub fn narration(
        &self,
        problem: &Problem,
        searched: Option<&Outcome>,
        labels: Labels,
    ) -> Narration {
        let (Node { state, g }, size) = (self.node(), problem.size);
        let h = problem.h(state);
        match self {
            Self::Start(_) if h == 0 => {
                Narration::new(Tone::Solution, "Start.", "It is a solution already.")
            }
            Self::Start(_) => {
                let status = searched.and_then(Outcome::status);
                let invitation =
                    "Press Run to find the fewest moves to a solution, or drag a queen.";
                Narration::new(Tone::Neutral, "Start.", status.as_deref().unwrap_or(invitation))
            }
            Self::Move { before, .. } => {
                let step = describe_move(labels.on(size), *before, state, " to ");
                if h == 0 {
                    Narration::new(
                        Tone::Solution,
                        "Solved.",
                        format!(
                            "{step} ends the last attack. The path has {}.",
                            counted(g.into(), "move")
                        ),
                    )
                } else {
                    let costs = format!(
                        "Moves made (g): {g}. Guess of moves left (h): {h}. Sum (f): {}.",
                        g + h
                    );
                    Narration::new(Tone::Trying, format!("Move {g}."), format!("{step}. {costs}"))
                }
            }
            Self::Expansion(expansion, ending) => {
                let queued: u32 = expansion.queued.iter().map(|rows| rows.count_ones()).sum();
                let round = expansion
                    .limit
                    .map(|limit| format!(" The depth limit is {limit}."))
                    .unwrap_or_default();
                let sentence = format!(
                    "This state has g = {g}, h = {h} and f = {}. {queued} of its {} joined the fringe.{round}",
                    g + h,
                    counted(expansion.generated as u64, "successor")
                );
                let lead = format!("Expansion {}.", grouped(expansion.counts.expanded));
                let (tone, conclusion) = match ending {
                    Some(Ending::Solved(_)) => {
                        (Tone::Solution, " A solution is next: the search is over.")
                    }
                    Some(Ending::Unreachable) => {
                        (Tone::Conflict, " No state is left: the search is over.")
                    }
                    Some(Ending::MemoryLimit) | None => (Tone::Trying, ""),
                };
                Narration::new(tone, lead, sentence + conclusion)
            }
        }
    }
}

pub const fn search_failed(failure: Failure) -> &'static str {
    match failure {
        Failure::Died => "The search did not finish.",
        Failure::NotLoaded | Failure::OtherBuild => "The search did not run.",
    }
}

pub fn peaks(outcomes: &[Outcome]) -> String {
    let peak = |outcome: &Outcome| {
        format!("{} for {}", grouped(outcome.report.counts.max_fringe), outcome.strategy.name())
    };
    format!("The fringe peaks at {}.", listed(outcomes.iter().map(peak), "and"))
}

pub fn moves_of(strategy: Strategy) -> String {
    format!("Moves of {}", strategy.name())
}

/// A heading, and then a row for each round of the search, if there is one.
pub fn rounds_table(search: Option<&Outcome>) -> Vec<Vec<String>> {
    let heading = ["Depth limit", GENERATED.label, EXPANDED.label, MAX_FRINGE.label];
    let mut rows = vec![heading.map(String::from).into()];
    let Some(search) = search else { return rows };
    for (limit, round) in search.report.rounds.iter().enumerate() {
        let is_partial = search.is_partial() && limit + 1 == search.report.rounds.len();
        let name = if is_partial { format!("{limit} (partial)") } else { limit.to_string() };
        rows.push(vec![
            name,
            grouped(round.generated),
            grouped(round.expanded),
            grouped(round.max_fringe),
        ]);
    }
    rows
}

pub fn successors_heading(count: usize) -> String {
    format!("{} of the state on the board", counted(count as u64, "successor"))
}

pub const fn moves_note(problem: &Problem) -> &'static str {
    match problem.moves {
        MoveRule::Safer => {
            "An attacked queen moves to a square of its column with fewer attackers."
        }
        MoveRule::NoWorse => {
            "An attacked queen moves to a square of its column with no more attackers."
        }
        MoveRule::Any => "An attacked queen may make any move in its column, safer or not.",
        MoveRule::AnyQueen => "Any queen, attacked or not, may make any move in its column.",
    }
}

pub const fn goal_test_note(problem: &Problem) -> &'static str {
    match problem.goal_test {
        GoalTest::Generated => {
            "BFS tests each successor as it makes it, and stops at the first goal."
        }
        GoalTest::Expanded => {
            "BFS tests a state only when it leaves the queue. That generates many more states."
        }
    }
}

pub const fn counting_note(problem: &Problem) -> &'static str {
    match problem.counting {
        Counting::All => "Generated counts the start and every successor, repeats included.",
        Counting::New => {
            "Generated counts the start and each successor that joins the fringe. For BFS it also counts the goal."
        }
    }
}

pub const fn heuristic_note(problem: &Problem) -> &'static str {
    match problem.heuristic {
        Heuristic::MustMove => {
            "h is the fewest queens that must leave so that the others are safe. It never \
             overestimates, so A* finds a shortest path."
        }
        Heuristic::Pairs => {
            "h is the number of attacking pairs. That can overestimate, so A* may not find a shortest path."
        }
    }
}

pub fn problem_in_markdown(problem: &Problem, labels: Labels) -> String {
    let Problem { size, start, moves, heuristic, goal_test, counting } = *problem;
    format!(
        "N = {}, from {}, with moves `{}`, heuristic `{}`, goal test `{}` and count `{}`.",
        size.get(),
        labels.queens(&start.board(size)),
        moves.id(),
        heuristic.id(),
        goal_test.id(),
        counting.id()
    )
}
