//! The words of Local search. Each method has its own, and so have experiments.

use engine::local::{Frame, Score, Verdict};
use jobs::{Failure, LargeProgress};

use super::large::LargeRun;
use super::picture::Viewport;
use crate::text::format::{counted, floor_u64, grouped};
use crate::text::{Figure, Narration};
use crate::{Choice, Stage, Tone};

pub const THIS_RUN: &str = "This run";
pub const EXPERIMENT: &str = "Experiment";
pub const ONLY_MIN_CONFLICTS: &str = "above N = 26 only min-conflicts runs, and it makes its own \
    start. An experiment goes up to N = 256";
pub const BAD_TEMPERATURE: &str = "it must be from 0.05 to 5, with two decimals at most";
pub const BAD_ZOOM: &str =
    "it must be the left, top and width of a part of the board, 8 squares wide at least";
pub const ATTACKING_PAIRS: &str = "Attacking pairs";
pub const TEMPERATURE: &str = "Temperature";
pub const CHART_TITLE: &str = "Click the chart to go to a step";
pub const ALGORITHM: &str = "Algorithm";
pub const POPULATION: &str = "Population";
pub const NO_POPULATION: &str = "only the genetic algorithm has one";
pub const BEST_FITNESS: &str = "Best fitness";
pub const MEAN_FITNESS: &str = "Mean fitness";
pub const GENERATION: &str = "Generation";
pub const GENERATIONS_TITLE: &str = "Click the chart to go to a generation";
pub const SETTINGS: &str = "Rules and limits";
pub const SEARCH: &str = "Moves and score";
pub const NEIGHBOURS: &str = "Moves";
pub const MOVES_IN_COLUMN: &str = "Move anywhere in a column";
pub const MOVES_ADJACENT: &str = "Move one row up or down";
pub const MOVES_SWAP: &str = "Swap the rows of two queens";
pub const SCORE: &str = "Score";
pub const MAY_RESTART: &str = "Restart when stuck";
pub const MAY_RESTART_HINT: &str =
    "Start again from a random board when the search is stuck, or annealing has cooled";
pub const FIXED_QUEEN: &str = "Fixed queen";
pub const NO_FIXED_QUEEN: &str = "No fixed queen";
pub const NOT_FIXED: &str = "Above N = 26 this search has no fixed queen.";
pub const BAD_FIXED: &str = "it must be one square, such as c4";
pub const TIES: &str = "Ties";
pub const RANDOM_TIES: &str = "Ties at random";
pub const FIRST_TIES: &str = "Ties to the left, then the top";
pub const MAX_SIDEWAYS: &str = "Most sideways moves in a row";
pub const MAX_RESTARTS: &str = "Most restarts";
pub const MAX_STEPS: &str = "Most steps (0 for the default)";
pub const MUTATION: &str = "Per cent of children mutated";
pub const BOARDS_KEPT: &str = "Fittest boards kept";
pub const MAX_GENERATIONS: &str = "Most generations";
pub const COPY_BOARDS: &str = "Copy boards";
pub const THE_BOARDS: &str = "Boards";
pub const BOARDS_NOTE: &str =
    "This lists the first board, and the board after each step. “cost” is the board’s score.";
pub const DOWNLOAD_SOLUTION: &str = "Download solution";
pub const HOW_IT_WORKS: &str = "How it works";
pub const ZOOM_OUT: &str = "Zoom out";
pub const ZOOM_IN: &str = "Zoom in";
pub const FIT: &str = "Fit";
pub const FIT_HINT: &str = "Show the whole board";
pub const GO_TO_COLUMN: &str = "Go to column";
pub const LARGE_BOARDS_USE: &str = "Large boards use ";
pub const SEED: &str = "Seed";
pub const RANDOM_HINT: &str = "Start from a new random board, with a new seed";
pub const COOLING: &str = "Annealing’s schedule";
pub const TEMPERATURE_CAPTION: &str = "Annealing’s first temperature";
pub const FIRST_TEMPERATURE: &str = "First temperature";
pub const HALF_LIFE: &str = "Steps to halve it";
pub const RUN_CUT_SHORT: &str =
    "Only the first steps of the run were worked out. Press Run to try again.";
pub const STEP: &str = "Step";
pub const ONLY_METHOD: &str = "min-conflicts";

pub const MOVES: Figure = Figure {
    id: "moves",
    label: "Moves",
    meaning: "How often a queen has changed square. The start, restarts and rejected moves do not count.",
};

pub const ATTACKED_QUEENS: Figure = Figure {
    id: "attacked-queens",
    label: "Attacked queens",
    meaning: "Queens that share a row or a diagonal with another queen.",
};

pub const TIME: Figure = Figure {
    id: "elapsed-ms",
    label: "Search time",
    meaning: "The time that the whole search took, without drawing or verifying it.",
};

pub const PAIRS_AT_START: Figure = Figure {
    id: "start-pairs",
    label: "Pairs at the start",
    meaning: "How many pairs of queens attacked each other before min-conflicts began to repair the board.",
};

pub const HOW_IT_WORKS_STEPS: &[(&str, &str)] = &[
    (
        "Greedy start",
        "Each column gets a queen on a random safe square. Only the last few columns have no safe square.",
    ),
    (
        "Repair",
        "The search picks an attacked queen at random. It moves that queen to the square of its \
         column with the fewest attackers. This usually takes fewer than 100 moves, even on a huge \
         board.",
    ),
    (
        "Verify",
        "Separate code reads the finished board, and checks that no row or diagonal has two queens.",
    ),
    ("Look", "Click, scroll or pinch to zoom in on a queen, and drag to pan."),
    (
        "Download",
        "The file has one line for each column. The line gives the queen’s row, counted from 1 at the top.",
    ),
];

pub fn fix_queen_in(column: &str) -> String {
    format!("Fix the queen in {column}")
}

pub fn experiment_at(n: usize) -> String {
    format!("Compare the other algorithms at N = {n}")
}

pub fn fitness_description(first: &Frame, last: &Frame) -> String {
    let [from, to] = [first, last].map(|frame| frame.population[0].fitness);
    format!(
        "The best fitness goes from {from} to {to} in {}.",
        counted(last.steps_taken().into(), "generation")
    )
}

impl LargeRun {
    pub fn narration(&self) -> Narration {
        let LargeProgress { placed, pairs, moves, restarts, verdict, .. } = self.progress;
        let (n, pairs) = (grouped(self.n as u64), counted(pairs as u64, "attacking pair"));
        let (tone, lead, sentence) = match (self.stage, verdict) {
            (Stage::Ready, _) => {
                (Tone::Neutral, "Ready.", format!("Press Run to place {n} queens."))
            }
            (Stage::Cancelled, _) => (
                Tone::Backtrack,
                "Cancelled.",
                "The figures are partial, and there is no board to show.".into(),
            ),
            (Stage::Failed, _) => {
                (Tone::Conflict, "The search failed.", "There is no board to show.".into())
            }
            (Stage::Running, Some(_)) => (
                Tone::Trying,
                "Verifying.",
                format!("{} of {n} queens are checked.", grouped(self.received as u64)),
            ),
            (Stage::Running, None) if placed < self.n => (
                Tone::Trying,
                "Greedy start.",
                format!("{} of {n} queens are placed.", grouped(placed as u64)),
            ),
            (Stage::Running, None) => {
                (Tone::Trying, "Repairing.", format!("It is down to {pairs}."))
            }
            _ if self.is_solved() => {
                let again = if restarts > 0 {
                    format!(" and {}", counted(restarts.into(), "restart"))
                } else {
                    String::new()
                };
                let sentence = format!(
                    "It took {}{again}. Separate code found no attack among the {n} queens.",
                    counted(moves.into(), "repair move")
                );
                (Tone::Solution, "Solved and verified.", sentence)
            }
            (_, Some(Verdict::Solved)) => (
                Tone::Conflict,
                "Not a solution.",
                "The search reported a solution, but a separate check found an attack.".into(),
            ),
            _ => (
                Tone::Conflict,
                "Out of moves.",
                format!("It ended with {pairs}: this is not a solution. Try another seed."),
            ),
        };
        Narration::new(tone, lead, sentence)
    }
}

impl Viewport {
    /// Describes the visible part of the board. Rows and columns are numbered from `first`.
    pub fn caption(&self, drawn: usize, first: u64) -> String {
        let range = |start: f64| {
            format!(
                "{} to {}",
                grouped(floor_u64(start) + first),
                grouped(floor_u64((start + self.span).ceil().min(self.n)) - 1 + first)
            )
        };
        let queens = match self.stride() {
            1 => counted(drawn as u64, "queen"),
            stride => format!("1 queen in {} is drawn", grouped(stride as u64)),
        };
        format!("Columns {}, rows {} from the top: {queens}.", range(self.left), range(self.top))
    }
}

pub const fn large_search_failed(failure: Failure) -> &'static str {
    match failure {
        Failure::Died => "The search did not finish. If memory ran out, a smaller board may help.",
        Failure::NotLoaded | Failure::OtherBuild => "The search did not run.",
    }
}

pub fn chart_description(score: Score, first: &Frame, last: &Frame, highest: u32) -> String {
    format!(
        "The {} go from {} to {} in {}, and are {highest} at most.",
        score.name().to_lowercase(),
        first.score,
        last.score,
        counted(last.steps_taken().into(), "step")
    )
}
