use engine::local::{Method, Plan, Searcher, Setup, Verdict};
use engine::{Algorithm, Board, Counters, Cursor, Run, Size, Step};
use serde::{Deserialize, Serialize};

use super::Job;

const STEPS_AT_A_TIME: usize = 50_000;

/// A browser's clock is coarse, so a timed run is repeated until it has taken this many steps in
/// total. Those repeats make one lap.
const MIN_STEPS_PER_LAP: u64 = 500_000;
/// The fastest lap is reported, since the first may run before the browser has optimised the code.
const MAX_LAPS: u32 = 4;
/// A run with at least this many steps is timed for one lap only.
const SINGLE_LAP_STEPS: u64 = 10_000_000;

/// The work that one solver has done on an empty board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    /// The work up to the first solution, and that solution.
    pub first: Option<(Counters, Board)>,
    pub so_far: Counters,
    /// The time taken by the work in `so_far`, if the run was timed.
    pub ms: Option<f64>,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    #[default]
    Running,
    Finished,
    /// The run was stopped at [`MeasureJob::MAX_STEPS`].
    CutOff,
    Cancelled,
}

/// What to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Solver(Run),
    /// The run of min-conflicts with the median number of checks, among [`Subject::SEEDS`] seeds.
    MinConflicts(Size),
}

impl Subject {
    pub const SEEDS: u32 = 101;
}

#[derive(Serialize, Deserialize)]
enum Task {
    Solver {
        algorithm: String,
        is_least_constraining: bool,
        first_only: bool,
    },
    /// It has the median run once that is found.
    MinConflicts(Option<Setup>),
}

/// Runs a solver on an empty board, with nothing recorded but its counters.
#[derive(Serialize, Deserialize)]
pub struct MeasureJob {
    size: Size,
    task: Task,
    laps: Option<Laps>,
    measurement: Measurement,
    #[serde(skip)]
    cursor: Option<Cursor>,
}

#[derive(Default, Serialize, Deserialize)]
struct Laps {
    done: u32,
    started_ms: f64,
    /// How many times the run has finished in this lap.
    runs: u64,
}

impl MeasureJob {
    /// A few seconds' work, which is all of backtracking up to N = 13.
    pub const MAX_STEPS: u64 = 1 << 27;

    pub fn new(subject: Subject, is_timed: bool) -> Self {
        let (size, task) = match subject {
            Subject::Solver(run) => {
                let (algorithm, first_only) = (run.algorithm().id().into(), run.is_first_only());
                let is_least_constraining = run.is_least_constraining();
                (run.size(), Task::Solver { algorithm, is_least_constraining, first_only })
            }
            Subject::MinConflicts(size) => (size, Task::MinConflicts(None)),
        };
        let (laps, measurement) = (is_timed.then(Laps::default), Measurement::default());
        Self { size, task, laps, measurement, cursor: None }
    }

    /// Ends the measurement, unless the run is timed and so may be repeated.
    fn end_run(&mut self) {
        match &mut self.laps {
            Some(laps) => laps.runs += 1,
            None => self.measurement.progress = Progress::Finished,
        }
    }

    fn repair(&mut self, median: Option<Setup>) {
        let median = median.or_else(|| median_run(self.size));
        self.task = Task::MinConflicts(median);
        let Some(checks) = median.and_then(checks_to_solve) else {
            self.measurement.progress = Progress::Finished;
            return;
        };
        (self.measurement.so_far.steps, self.measurement.so_far.checks) = (checks, checks);
        self.end_run();
    }

    fn follow(&mut self, mut cursor: Cursor) {
        // A timed run takes every step. Only some solvers can skip their checks, so skipping would
        // give those an unfair advantage.
        let next = if self.laps.is_some() { Cursor::next } else { Cursor::next_skipping_checks };
        for _ in 0..STEPS_AT_A_TIME {
            match next(&mut cursor) {
                Some(Step::Solution) if self.measurement.first.is_none() => {
                    self.measurement.first = Some((cursor.counters(), cursor.board()));
                }
                Some(_) => {}
                None => break,
            }
        }
        // When a run is being repeated, keep the counters of the earlier, complete run.
        let counters = cursor.counters();
        if counters.steps > self.measurement.so_far.steps {
            self.measurement.so_far = counters;
        }
        if cursor.is_finished() {
            self.end_run();
        } else if counters.steps >= Self::MAX_STEPS {
            self.measurement.progress = Progress::CutOff;
        } else {
            self.cursor = Some(cursor);
        }
    }
}

/// The squares that min-conflicts tests: the N queens on each of its boards, to see which are
/// attacked, and the N squares of a column in each step. `None` if it finds no solution.
fn checks_to_solve(setup: Setup) -> Option<u64> {
    let mut searcher = Searcher::new(setup, None);
    let is_solved = searcher.finish() == Verdict::Solved;
    is_solved.then(|| setup.n as u64 * (2 * u64::from(searcher.counts.steps) + 1))
}

/// A run that fails counts as longer than any other.
fn median_run(size: Size) -> Option<Setup> {
    let setup = |seed| Setup { seed, ..Plan::new(Method::MinConflicts, size).setup() };
    let solved = |seed| Some((checks_to_solve(setup(seed))?, seed));
    let mut runs: Vec<_> = (0..Subject::SEEDS).filter_map(solved).collect();
    runs.sort_unstable();
    runs.get(Subject::SEEDS as usize / 2).map(|&(_, seed)| setup(seed))
}

impl Job for MeasureJob {
    type Report = Measurement;

    fn advance(&mut self) {
        match self.task {
            Task::Solver { ref algorithm, is_least_constraining, first_only } => {
                let cursor = self.cursor.take().unwrap_or_else(|| {
                    let algorithm =
                        Algorithm::from_id(algorithm).expect("the page is of the same build");
                    let run = Run::new(algorithm, self.size).first_only(first_only);
                    run.least_constraining(is_least_constraining).start()
                });
                self.follow(cursor);
            }
            Task::MinConflicts(median) => self.repair(median),
        }
    }

    fn is_done(&self) -> bool {
        self.measurement.progress != Progress::Running
    }

    /// True at the end of each lap, so that the lap gets timed.
    fn must_report(&self) -> bool {
        let steps = self.measurement.so_far.steps;
        self.laps.as_ref().is_some_and(|laps| laps.runs * steps >= MIN_STEPS_PER_LAP)
    }

    fn set_elapsed_ms(&mut self, elapsed_ms: f64) {
        let has_lap_ended = self.must_report();
        let (Some(laps), measurement) = (&mut self.laps, &mut self.measurement) else { return };
        if has_lap_ended {
            let ms = (elapsed_ms - laps.started_ms) / laps.runs as f64;
            measurement.ms = Some(measurement.ms.map_or(ms, |best| best.min(ms)));
            *laps = Laps { done: laps.done + 1, started_ms: elapsed_ms, runs: 0 };
            if laps.done == MAX_LAPS || measurement.so_far.steps >= SINGLE_LAP_STEPS {
                measurement.progress = Progress::Finished;
            }
        } else if measurement.progress == Progress::CutOff {
            measurement.ms = Some(elapsed_ms);
        }
    }

    fn report(&mut self) -> Measurement {
        self.measurement.clone()
    }
}
