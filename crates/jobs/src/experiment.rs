//! Runs several setups of local search, each from many seeds, and times the runs.

use engine::local::{Score, Searcher, Setup, Verdict};
use serde::{Deserialize, Serialize};

use super::{Job, RunResults};

const EVALUATIONS_AT_A_TIME: u64 = 20_000;
/// A browser's clock may tick only once a millisecond, so it cannot time a shorter run than this.
const SHORTEST_TIMED_RUN_MS: f64 = 5.0;
/// A run that takes this many times as long as its evaluations suggest may have been interrupted.
const SUSPECT_SLOWDOWN: f64 = 3.0;
/// An interruption matters little to a run that is longer than this.
const LONGEST_RETIMED_RUN_MS: f64 = 200.0;
/// The runs of one setup are repeated if they take less than this in all.
const MIN_MS_PER_SETUP: f64 = 20.0;
/// A summary sorts every run. To keep that cheap, a report waits a millisecond for this many runs.
const RUNS_PER_MS_OF_WAITING: f64 = 500.0;

/// The setup of the run at this index. Runs go seed by seed, so that an experiment that is stopped
/// early has about as many of each setup.
pub fn setup_of_run(setups: &[Setup], index: usize) -> Setup {
    let setup = setups[index % setups.len()];
    let round = u32::try_from(index / setups.len()).unwrap_or(u32::MAX);
    Setup { seed: setup.seed.wrapping_add(round), ..setup }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub verdict: Verdict,
    pub steps: u32,
    pub moves: u32,
    pub restarts: u32,
    pub pairs: u32,
    pub score: u32,
    pub evaluations: u64,
    clocked_ms: f64,
}

/// The time and the evaluations of all the runs of one setup, repeats included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    ms: f64,
    evaluations: u64,
}

impl Pace {
    /// A run's time. One that is too short for the clock gets its evaluations' share of the total.
    pub fn ms_of(self, run: &RunRecord) -> f64 {
        if run.clocked_ms >= SHORTEST_TIMED_RUN_MS { run.clocked_ms } else { self.expected_ms(run) }
    }

    fn expected_ms(self, run: &RunRecord) -> f64 {
        self.ms * run.evaluations as f64 / self.evaluations.max(1) as f64
    }

    fn is_suspect(self, run: &RunRecord) -> bool {
        (SHORTEST_TIMED_RUN_MS..LONGEST_RETIMED_RUN_MS).contains(&run.clocked_ms)
            && run.clocked_ms > SUSPECT_SLOWDOWN * self.expected_ms(run)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExperimentReport {
    /// The results so far, for each setup.
    pub results: Vec<RunResults>,
    /// The runs finished since the previous report.
    pub runs: Vec<RunRecord>,
}

#[derive(Serialize, Deserialize)]
pub struct ExperimentJob {
    setups: Vec<Setup>,
    runs_of_each: usize,
    /// The runs and the pace of each setup.
    finished: Vec<(Vec<RunRecord>, Pace)>,
    done: usize,
    /// The run that is under way, and its time so far.
    searcher: Option<Searcher>,
    ms: f64,
    /// Its first time, if it is being timed again.
    suspect_ms: Option<f64>,
    unreported: Vec<RunRecord>,
    unreported_ms: f64,
}

impl ExperimentJob {
    pub fn new(setups: Vec<Setup>, runs_of_each: usize) -> Self {
        Self {
            finished: vec![Default::default(); setups.len()],
            setups,
            runs_of_each,
            done: 0,
            searcher: None,
            ms: 0.0,
            suspect_ms: None,
            unreported: vec![],
            unreported_ms: 0.0,
        }
    }
}

impl Job for ExperimentJob {
    type Report = Option<ExperimentReport>;

    fn advance(&mut self) {
        let start = || Searcher::new(setup_of_run(&self.setups, self.done), None);
        let searcher = self.searcher.get_or_insert_with(start);
        let pause_at = searcher.counts.evaluations + EVALUATIONS_AT_A_TIME;
        while searcher.verdict().is_none() && searcher.counts.evaluations < pause_at {
            searcher.step();
        }
    }

    /// Records a run that has ended, unless it must be repeated for the clock's sake.
    fn time_last_piece(&mut self, ms: f64) {
        (self.ms, self.unreported_ms) = (self.ms + ms, self.unreported_ms + ms);
        let Some(verdict) = self.searcher.as_ref().and_then(Searcher::verdict) else { return };
        let Some(Searcher { landscape, event, counts, .. }) = self.searcher.take() else { return };
        let run = RunRecord {
            verdict,
            steps: counts.steps_taken(event),
            moves: counts.moves,
            restarts: counts.restarts,
            pairs: landscape.scores.get(Score::Pairs),
            score: landscape.score(),
            evaluations: counts.evaluations,
            clocked_ms: std::mem::take(&mut self.ms).min(self.suspect_ms.unwrap_or(f64::MAX)),
        };
        let (runs, pace) = &mut self.finished[self.done % self.setups.len()];
        if self.suspect_ms.take().is_none() && pace.is_suspect(&run) {
            self.suspect_ms = Some(run.clocked_ms);
            return;
        }
        *pace =
            Pace { ms: pace.ms + run.clocked_ms, evaluations: pace.evaluations + run.evaluations };
        if pace.ms >= MIN_MS_PER_SETUP * (runs.len() + 1) as f64 / self.runs_of_each as f64 {
            runs.push(run);
            self.unreported.push(run);
            self.done += 1;
        }
    }

    fn is_done(&self) -> bool {
        self.done == self.runs_of_each * self.setups.len()
    }

    fn report(&mut self) -> Self::Report {
        let has_waited = self.unreported_ms * RUNS_PER_MS_OF_WAITING >= self.done as f64;
        (self.is_done() || has_waited && !self.unreported.is_empty()).then(|| {
            self.unreported_ms = 0.0;
            ExperimentReport {
                results: self
                    .finished
                    .iter()
                    .map(|(runs, pace)| RunResults::of(runs, *pace))
                    .collect(),
                runs: std::mem::take(&mut self.unreported),
            }
        })
    }
}
